import specs from '@asyncapi/specs';
import { Validator } from '@seriousme/openapi-schema-validator';
import Ajv from 'ajv';
import addFormats from 'ajv-formats';
import { expect, test } from 'vitest';
import { SOCKET_ACTIONS } from '../../../domain/protocol/commands.ts';
import { ERROR_STATUS } from '../../../domain/refusal.ts';
import { testRoom } from '../../support/test-room.ts';
import { documentsOf, operationsOf, resolve } from './documents.ts';

test('the OpenAPI document is valid OpenAPI 3.1', async () => {
  const { openApi } = await documentsOf(testRoom());
  const validator = new Validator();
  expect(await validator.validate(openApi)).toEqual({ valid: true });
  expect(validator.version).toBe('3.1');
  const names = operationsOf(openApi).map(({ operationId }) => operationId);
  expect(names).toEqual([...new Set(names)]);
});

test("the AsyncAPI document is valid under AsyncAPI's own schema", async () => {
  const { asyncApi } = await documentsOf(testRoom());
  // That schema embeds its own copy of JSON Schema's.
  const ajv = addFormats(new Ajv({ strict: false, meta: false, validateSchema: false, logger: false }));
  const validate = ajv.compile(specs.schemas['3.0.0']);
  validate(asyncApi);
  expect(validate.errors).toBeNull();
  expect(validate({ ...asyncApi, operations: { bad: { action: 'publish' } } })).toBe(false);
});

test('every reference leads somewhere in its own document, and every schema has a description', async () => {
  for (const document of Object.values(await documentsOf(testRoom()))) {
    const references = JSON.stringify(document).match(/(?<="\$ref":")[^"]+/g);
    expect(references.filter(($ref) => !resolve(document, { $ref }))).toEqual([]);
    expect(Object.values(document.components.schemas).filter(({ description }) => !description)).toEqual([]);
  }
});

test('both documents explain every error code', async () => {
  for (const document of Object.values(await documentsOf(testRoom()))) {
    const { enum: codes, description } = document.components.schemas.ErrorCode;
    expect(codes).toEqual(Object.keys(ERROR_STATUS));
    for (const code of codes) expect(description).toContain(`\`${code}\` (${ERROR_STATUS[code]}): `);
  }
});

test('the AsyncAPI document has every action, and the address that tickets lead to', async () => {
  const room = testRoom();
  const { asyncApi } = await documentsOf(room);
  const commands = asyncApi.operations.receiveCommand.messages.map((message) => resolve(asyncApi, message));
  expect(commands.map(({ name }) => name)).toEqual(SOCKET_ACTIONS);
  const { protocol, host, pathname } = asyncApi.servers.room;
  const { body } = await (await room.player('A')).http('POST', '/v1/tickets');
  expect(body.url.split('?')[0]).toBe(`${protocol}://${host}${pathname}`);
});

test('a route takes no token exactly when the document says so', async () => {
  const room = testRoom();
  for (const { method, path, security } of operationsOf((await documentsOf(room)).openApi)) {
    const { status } = await room.http(method, path.replaceAll(/\{\w+\}/g, '1'));
    expect(status !== 401, `${method} ${path}`).toBe(security?.length === 0);
  }
});

test('a query parameter is described, and required only if the route cannot do without it', async () => {
  const operations = operationsOf((await documentsOf(testRoom())).openApi);
  const parameters = operations.flatMap(({ path, parameters }) =>
    parameters.filter((parameter) => parameter.in === 'query').map((parameter) => ({ ...parameter, path })),
  );
  expect(parameters.filter(({ description }) => !description)).toEqual([]);
  expect(parameters.filter(({ required }) => required).map(({ path, name }) => `${path}?${name}`)).toEqual([
    '/v1/tables/{id}/hands/{number}/text?format',
    '/v1/log/commits?stream',
    '/v1/log/other-half?stream',
    '/v1/log/other-half?version',
    '/v1/log/names?ids',
  ]);
});

test('each answer has one type, and each event has a description', async () => {
  const { openApi } = await documentsOf(testRoom());
  const answers = operationsOf(openApi).flatMap(({ responses }) => Object.values(responses));
  expect(answers.filter(({ content }) => Object.keys(content).length !== 1)).toEqual([]);
  for (const { description } of openApi.components.schemas.Event.oneOf)
    expect(description).toMatch(/^`\w+`: [A-Z].+\.$/);
});
