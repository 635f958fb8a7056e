import { expect, test } from 'vitest';
import * as z from 'zod';
import { cutLog } from '../../../../clients/cli/log/cut-log.ts';
import { startAudit } from '../../../../domain/audit/audit.ts';
import { formatLine, parseLine } from '../../../../domain/audit/events-format.ts';
import { AUDITED_KINDS } from '../../../../domain/kinds.ts';
import { HOUSE } from '../../../../domain/log/actor.ts';
import { isRefusal } from '../../../../domain/refusal.ts';
import { STREAM_SERVICES } from '../../../../functions/services/kinds/services.ts';
import { planCommand } from '../../../../functions/services/log/append.ts';
import { rawLogOf } from '../../../../functions/services/log/raw-log.ts';
import { alsoWriting, transact } from '../../../../functions/services/log/transact.ts';
import { openRoom } from '../../../../functions/services/room.ts';
import { MINUTE, SECOND, START } from '../../../support/clocked-room.ts';
import { dealtTable } from '../../../support/test-table.ts';

// An egg timer: it is set, and rings by itself. All that the room knows of it is on this page.

const eggKind = {
  name: 'egg',
  format: 1,
  rules: 1,
  commandSchema: z.discriminatedUnion('type', [
    z.strictObject({ type: z.literal('set'), ms: z.int() }),
    z.strictObject({ type: z.literal('tick') }),
  ]),
  eventSchema: z.discriminatedUnion('type', [
    z.strictObject({ type: z.literal('wasSet'), until: z.int() }),
    z.strictObject({ type: z.literal('rang') }),
  ]),
  evolve: (_, event) => ({ until: event.type === 'wasSet' ? event.until : null }),
  dueAt: ({ until }) => until ?? undefined,
  checkpoints: {
    version: 1,
    read: ({ state }) => z.strictObject({ until: z.int().nullable() }).parse(state),
    isDue: () => false,
  },
};

function decide(egg, command, { time }) {
  if (command.type === 'set') return [{ type: 'wasSet', until: time + command.ms }];
  return egg.until !== null && egg.until <= time ? [{ type: 'rang' }] : [];
}

function tell(room, id, command) {
  const eggs = room.streams(eggKind);
  return transact(room, async () => {
    const plan = planCommand(room, eggs, await eggs.load(id), { actor: HOUSE, command }, decide);
    return isRefusal(plan) ? plan : alsoWriting(plan, [{ put: { pk: 'eggs', sk: id } }]);
  });
}

const eggAudit = {
  kind: eggKind,
  judge: () => ({ vet: () => undefined, decide: (egg, commit) => decide(egg, commit.command, commit) }),
};

const eggService = {
  audit: eggAudit,
  timing: {
    listedIn: ['eggs'],
    idOf: ({ sk }) => sk,
    wake: async (room, { id }) => (await tell(room, id, { type: 'tick' })).after.state,
  },
  projections: [
    {
      follow: (room, { head }) => room.store.write([{ put: { pk: 'eggs-seen', sk: head.id } }]),
      async rebuild(room, id) {
        await room.store.write([{ put: { pk: 'eggs-seen', sk: id } }]);
        return { upTo: 0 };
      },
    },
  ],
};

const KINDS = [...AUDITED_KINDS, eggAudit];

async function kitchen() {
  const { room, table } = await dealtTable({ services: [...STREAM_SERVICES, eggService] });
  await table.checkDown();
  await tell(openRoom(room.ports), 'soft', { type: 'set', ms: 90 * SECOND });
  const told = async () =>
    (await room.log('egg/soft')).map(({ commit }) => [commit.events[0].type, commit.time - setAt]);
  const setAt = room.now;
  return { room, told };
}

/** Through the auditor's routes, to an events file and back. */
async function exported(room) {
  const { http } = await room.operator('auditor');
  const get = (path) => async (query) => {
    const given = Object.entries(query).filter(([, value]) => value !== undefined);
    return (await http('GET', `/v1/log/${path}?${new URLSearchParams(given)}`)).body;
  };
  const log = await cutLog({
    streams: get('streams'),
    commits: get('commits'),
    otherHalf: get('other-half'),
  });
  const lines = [];
  for await (const record of log.records) lines.push(formatLine({ record }));
  return { lines, end: log.end() };
}

function audited({ lines, end }, kinds = KINDS) {
  const audit = startAudit(kinds);
  for (const [index, text] of lines.entries()) audit.take(parseLine(text, index + 1).record);
  return audit.finish(end);
}

test('its deadline is met by a timer, to the millisecond', async () => {
  const { room, told } = await kitchen();
  await room.pass(3 * MINUTE);
  expect(await told()).toEqual([
    ['wasSet', 0],
    ['rang', 90 * SECOND],
  ]);
});

test('with its timer lost, the sweep meets it', async () => {
  const { room, told } = await kitchen();
  room.delivers.timers = false;
  await room.pass(3 * MINUTE);
  expect((await told()).at(-1)).toEqual(['rang', START + 2 * MINUTE - (room.now - 3 * MINUTE)]);
});

test('its projection follows the stream, and is rebuilt', async () => {
  const { room } = await kitchen();
  const key = { pk: 'eggs-seen', sk: 'soft' };
  await room.pass();
  expect(await room.store.get(key)).toEqual(key);
  await room.store.write([{ delete: key }]);
  const { http } = await room.operator('admin');
  expect((await http('POST', '/v1/rebuilds', {})).body).toEqual({
    tables: 1,
    hands: 1,
    damaged: [],
    next: null,
  });
  expect(await room.store.get(key)).toEqual(key);
});

test('it is exported and audited with the rest, and a forged ring is found', async () => {
  const { room } = await kitchen();
  await room.pass(3 * MINUTE);
  const file = await exported(room);
  expect(audited(file)).toMatchObject({
    ok: true,
    streams: 4,
    heads: expect.arrayContaining([expect.objectContaining({ stream: 'egg/soft', version: 2 })]),
  });
  const lines = file.lines.with(0, file.lines[0].replace('90000', '60000'));
  expect(audited({ ...file, lines }).faults).toMatchObject([
    { stream: 'egg/soft', version: 1, code: 'wrong-events' },
  ]);
});

test('a Tapis without it says to upgrade, and gives out none of it', async () => {
  const { room } = await kitchen();
  const file = await exported(room);
  expect(() => audited(file, AUDITED_KINDS)).toThrow(/egg\/soft .* Upgrade Tapis/);
  const log = rawLogOf(room.store, AUDITED_KINDS);
  await expect(log.streams({})).rejects.toThrow(/Upgrade Tapis/);
  expect(await log.commits({ stream: 'egg/soft' })).toEqual({ items: [], next: null });
});
