import { isKnown } from '../../../cards/card.ts';
import { at } from '../../../invariant.ts';
import type { EventView } from '../../../protocol/play/event-view.ts';
import { sum } from '../../../sum.ts';
import { eventsOfType, heldAfter, winningsOf } from '../facts.ts';
import { describeHand } from './describe.ts';
import { GAME_WORDS } from './games.ts';
import { potsOf } from './results.ts';
import { bracketed, bySeat, type Script } from './script.ts';

export function summaryLines(script: Script): string[] {
  const { history, runs, nameOf } = script;
  return [
    '*** SUMMARY ***',
    totalLine(script),
    ...(runs.length > 1 ? ['Hand was run twice'] : []),
    ...runs.flatMap(({ label, board }) => (board.length > 0 ? `${label}Board${bracketed(board)}` : [])),
    ...bySeat(history).map(
      ({ seat }) => `Seat ${seat + 1}: ${nameOf(seat)}${positionOf(script, seat)} ${outcomeOf(script, seat)}`,
    ),
  ];
}

/** The total includes the rake, and the single pots do not. */
function totalLine(script: Script): string {
  const { rake } = script.history;
  const pots = potsOf(script.history.awards);
  const parts = pots.map(({ name, amount }) => ` ${name.charAt(0).toUpperCase()}${name.slice(1)} ${amount}.`);
  const total = rake + sum(pots, ({ amount }) => amount);
  return `Total pot ${total}${pots.length > 1 ? parts.join('') : ''} | Rake ${rake}`;
}

function positionOf({ history, posts }: Script, seat: number): string {
  const isButton = history.button === seat;
  if (history.buttonBlind) return isButton ? ' (button blind)' : '';
  const blind = eventsOfType(posts, 'blindPosted').find((post) => post.seat === seat)?.blind;
  return `${isButton ? ' (button)' : ''}${blind === 'small' || blind === 'big' ? ` (${blind} blind)` : ''}`;
}

function outcomeOf({ history, posts, streets, play, runs }: Script, seat: number): string {
  const did = (events: readonly EventView[], ...types: readonly EventView['type'][]) =>
    events.some((event) => types.includes(event.type) && 'seat' in event && event.seat === seat);
  const foldedOn = streets.findIndex((events) => did(events, 'folded'));
  if (foldedOn >= 0) {
    const hasBet = did(posts, 'blindPosted') || did(play, 'broughtIn', 'called', 'raised');
    const { when } = at(GAME_WORDS[history.variant].streets, foldedOn);
    return `folded ${when}${hasBet || foldedOn > 0 ? '' : " (didn't bet)"}`;
  }
  const held = heldAfter(play, seat);
  if (did(play, 'mucked')) return `mucked${held.every(isKnown) ? bracketed(held) : ''}`;
  if (!did(play, 'shown')) return `collected (${winningsOf(history, seat)})`;
  const results = runs.map((run) => {
    const won = winningsOf(run, seat);
    const hand = `${history.variant === 'badugi' ? 'a ' : ''}${describeHand(history, seat, run.board)}`;
    return `and ${won > 0 ? `won (${won})` : 'lost'} with ${hand}`;
  });
  return `showed${bracketed(held)} ${results.join(', ')}`;
}
