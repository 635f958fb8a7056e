import Ajv from 'ajv';
import Ajv2020 from 'ajv/dist/2020.js';
import { expect, test } from 'vitest';
import { eventually } from '../support/eventually.ts';
import { localRoom } from '../support/local-room.ts';
import { signalOf } from '../support/recorded-guest.ts';
import { tapis } from '../support/server-process.ts';
import { releasedSdk, surface } from './release.ts';
import { visitEverything } from './visit.ts';

const { openApi, asyncApi } = surface;
const OPERATIONS = Object.entries(openApi.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({
    ...operation,
    pattern: new RegExp(`^${method} ${path.replace(/\{\w+\}/g, '[^/?]+')}(\\?|$)`, 'i'),
  })),
);
const MESSAGES = Object.values(asyncApi.components.messages);

function checkerOf(ajv, { components }) {
  ajv.addSchema({ components: { schemas: components.schemas } }, 'document');
  return ({ $ref }, text) => {
    const validate = ajv.getSchema(`document${$ref}`);
    return validate(JSON.parse(text)) ? [] : [{ $ref, text, errors: validate.errors }];
  };
}

// The SDK drops an event or a table that it cannot read without a word, so the wire itself is checked too.
test("the release's SDK uses every route and command, and is sent only what the release described", async (context) => {
  const { url, dataDir } = await localRoom({ chatLinesPerTenSeconds: 100 });
  const [admin, auditor] = await Promise.all(
    ['admin', 'auditor'].map(async (role) =>
      (await tapis('token', '--role', role, '--data', dataDir).exited).stdout.trim(),
    ),
  );
  const traffic = [];
  const options = { signal: signalOf(context), onTraffic: (item) => traffic.push(item) };
  const variants = openApi.components.schemas.Variant.enum;
  const players = await visitEverything({ ...releasedSdk, url, options, admin, auditor, variants });

  const [A] = players;
  await eventually(() => expect(A.checks.length).toBeGreaterThan(variants.length));
  expect(A.checks.filter((status) => status !== 'fair')).toEqual([]);
  expect(players.flatMap(({ errors }) => errors)).toEqual([]);

  const settings = { keywords: ['components'], inlineRefs: false };
  const httpFaults = checkerOf(new Ajv2020(settings), openApi);
  const socketFaults = checkerOf(new Ajv(settings), asyncApi);
  const used = new Set();
  const faults = traffic.flatMap(({ type, method, path, status, text }) => {
    if (type === 'http') {
      const { operationId, responses } = OPERATIONS.find(({ pattern }) => pattern.test(`${method} ${path}`));
      if (status < 300) used.add(operationId);
      const [{ schema }] = Object.values((responses[status] ?? responses.default).content);
      return httpFaults(schema, text);
    }
    const { action, type: tag = action } = JSON.parse(text);
    used.add(tag);
    const message = MESSAGES.find(
      ({ name, payload }) => name === tag && payload.$ref.endsWith('Command') === (type === 'sent'),
    );
    return message ? socketFaults(message.payload, text) : [{ unknown: text }];
  });
  expect(faults.slice(0, 3)).toEqual([]);
  const promised = [...OPERATIONS.map(({ operationId }) => operationId), ...MESSAGES.map(({ name }) => name)];
  expect(promised.filter((name) => !used.has(name))).toEqual([]);
});
