import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { MIXES } from '../../domain/contest/mix.ts';
import type { NewTable } from '../../domain/protocol/play/new-table.ts';
import { sum } from '../../domain/sum.ts';
import { LIMITS, type Limit, VARIANT_NAMES, type VariantName } from '../../domain/variants/variant.ts';
import { VARIANTS } from '../../domain/variants/variants.ts';
import { type Field, playField } from '../bots/field.ts';
import { playMatch } from '../bots/match.ts';
import { botTable, mixedBotTable } from '../bots/tables.ts';
import { hasCode, TapisClient } from '../sdk/index.ts';
import { counted } from './io/counted.ts';

interface BotsOptions {
  url: string;
  tables: number;
  hands: number;
  variant: VariantName;
  limit: Limit;
  mix?: keyof typeof MIXES;
  boards?: number;
  bombPots?: number;
  runItTwice?: boolean;
  tournament?: string;
  players?: number;
  code?: string;
}

type Recruit = (name: string) => Promise<TapisClient>;

/** A wrong address should fail at once, but a room that has answered may be restarting. */
const FIRST_CONTACT_MS = 1000;
const RESTART_MS = 20_000;
const HEARTBEAT_MS = 5000;
const GUEST_LIMIT_PAUSE_MS = 5000;
const PLACES_SHOWN = 10;
const BOMB_POT_ANTE = 20;

/** Returns the exit code. */
export async function bots(options: BotsOptions): Promise<number> {
  const misuse = misuseOf(options);
  if (misuse) {
    console.error(misuse);
    return 2;
  }
  const stopping = new AbortController();
  setMaxListeners(0, stopping.signal);
  try {
    const { url, tournament, players = 0, code } = options;
    const recruit = await recruiterAt(url, stopping.signal);
    if (tournament !== undefined)
      return await playTournament({ tournamentId: tournament, players, code, recruit });
    await playTables(options, recruit);
    return 0;
  } catch (error) {
    console.error(`The bots at ${options.url} stopped. ${explained(error)}`);
    return 1;
  } finally {
    stopping.abort();
  }
}

function explained(error: unknown): string {
  if (hasCode(error, 'forbidden') && error.reason === 'private-tournament') {
    return 'That tournament is private. Give its invitation code with --code.';
  }
  return error instanceof Error ? error.message : String(error);
}

function misuseOf({
  url,
  tables,
  hands,
  variant,
  limit,
  tournament,
  players,
  code,
}: BotsOptions): string | undefined {
  const isCount = (count: number) => Number.isSafeInteger(count) && count >= 1;
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) {
    return `--url must be like http://127.0.0.1:4000, not ${JSON.stringify(url)}.`;
  }
  if (tournament === undefined && players !== undefined) return '--players needs --tournament.';
  if (tournament === undefined && code !== undefined) return '--code needs --tournament.';
  if (tournament !== undefined && !isCount(players ?? 0)) return '--tournament needs --players, at least 1.';
  if (!isCount(tables)) return '--tables must be a whole number, at least 1.';
  if (!isCount(hands)) return '--hands must be a whole number, at least 1.';
  if (!VARIANT_NAMES.includes(variant)) return `--variant must be one of ${VARIANT_NAMES.join(', ')}.`;
  return LIMITS.includes(limit) ? undefined : `--limit must be one of ${LIMITS.join(', ')}.`;
}

async function recruiterAt(url: string, signal: AbortSignal): Promise<Recruit> {
  const patient = { signal, retryForMs: RESTART_MS, heartbeatMs: HEARTBEAT_MS };
  const { token } = await TapisClient.guest(url, 'Bot 1', { signal, retryForMs: FIRST_CONTACT_MS });
  // The first to be recruited is always a Bot 1.
  const waiting = [new TapisClient(url, token, patient)];
  return async function recruit(name: string): Promise<TapisClient> {
    try {
      return waiting.pop() ?? (await TapisClient.guest(url, name, patient));
    } catch (error) {
      // A room makes only so many guests a minute for one address.
      if (!hasCode(error, 'rate-limited')) throw error;
      await sleep(GUEST_LIMIT_PAUSE_MS, undefined, { signal });
      return recruit(name);
    }
  };
}

async function playTournament(field: Omit<Field, 'onEntered'>): Promise<number> {
  const { tournament, results } = await playField({
    ...field,
    onEntered({ status, startsAt }, count, refusal) {
      if (refusal) console.error(`Only ${count} of ${field.players} bots could enter. ${explained(refusal)}`);
      const start = startsAt === null ? 'when its host says' : `at ${new Date(startsAt).toISOString()}`;
      const wait = status === 'registering' ? ` It starts ${start}.` : '';
      console.log(`${counted(count, 'bot')} entered tournament ${field.tournamentId}.${wait}`);
    },
  });
  for (const { name, place, won } of results.slice(0, PLACES_SHOWN)) {
    console.log(
      `Place ${place} of ${tournament.entries}: ${name}${won > 0 ? `, ${counted(won, 'chip')}` : ''}`,
    );
  }
  const won = counted(
    sum(results, ({ won }) => won),
    'chip',
  );
  const state = tournament.endedBy === null ? 'goes on without them' : 'is over';
  console.log(`${counted(results.length, 'bot')} won ${won}, and the tournament ${state}.`);
  return results.length === field.players ? 0 : 1;
}

function tableOf({ variant, limit, mix, boards, bombPots, runItTwice }: BotsOptions): NewTable {
  const table = mix ? mixedBotTable(mix) : botTable(variant, limit);
  const bombs = bombPots === undefined ? undefined : { everyHands: bombPots, ante: BOMB_POT_ANTE };
  return { ...table, boards, bombPots: bombs, runItTwice };
}

async function playTables(options: BotsOptions, recruit: Recruit): Promise<void> {
  const { tables, hands, variant, limit, mix } = options;
  const startedAt = performance.now();
  const table = tableOf(options);
  await Promise.all(
    Array.from({ length: tables }, async () => {
      const { tableId, moves, replaced } = await playMatch({ table, hands, recruit });
      const broke = replaced > 0 ? `, ${counted(replaced, 'broke bot')} replaced` : '';
      console.log(`Table ${tableId}: ${counted(hands, 'hand')}, ${counted(moves, 'move')}${broke}`);
    }),
  );
  const seconds = ((performance.now() - startedAt) / 1000).toFixed(1);
  const played = `${counted(tables * hands, 'hand')} at ${counted(tables, 'table')}`;
  const game = mix ? MIXES[mix].title : `${VARIANTS[variant].title}, ${limit}`;
  console.log(`${game}: ${played} in ${seconds} s.`);
}
