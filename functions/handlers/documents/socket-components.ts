import * as z from 'zod';
import { type SocketCommand, socketCommandSchema } from '../../../domain/protocol/commands.ts';
import { type ServerMessage, serverMessageSchema } from '../../../domain/protocol/messages.ts';
import { PACKED_HASHES } from '../../../domain/protocol/patches/packed-hashes.ts';
import { LONG_NAMES } from '../../../domain/protocol/patches/short-names.ts';
import type { Component } from './component.ts';
import { CAUSE_FIELDS } from './error-codes.ts';
import { errorCodeSchema } from './http-components.ts';

/** A message's summary, and words for those of its fields that need any. */
type Words = readonly [summary: string, fields?: Readonly<Record<string, string>>];

export interface SocketMessage extends Component {
  /** Its `action` or `type`. */
  readonly tag: string;
  /** Its name among the components. */
  readonly name: string;
}

const COMMAND_FIELDS = {
  id: "Names this command among all of the player's, on any socket. Use it again only to retry.",
  entropy: "The player's part in the cut of a coming hand, chosen after seeing that hand's commitment.",
};

const ACTIONS: Readonly<Record<SocketCommand['action'], Words>> = {
  ping: [
    'Keep the socket open. Send one after 25 seconds of silence, since proxies drop a socket after a minute, and every two minutes anyway.',
  ],
  watch: [
    "Subscribe this socket, and be sent the table with the current hand's events. It is also how to resume.",
  ],
  unwatch: ['Unsubscribe this socket.'],
  sit: [
    'Take a seat and subscribe. You are dealt in without a further message.',
    { seat: 'Left out, any free seat.', waitForBigBlind: 'Wait for the big blind rather than post one.' },
  ],
  addChips: ['Add to your stack. The chips are debited at once, and stacked between hands.'],
  sitOut: ['Be dealt out from the next hand.'],
  sitIn: ['Be dealt in again.'],
  leave: [
    'Give up the seat once its hand is over. A `wallet` message follows, and the socket keeps watching.',
  ],
  act: ['Make a move.', { turn: '`you.turn.id`, from the snapshot.' }],
  preAct: [
    'Choose a move ahead of your turn.',
    {
      round: '`hand.round`, from the snapshot.',
      choice: 'One of `you.preActions`, or null to clear.',
      amount: 'Required with `call` and `raise`.',
      price: '`hand.price` as the player saw it. The choice then lapses if anyone bets or raises first.',
    },
  ],
  callClock: ['Call the clock on the player to act, at a table with a called clock.'],
  show: ['Show your cards after a hand.'],
  straddle: ['Choose whether to straddle, where that is optional.'],
  runItTwice: [
    'Choose whether to run it twice, where the table offers it. An all-in is run twice only if every player in it has this on.',
  ],
  chat: ['Say one line to the table.', { text: "No longer than the room's `chatMaxLength`." }],
  joinWaitlist: ['Wait for a seat. A `seatOffered` message says when one is held for you.'],
  leaveWaitlist: ['Stop waiting for a seat.'],
  pause: ['As the host, stop dealing after this hand.'],
  resume: ['As the host, deal again.'],
  mute: ['As the host, stop a player from chatting.'],
  unmute: ['As the host, let a player chat again.'],
  remove: ['As the host, send a player away and keep them out.'],
  readmit: ['As the host, let a removed player back.'],
  close: ['As the host, close the table after this hand and cash everyone out.'],
};

const SHORT_NAMES = Object.entries(LONG_NAMES)
  .map(([short, long]) => `${short} \`${long}\``)
  .join(', ');

const MESSAGE_FIELDS = { replyTo: 'The `id` of the command that this answers.' };

const TYPES: Readonly<Record<ServerMessage['type'], Words>> = {
  snapshot: [
    'The whole table, as a reply or unprompted.',
    {
      version: 'Snapshots may repeat, cross or skip: show the highest, but honour `replyTo` on any.',
      events: 'What led here, for animation, logs and checking the shuffle.',
      runOut:
        'Present when those events deal an all-in to its end: how it stood before each street, in order.',
    },
  ],
  patch: [
    'A snapshot that gives only what has changed in `table`. Sent only if the ticket was asked for with `patches`.',
    {
      from: 'The version that it changes. A client that holds neither that nor a later `version` sends `watch`.',
      events: `As in a snapshot, but here and in \`changes\` a field whose name is one letter stands for: ${SHORT_NAMES}. ${PACKED_HASHES} is a deck's \`hashes\`, 32 bytes each, end to end in base64.`,
      changes:
        'By field. A string, number, boolean or null is the new value; `[value]` is a new object or list; `[]` removes the field; an object holds the changes inside an object, or inside a list by index.',
    },
  ],
  ok: ['A command was accepted. Without `replyTo`, it only tests the socket.'],
  error: [
    'A command was refused.',
    { message: 'One sentence that names the cause. Its wording may change.', ...CAUSE_FIELDS },
  ],
  chat: [
    'A line of chat.',
    { lineId: 'Recent lines follow each `watch`; this tells a repeat from a new line.' },
  ],
  wallet: [
    "Your wallet, after each change and when a refill's cooldown ends.",
    { version: 'Of two that cross, the higher is the later.' },
  ],
  removed: ['The host has removed you from a table that you were watching. Sent in protocol 2 only.'],
  seated: [
    "You have a seat in a tournament, at its start or after a move: send `watch`. It may come twice or late, and the tournament's `you` has the last word. Sent in protocol 2 only.",
  ],
  finished: ['You are out of a tournament, or have won it. It may come twice. Sent in protocol 2 only.'],
  seatOffered: ['A seat is held for you, from the waiting list.'],
};

function messageOf(
  tag: string,
  suffix: string,
  schema: z.ZodType,
  [description, fields]: Words,
): SocketMessage {
  return { tag, name: `${tag.charAt(0).toUpperCase()}${tag.slice(1)}${suffix}`, schema, description, fields };
}

export const COMMANDS = socketCommandSchema.options.map((schema) => {
  const { value } = schema.shape.action;
  const [summary, fields] = ACTIONS[value];
  return messageOf(value, 'Command', schema, [summary, { ...COMMAND_FIELDS, ...fields }]);
});

export const SERVER_MESSAGES = serverMessageSchema.options.map((schema) => {
  const { value } = schema.shape.type;
  const [summary, fields] = TYPES[value];
  // Clients parse a code as any string, so that they outlive the list. The document gives the list.
  const documented = value === 'error' ? z.object({ ...schema.shape, code: errorCodeSchema }) : schema;
  return messageOf(value, 'Message', documented, [summary, { ...MESSAGE_FIELDS, ...fields }]);
});
