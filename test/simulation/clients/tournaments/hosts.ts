import { SECOND } from '../../clock.ts';
import { pickClub } from '../clubs/member.ts';
import { chooser } from './chooser.ts';
import { randomTournament } from './new-tournament.ts';

const AT_ONCE = 3;
const ENDINGS = [
  [6, 'ended won'],
  [2, 'ended deal'],
  [1, 'ended called-off'],
  [2, 'ended stopped'],
];

/** A player or the admin announces one tournament and sees it through. The admin stands in for a banned or expelled host. */
async function hostOne(world, club, admin) {
  const { clock, random } = world;
  const choose = chooser(world);
  const ending = choose.oneOf(ENDINGS);
  const host = random.chance(0.25) ? admin : random.pick(club.players);
  const clubId = club.clubs.size > 0 ? pickClub({ random, club }).id : undefined;
  const created = await host.post('/v1/tournaments', { ...randomTournament(world, choose), clubId });
  if (created.code) return;
  const path = `/v1/tournaments/${created.id}`;
  const notice = { ...created, isDealWanted: ending === 'ended deal' };
  club.tournaments.add(notice);
  async function order(what) {
    const { code, reason } = await host.post(`${path}/${what}`);
    if (code === 'banned' || reason === 'not-host') await admin.post(`${path}/${what}`);
  }

  await clock.sleep(random.between(5 * SECOND, 15 * SECOND));
  if (ending === 'ended called-off') await order('cancel');
  else if (created.startsAt === null) await order('start');
  while (club.isOpen && !notice.endedBy) {
    await clock.sleep(random.between(2 * SECOND, 8 * SECOND));
    const { status, endedBy, registrationOpen } = await admin.get(path);
    Object.assign(notice, { status, endedBy, registrationOpen });
    // Now and then the pause is left to run out.
    if (status === 'paused' && random.chance(0.6)) await order('resume');
    else if (choose.wants('tournament paused', 0.03)) await order('pause');
    else if (ending === 'ended stopped' && random.chance(0.3)) await order('cancel');
  }
  club.tournaments.delete(notice);
}

/** When the club closes, they leave their tournaments to end by themselves. */
export function startHosts(world, club, admin) {
  const { clock, random } = world;
  async function keepHosting(index) {
    await clock.sleep((5 + index) * SECOND);
    while (club.isOpen) {
      if (club.players.length > 0) await hostOne(world, club, admin);
      await clock.sleep(random.between(SECOND, 3 * SECOND));
    }
  }
  for (let index = 0; index < (world.hasClubs ? 1 : AT_ONCE); index++) clock.spawn(() => keepHosting(index));
}
