import { randomHomeGame } from './home-games.ts';
import { chooseEntropy } from './moves.ts';
import { randomTable } from './new-table.ts';
import { entrantErrands } from './tournaments/entrant.ts';

const PLAYERS_PER_TABLE = 4;
const LINES = ['nice hand', 'good luck', 'I have the ace of spades'];

export function sit({ client, random }, tableId, { buyIn, seats }) {
  return client.send('sit', tableId, {
    buyIn: random.between(buyIn.min, buyIn.max),
    seat: random.chance(0.1) ? random.between(0, seats - 1) : undefined,
    waitForBigBlind: random.chance(0.2),
  });
}

async function host(player) {
  const { client, random, club } = player;
  const table = await client.post(
    '/v1/tables',
    player.hasFormats ? randomHomeGame(random) : randomTable(random),
  );
  if (table.code) return;
  club.tables.push(table);
  player.hosted.push(table.id);
  await sit(player, table.id, table);
}

async function findGame(player) {
  const { client, random, club } = player;
  const { items } = await client.get('/v1/tables?limit=100');
  const invitations = club.tables.slice(-12).filter(({ invitationCode }) => invitationCode);
  const open = [...items.filter(({ status }) => status === 'open'), ...invitations];
  const withRoom = open.filter(({ freeSeats }) => freeSeats.length > 0);
  const isShort = items.length < club.players.length / PLAYERS_PER_TABLE;
  if (open.length === 0 || random.chance(isShort ? 0.3 : 0.03)) return host(player);
  const table = random.pick(withRoom.length > 0 && random.chance(0.7) ? withRoom : open);
  if (table.invitationCode && (await client.post('/v1/invitations', { code: table.invitationCode })).code)
    return;
  const { code } = await sit(player, table.id, table);
  if (code === 'table-full') await client.send('joinWaitlist', table.id);
  if (code === 'table-full' && random.chance(0.3)) await client.send('leaveWaitlist', table.id);
  if (code === 'insufficient-chips') await client.post('/v1/wallet/refill');
}

function runTable({ client, random, club, hosted, views }) {
  const tableId = hosted.at(-1);
  const { playerId } = random.pick(views.get(tableId)?.table.seats ?? []) ?? {
    playerId: random.pick(club.players).id,
  };
  const action = random.pick(['pause', 'resume', 'resume', 'close', 'mute', 'unmute', 'remove', 'readmit']);
  if (action === 'close') hosted.pop();
  return client.send(action, tableId, /mute|remove|readmit/.test(action) ? { playerId } : {});
}

async function lookOn({ client, random, club, clock }) {
  const { id } = random.pick(club.tables.slice(-12));
  if ((await client.send('watch', id)).code) return;
  await clock.sleep(random.between(0, 8000));
  await client.send('unwatch', id);
}

export async function readHistory({ client, random, club }) {
  const { id } = random.pick(club.tables.slice(-12));
  const [latest] = (await client.get(`/v1/tables/${id}/hands?limit=3`)).items ?? [];
  // One past the latest is the hand in progress.
  const number = Math.max(1, (latest?.number ?? 0) + random.between(-2, 1));
  await client.get(`/v1/tables/${id}/hands/${number}?format=${random.pick(['json', 'phh', 'pokerstars'])}`);
}

function seatedErrands({ client, random }, table) {
  const { id, settings, you, seats, hand } = table;
  const { stack, sittingOut, runsItTwice } = seats.find(({ seat }) => seat === you.seat);
  const send = (action, fields) => () => client.send(action, id, fields?.());
  const entropy = () => chooseEntropy(random, table);
  const hasOwnChips = settings.sitAndGo || table.floor;
  const isBust = stack === 0 && !hand;
  const amount = () => random.between(isBust ? settings.buyIn.min : 1, settings.buyIn.max);
  return [
    [hasOwnChips ? 0.1 : isBust ? 40 : 2, send('addChips', () => ({ amount: amount(), entropy: entropy() }))],
    [sittingOut ? 40 : 0.2, send('sitIn', () => ({ entropy: entropy() }))],
    [0.4, send('sitOut')],
    [hasOwnChips && hand ? 0.15 : hand ? 0.5 : 2, send('leave')],
    [hand ? 0.1 : 3, send('show')],
    [settings.straddle === 'optional' ? 2 : 0, send('straddle', () => ({ on: random.chance(0.6) }))],
    [settings.runItTwice ? 2 : 0, send('runItTwice', () => ({ on: !runsItTwice }))],
    [settings.calledClock && hand ? 5 : 0, send('callClock')],
    [3, send('chat', () => ({ text: random.pick(LINES) }))],
    [1, send('watch')],
    [0.5, () => client.get(`/v1/tables/${id}`)],
  ];
}

/** All that a player does other than taking turns, as `[weight, errand]`. */
export function errandsOf(player, hasTournaments) {
  const { client, random, club, hosted } = player;
  const seated = player.seatedAt();
  const hasTables = club.tables.length > 0;
  return [
    [hasTournaments ? 0.5 : ([60, 3][seated.length] ?? 0.5), () => findGame(player)],
    [hosted.length > 0 ? 2 : 0, () => runTable(player)],
    [hasTables ? 1 : 0, () => lookOn(player)],
    [hasTables ? 0.5 : 0, () => readHistory(player)],
    [1, () => client.get(random.pick(['/v1/wallet', '/v1/wallet/seal', '/v1/wallet/entries?limit=5']))],
    [0.5, () => client.get(random.pick(['/v1/me/tables?limit=5', '/v1/me/hands?limit=5', '/v1/me/stats']))],
    [0.2, () => client.post('/v1/me/name', { name: `Player ${random.between(0, 99)}` })],
    [1, player.resume],
    [0.3, () => client.post('/v1/wallet/refill')],
    [0.15, client.hangUp],
    [5, async () => {}],
    ...(seated.length > 0 ? seatedErrands(player, random.pick(seated)) : []),
    ...(hasTournaments ? entrantErrands(player) : []),
  ];
}
