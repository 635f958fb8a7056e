import { setFlagsFromString } from 'node:v8';
import { Command, Option } from 'commander';
import * as z from 'zod';
import { DEFAULT_REPLAY_FILE_MB } from '../../domain/limits.ts';
import { idSchema, nameSchema } from '../../domain/protocol/fields.ts';
import { MIX_NAMES } from '../../domain/protocol/play/table-settings.ts';
import { OPERATOR_ROLES } from '../../domain/protocol/room/operators.ts';
import { MAX_PLAYERS } from '../../domain/protocol/tournaments/new-tournament.ts';
import { roomSettingsSchema } from '../../domain/room-settings.ts';
import { LIMITS, VARIANT_NAMES } from '../../domain/variants/variant.ts';
import { listArgument, numberArgument, textArgument } from './arguments.ts';
import { packageVersion } from './version.ts';

const examples: string[] = [];

// Each command loads its own code, so that a replay does not wait for the server's.
export const program = new Command('tapis')
  .description('An event-sourced, play-money poker room.')
  .version(packageVersion())
  .addHelpText('after', () => ['\nExamples:', ...examples].join('\n'))
  .exitOverride();

function command(name: string, description: string, example: string): Command {
  const line = `  tapis ${name} ${example}`;
  examples.push(line);
  return program.command(name).description(description).addHelpText('after', `\nExample:\n${line}`);
}

const dataOption = () =>
  new Option('--data <dir>', "the folder that holds the room's data").default('.tapis');
const dynamodbOption = () => new Option('--dynamodb <url>', 'use this DynamoDB Local in place of SQLite');
const urlOption = () => new Option('--url <url>', "a running room's address");
const tokenOption = (description: string) => new Option('--token <token>', description).env('TAPIS_TOKEN');
const maxFileOption = () =>
  new Option('--max-file-mb <n>', 'the largest file to read')
    .argParser(numberArgument(z.number().positive()))
    .default(DEFAULT_REPLAY_FILE_MB);
const count = numberArgument(z.int().min(1));

command('serve', 'run the room on this machine', '--port 8080 --no-bots --rake-percent 0')
  .option(
    '--port <n>',
    'the port to listen on, or 0 for any free one',
    numberArgument(z.int().min(0).max(65_535)),
    4000,
  )
  .addOption(
    new Option('--host [address]', 'the address to listen on; alone, all of them')
      .default('127.0.0.1')
      .preset('0.0.0.0'),
  )
  .addOption(dataOption())
  .option('--no-bots', 'open no tables of bots')
  .option('--settings <file>', "a JSON file of the operator's settings, if not the folder's settings.json")
  .option('--public-url <url>', 'where players reach the room, if that is through a proxy')
  .option('--trust-proxy', "take callers' addresses from the proxy's X-Forwarded-For")
  .option('--rake-percent <n>', 'the rake (default: 5)', numberArgument(roomSettingsSchema.shape.rakePercent))
  .option(
    '--hand-pause-ms <n>',
    'the pause between hands (default: 3000)',
    numberArgument(roomSettingsSchema.shape.handPauseMs),
  )
  .addOption(dynamodbOption())
  .action(async (options) => {
    process.exitCode = await (await import('./operator/serve.ts')).serve(options);
  });

command(
  'bots',
  'play through the public API of a running room',
  '--url http://127.0.0.1:4000 --variant omaha --hands 50',
)
  .requiredOption('--url <url>', "the room's address")
  .option('--tables <n>', 'how many tables to open', count, 1)
  .option('--hands <n>', 'how many hands each table plays', count, 100)
  .addOption(new Option('--variant <variant>', 'the game').choices(VARIANT_NAMES).default('holdem'))
  .addOption(new Option('--limit <limit>', 'the betting limit').choices(LIMITS).default('no-limit'))
  .addOption(
    new Option('--mix <mix>', 'rotate through these games')
      .choices(MIX_NAMES)
      .conflicts(['variant', 'limit']),
  )
  .option('--boards <n>', 'deal 2 boards in every hand', count)
  .option('--bomb-pots <n>', 'deal a bomb pot every so many hands', count)
  .option('--run-it-twice', 'deal the rest of the board twice after an all-in')
  .addOption(
    new Option('--tournament <id>', 'enter this tournament and play it out, in place of opening tables')
      .argParser(textArgument(idSchema))
      .conflicts(['tables', 'hands', 'variant', 'limit', 'mix', 'boards', 'bombPots', 'runItTwice']),
  )
  .option(
    '--players <n>',
    'how many bots enter the tournament',
    numberArgument(z.int().min(1).max(MAX_PLAYERS)),
  )
  .option('--code <code>', "a private tournament's invitation code", textArgument(idSchema))
  .action(async (options) => {
    process.exitCode = await (await import('./bots.ts')).bots(options);
  });

command('replay', 'play .phh and .phhs hand histories through the engine', 'hands.phhs --json')
  .argument('<file...>')
  .option('--json', 'print one line of JSON for each hand')
  .addOption(maxFileOption())
  .action(async (files, options) => {
    process.exitCode = await (await import('./hands/replay.ts')).replay(files, options);
  });

const keysOption = () =>
  new Option('--keys <file>', "the room's public keys, from /v1/keys or a download of seals");

command(
  'verify',
  "check saved hands' cards and awards and, given keys, the room's seals",
  'hand.json --url URL',
)
  .argument('<file...>', 'hands saved as JSON, and seals')
  .addOption(new Option('--url <url>', "check seals against this room's keys"))
  .addOption(keysOption())
  .option('--json', 'print one line of JSON for each file')
  .action(async (files, options) => {
    process.exitCode = await (await import('./hands/verify.ts')).verify(files, options);
  });

/** A command that reads the log: from a data folder unless it is told of another place. */
function logCommand(name: string, description: string, example: string): Command {
  return command(name, description, example)
    .addOption(dataOption())
    .addOption(dynamodbOption())
    .addOption(urlOption().conflicts(['data', 'dynamodb']))
    .addOption(tokenOption('the token to use with --url'))
    .hook('preAction', (given) => {
      const isGiven = (option: string) => given.getOptionValueSource(option) === 'cli';
      if (given.args.length > 0 && ['data', 'dynamodb', 'url'].some(isGiven)) {
        given.error('error: name either a file or a room, not both');
      }
      if (isGiven('token') && !isGiven('url')) given.error('error: --token needs --url');
    });
}

const tournamentOption = (description: string) =>
  new Option('--tournament <id>', description).argParser(textArgument(idSchema));

const EVENTS_FILE = 'an events file to read in place of a room, or - for standard input';

logCommand('audit', 'replay and check every stream of the log', '--data .tapis --save-heads heads.json')
  .argument('[file]', EVENTS_FILE)
  .option('--json', 'print the report as one JSON object')
  .option('--heads <file>', 'check that the log still holds these saved heads')
  .option('--save-heads <file>', 'save the head hashes, if the audit passes')
  .option('--seals <file...>', "check that the log holds the commits that players' seals name")
  .addOption(keysOption())
  .action(async (file, options, given) => {
    if (options.keys !== undefined && !options.seals) given.error('error: --keys needs --seals');
    // V8 would let pages that have been read pile up to five times what is in use. It costs an audit no time to clear them.
    setFlagsFromString('--heap-growing-percent=30');
    process.exitCode = await (await import('./log/audit.ts')).audit({ ...options, file });
  });

logCommand('export', 'write the log or its hands to standard output', '--format events > room.jsonl')
  .addOption(
    new Option('--format <format>', 'what to write')
      .choices(['phh', 'pokerstars', 'events'])
      .makeOptionMandatory(),
  )
  .option('--table <id>', 'only this table', textArgument(idSchema))
  .addOption(tournamentOption("only this tournament's hands").conflicts('table'))
  .action(async ({ format, table, tournament, ...source }, given) => {
    if (format === 'events' && tournament !== undefined)
      given.error('error: --tournament is for phh and pokerstars. Its events are audited with the whole log');
    process.exitCode =
      format === 'events'
        ? await (await import('./log/export-events.ts')).exportEvents({ table, source })
        : await (await import('./hands/export-hands.ts')).exportHands({ format, table, tournament, source });
  });

logCommand(
  'inspect',
  "print a table as it once stood, a hand step by step, or a player's way through a tournament",
  '--table ID --hand 7',
)
  .argument('[file]', EVENTS_FILE)
  .option('--table <id>', 'the table', textArgument(idSchema))
  .option('--at <version>', 'the version to stop at (default: the last)', count)
  .addOption(new Option('--hand <number>', 'the hand to step through').argParser(count).conflicts('at'))
  .addOption(tournamentOption('the tournament, in place of a table').conflicts(['table', 'at', 'hand']))
  .addOption(
    new Option('--player <id>', 'the player to follow through the tournament')
      .argParser(textArgument(idSchema))
      .conflicts('table'),
  )
  .option('--json', 'print one JSON object')
  .action(async (file, options, given) => {
    if (options.table === undefined && options.tournament === undefined)
      given.error('error: name a table with --table, or a tournament with --tournament');
    process.exitCode =
      options.tournament === undefined
        ? await (await import('./log/inspect.ts')).inspect({ ...options, file })
        : await (await import('./log/tournament/inspect.ts')).inspectTournament({ ...options, file });
  });

logCommand('stats', "print each player's statistics, from a room or from PHH files", 'hands.phhs --csv')
  .argument('[file...]', '.phh and .phhs files to read in place of a room')
  .option('--json', 'print one line of JSON for each player')
  .addOption(new Option('--csv', 'print CSV, for a spreadsheet').conflicts('json'))
  .addOption(maxFileOption())
  .action(async (files, options) => {
    process.exitCode = await (await import('./stats/stats.ts')).stats({ ...options, files });
  });

logCommand(
  'integrity',
  'look for chip dumping and soft play, in a room or in PHH files',
  '--data .tapis --json',
)
  .argument('[file...]', '.phh and .phhs files to read in place of a room')
  .option('--json', "print the report as one JSON object, which the operator's desk can open")
  .addOption(maxFileOption())
  .action(async (files, options) => {
    process.exitCode = await (await import('./integrity/integrity.ts')).integrity({ ...options, files });
  });

command(
  'rebuild',
  'write the lobby, results and other projections again from the log',
  '--url URL --token TOKEN',
)
  .addOption(urlOption().makeOptionMandatory())
  .addOption(tokenOption("an admin's token").makeOptionMandatory())
  .action(async (options) => {
    process.exitCode = await (await import('./log/rebuild.ts')).rebuild(options);
  });

/** A deployed room's key, unless the command line names a room on this machine. */
function deployedSecret(given: Command): string | undefined {
  const isLocal = ['data', 'dynamodb'].some((option) => given.getOptionValueSource(option) === 'cli');
  return isLocal ? undefined : process.env.TAPIS_SIGNING_SECRET;
}

command('token', "print an operator's token", '--role admin --name floor')
  .addOption(
    new Option('--role <role>', 'what the token may do, or several with commas between')
      .choices(OPERATOR_ROLES)
      .argParser(listArgument(OPERATOR_ROLES))
      .makeOptionMandatory(),
  )
  .addOption(dataOption())
  .addOption(dynamodbOption())
  .option(
    '--name <name>',
    'recorded with all that is done with it (default: the role)',
    textArgument(nameSchema),
  )
  .option('--days <n>', 'how long it lasts', numberArgument(z.number().positive().max(3650)), 30)
  .action(async (options, given) => {
    const secret = deployedSecret(given);
    process.exitCode = await (await import('./operator/token.ts')).token({ ...options, secret });
  });

command(
  'backup',
  'copy a room whole, with its keys and settings, even while it runs',
  '--data .tapis tonight.tapis',
)
  .argument('<file>', 'the new file to write')
  .addOption(dataOption())
  .action(async (file, { data }) => {
    process.exitCode = await (await import('./operator/backup.ts')).backUpRoom(data, file);
  });

command('restore', 'make a room from a backup, in an empty folder', 'tonight.tapis --data restored')
  .argument('<file>', 'a file from "tapis backup"')
  .addOption(dataOption())
  .action(async (file, { data }) => {
    process.exitCode = await (await import('./operator/backup.ts')).restoreRoom(file, data);
  });

command('rotate-key', "replace the room's signing key, with the server stopped", '--data .tapis')
  .addOption(dataOption())
  .addOption(dynamodbOption())
  .action(async (options, given) => {
    if (deployedSecret(given) !== undefined) {
      given.error(
        "error: TAPIS_SIGNING_SECRET is set, and a deployed room's key is rotated in Secrets Manager. For a room on this machine, give --data.",
      );
    }
    process.exitCode = await (await import('./operator/rotate-key.ts')).rotateKey(options);
  });
