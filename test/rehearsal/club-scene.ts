import { expect } from 'vitest';
import { eventually } from '../support/eventually.ts';
import { guest } from './scenes.ts';

/** While `work` runs, a request's writes after a club's commit are lost, as if it had crashed. */
async function losingChores({ table }, work) {
  const { serve } = table;
  table.serve = (call) => {
    const isChore = /"(standings|club-chores)#/.test(call.body) && !call.body.includes('"club/');
    const isLost = isChore && call.caller === 'HttpFunction' && !/Query|GetItem/.test(call.operation);
    return isLost ? { status: 200, body: '{}' } : serve(call);
  };
  return work().finally(() => Object.assign(table, { serve }));
}

/** The stream counts a hand, and the sweep counts it again for a later season, and sees an expelled member out. */
export async function runAClub(room) {
  const [owner, member] = await Promise.all(['Owner', 'Member'].map((name) => guest(room, name)));
  const { clubs } = owner.client;
  const { id: clubId, invitationCode } = await clubs.create({ name: 'Tuesdays' });
  await member.client.clubs.apply(invitationCode);
  await clubs.approve(clubId, member.id);
  await expect(member.client.rename('OWNER')).rejects.toMatchObject({ reason: 'name-taken' });

  const game = { variant: 'holdem', limit: 'no-limit', seats: 2, stakes: { bigBlind: 10 } };
  const { id } = await owner.client.createTable({ ...game, clubId });
  for (const { line } of [owner, member]) {
    line.on('turn', ({ table, act }) => table.hand.number === 1 && act({ type: 'fold' }));
    await line.sit(id, { buyIn: 100 });
  }
  const oneHand = { complete: true, items: [5, -5].map((net) => ({ hands: 1, net })) };
  await eventually(async () => expect(await clubs.standingsPage(clubId)).toMatchObject(oneHand));
  await owner.line.waitFor(id, ({ hand }) => hand?.number === 2);

  const span = { name: 'So far', startsAt: 0, endsAt: Date.now() };
  const { id: season } = await losingChores(room, () => clubs.addSeason(clubId, span));
  const counted = () => clubs.standingsPage(clubId, { season });
  expect(await counted()).toMatchObject({ complete: false, items: [{ hands: 0 }, { hands: 0 }] });
  const removals = [];
  member.line.on('removed', ({ tableId }) => removals.push(tableId));
  await clubs.expel(clubId, member.id);
  await room.sources.runSchedule();
  expect(await counted()).toMatchObject(oneHand);
  await eventually(() => expect(removals, "the request's and the sweep's").toEqual([id, id]));
}
