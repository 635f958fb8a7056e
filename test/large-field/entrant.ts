import assert from 'node:assert/strict';
import { authorizerEvent, connectionEvent, messageEvent } from '../../infra/local/aws-events.ts';
import { SECOND } from '../simulation/clock.ts';
import { httpAs } from '../support/test-clients.ts';

/** Wild, so that the event ends in about fifteen actions an entrant. Busts and moves then come thicker than in real play. */
function chooseMove(moves, random) {
  const offered = (wanted) => moves.find(({ type }) => type === wanted);
  if (offered('raise') && random.chance(0.12)) return { type: 'raise', to: offered('raise').max };
  if (offered('check')) return { type: 'check' };
  return { type: random.chance(0.35) ? 'call' : 'fold' };
}

/** A guest with a socket, who follows each move and takes one to five seconds over a turn. */
export async function entrant(world, number, tally) {
  const { clock, random, lambdas } = world;
  const sourceIp = `10.0.${number >> 8}.${number & 255}`;
  const guest = await httpAs(world, undefined)(
    'POST',
    '/v1/guests',
    { name: `Entrant ${number}` },
    { sourceIp },
  );
  const http = async (method, path, body = '') => {
    const answer = await httpAs(world, guest.body.token)(method, path, body, { 'tapis-protocol': '2' });
    assert.ok(answer.status < 300, `${method} ${path}: ${answer.body.detail}`);
    return answer.body;
  };
  const { context } = await lambdas.authorizer(
    authorizerEvent(new URL((await http('POST', '/v1/tickets')).url)),
  );
  const link = { connectionId: `connection-${number}`, authorizer: context };
  const send = (command) =>
    lambdas.socket(messageEvent(link, JSON.stringify({ ...command, id: random.hex(18) })));
  let [watched, lastTurn] = [undefined, undefined];

  async function moveTo(tableId) {
    if (tableId === watched) return;
    const old = watched;
    watched = tableId;
    await Promise.all([
      old && send({ action: 'unwatch', tableId: old }),
      tableId && send({ action: 'watch', tableId }),
    ]);
  }

  async function takeTurn({ tableId, table: { you } }) {
    if (lastTurn === `${tableId} ${you.turn.id}`) return;
    lastTurn = `${tableId} ${you.turn.id}`;
    await clock.sleep(random.between(1 * SECOND, 5 * SECOND));
    tally.actions++;
    await send({ action: 'act', tableId, turn: you.turn.id, move: chooseMove(you.turn.moves, random) });
  }

  world.inboxes.set(link.connectionId, (text) => {
    // Most messages are other players' turns, which are not worth parsing.
    if (text.startsWith('{"type":"snapshot"') && !text.includes('"moves":')) return;
    const message = JSON.parse(text);
    if (message.type === 'error') world.errors.push(`An entrant was refused: ${message.message}`);
    if (message.type === 'seated') clock.spawn(() => moveTo(message.tableId));
    if (message.type === 'snapshot') clock.spawn(() => takeTurn(message));
    if (message.type === 'finished') {
      tally.finished(message);
      clock.spawn(() => moveTo(undefined));
    }
  });
  await lambdas.connection(connectionEvent('CONNECT', link));
  return { http };
}
