import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { program } from '../../clients/cli/program.ts';
import { manifest, sourceOf } from '../support/examples.ts';
import { localRoom } from '../support/local-room.ts';
import { readHelp } from './help.ts';
import { surface } from './release.ts';
import { asyncApiLosses, openApiLosses } from './shapes.ts';

// The names of types are held by release-0.1.0/exports.ts, which `npm run typecheck` reads.
test.for(Object.entries(surface.values))('%s exports every value that it did', async ([subpath, names]) => {
  expect(manifest.exports).toHaveProperty([subpath]);
  const exported = await import(pathToFileURL(sourceOf(subpath)).href);
  expect(names.filter((name) => exported[name] === undefined)).toEqual([]);
});

test.for(Object.entries(surface.commands))(
  'tapis %s takes the arguments, flags, defaults and choices that it did',
  ([name, { usage, flags }]) => {
    const now = readHelp(program.commands.find((command) => command.name() === name).helpInformation());
    expect(now.usage).toContain(usage);
    for (const [flag, { choices, ...rest }] of Object.entries(flags)) {
      expect(now.flags[flag], flag).toMatchObject({ ...rest, choices: expect.arrayContaining(choices) });
    }
  },
);

test('the OpenAPI and AsyncAPI documents keep every shape that they had', async () => {
  const { url } = await localRoom();
  const read = async (name) => (await fetch(`${url}/v1/${name}.json`)).json();
  // The route still answers with text, as sdk.test.ts shows. Giving it two types broke generated clients.
  expect(openApiLosses(surface.openApi, await read('openapi'))).toEqual(['getHand 200 text/plain is gone']);
  expect(asyncApiLosses(surface.asyncApi, await read('asyncapi'))).toEqual([]);
});

test.for([
  ['getWallet 200 application/json.balance is gone', ({ Wallet }) => delete Wallet.properties.balance],
  ['getMe 200 application/json.seats may be left out', ({ Me }) => Me.required.pop()],
  [
    'createTable body application/json.name is now required',
    ({ NewTable }) => NewTable.required.push('name'),
  ],
  ['createTable body application/json.limit lost the value no-limit', ({ Limit }) => Limit.enum.shift()],
  [
    'createGuest body application/json.name has a tighter maxLength',
    ({ NewGuest }) => NewGuest.properties.name.maxLength--,
  ],
  [
    'createTicket 200 application/json.url may be null',
    ({ Ticket: { properties } }) =>
      Object.assign(properties, { url: { anyOf: [properties.url, { type: 'null' }] } }),
  ],
])('the comparison would notice that %s', ([loss, change]) => {
  const changed = structuredClone(surface.openApi);
  change(changed.components.schemas);
  expect(openApiLosses(surface.openApi, changed)).toContain(loss);
});
