import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import * as z from 'zod';
import { cutLog } from '../../clients/cli/log/cut-log.ts';
import { startAudit } from '../../domain/audit/audit.ts';
import { AUDITED_KINDS } from '../../domain/kinds.ts';
import { playerActor } from '../../domain/log/actor.ts';
import { tableAudit } from '../../domain/table/audit/rules.ts';
import { tableCommandSchema } from '../../domain/table/commands.ts';
import { dueAt } from '../../domain/table/deadlines.ts';
import { decideTable } from '../../domain/table/decide.ts';
import { tableEventSchema } from '../../domain/table/events.ts';
import { evolveTable } from '../../domain/table/evolve/table.ts';
import { tableKind } from '../../domain/table/kind.ts';
import { walletAudit } from '../../domain/wallet/audit-rules.ts';
import { systemRuntime } from '../../functions/ports/runtime.ts';
import { planCommand } from '../../functions/services/log/append.ts';
import { rawLogOf } from '../../functions/services/log/raw-log.ts';
import { streamsOf } from '../../functions/services/log/streams.ts';
import { transact } from '../../functions/services/log/transact.ts';
import { openSqliteStore } from '../../infra/local/sqlite/store.ts';
import { recorded, releasedData } from './release.ts';

// A later Tapis, made by the recipe in docs/architecture.md. It has a new event, a new field with a default, and
// a rules fix that gives every deadline five seconds more.

const [FORMAT, RULES] = [tableKind.format + 1, tableKind.rules + 1];
const others = (union, type) => union.options.filter(({ shape }) => shape.type.value !== type);
const quiet = z.literal(true).optional();

const laterKind = {
  ...tableKind,
  format: FORMAT,
  rules: RULES,
  formatOf: (command, events) =>
    command.type === 'toast' || command.quiet ? FORMAT : (tableKind.formatOf?.(command, events) ?? 1),
  commandSchema: z.discriminatedUnion('type', [
    z.strictObject({ type: z.literal('toast') }),
    z.strictObject({ type: z.literal('pause'), quiet }),
    ...others(tableCommandSchema, 'pause'),
  ]),
  eventSchema: z.discriminatedUnion('type', [
    z.strictObject({ type: z.literal('toasted') }),
    z.strictObject({ type: z.literal('paused'), at: z.int(), quiet }),
    ...others(tableEventSchema, 'paused'),
  ]),
  evolve: (table, event) => (event.type === 'toasted' ? table : evolveTable(table, event)),
  dueAt: (table, rules) => dueAt(table) && dueAt(table) + (rules >= RULES ? 5000 : 0),
};

function grow(command, decideAsBefore) {
  if (command.type === 'toast') return [{ type: 'toasted' }];
  const events = decideAsBefore();
  return command.quiet
    ? events.map((event) => (event.type === 'paused' ? { ...event, quiet: true } : event))
    : events;
}

function laterAudit(kind = laterKind) {
  function judge() {
    const { vet, decide } = tableAudit.judge();
    return {
      vet,
      decide: (table, commit, record) => grow(commit.command, () => decide(table, commit, record)),
    };
  }
  return [{ ...tableAudit, kind, judge }, walletAudit];
}

/** The release's data, after the later Tapis has taken these commands from a sit-and-go's host. */
async function releasedThen(...commands) {
  const store = openSqliteStore(join(releasedData(), 'tapis.db'));
  onTestFinished(() => store.close());
  const runtime = { ...systemRuntime, store, now: () => recorded.now };
  const tables = streamsOf(store, laterKind);
  const id = recorded.tables.abandoned;
  for (const command of commands) {
    const head = await tables.load(id);
    const origin = { actor: playerActor(head.state.creator.id), command };
    const decide = (table, _, context) => grow(command, () => decideTable(table, command, context));
    await transact(runtime, async () => planCommand(runtime, tables, head, origin, decide));
  }
  const log = async (kinds) => {
    const { records, end } = await cutLog(rawLogOf(store, kinds));
    const audit = startAudit(kinds);
    for await (const record of records) audit.take(record);
    return audit.finish(end());
  };
  return { audit: log, later: () => tables.load(id), today: () => streamsOf(store, tableKind).load(id) };
}

test("the release's commits and the later ones all audit clean", async () => {
  const { audit } = await releasedThen({ type: 'toast' }, { type: 'pause', quiet: true }, { type: 'resume' });
  expect(await audit(laterAudit())).toMatchObject({
    ok: true,
    notices: [],
    commits: recorded.report.commits + 3,
  });
});

test('a fix that did not keep its old branch would fail the audit of the release', async () => {
  const { audit } = await releasedThen();
  const { faults } = await audit(
    laterAudit({ ...laterKind, dueAt: (table) => laterKind.dueAt(table, RULES) }),
  );
  expect(new Set(faults.map(({ code }) => code))).toEqual(new Set(['wrong-deadline']));
});

test('a commit that uses nothing new stays in format 1, and today can fold it', async () => {
  const { later, today } = await releasedThen({ type: 'pause' });
  expect((await later()).tail.at(-1)).toMatchObject({ format: 1, rules: RULES });
  expect((await today()).state.pausedAt).toBe(recorded.now);
});

test.each([{ type: 'toast' }, { type: 'pause', quiet: true }])(
  'today says to upgrade after %j, in play and in the audit',
  async (command) => {
    const { audit, today } = await releasedThen(command);
    await expect(today()).rejects.toThrow(
      `commit format ${FORMAT}, and this Tapis reads up to ${FORMAT - 1}. Upgrade Tapis.`,
    );
    await expect(audit(AUDITED_KINDS)).rejects.toThrow(/Upgrade Tapis/);
  },
);
