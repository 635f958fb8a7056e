import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';

/** A way to the room that the test can spoil, as a train or a lift would. */
export async function badLine(roomUrl) {
  const sockets = new Set();
  let state: 'good' | 'silent' | 'down' | 'one-way' = 'good';
  const server = createServer((client) => {
    if (state === 'down') return client.destroy();
    const room = connect(Number(new URL(roomUrl).port), '127.0.0.1');
    for (const [from, to] of [
      [client, room],
      [room, client],
    ]) {
      sockets.add(from);
      from.on(
        'data',
        (data) => (state === 'good' || (state === 'one-way' && from === client)) && to.write(data),
      );
      from.on('error', () => {}).on('close', () => state === 'silent' || to.destroy());
    }
    return undefined;
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  function hangUp() {
    for (const socket of sockets) socket.destroy();
    sockets.clear();
  }
  onTestFinished(() => {
    hangUp();
    server.close();
  });
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    /** `silent` drops every byte and closes nothing. `one-way` lets requests through, and loses their answers. */
    become(next: typeof state) {
      state = next;
      if (next === 'down' || next === 'good') hangUp();
    },
  };
}
