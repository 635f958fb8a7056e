import { foundClub } from '../support/test-club.ts';
import { HOUR } from '../support/test-room.ts';
import { answered, entrants } from '../support/test-tournament.ts';

/** A club from its founding to its closing, with a hand at its table. */
export async function playClub(room) {
  const [owner, manager, member] = await entrants(room, 3, 'Member');
  const club = await foundClub(room, owner);
  await club.admit(manager, member);
  answered(await club.order('promote', manager));
  answered(await club.post(manager, 'invitation'));
  answered(await club.post(owner, 'settings', { membersHost: true }));
  const season = await club.season(room.now, room.now + HOUR);

  const table = await club.table({}, member);
  for (const player of [manager, member]) await table.sit(player);
  await table.deal();
  await table.checkDown();
  answered(await club.order('expel', member));
  await table.send(owner, 'close');

  answered(await club.post(owner, `seasons/${season.id}/removal`));
  answered(await owner.http('POST', '/v1/me/erasure'));
  answered(await club.post(manager, 'leave'));
}
