import * as z from 'zod';
import type { Immutable } from '../immutable.ts';
import { type Refusal, refuse } from '../refusal.ts';
import type { RoomSettings } from '../room-settings.ts';
import { placeIn, runningHand } from '../table/facts.ts';
import { checkMayWatch } from '../table/seating/access.ts';
import type { Table } from '../table/state.ts';
import { minutesToMs } from '../time.ts';
import { spellsOutCards } from './card-talk.ts';

const RATE_WINDOW_MS = 10_000;
/** How long the players of a sit-and-go may go on talking once it has ended. */
const AFTERWARDS_MS = minutesToMs(15);

/** One player's recent conduct in one table's chat. */
export const speakerSchema = z.object({
  spokeAt: z.array(z.int()),
  /** How many lines were withheld during that hand. */
  withheld: z.object({ hand: z.int(), count: z.int() }),
});

export type Speaker = Immutable<z.infer<typeof speakerSchema>>;

export const NEW_SPEAKER: Speaker = { spokeAt: [], withheld: { hand: 0, count: 0 } };

export interface Ruling {
  readonly speaker: Speaker;
  /** Present when the line is withheld. Unlike a refusal, that counts against the speaker. */
  readonly warning?: Refusal;
}

const WARNING = refuse(
  'cards-in-chat',
  'That line was withheld: no one may announce cards during a hand. Another will mute you until it ends.',
);
const MUTED_FOR_HAND = refuse('muted-for-hand', 'You are muted until this hand ends, for announcing cards.');

export function moderate(
  {
    table,
    changedAt,
    isMember = false,
  }: { readonly table: Table; readonly changedAt: number; readonly isMember?: boolean },
  speaker: Speaker,
  line: { readonly playerId: string; readonly text: string; readonly time: number },
  { chatMaxLength, chatLinesPerTenSeconds }: RoomSettings,
): Ruling | Refusal {
  const barrier = checkMayWatch(table, line.playerId, isMember);
  if (barrier) return barrier;
  // A closed table has no later commit, so its last change is its closing.
  const isOver = table.status === 'closed' && (!table.tournament || line.time >= changedAt + AFTERWARDS_MS);
  if (isOver) return refuse('table-closed', 'This table is closed.');
  if (table.muted.includes(line.playerId) || table.barred.includes(line.playerId)) {
    return refuse('muted-by-host', 'The host has muted you at this table.');
  }
  if ([...line.text].length > chatMaxLength) {
    return refuse('too-long', `text: expected at most ${chatMaxLength} characters.`, {
      field: 'text',
      limit: chatMaxLength,
    });
  }
  const hand = runningHand(table);
  const count = speaker.withheld.hand === hand?.number ? speaker.withheld.count : 0;
  if (count >= 2) return MUTED_FOR_HAND;
  const recent = speaker.spokeAt.filter((time) => time > line.time - RATE_WINDOW_MS);
  if (recent.length >= chatLinesPerTenSeconds) {
    return refuse(
      'chat-too-fast',
      `Chat takes at most ${chatLinesPerTenSeconds} lines from you in ten seconds.`,
    );
  }
  const spokeAt = [...recent, line.time];
  if (!hand || placeIn(hand, line.playerId) === undefined || !spellsOutCards(line.text)) {
    return { speaker: { ...speaker, spokeAt } };
  }
  const withheld = { hand: hand.number, count: count + 1 };
  return { speaker: { spokeAt, withheld }, warning: count === 0 ? WARNING : MUTED_FOR_HAND };
}
