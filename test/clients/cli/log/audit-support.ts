import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { openToServe } from '../../../../infra/local/room-data.ts';
import { httpAs } from '../../../support/test-clients.ts';

/** Runs a command in this process, and resolves to its exit code and all that it printed. */
export async function run(command, options) {
  const printed = { out: '', err: '' };
  const outputTo = (name) => ({
    failure: undefined,
    async write(more) {
      printed[name] += more;
    },
  });
  const code = await command(options, { out: outputTo('out'), err: outputTo('err') });
  return { code, ...printed };
}

/** Puts a `testRoom` on a port, and gives the options that reach it in a role. */
export async function served(room, role) {
  const server = createServer(async (request, response) => {
    const { method, url, headers } = request;
    const answer = await httpAs(room, undefined)(method, url, await text(request), headers);
    response.writeHead(answer.status, answer.headers).end(JSON.stringify(answer.body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, token: (await room.operator(role)).token };
}

export async function storeAt({ data, dynamodb }) {
  const store = await openToServe({ dataDir: data, dynamodbUrl: dynamodb });
  onTestFinished(() => store.close());
  return store;
}
