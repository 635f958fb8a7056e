import { ensure, NAMELESS } from '../checks/violation.ts';
import { SECOND } from '../clock.ts';
import { openClient } from './client.ts';
import { sit } from './errands.ts';
import { enter } from './tournaments/entrant.ts';

/** A studio's user, who signs a phone in, sits, enters a tournament, speaks, signs out everywhere and is erased. */
export async function passBy(world, club, admin) {
  const { clock, random, counts } = world;
  counts.add('passer-by');
  const externalId = `outside-${counts.of('passer-by')}.`;
  const name = `Passer-by ${counts.of('passer-by')}.`;
  const { player, token } = await admin.post('/v1/players', { externalId, name });
  const device = (token) => Object.assign(openClient(world), { id: player.id, token });

  const { code } = await device(token).post('/v1/me/links', { kind: random.pick(['device', 'recovery']) });
  const linked = await openClient(world).post('/v1/links', { code });
  const phone = device(linked.token ?? token);
  const table = random.pick(club.tables.slice(-12));
  await sit({ client: phone, random }, table.id, table);
  const notice = [...club.tournaments].findLast(({ registrationOpen }) => registrationOpen);
  if (notice) await enter({ client: phone, random }, notice);
  await phone.send('chat', table.id, { text: `I am ${name}` });
  await clock.sleep(random.between(0, 5 * SECOND));

  // A copy of a request that is still on its way would be refused for its token, though it had run.
  while (phone.unanswered > 0) await clock.sleep(SECOND);
  const laptop = device((await phone.post('/v1/me/revocation')).token);
  const refused = await phone.get('/v1/wallet');
  ensure(refused.code === 'unauthorized', NAMELESS, () => `A revoked token of ${player.id} still works.`);
  while (admin.unanswered > 0 || phone.unanswered > 0) await clock.sleep(100);
  await (laptop.token && random.chance(0.5)
    ? laptop.post('/v1/me/erasure')
    : admin.post(`/v1/players/${player.id}/erasure`));
  club.erased.push(name, externalId);
}
