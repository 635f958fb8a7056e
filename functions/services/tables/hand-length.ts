import type { Actor } from '../../../domain/log/actor.ts';
import { playerIdOf } from '../../../domain/log/actor.ts';
import type { Refusal } from '../../../domain/refusal.ts';
import { refuse } from '../../../domain/refusal.ts';
import type { TableCommand } from '../../../domain/table/commands.ts';
import { runningHand, seatOf } from '../../../domain/table/facts.ts';
import type { TableHead } from '../room.ts';

// Every commit of a hand is read again by its history, its audit and each retry. Moves are bounded by the poker,
// and these bound all else that a player can ask for. Both are far above what a full table really uses.

/** Among the commits since the last checkpoint, which are 50 at most. */
const EXTRAS_EACH = 20;
const EXTRAS_IN_ALL = 300;

const TOO_MANY = refuse(
  'too-many-changes',
  'That is too many changes in one hand. You can still act, sit out or leave.',
);

/** A player can always stop what they have started, and each of these can happen only once for it. */
const ALWAYS: ReadonlySet<TableCommand['type']> = new Set([
  'act',
  'leave',
  'sitOut',
  'leaveWaitlist',
  'callClock',
  'close',
]);

export function checkHandLength(
  { state, version, tail }: TableHead,
  actor: Actor,
  command: TableCommand,
): Refusal | undefined {
  const playerId = playerIdOf(actor);
  if (playerId === undefined || ALWAYS.has(command.type)) return undefined;
  const hand = state && runningHand(state);
  if (!hand) return undefined;
  const isClearing = command.type === 'preAct' && command.choice === null;
  if (isClearing && hand.players.some((player) => player.playerId === playerId && player.preAction))
    return undefined;
  if (command.type === 'runItTwice' && !command.on && seatOf(state, playerId)?.runsItTwice) return undefined;
  const own = tail.filter(
    (commit) => playerIdOf(commit.actor) === playerId && !ALWAYS.has(commit.command.type),
  );
  return own.length < EXTRAS_EACH && version - hand.version - hand.turns < EXTRAS_IN_ALL
    ? undefined
    : TOO_MANY;
}
