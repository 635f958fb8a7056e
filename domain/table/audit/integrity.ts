import { initialHand } from '../../hand/evolve.ts';
import type { Report } from '../../integrity/report.ts';
import { type FinishedHand, startReview } from '../../integrity/review.ts';
import { at, invariant } from '../../invariant.ts';
import type { Names } from '../../protocol/names.ts';
import type { LogRecord } from '../../protocol/raw-log.ts';
import { isHandEvent } from '../events.ts';
import { handSteps, type TableStep, unlessDamaged } from './steps.ts';

function finishedHand(steps: readonly TableStep[]): FinishedHand {
  const events = steps.flatMap(({ commit }) => commit.events);
  const from = events.findIndex(({ type }) => type === 'handStarted');
  const started = events[from];
  invariant(started?.type === 'handStarted', "a hand's first commit starts it");
  const { number, rules, players } = started;
  return {
    place: { tableId: at(steps, 0).table.id, number },
    players: players.map(({ playerId }) => playerId),
    start: initialHand(
      rules,
      players.map(({ stack }) => stack),
    ),
    events: events.slice(from).filter(isHandEvent),
  };
}

/**
 * The integrity report on every finished hand of a log.
 * @throws {UnreadableLog}
 */
export async function reviewLog(
  records: AsyncIterable<LogRecord>,
  namesOf: (playerIds: readonly string[]) => Promise<Names>,
): Promise<Report> {
  const review = startReview();
  for await (const steps of handSteps(records)) {
    const { table } = at(steps, 0);
    unlessDamaged(`Hand ${table.hand?.number} of table ${table.id}`, () => review.add(finishedHand(steps)));
  }
  return review.report(async (playerIds) => {
    const names = await namesOf(playerIds);
    return (playerId) => ({ label: playerId, name: names(playerId), playerId });
  });
}
