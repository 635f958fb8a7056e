import * as z from 'zod';
import { isKnown } from '../cards/card.ts';
import type { HandEvent } from '../hand/events.ts';
import { lineOf } from '../history/locate.ts';
import { type NamedPlayer, playersOf } from '../history/players.ts';
import type { Reading, Replayed } from '../history/replay.ts';
import { quote } from '../history/unreadable.ts';
import { invariant } from '../invariant.ts';
import type { Report } from './report.ts';
import { startReview } from './review.ts';

export interface HistoryReview {
  /** Reviews a hand, or returns its result with the reason why it is left out. */
  add(reading: Reading, file: string): Replayed | undefined;
  report(): Promise<Report>;
}

const ownPlaceSchema = z.object({ _table_id: z.string(), hand: z.int() });

function hidesCards(event: HandEvent): boolean {
  return (event.type === 'cardsDealt' || event.type === 'boardDealt') && !event.cards.every(isKnown);
}

/** Two exports of one room overlap, and a hand that is read twice is not twice the evidence. It keeps a bit a hand. */
function startSightings(): (tableId: string, number: number) => boolean {
  const words = new Map<string, number>();
  return (tableId, number) => {
    const [key, bit] = [`${Math.floor(number / 32)} ${tableId}`, 1 << (number % 32)];
    const seen = words.get(key) ?? 0;
    words.set(key, seen | bit);
    return (seen & bit) === 0;
  };
}

export function startHistoryReview(): HistoryReview {
  const isFirstSight = startSightings();
  const review = startReview();
  const people = new Map<string, NamedPlayer>();
  function identify(key: string) {
    const person = people.get(key);
    invariant(person, 'a report names only those who were dealt in');
    const { name, playerId } = person;
    return { label: name, name, ...(playerId && { playerId }) };
  }

  return {
    add({ result, played }, file) {
      if (!played) return result;
      const { table, source, start, events, hand } = played;
      const leftOut = (field: string, message: string) => ({
        ...result,
        line: lineOf(source, { field }),
        message,
      });
      const players = playersOf(table, start.players.length);
      if (typeof players === 'string') return leftOut('players', players);
      if (events.some(hidesCards))
        return leftOut('actions', 'A card is dealt as ??, and the report needs every card.');

      const own = '_table_id' in table ? ownPlaceSchema.safeParse(table).data : undefined;
      if (own && !isFirstSight(own._table_id, own.hand))
        return leftOut('hand', `Hand ${own.hand} of table ${quote(own._table_id)} has been read already.`);

      for (const player of players) people.set(player.key, player);
      const place = { ...(own && { tableId: own._table_id, number: own.hand }), file, hand: hand ?? 1 };
      review.add({ place, players: players.map(({ key }) => key), start, events });
      return undefined;
    },
    report: () => review.report(() => identify),
  };
}
