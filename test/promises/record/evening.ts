import {
  cashTable,
  connected,
  everyItem,
  move,
  playHand,
  playOneAndPause,
  seatedTable,
  shove,
  stayIn,
} from '../play.ts';

const LIMITS = ['no-limit', 'pot-limit', 'fixed-limit'];
/** The longest there is, so that a slow machine times nobody out of a stored hand. */
const PATIENT = { turnSeconds: 3600 };

async function everyGame(variants, players) {
  const tables = {};
  for (const [index, variant] of variants.entries()) {
    const { id } = await seatedTable(players, cashTable(variant, LIMITS[index % LIMITS.length]));
    await playOneAndPause(id, players);
    tables[variant] = id;
  }
  return tables;
}

/** Two players move in and the third folds, until one is out. The next hand is left in progress. */
async function halfSitAndGo(players) {
  const settings = { variant: 'holdem', limit: 'no-limit', seats: 3, ...PATIENT };
  const sitAndGo = { entry: 100, prizes: [70, 30], levelMinutes: 60 };
  const { id } = await seatedTable(players, { ...settings, sitAndGo });
  const [{ line }] = players;
  const stayOut = (turn) =>
    turn.moves.some(({ type }) => type === 'check') ? stayIn(turn) : { type: 'fold' };
  do await playHand(id, players, (turn) => (turn.player === players[0] ? stayOut(turn) : shove(turn)));
  while ((await line.watch(id)).tournament.finishers.length === 0);
  await line.waitFor(id, ({ hand }) => hand);
  return id;
}

async function handInProgress(players) {
  const { id } = await seatedTable(players, cashTable('holdem', 'no-limit', PATIENT));
  await players[0].line.waitFor(id, ({ hand }) => hand);
  for (const choose of [stayIn, stayIn, stayIn, () => ({ type: 'raise', to: 8 })]) {
    await move(id, players, choose);
  }
  return id;
}

/** Fills a room with one of everything that must outlive a release, and says who and what is in it. */
export async function playEvening({ TapisClient, url, adminToken, variants }) {
  const { admin } = new TapisClient(url, adminToken);
  const people = {};
  for (const name of ['A', 'B', 'C', 'banned', 'broke', 'lone']) {
    people[name] = await connected(await TapisClient.guest(url, name));
  }
  // The release took this name, which shows nothing.
  people.blank = await connected(await TapisClient.guest(url, '\u2800'));
  const { A, B, C, banned, broke, lone, blank } = people;

  const games = await everyGame(variants, [A, B]);
  const club = await seatedTable(
    [C, blank],
    cashTable('holdem', 'no-limit', { private: true, name: 'Club\u200b' }),
  );
  await playOneAndPause(club.id, [C, blank]);
  const tables = {
    private: club.id,
    sitAndGo: await halfSitAndGo([A, B, C]),
    inProgress: await handInProgress([A, B, C]),
    abandoned: (await seatedTable([lone], cashTable('holdem', 'no-limit'))).id,
  };
  lone.line.close();

  await admin.ban(banned.id, 'A sample');
  await admin.adjust(broke.id, -1600, 'A sample');
  await broke.client.refill();
  await admin.adjust(broke.id, -1600, 'A sample');

  const players = {};
  for (const [name, { id, client, line }] of Object.entries(people)) {
    line.close();
    const [wallet, ledger] = [await client.wallet(), await everyItem(client.ledger())];
    players[name] = { id, token: client.token, wallet, ledger };
  }
  const views = {};
  for (const id of [...Object.values(games), ...Object.values(tables)]) views[id] = await C.client.table(id);
  return { players, games, tables, invitationCode: club.invitationCode, views };
}
