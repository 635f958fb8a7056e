import { describe, expect, test } from 'vitest';
import { surface } from '../../promises/release.ts';
import { testRoom } from '../../support/test-room.ts';
import { documentsOf, operationsOf } from '../documents/documents.ts';
import { problem } from '../replies.ts';
import { CALLERS, ROUTE_CASES, sceneForCases } from '../route-cases.ts';
import { recordWrites } from '../store-probes.ts';

test('the table of cases has every route', async () => {
  const { openApi } = await documentsOf(testRoom());
  const named = new Set(Object.keys(ROUTE_CASES).map((name) => name.split(',')[0]));
  expect([...named].sort()).toEqual(
    operationsOf(openApi)
      .map(({ operationId }) => operationId)
      .sort(),
  );
});

describe.each(Object.entries(ROUTE_CASES))('%s', (name, [allowed, request, body, stage]) => {
  test(`answers ${allowed.join(', ')}, and refuses the rest without a write`, async () => {
    const room = testRoom();
    const ask = await sceneForCases(room, stage);
    const writes = recordWrites(room);
    for (const caller of CALLERS.filter((each) => !allowed.includes(each))) {
      expect((await ask(caller, request, body)).status, caller).toBe(caller === 'nobody' ? 401 : 403);
    }
    // A reader may bring a projection up to date before it is turned away.
    if (request.startsWith('POST')) expect(writes).toEqual([]);

    for (const caller of allowed) {
      const answer = await (request.startsWith('GET') ? ask : await sceneForCases(testRoom(), stage))(
        caller,
        request,
        body,
      );
      expect(answer.status, `${caller}: ${answer.body.detail}`).toBeLessThan(300);
    }
  });

  if (name in surfaceRoutes()) return;
  test('refuses a field or a query parameter that it does not know', async () => {
    const ask = await sceneForCases(testRoom(), stage);
    const query = `${request}${request.includes('?') ? '&' : '?'}colour=red`;
    const refusal = problem(400, 'invalid-message', /colour/);
    expect(await ask(allowed[0], query, body)).toEqual(refusal);
    if (body) expect(await ask(allowed[0], request, { ...body, colour: 'red' })).toEqual(refusal);
  });
});

function surfaceRoutes() {
  const released = operationsOf(surface.openApi).map(({ operationId }) => operationId);
  return Object.fromEntries([...released, 'listTables, private ones too'].map((name) => [name, true]));
}

test('a released route passes over a query parameter that it does not know, as it did', async () => {
  const ask = await sceneForCases(testRoom());
  for (const name of Object.keys(surfaceRoutes())) {
    const [allowed, request, body] = ROUTE_CASES[name];
    const { status } = await ask(
      allowed[0],
      `${request}${request.includes('?') ? '&' : '?'}colour=red`,
      body,
    );
    expect(status, name).not.toBe(400);
  }
});
