import { readdirSync, readFileSync } from 'node:fs';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { scriptedRoom } from '../clients/sdk/scripted-room.ts';
import { manifest, sourceOf } from '../support/examples.ts';

/** A name here is a promise: add with care, and never rename or remove. */
const EXPORTS = {
  './client': {
    values: 'TapisClient TapisError hasCode',
    types:
      'Account Act Card ChatLine ClientOptions ClubStanding ClubView Connection ConnectionEvents Finish GameStats HandCheck HandHistory HandPlayed HandReport HandSummary LedgerEntry LegalMove LinkCode LobbyTable Member Move NetStep NewTable NewTournament Page PlayerStats Rank RoomInfo SavedSeals SealAlarm SealStatus SealStore SealedHand SeasonView SeatView Seating Snapshot Standing TableResult TableView TapisErrorCode TournamentTable TournamentView Traffic Turn VisitedTable WalletView Webhook WebhookEvent',
  },
  './engine': {
    values: 'EngineError act bestHand equity replayPhh startHand toPhh viewOf',
    types:
      'BestHand Card Equity EquityOptions Hand HandCategory HandSetup HandView LegalMove Limit Move RankedHand Replayed VariantName',
  },
  './cdk': { values: 'PokerRoom WebClient', types: 'PokerRoomProps WebClientProps' },
};

const MEMBERS = {
  client:
    'acceptInvitation acceptTournamentInvitation admin.account admin.actsPage admin.addWebhook admin.adjust admin.ban admin.chatPage admin.closeTable admin.dismissReport admin.erase admin.handsPage admin.ledgerPage admin.playersPage admin.removeWebhook admin.reportsPage admin.revoke admin.signIn admin.tablesPage admin.unban admin.webhooks answerDeal cancelTournament clubs.addSeason clubs.apply clubs.approve clubs.changeInvitation clubs.changeSettings clubs.create clubs.demote clubs.expel clubs.get clubs.handOver clubs.leave clubs.membersPage clubs.mine clubs.promote clubs.removeSeason clubs.repeatTable clubs.repeatTournament clubs.standingsCsv clubs.standingsPage clubs.tableStats clubs.tablesPage clubs.tournamentsPage connect createLink createTable createTournament enterTournament erase getRank getStandingsCsv getTournament hand handText handsPage ledger ledgerPage listMyTournaments listStandings listTournamentTables listTournaments listing lobby lobbyPage me myHandsPage myNetOverTime myStats myStatsByGame myTablesPage pauseTournament rebuy refill rename renewToken reportHand resultsCsv resultsPage resumeTournament sanctions seals signOutEverywhere startTournament table takeAddOn token wallet withdrawFromTournament',
  connection:
    'act addChips callClock chat close closed host.close host.mute host.pause host.readmit host.remove host.resume host.unmute joinWaitlist leave leaveWaitlist on preAct runItTwice show sit sitIn sitOut snapshot status straddle unwatch waitFor waitForFinish watch',
};

/** Read from the text, since types do not exist at run time. An index may hold nothing but such lists. */
function exportsOf(subpath) {
  const statements = readFileSync(sourceOf(subpath), 'utf8')
    .trim()
    .split(/(?<=;)\n/);
  const names = statements.flatMap((statement) => {
    const [, allTypes = '', list] = /^export (type )?\{([^}]+)\} from '[^']+';$/.exec(statement);
    return list.match(/(type )?\w+/g).map((name) => allTypes + name);
  });
  const spelt = (isType) =>
    names
      .filter((name) => name.startsWith('type ') === isType)
      .map((name) => name.replace('type ', ''))
      .sort()
      .join(' ');
  return { values: spelt(false), types: spelt(true) };
}

async function inputsOf(entry, options) {
  const settings = { entryPoints: [entry], bundle: true, write: false, metafile: true, format: 'esm' };
  const { metafile } = await build({ ...settings, logLevel: 'silent', ...options });
  return metafile.inputs;
}

/** The packages that a file loads, with all that it imports from this one. */
async function packagesOf(entry) {
  const inputs = await inputsOf(entry, { platform: 'node', packages: 'external' });
  const paths = Object.values(inputs).flatMap(({ imports }) => imports.filter(({ external }) => external));
  const names = paths.flatMap(({ path }) => /^(?!node:|\.|<)(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []);
  return [...new Set(names)];
}

test('the package exports these names and no others', () => {
  const subpaths = Object.keys(manifest.exports);
  expect(Object.fromEntries(subpaths.map((subpath) => [subpath, exportsOf(subpath)]))).toEqual(EXPORTS);
});

test('a client and a connection have these members and no others, and the manual names each', async () => {
  const client = (await scriptedRoom()).client();
  const connection = await client.connect();
  const namesIn = (object) =>
    object === Object.prototype
      ? []
      : [...Object.getOwnPropertyNames(object), ...namesIn(Object.getPrototypeOf(object))];
  const membersOf = (object) =>
    namesIn(object)
      .filter((name) => name !== 'constructor')
      .flatMap((name) =>
        ['admin', 'clubs', 'host'].includes(name)
          ? Object.keys(object[name]).map((key) => `${name}.${key}`)
          : name,
      )
      .sort();
  const members = { client: membersOf(client), connection: membersOf(connection) };
  expect({ client: members.client.join(' '), connection: members.connection.join(' ') }).toEqual(MEMBERS);
  const [, manual] = readFileSync('docs/api.md', 'utf8').split('## The SDK');
  const isNamed = (name) => manual.includes(`\`${name}\``) || manual.includes(`\`${name}(`);
  expect([...members.client, ...members.connection].filter((name) => !isNamed(name))).toEqual([]);
});

test.for(['./client', './engine'])('%s bundles for a browser, with nothing of Node', async (subpath) => {
  // For this platform, esbuild fails on an import of one of Node's modules.
  const files = Object.keys(await inputsOf(sourceOf(subpath), { platform: 'browser' }));
  expect(files.filter((file) => !/^domain\/|^clients\/sdk\/|node_modules\//.test(file))).toEqual([]);
  expect(files.filter((file) => file.includes('node_modules/ws/lib/'))).toEqual([]);
});

test('the command and the exports load only dependencies, and only the construct loads its peers', async () => {
  // The build puts these two inside the module that needs them, and `npm run try-installs` loads it.
  const bundled = ['@aws-sdk/client-dynamodb', '@aws-sdk/client-dynamodb-streams'];
  expect(Object.keys(manifest.dependencies).filter((name) => name.startsWith('@aws'))).toEqual([]);
  const undeclared = async (entry) =>
    (await packagesOf(entry)).filter(
      (name) => !manifest.dependencies[name] && !(entry === 'clients/cli/main.ts' && bundled.includes(name)),
    );
  for (const entry of ['clients/cli/main.ts', sourceOf('./client'), sourceOf('./engine')]) {
    expect(await undeclared(entry), entry).toEqual([]);
  }
  expect((await undeclared(sourceOf('./cdk'))).sort()).toEqual(Object.keys(manifest.peerDependencies));
});

test('only the http function carries the API documents', async () => {
  const carriers = [];
  for (const file of readdirSync('functions/aws/lambdas')) {
    const inputs = await inputsOf(`functions/aws/lambdas/${file}`, {
      platform: 'node',
      packages: 'external',
    });
    if (Object.keys(inputs).some((input) => input.includes('/documents/'))) carriers.push(file);
  }
  expect(carriers).toEqual(['http.ts']);
});
