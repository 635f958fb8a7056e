import { SECOND } from '../../clock.ts';
import { openClient } from '../client.ts';
import { apply, approveAll, findClubGame, found, pickClub } from './member.ts';

/** A studio's user, who joins a club or founds one, sits at its table without ever acting, and is erased. */
async function visit(world, crowd, admin) {
  const { clock, random, counts } = world;
  counts.add('club visitor');
  const externalId = `visitor-${counts.of('club visitor')}.`;
  const name = `Visitor ${counts.of('club visitor')}.`;
  const { player, token } = await admin.post('/v1/players', { externalId, name });
  const client = Object.assign(openClient(world), { id: player.id, token });
  const visitor = { client, random, club: crowd, hosted: [] };

  const isFounder = random.chance(0.3);
  const club = isFounder ? await found(visitor) : pickClub(visitor);
  if (club && !isFounder) await apply(visitor, club);
  await clock.sleep(random.between(3 * SECOND, 10 * SECOND));
  if (isFounder) await approveAll(visitor, club);
  if (club) await findClubGame(visitor, club);
  await clock.sleep(random.between(0, 8 * SECOND));

  // A copy of a request that is still on its way would be refused for its token, though it had run.
  while (admin.unanswered > 0 || client.unanswered > 0) await clock.sleep(100);
  await admin.post(`/v1/players/${player.id}/erasure`);
  crowd.erased.push(name, externalId);
}

export function startVisitors(world, crowd, admin) {
  const { clock } = world;
  clock.spawn(async () => {
    while (crowd.isOpen) {
      if (crowd.clubs.size > 0) await visit(world, crowd, admin);
      await clock.sleep(SECOND);
    }
  });
}
