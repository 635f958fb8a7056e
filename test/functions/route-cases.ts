import { HOUR } from '../support/clocked-room.ts';
import { HOLDEM, openTable, walletOf } from '../support/test-table.ts';
import { adjust } from './requests.ts';

const PLAYERS = ['owner', 'stranger', 'banned'];
const OPERATORS = ['admin', 'backend', 'auditor'];
const TOKENS = [...PLAYERS, ...OPERATORS];
const STAFF = ['admin', 'backend'];

export const CALLERS = ['nobody', ...TOKENS];

const WHY = { reason: 'A test' };
const SEASON = { name: 'Spring', startsAt: 0, endsAt: 1000 };
const FREEROLL = { variant: 'holdem', limit: 'no-limit', entry: 0 };
const [ANNOUNCED, ENTERED, STARTED] = [{}, { isEntered: true }, { isEntered: true, isStarted: true }];
const [READERS, RUNNERS] = [
  ['owner', ...OPERATORS],
  ['owner', 'admin'],
];
const [CLUB, IN_CLUB] = ['/v1/clubs/{club}', { isClub: true }];
const ONE = '/v1/tournaments/{tournament}';

/**
 * Every route, who is answered, and a good request. `{table}` is the owner's private table, and `{player}` is the
 * owner. Everyone else must be refused. With a fourth part, `{tournament}` is the owner's private freeroll, as it says,
 * or `{club}` is the owner's club.
 */
export const ROUTE_CASES = {
  getRoom: [CALLERS, 'GET /v1/room'],
  getOpenApi: [CALLERS, 'GET /v1/openapi.json'],
  getAsyncApi: [CALLERS, 'GET /v1/asyncapi.json'],
  getHealth: [CALLERS, 'GET /v1/health'],
  getKeys: [CALLERS, 'GET /v1/keys'],
  createGuest: [CALLERS, 'POST /v1/guests', { name: 'Guest' }],
  redeemLink: [CALLERS, 'POST /v1/links', { code: '{link}' }],

  renewToken: [PLAYERS, 'POST /v1/tokens'],
  getMe: [PLAYERS, 'GET /v1/me'],
  getWallet: [PLAYERS, 'GET /v1/wallet'],
  getWalletSeal: [PLAYERS, 'GET /v1/wallet/seal'],
  listLedgerEntries: [PLAYERS, 'GET /v1/wallet/entries'],
  refill: [['owner', 'stranger'], 'POST /v1/wallet/refill'],
  rename: [['owner', 'stranger'], 'POST /v1/me/name', { name: 'Another' }],
  createLink: [PLAYERS, 'POST /v1/me/links', { kind: 'recovery' }],
  signOutEverywhere: [PLAYERS, 'POST /v1/me/revocation', {}],
  eraseMe: [PLAYERS, 'POST /v1/me/erasure', {}],
  listMyTables: [PLAYERS, 'GET /v1/me/tables'],
  listMyHands: [PLAYERS, 'GET /v1/me/hands'],
  getMyStats: [PLAYERS, 'GET /v1/me/stats'],
  listMyStatsByGame: [PLAYERS, 'GET /v1/me/stats/by-game'],
  listMyNetOverTime: [PLAYERS, 'GET /v1/me/stats/over-time'],

  createTicket: [['owner', 'stranger', ...STAFF], 'POST /v1/tickets'],
  createTable: [['owner', 'stranger', ...STAFF], 'POST /v1/tables', HOLDEM],
  acceptInvitation: [['owner', 'stranger'], 'POST /v1/invitations', { code: '{invitation}' }],
  listTables: [TOKENS, 'GET /v1/tables'],
  'listTables, private ones too': [['admin'], 'GET /v1/tables?all=true'],
  getTable: [['owner'], 'GET /v1/tables/{table}'],
  getListing: [['owner', 'admin'], 'GET /v1/tables/{table}/listing'],
  listSanctions: [['owner'], 'GET /v1/tables/{table}/sanctions'],
  listHands: [['owner', 'auditor'], 'GET /v1/tables/{table}/hands'],
  getHand: [['owner', 'auditor', 'admin'], 'GET /v1/tables/{table}/hands/1'],
  getHandText: [['owner', 'auditor', 'admin'], 'GET /v1/tables/{table}/hands/1/text?format=phh'],
  reportHand: [['owner'], 'POST /v1/tables/{table}/hands/1/reports', { text: 'Odd' }],
  listReports: [['admin'], 'GET /v1/reports'],
  dismissReport: [['admin'], 'POST /v1/reports/{report}/dismissal', WHY],
  listResults: [['owner', ...OPERATORS], 'GET /v1/tables/{table}/results'],
  getResultsCsv: [['owner', ...OPERATORS], 'GET /v1/tables/{table}/results/csv'],
  listChat: [['admin'], 'GET /v1/tables/{table}/chat'],
  closeTable: [['admin'], 'POST /v1/tables/{table}/close', WHY],

  listTournaments: [TOKENS, 'GET /v1/tournaments'],
  'listTournaments, the private ones': [['admin'], 'GET /v1/tournaments?private=true', undefined, STARTED],
  listMyTournaments: [PLAYERS, 'GET /v1/me/tournaments', undefined, ENTERED],
  createTournament: [['owner', 'stranger', ...STAFF], 'POST /v1/tournaments', FREEROLL],
  acceptTournamentInvitation: [
    ['owner', 'stranger'],
    'POST /v1/tournament-invitations',
    { code: '{tournamentCode}' },
    ANNOUNCED,
  ],
  getTournament: [READERS, `GET ${ONE}`, undefined, STARTED],
  listStandings: [READERS, `GET ${ONE}/standings`, undefined, STARTED],
  getStandingsCsv: [READERS, `GET ${ONE}/standings/csv`, undefined, STARTED],
  listTournamentTables: [READERS, `GET ${ONE}/tables`, undefined, STARTED],
  getRank: [['owner'], `GET ${ONE}/rank`, undefined, STARTED],
  enterTournament: [['owner'], `POST ${ONE}/entries`, {}, ANNOUNCED],
  withdrawFromTournament: [['owner'], `POST ${ONE}/withdrawal`, {}, ENTERED],
  rebuy: [['owner'], `POST ${ONE}/rebuys`, {}, { ...STARTED, lateLevels: 1, rebuys: 1 }],
  takeAddOn: [['owner'], `POST ${ONE}/add-ons`, {}, { ...STARTED, addOn: { cost: 0, chips: 500 } }],
  answerDeal: [['owner'], `POST ${ONE}/deal`, { accept: true }, STARTED],
  startTournament: [RUNNERS, `POST ${ONE}/start`, {}, ENTERED],
  pauseTournament: [RUNNERS, `POST ${ONE}/pause`, {}, STARTED],
  resumeTournament: [RUNNERS, `POST ${ONE}/resume`, {}, STARTED],
  cancelTournament: [RUNNERS, `POST ${ONE}/cancel`, {}, STARTED],

  createClub: [['owner', 'stranger'], 'POST /v1/clubs', { name: 'Club' }],
  listMyClubs: [PLAYERS, 'GET /v1/me/clubs', undefined, IN_CLUB],
  applyToClub: [['owner', 'stranger'], 'POST /v1/club-applications', { code: '{clubCode}' }, IN_CLUB],
  getClub: [READERS, `GET ${CLUB}`, undefined, IN_CLUB],
  leaveClub: [['owner'], `POST ${CLUB}/leave`, {}, { ...IN_CLUB, isHandedOver: true }],
  listMembers: [READERS, `GET ${CLUB}/members`, undefined, IN_CLUB],
  approveMember: [['owner'], `POST ${CLUB}/members/{member}/approve`, {}, IN_CLUB],
  expelMember: [['owner'], `POST ${CLUB}/members/{member}/expel`, {}, IN_CLUB],
  promoteMember: [['owner'], `POST ${CLUB}/members/{member}/promote`, {}, IN_CLUB],
  demoteMember: [['owner'], `POST ${CLUB}/members/{member}/demote`, {}, IN_CLUB],
  handClubOver: [['owner'], `POST ${CLUB}/members/{member}/hand-over`, {}, IN_CLUB],
  changeClubInvitation: [['owner'], `POST ${CLUB}/invitation`, {}, IN_CLUB],
  changeClubSettings: [['owner'], `POST ${CLUB}/settings`, { membersHost: true }, IN_CLUB],
  listClubTables: [READERS, `GET ${CLUB}/tables`, undefined, IN_CLUB],
  listClubTournaments: [READERS, `GET ${CLUB}/tournaments`, undefined, IN_CLUB],
  repeatClubTable: [['owner', ...STAFF], `POST ${CLUB}/tables/{clubTable}/repeat`, {}, IN_CLUB],
  repeatClubTournament: [['owner', ...STAFF], `POST ${CLUB}/tournaments/{tournament}/repeat`, {}, IN_CLUB],
  addSeason: [['owner'], `POST ${CLUB}/seasons`, SEASON, IN_CLUB],
  removeSeason: [['owner'], `POST ${CLUB}/seasons/{season}/removal`, {}, IN_CLUB],
  listClubStandings: [READERS, `GET ${CLUB}/standings?season={season}`, undefined, IN_CLUB],
  getClubStandingsCsv: [READERS, `GET ${CLUB}/standings/csv`, undefined, IN_CLUB],
  listTableStats: [READERS, 'GET /v1/tables/{clubTable}/stats', undefined, IN_CLUB],

  findPlayers: [STAFF, 'GET /v1/players?name=own'],
  signInPlayer: [STAFF, 'POST /v1/players', { externalId: 'user-1', name: 'User' }],
  getAccount: [STAFF, 'GET /v1/players/{player}'],
  listPlayerEntries: [STAFF, 'GET /v1/players/{player}/entries'],
  listPlayerHands: [OPERATORS, 'GET /v1/players/{player}/hands'],
  adjustWallet: [STAFF, 'POST /v1/players/{player}/adjustments', { ...WHY, amount: 5 }],
  erasePlayer: [STAFF, 'POST /v1/players/{player}/erasure', WHY],
  ban: [['admin'], 'POST /v1/players/{player}/ban', WHY],
  unban: [['admin'], 'POST /v1/players/{player}/unban', WHY],

  revokeTokens: [['admin'], 'POST /v1/revocations', { name: 'former' }],
  listActs: [['admin'], 'GET /v1/acts'],
  addWebhook: [['admin'], 'POST /v1/webhooks', { url: 'https://example.test/hook' }],
  listWebhooks: [['admin'], 'GET /v1/webhooks'],
  removeWebhook: [['admin'], 'POST /v1/webhooks/{webhook}/removal', WHY],
  rebuild: [['admin'], 'POST /v1/rebuilds', {}],

  listStreams: [['auditor'], 'GET /v1/log/streams'],
  listCommits: [['auditor'], 'GET /v1/log/commits?stream=wallet/{player}'],
  getOtherHalf: [['auditor'], 'GET /v1/log/other-half?stream=wallet/{player}&version=2'],
  getNames: [['auditor'], 'GET /v1/log/names?ids={player}'],
};

async function stageTournament(owner, friend, { isEntered, isStarted, ...settings }) {
  const { id, invitationCode: code } = (
    await owner.http('POST', '/v1/tournaments', { ...FREEROLL, private: true, ...settings })
  ).body;
  for (const player of isEntered ? [owner, friend] : [])
    await player.http('POST', `/v1/tournaments/${id}/entries`, { code });
  if (isStarted) await owner.http('POST', `/v1/tournaments/${id}/start`);
  return { tournament: id, tournamentCode: code };
}

async function stageClub(owner, friend, { isHandedOver }) {
  const post = async (path, body = {}) => (await owner.http('POST', `/v1/${path}`, body)).body;
  const { id: clubId, invitationCode: code } = await post('clubs', { name: 'Club' });
  await friend.http('POST', '/v1/club-applications', { code });
  await post(`clubs/${clubId}/members/${friend.id}/approve`);
  if (isHandedOver) await post(`clubs/${clubId}/members/${friend.id}/hand-over`);
  const { id: clubTable } = await post('tables', { ...HOLDEM, clubId });
  await friend.send({ action: 'sit', tableId: clubTable, buyIn: 200 });
  return {
    club: clubId,
    clubCode: code,
    clubTable,
    member: friend.id,
    tournament: (await post('tournaments', { ...FREEROLL, clubId })).id,
    season: (await post(`clubs/${clubId}/seasons`, SEASON)).id,
  };
}

/** Sets the scene for the cases, and returns `ask(caller, request, body)`. Every player may refill. */
export async function sceneForCases(room, stage = undefined) {
  const [owner, friend, stranger, banned] = await room.players('Owner', 'Friend', 'Stranger', 'Banned');
  const callers = { nobody: room, owner, stranger, banned };
  for (const role of OPERATORS) callers[role] = await room.operator(role);
  const { admin } = callers;

  const webhook = await admin.http('POST', '/v1/webhooks', { url: 'https://example.test/' });
  room.receive = () => 500;
  const table = await openTable(room, owner, { private: true });
  await friend.http('POST', '/v1/invitations', { code: table.created.invitationCode });
  for (const player of [owner, friend]) await table.sit(player);
  await table.deal();
  await table.play('fold');
  await table.send(friend, 'chat', { text: 'Good game' });
  await table.send(owner, 'leave');
  for (const player of [owner, stranger, banned])
    await adjust(room, player, -(await walletOf(player)).balance);
  await admin.http('POST', `/v1/players/${banned.id}/ban`, { ...WHY, until: room.now + HOUR });
  await room.pass();

  const values = {
    ...(stage && (await (stage.isClub ? stageClub : stageTournament)(owner, friend, stage))),
    table: table.id,
    player: owner.id,
    invitation: table.created.invitationCode,
    webhook: webhook.body.id,
    // Only this opens the hand to the admin.
    report: (await friend.http('POST', `/v1/tables/${table.id}/hands/1/reports`, { text: 'Odd' })).body.id,
    link: (await friend.http('POST', '/v1/me/links', { kind: 'device' })).body.code,
  };
  const filled = (text) => text.replace(/\{(\w+)\}/g, (_, name) => values[name]);
  return (caller, request, body = undefined) =>
    callers[caller].http(...filled(request).split(' '), body && filled(JSON.stringify(body)));
}
