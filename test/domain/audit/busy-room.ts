import { expect } from 'vitest';
import { cutLog } from '../../../clients/cli/log/cut-log.ts';
import { startAudit } from '../../../domain/audit/audit.ts';
import { AUDITED_KINDS } from '../../../domain/kinds.ts';
import { VARIANTS } from '../../../domain/variants/variants.ts';
import { rawLogOf } from '../../../functions/services/log/raw-log.ts';
import { stayIn } from '../../support/full-table.ts';
import { HOUR, testRoom } from '../../support/test-room.ts';
import { accepted, openTable } from '../../support/test-table.ts';

export async function recordsOf(store, table = undefined) {
  const log = await cutLog(rawLogOf(store, AUDITED_KINDS), table);
  const records = [];
  for await (const record of log.records) records.push(record);
  return { records, end: log.end() };
}

export function auditOf({ records, end }, options = {}) {
  const audit = startAudit(AUDITED_KINDS, options);
  for (const record of records) audit.take(record);
  return audit.finish(end);
}

export async function auditStore(store, options = {}) {
  return auditOf(await recordsOf(store), options);
}

/** A table that follows its players' snapshots and fires its own timers, so that a move costs one commit. */
export async function seatedTable(room, players, settings = {}, buyIn = 200) {
  const table = await openTable(room, players[0], settings);
  for (const player of players) await table.sit(player, { buyIn });
  const viewOf = (player) =>
    player.inbox.findLast(({ type, tableId }) => type === 'snapshot' && tableId === table.id).table;
  const reach = async (dueAt) => {
    room.now = Math.max(room.now, dueAt);
    await room.fire({ stream: `table/${table.id}`, dueAt });
  };
  const toAct = () => players.find((player) => viewOf(player).you?.turn);

  async function move(choose = stayIn) {
    const view = viewOf(toAct());
    const entropy = { hand: view.nextDeck.hand, value: room.ports.randomHex(16) };
    room.now += 100;
    accepted(await table.send(toAct(), 'act', { turn: view.you.turn.id, move: choose(view), entropy }));
  }

  return {
    ...table,
    stream: `table/${table.id}`,
    viewOf,
    toAct,
    move,
    deal: () => reach(viewOf(players[0]).nextHandAt),
    timeOut: () => reach(viewOf(toAct()).hand.turn.deadline),
    async finishHand(choose = stayIn) {
      while (toAct()) await move(choose);
    },
  };
}

function allIn({ you }) {
  const raise = you.turn.moves.findLast(({ type }) => type === 'raise');
  return raise ? { type: 'raise', to: raise.max } : { type: 'call' };
}

/**
 * A hand of each game; hold'em with a top-up, a pre-action, a time-out and a leaver; a sit-and-go; and a
 * player whom an admin empties twice, and who refills each time. `expected` is worked out from those moves.
 */
export async function busyRoom({ variants = Object.keys(VARIANTS), ...options } = {}) {
  const room = testRoom({ ...options, protocol: 2, settings: { startingChips: 5000, rakePercent: 10 } });
  const [ann, bob, cy, dee] = await room.players('Ann', 'Bob', 'Çý 🂡', 'Dee');
  const admin = await room.operator('admin');

  for (const variant of variants) {
    const stakes =
      VARIANTS[variant].forcedBets === 'blinds' ? { bigBlind: 10 } : { ante: 5, bringIn: 5, smallBet: 10 };
    const table = await seatedTable(room, [ann, bob], { variant, limit: 'fixed-limit', seats: 2, stakes });
    await table.deal();
    await table.finishHand();
  }

  const cash = await seatedTable(room, [ann, bob, cy]);
  await cash.deal();
  accepted(await cash.send(bob, 'addChips', { amount: 50 }));
  const waiter = [ann, bob, cy].find((player) => player !== cash.toAct());
  accepted(await cash.send(waiter, 'preAct', { round: cash.viewOf(waiter).hand.round, choice: 'callAny' }));
  await cash.finishHand();
  await cash.deal();
  await cash.timeOut();
  accepted(await cash.send(cy, 'leave'));
  await cash.finishHand();

  const sitAndGo = await seatedTable(room, [ann, bob], { seats: 2, sitAndGo: { entry: 100 } }, 100);
  let hands = variants.length + 2;
  for (; sitAndGo.viewOf(ann).nextHandAt; hands++) {
    await sitAndGo.deal();
    await sitAndGo.finishHand(allIn);
  }
  // Left registering, so that there is a prize pool to count.
  await seatedTable(room, [cy], { seats: 2, sitAndGo: { entry: 70 } }, 70);

  for (const amount of [-4990, -1600]) {
    const adjusted = await admin.http('POST', `/v1/players/${dee.id}/adjustments`, {
      amount,
      reason: 'test',
    });
    expect([adjusted.status, (await dee.http('POST', '/v1/wallet/refill')).status]).toEqual([200, 200]);
    room.now += 4 * HOUR;
  }

  const players = [ann, bob, cy, dee];
  let wallets = 0;
  for (const player of players) wallets += (await player.http('GET', '/v1/wallet')).body.balance;
  const expected = { streams: variants.length + 7, hands, granted: 3 * 5000 + 1600, wallets };
  return { room, cash, ann, bob, cy, dee, expected };
}
