import { MINUTE, SECOND } from '../../clock.ts';
import { sit } from '../errands.ts';
import { randomHomeGame } from '../home-games.ts';
import { randomTable } from '../new-table.ts';

const CLUBS_AT_ONCE = 2;
/** Any two with the same number look alike. */
const SPELLINGS = ['Zoe ', 'ZOE', 'zoë ', 'Z o é '];
const TABLE_PAGES = ['', '/listing', '/hands?limit=2', '/hands/1', '/results', '/results/csv', '/stats'];
const CLUB_PAGES = ['', '/members?limit=9', '/tables?limit=3', '/tournaments?limit=2', '/standings/csv'];

const pathOf = ({ id }) => `/v1/clubs/${id}`;

/** Everybody hears of every code, so that only approval keeps anyone out. */
function announce({ clubs }, { id, invitationCode }) {
  if (invitationCode) clubs.set(id, { id, code: invitationCode });
}

export async function found({ client, random, club: crowd }) {
  const settings = { name: 'Tuesdays', membersHost: random.chance(0.7) };
  const created = await client.post('/v1/clubs', settings);
  announce(crowd, created);
  return created;
}

/** Most go to the first club that they heard of, so that its games fill. */
export function pickClub({ random, club: { clubs } }) {
  const known = [...clubs.values()];
  return random.chance(0.7) ? known[0] : random.pick(known);
}

export async function apply(player, { id, code }) {
  const { reason } = await player.client.post('/v1/club-applications', { code });
  if (reason === 'unknown-invitation' && player.club.clubs.get(id)?.code === code)
    player.club.clubs.delete(id);
}

export async function approveAll({ client, random }, club) {
  const { items = [] } = await client.get(`${pathOf(club)}/members?only=applicants`);
  for (const { playerId } of items) {
    const order = (what) => client.post(`${pathOf(club)}/members/${playerId}/${what}`);
    const { reason } = await order(random.chance(0.95) ? 'approve' : 'expel');
    // Left waiting, such an applicant would take up all of every manager's time.
    if (reason === 'name-taken') await order('expel');
  }
}

async function giveOrder({ client, random }, club, order) {
  const { items = [] } = await client.get(`${pathOf(club)}/members?limit=100`);
  const subject = random.pick(items);
  if (subject) await client.post(`${pathOf(club)}/members/${subject.playerId}/${order}`);
}

/** For a time that has passed, is running or is still to come. */
function addSeason({ client, random, clock }, club) {
  const startsAt = clock.now + random.between(-2 * MINUTE, 10 * SECOND);
  const endsAt = startsAt + random.between(10 * SECOND, 2 * MINUTE);
  return client.post(`${pathOf(club)}/seasons`, { name: 'A season', startsAt, endsAt });
}

async function hostTable(player, club, past) {
  const { client, random, club: crowd } = player;
  const settings = player.hasFormats ? randomHomeGame(random) : randomTable(random);
  const table = await (past && random.chance(0.2)
    ? client.post(`${pathOf(club)}/tables/${past.id}/repeat`)
    : client.post('/v1/tables', { ...settings, clubId: club.id }));
  if (table.code) return;
  crowd.tables.push(table);
  player.hosted.push(table.id);
  await sit(player, table.id, table);
}

export async function findClubGame(player, club) {
  const { client, random } = player;
  const { items } = await client.get(`${pathOf(club)}/tables?open=true&limit=10`);
  if (!items) return;
  const withRoom = items.filter(({ freeSeats }) => freeSeats.length > 0);
  if (items.length === 0 || random.chance(withRoom.length > 0 ? 0.05 : 0.6))
    return hostTable(player, club, random.pick(items));
  const table = random.pick(withRoom.length > 0 ? withRoom : items);
  const { code } = await sit(player, table.id, table);
  if (code === 'table-full') await client.send('joinWaitlist', table.id);
  if (code === 'insufficient-chips') await client.post('/v1/wallet/refill');
}

/** Asks for something of any club, without regard to being in it. */
function tryADoor({ client, random, club: crowd, views }) {
  const club = random.pick([...crowd.clubs.values()]);
  const tableId = random.pick([...views.keys(), ...crowd.tables.slice(-6).map(({ id }) => id)]);
  const notice = random.pick([...crowd.tournaments]);
  return random.weighted([
    [3, () => client.get(`${pathOf(club)}${random.pick(CLUB_PAGES)}`)],
    [1, () => client.get(random.pick(['/v1/me/tables?limit=9', '/v1/me/tournaments?limit=3']))],
    [tableId ? 4 : 0, () => client.get(`/v1/tables/${tableId}${random.pick(TABLE_PAGES)}`)],
    [tableId ? 3 : 0, () => client.send('watch', tableId)],
    [tableId ? 1 : 0, () => client.send('chat', tableId, { text: 'hello' })],
    [notice ? 2 : 0, () => client.get(`/v1/tournaments/${notice.id}${random.pick(['', '/standings'])}`)],
  ])();
}

function managerErrands(player, club) {
  const { client, random, club: crowd } = player;
  const post = (path, body = undefined) => client.post(`${pathOf(club)}/${path}`, body);
  const settings = () => ({ membersHost: random.chance(0.7), sharesStats: random.chance(0.8) });
  return [
    [club.applicants > 0 ? 300 : 20, () => approveAll(player, club)],
    [25, () => giveOrder(player, club, 'expel')],
    [10, () => giveOrder(player, club, random.pick(['promote', 'promote', 'demote', 'hand-over']))],
    [club.seasons.length < 3 ? 40 : 25, () => addSeason(player, club)],
    [club.seasons.length > 2 ? 15 : 0, () => post(`seasons/${random.pick(club.seasons).id}/removal`)],
    [3, async () => announce(crowd, await post('invitation'))],
    [3, () => post('settings', settings())],
  ];
}

/** One errand, by what the player now is in one of the clubs. */
export async function runClubErrand(player) {
  const { client, random, club: crowd } = player;
  const { items: own = [] } = await client.get('/v1/me/clubs');
  for (const each of own) announce(crowd, each);
  if (crowd.clubs.size === 0) return found(player);
  const managed = own.find(({ applicants }) => applicants > 0);
  const heardOf = pickClub(player);
  const club = managed ?? own.find(({ id }) => id === heardOf.id);
  const isIn = club !== undefined && club.role !== 'applicant';
  const name = () => `${random.pick(SPELLINGS)}${random.between(1, 4)}`;
  await random.weighted([
    [crowd.clubs.size < CLUBS_AT_ONCE ? 5 : 0, () => found(player)],
    [club ? 1 : 80, () => apply(player, heardOf)],
    [isIn ? ([80, 10][player.seatedAt().length] ?? 2) : 2, () => findClubGame(player, heardOf)],
    [club ? 2 : 0, () => client.post(`${pathOf(club)}/leave`)],
    [8, () => client.post('/v1/me/name', { name: name() })],
    [isIn ? 15 : 60, () => tryADoor(player)],
    ...(club?.invitationCode ? managerErrands(player, club) : []),
  ])();
}
