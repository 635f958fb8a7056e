import { sum } from '../../../sum.ts';
import { eventsOfType, hasGivenUp, heldAfter } from '../facts.ts';
import { bestHandsOf, describeHand, isHiLo } from './describe.ts';
import { knockoutLines } from './knockouts.ts';
import type { Run } from './runs.ts';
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
    return [...collectedLines(script, history.awards), ...hides, ...closing];
  }
  const showdown = (run: Run) => {
    const hasLow = tabled.some(
      ({ type, seat }) => type === 'shown' && bestHandsOf(history, seat, run.board).length > 1,
    );
    return [
      `*** ${run.label}SHOW DOWN ***`,
      ...tabled.map(({ type, seat }) =>
        type === 'shown'
          ? `${shows(seat)} (${describeHand(history, seat, run.board)})`
          : `${nameOf(seat)}: mucks hand`,
      ),
      ...collectedLines(script, run.awards),
      ...(isHiLo(history) && !hasLow ? ['No low hand qualified'] : []),
    ];
  };
  return [...script.runs.flatMap(showdown), ...closing];
}

/** The main pot first, each after the rake, with those of `awards` that came from it. */
export function potsOf(awards: Run['awards']) {
  const pots = [...new Set(awards.map(({ pot }) => pot))];
  return pots.map((pot, index) => {
    const own = awards.filter((award) => award.pot === pot);
    return { name: potName(index, pots.length), amount: sum(own, ({ amount }) => amount), awards: own };
  });
}

function potName(index: number, pots: number): string {
  if (index === 0) return pots === 1 ? 'pot' : 'main pot';
  return pots === 2 ? 'side pot' : `side pot-${index}`;
}

function collectedLines(script: Script, all: Run['awards']): string[] {
  return potsOf(all)
    .toReversed()
    .flatMap(({ name, awards }) =>
      awards.flatMap(({ seat, amount }) =>
        amount > 0 ? `${script.nameOf(seat)} collected ${amount} from ${name}` : [],
      ),
    );
}
