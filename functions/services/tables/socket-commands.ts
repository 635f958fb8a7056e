import { actorOf, isOperator } from '../../../domain/log/actor.ts';
import type { SocketCommand } from '../../../domain/protocol/commands.ts';
import type { Refusal } from '../../../domain/refusal.ts';
import { refuse } from '../../../domain/refusal.ts';
import { HOST_COMMANDS } from '../../../domain/table/hosting/host.ts';
import { send } from '../delivery/connections.ts';
import type { Asker } from '../delivery/snapshots.ts';
import { receiptKey } from '../log/keys.ts';
import type { Room } from '../room.ts';
import { chat } from './chat.ts';
import { runHandCommand, runRareCommand } from './commands.ts';
import { unwatch, watch } from './watch.ts';

const OPERATORS_MAY: ReadonlySet<string> = new Set(['ping', 'watch', 'unwatch', 'chat', ...HOST_COMMANDS]);

/** Carries out a command and answers it, or returns the refusal for the caller to send. `moved` is a turn taken. */
export async function obeySocket(
  room: Room,
  { connectionId, playerId, protocol, patches }: Omit<Asker, 'replyTo'>,
  command: SocketCommand,
): Promise<Refusal | 'moved' | undefined> {
  if (isOperator(playerId) && !OPERATORS_MAY.has(command.action))
    return refuse('forbidden', 'An operator may host and watch, and has no wallet to play from.');
  const asker = { connectionId, playerId, protocol, patches, replyTo: command.id };
  // A retry may carry fresh entropy, or none, and still be the same command.
  const receipt = {
    key: receiptKey(playerId, 'socket', command.id),
    request: { ...command, entropy: undefined },
  };
  const origin = { actor: actorOf(playerId), id: command.id };
  switch (command.action) {
    case 'ping':
      await send(room, connectionId, { type: 'ok', replyTo: command.id });
      return undefined;
    case 'watch':
      return watch(room, asker, command.tableId);
    case 'unwatch':
      return unwatch(room, asker, command.tableId);
    case 'chat':
      return chat(room, asker, { tableId: command.tableId, text: command.text }, receipt);
    case 'act':
    case 'preAct':
      return runHandCommand(room, { asker, origin, command });
    default:
      return runRareCommand(room, { asker, origin, command }, receipt);
  }
}
