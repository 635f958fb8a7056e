import { expect, test } from 'vitest';
import { StoreUnavailable } from '../../../../functions/ports/store.ts';
import { refusedFor, roomWithClub } from '../../../support/test-club.ts';
import { HOUR, MINUTE, START } from '../../../support/test-room.ts';
import { answered, entrants } from '../../../support/test-tournament.ts';
import { touches } from '../../store-probes.ts';

const keyOf = (write) => write.put ?? write.delete;
const rename = (player, name) => player.http('POST', '/v1/me/name', { name });

/**
 * Stores the next transaction as DynamoDB may: the partitions that match `early` can be read while `rival` runs, and
 * the rest only once it writes to one of the transaction's, which has to wait. The request that made
 * the transaction hears no answer, so it does nothing more.
 */
function storeInParts(room, early, rival) {
  const undo = room.wrapStore((inner) => ({
    async write(writes) {
      undo();
      const isEarly = (write) => early.test(keyOf(write).pk);
      await inner.write(writes.filter(isEarly));
      const finish = async () => {
        unlock();
        await inner.write(writes.filter((write) => !isEarly(write)));
      };
      const unlock = room.wrapStore(() => ({
        async write(others) {
          if (others.some((other) => touches(writes, keyOf(other).pk))) await finish();
          await inner.write(others);
        },
      }));
      await rival();
      throw new StoreUnavailable('Timed out.');
    },
  }));
}

test('a sweep that sees an expulsion before the membership has changed still frees the seat', async () => {
  const {
    room,
    club,
    members: [, gone],
  } = await roomWithClub(2);
  const table = await club.table();
  await table.sit(gone);
  storeInParts(room, /^club-chores/, room.sweep);
  await club.order('expel', gone);
  expect(room.takeErrors()).toHaveLength(1);
  await room.pass(MINUTE);
  expect((await table.view()).seats).toEqual([]);
});

test("a sweep that sees a season's chore before the season still counts what was played", async () => {
  const { room, club, members } = await roomWithClub(2);
  const table = await club.table();
  for (const player of members) await table.sit(player);
  await table.deal();
  await table.checkDown();
  await table.send(members[0], 'close');
  await room.pass();
  storeInParts(room, /^club-chores/, room.sweep);
  await club.post(members[0], 'seasons', { name: 'So far', startsAt: START, endsAt: START + HOUR });
  expect(room.takeErrors()).toHaveLength(1);
  await room.pass(MINUTE);
  const [season] = answered(await club.get()).seasons;
  expect(await club.standings(season)).toMatchObject([{ hands: 1 }, { hands: 1 }]);
});

test('a name that is changed back while its first change is being stored stays reserved', async () => {
  const {
    room,
    members: [owner, member],
  } = await roomWithClub(2);
  storeInParts(room, /^profile#/, () => rename(member, 'P2'));
  await rename(member, 'Other');
  expect(room.takeErrors()).toHaveLength(1);
  expect(await rename(owner, 'p 2')).toEqual(refusedFor('name-taken'));
  answered(await rename(owner, 'Other'));
});

test('a name that is changed while its owner founds a club is reserved in it', async () => {
  const { room, outsider: founder } = await roomWithClub(1);
  storeInParts(room, /^profile#/, () => rename(founder, 'Q1'));
  await founder.http('POST', '/v1/clubs', { name: 'Fridays' });
  expect(room.takeErrors()).toHaveLength(1);
  const [{ id, invitationCode: code }] = answered(await founder.http('GET', '/v1/me/clubs')).items;
  const [namesake] = await entrants(room, 1, 'q');
  answered(await namesake.http('POST', '/v1/club-applications', { code }));
  expect(await founder.http('POST', `/v1/clubs/${id}/members/${namesake.id}/approve`)).toEqual(
    refusedFor('name-taken'),
  );
});
