import type { Pass } from '../../../domain/club/pass.ts';
import { checkChips, type Limits, limitReached } from '../../../domain/limits.ts';
import { playerIdOf } from '../../../domain/log/actor.ts';
import { CHECKPOINT_INTERVAL } from '../../../domain/log/commit.ts';
import { tableStream } from '../../../domain/log/transfer.ts';
import type { SocketCommand } from '../../../domain/protocol/commands.ts';
import { checkProtocol } from '../../../domain/protocol/versions.ts';
import { isRefusal, type Refusal } from '../../../domain/refusal.ts';
import type { TableCommand } from '../../../domain/table/commands.ts';
import { handVersionIn } from '../../../domain/table/dealing/turn-ids.ts';
import { UNKNOWN_PLAYER } from '../../../domain/wallet/decide.ts';
import { subscription } from '../delivery/connections.ts';
import {
  type Asker,
  pushChange,
  remindOfTurn,
  type WatchedChange,
  watched,
  withWatchers,
} from '../delivery/snapshots.ts';
import type { Origin } from '../log/append.ts';
import { ID_REUSED, NO_ANSWER, type Receipt, transactOnce } from '../log/receipts.ts';
import { alsoWriting, transact, write } from '../log/transact.ts';
import { admit } from '../members/doors.ts';
import { bestEffort, type Room, type TableHead, type WalletHead } from '../room.ts';
import { checkAdmitted } from '../wallets/wallets.ts';
import { sendRecentChat } from './chat.ts';
import { doDueWork } from './due-work.ts';
import { waitingMark } from './places.ts';
import { loadPair, planTable, planTransfer, unchanged } from './plans.ts';

type HandCommand = Extract<SocketCommand, { action: 'act' | 'preAct' }>;
type RareCommand = Exclude<SocketCommand, HandCommand | { action: 'ping' | 'watch' | 'unwatch' | 'chat' }>;

interface Request<Command> {
  readonly asker: Asker;
  readonly origin: Origin;
  readonly command: Command;
}

/**
 * The hot path: one round trip reads the log's tail and the watchers side by side, and one appends. These
 * commands are bound to a turn or a round, so the hand's own commits show a repeat and no receipt is needed.
 */
export async function runHandCommand(
  room: Room,
  request: Request<HandCommand>,
): Promise<Refusal | 'moved' | undefined> {
  const { asker, origin, command } = request;
  const handVersion = handVersionIn(command.action === 'act' ? command.turn : command.round);
  const stored: TableCommand =
    command.action === 'act'
      ? { type: 'act', turn: command.turn, move: command.move, entropy: command.entropy }
      : {
          type: 'preAct',
          round: command.round,
          choice: command.choice,
          amount: command.amount,
          price: command.price,
          entropy: command.entropy,
        };
  const makePlan = async () => {
    const head = await room.tables.load(command.tableId, { checkpointAt: handVersion });
    const plan = checkProtocol(asker.protocol, head.state) ?? planTable(room, head, origin, stored);
    // A turn is over once it is taken, so an `act` that is accepted now cannot have been accepted before.
    const mayBeRepeat = handVersion !== undefined && (isRefusal(plan) || stored.type === 'preAct');
    const first = mayBeRepeat && (await acceptedBefore(room, head, handVersion, asker, stored));
    if (!first) return plan;
    return choiceIn(first) === choiceIn(stored) ? { writes: [], result: unchanged(head) } : ID_REUSED;
  };
  const change = await transact(room, () => withWatchers(room, command.tableId, makePlan));
  if (isRefusal(change)) return change;
  await finish(room, change, asker);
  if (command.action !== 'act') return undefined;
  if (change.events.length > 0) return 'moved';
  // The first try was never answered, and so may not have been pushed either.
  await bestEffort(room, 'push a turn again', { tableId: command.tableId }, () =>
    remindOfTurn(room, change.after, asker.playerId),
  );
  return undefined;
}

/** Leaves out the entropy, which a retry may renew. */
function choiceIn(command: TableCommand): string {
  if (command.type === 'preAct') return JSON.stringify([command.choice, command.amount, command.price]);
  return JSON.stringify(command.type === 'act' && command.move);
}

/** Looks through one hand's commits for the command of this id, turn or round. */
async function acceptedBefore(
  room: Room,
  head: TableHead,
  handVersion: number,
  { playerId, replyTo }: Asker,
  wanted: TableCommand,
): Promise<TableCommand | undefined> {
  const bindingOf = (command: TableCommand) =>
    command.type === 'act' ? command.turn : command.type === 'preAct' ? command.round : undefined;
  for (let from = handVersion + 1; from <= head.version; from += CHECKPOINT_INTERVAL) {
    const isInTail = head.version - head.tail.length < from;
    const commits = isInTail
      ? head.tail.filter(({ version }) => version >= from)
      : await room.tables.read(head.id, { from, limit: CHECKPOINT_INTERVAL });
    for (const { actor, command, events } of commits) {
      const isSame = command.id === replyTo && playerIdOf(actor) === playerId;
      if (isSame && bindingOf(command) === bindingOf(wanted)) return command;
      if (events.some(({ type }) => type === 'handEnded')) return undefined;
    }
  }
  return undefined;
}

/** Every other command to a table. Each checks for a ban and writes a receipt. */
export async function runRareCommand(
  room: Room,
  { asker, origin, command }: Request<RareCommand>,
  receipt: Receipt,
): Promise<Refusal | undefined> {
  const { tableId } = command;
  if ('playerId' in command && (await room.wallets.load(command.playerId)).state === null)
    return UNKNOWN_PLAYER;
  const subscribing = command.action === 'sit' ? subscription(room, tableId, asker) : [];
  const makePlan = async () => {
    const heads = await loadPair(room, tableId, asker.playerId);
    const [table, wallet] = heads;
    const admission = await admit(room, table.state?.settings.clubId, asker.playerId);
    if (isRefusal(admission)) return admission;
    const stored = storedFormOf(command, wallet.version + 1, admission.pass);
    const plan =
      checkAdmitted(room, wallet) ??
      checkProtocol(asker.protocol, table.state) ??
      checkLimits(room.settings, wallet, command) ??
      ('walletVersion' in stored
        ? planTransfer(room, heads, origin, stored)
        : planTable(room, table, origin, stored));
    return isRefusal(plan)
      ? plan
      : alsoWriting(plan, [
          ...(command.action === 'joinWaitlist' ? [waitingMark(room, asker.playerId, tableId)] : subscribing),
          ...('pass' in stored ? admission.writes : []),
        ]);
  };

  const change = await transactOnce(room, receipt, NO_ANSWER, () => withWatchers(room, tableId, makePlan));
  if (isRefusal(change)) return change;
  if (change === null) {
    // A retried `sit` may come over a new socket, which must be subscribed too.
    await write(room, subscribing);
    return finish(room, watched(room, unchanged(await room.tables.load(tableId)), []), asker);
  }
  await finish(room, change, asker);
  const wasWatching = change.watchers.some(({ connectionId }) => connectionId === asker.connectionId);
  if (command.action === 'sit' && !wasWatching) await sendRecentChat(room, asker.connectionId, tableId);
  return undefined;
}

function checkLimits(limits: Limits, wallet: WalletHead, command: RareCommand): Refusal | undefined {
  if (command.action === 'addChips') return checkChips(limits, command.amount);
  if (command.action !== 'sit') return undefined;
  const elsewhere =
    wallet.state?.holdings.filter(({ stream }) => stream !== tableStream(command.tableId)) ?? [];
  if (elsewhere.length >= limits.seatsPerPlayer) return limitReached(limits.seatsPerPlayer, 'seats');
  return checkChips(limits, command.buyIn);
}

function storedFormOf(command: RareCommand, walletVersion: number, pass: Pass | undefined): TableCommand {
  switch (command.action) {
    case 'sit': {
      const { buyIn, seat, waitForBigBlind, entropy } = command;
      return { type: 'sit', buyIn, seat, waitForBigBlind, entropy, walletVersion, pass };
    }
    case 'addChips':
      return { type: 'addChips', amount: command.amount, entropy: command.entropy, walletVersion };
    case 'sitIn':
      return { type: 'sitIn', waitForBigBlind: command.waitForBigBlind, entropy: command.entropy };
    case 'straddle':
    case 'runItTwice':
      return { type: command.action, on: command.on };
    case 'mute':
    case 'unmute':
    case 'remove':
    case 'readmit':
      return { type: command.action, playerId: command.playerId, pass };
    case 'joinWaitlist':
    case 'pause':
    case 'resume':
    case 'close':
      return { type: command.action, pass };
    default:
      return { type: command.action };
  }
}

/** The command has taken effect and is answered here, so nothing after this may turn into an error reply. */
async function finish(room: Room, change: WatchedChange, asker: Asker): Promise<undefined> {
  const { state } = change.after;
  await pushChange(room, change, asker);
  // Hands in progress come first. The next deal has a timer, which waits its turn.
  if (room.backlog?.isBusy()) return;
  await bestEffort(room, 'do what was due', { tableId: state.id }, () => doDueWork(room, state));
}
