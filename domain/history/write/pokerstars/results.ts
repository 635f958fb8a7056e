import { sum } from '../../../sum.ts';
import { eventsOfType, hasGivenUp, heldAfter } from '../facts.ts';
import { bestHandsOf, describeHand, isHiLo } from './describe.ts';
import { knockoutLines } from './knockouts.ts';
import { bracketed, type Script } from './script.ts';

/** From the showdown to the summary. The format shows all-in hands after the last card, and only once. */
export function resultLines(script: Script): string[] {
  const { history, play, afterwards, nameOf } = script;
  const tabled = eventsOfType(play, 'shown', 'mucked').filter(
    (event, index, all) => all.findIndex(({ seat }) => seat === event.seat) === index,
  );
  const shows = (seat: number) => `${nameOf(seat)}: shows${bracketed(heldAfter(play, seat))}`;
  const byChoice = eventsOfType(afterwards, 'shown').map(({ seat }) => seat);
  const closing = [...byChoice.map(shows), ...knockoutLines(script)];
  if (tabled.length === 0) {
    const hiding = history.players.filter(({ seat }) => !hasGivenUp(play, seat) && !byChoice.includes(seat));
    const hides = hiding.map(({ seat }) => `${nameOf(seat)}: doesn't show hand`);
    return [...collectedLines(script), ...hides, ...closing];
  }
  const hasLow = tabled.some(({ type, seat }) => type === 'shown' && bestHandsOf(history, seat).length > 1);
  return [
    '*** SHOW DOWN ***',
    ...tabled.map(({ type, seat }) =>
      type === 'shown' ? `${shows(seat)} (${describeHand(history, seat)})` : `${nameOf(seat)}: mucks hand`,
    ),
    ...collectedLines(script),
    ...(isHiLo(history) && !hasLow ? ['No low hand qualified'] : []),
    ...closing,
  ];
}

/** The main pot first, each after the rake. */
export function potsOf({ play }: Script) {
  return eventsOfType(play, 'potAwarded').map(({ awards }, index, { length }) => ({
    name: potName(index, length),
    amount: sum(awards, ({ amount }) => amount),
    awards,
  }));
}

function potName(index: number, pots: number): string {
  if (index === 0) return pots === 1 ? 'pot' : 'main pot';
  return pots === 2 ? 'side pot' : `side pot-${index}`;
}

function collectedLines(script: Script): string[] {
  return potsOf(script)
    .toReversed()
    .flatMap(({ name, awards }) =>
      awards.flatMap(({ seat, amount }) =>
        amount > 0 ? `${script.nameOf(seat)} collected ${amount} from ${name}` : [],
      ),
    );
}
