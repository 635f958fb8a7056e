import type { MaybeCard } from '../../../cards/card.ts';
import { at } from '../../../invariant.ts';
import type { EventView } from '../../../protocol/play/event-view.ts';
import { VARIANTS } from '../../../variants/variants.ts';
import { cardsIn, eventsOfType, heldAfter, type Seen } from '../facts.ts';
import { GAME_WORDS } from './games.ts';
import { boardAfter, isRunTwice } from './runs.ts';
import { bracketed, type Script } from './script.ts';
import { wagerLine } from './wagers.ts';

/** The events of one street, and of all those before it. */
interface Street {
  readonly events: readonly EventView[];
  readonly earlier: readonly EventView[];
}

/** From the forced bets to the last bet. */
export function playLines(script: Script): string[] {
  const linesOf = (event: EventView, street: Street): string[] | string => {
    if (event.type === 'timedOut') return `${script.nameOf(event.seat)} has timed out`;
    return event.type === 'discarded' ? drawLines(script, street, event) : (wagerLine(script, event) ?? []);
  };
  const posts = script.posts.flatMap((event) => wagerLine(script, event) ?? []);
  const streets = script.streets.flatMap((events, index) => {
    const street = { events, earlier: script.streets.slice(0, index).flat() };
    const isDraw = events.some(({ type }) => type === 'discarded');
    return [
      ...headingLines(script, street),
      ...(isDraw ? [] : script.history.players.flatMap(({ seat }) => dealtLines(script, street, seat))),
      ...events.flatMap((event) => linesOf(event, street)),
    ];
  });
  return [...posts, ...streets];
}

function headingLines({ history, runs }: Script, { events, earlier }: Street): string[] {
  const { street, board: run = 0 } = at(eventsOfType(events, 'streetStarted'), 0);
  const index = VARIANTS[history.variant].streets.findIndex(({ name }) => name === street);
  const { heading } = at(GAME_WORDS[history.variant].streets, index);
  if (heading === null) return [];
  const label = isRunTwice([...earlier, ...events]) ? at(runs, run).label : '';
  const fresh = eventsOfType(events, 'boardDealt').flatMap(({ cards }) => cards);
  return [`*** ${label}${heading} ***${bracketed(boardAfter(earlier, run), fresh)}`];
}

/** Trackers take whoever is dealt down cards for the viewer, so a hand that was shown waits for the showdown. */
function isOwn({ history }: Script, seat: number): boolean {
  return history.seesAllCards || history.viewerSeat === seat;
}

function dealtIn(script: Script, events: readonly EventView[], seat: number): MaybeCard[] {
  return eventsOfType(events, 'cardsDealt')
    .filter((event) => event.seat === seat && (event.face === 'up' || isOwn(script, seat)))
    .flatMap(cardsIn);
}

function dealtLines(script: Script, { events, earlier }: Street, seat: number): string[] {
  const fresh = dealtIn(script, events, seat);
  if (fresh.length === 0) return [];
  return [`Dealt to ${script.nameOf(seat)}${bracketed(dealtIn(script, earlier, seat), fresh)}`];
}

function drawLines(script: Script, { events, earlier }: Street, draw: Seen<'discarded'>): string[] {
  const { seat, cards } = draw;
  const name = script.nameOf(seat);
  const move =
    cards.length === 0 ? 'stands pat' : `discards ${cards.length} card${cards.length > 1 ? 's' : ''}`;
  if (!isOwn(script, seat)) return [`${name}: ${move}`];
  const kept = heldAfter([...earlier, draw], seat);
  if (cards.length === 0) return [`${name}: ${move} on${bracketed(kept)}`];
  return [
    `${name}: ${move}${bracketed(cardsIn(draw))}`,
    `Dealt to ${name}${bracketed(kept, dealtIn(script, events, seat))}`,
  ];
}
