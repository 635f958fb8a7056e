import { VARIANTS } from '../../domain/variants/variants.ts';
import { testRoom } from './test-room.ts';

/** Checks, calls, brings in and draws as many as it may, so that every hand goes to its last street. */
export function stayIn({ you, seats }) {
  const { type } = you.turn.moves.find((move) => move.type !== 'fold' && move.type !== 'raise');
  return type === 'draw' ? { type, discard: seats.find(({ seat }) => seat === you.seat).cards } : { type };
}

/** A `testRoom` with one table of the game, every seat taken, and everyone's entropy in each cut but the first. */
export async function fullTable(
  variant,
  { seats = VARIANTS[variant].maxSeats, seed = variant, ...options } = {},
) {
  const room = testRoom({ seed, protocol: 2, settings: { handPauseMs: 1000 } });
  const players = await room.players(...'ABCDEFGHIJ'.slice(0, seats));
  const stakes =
    VARIANTS[variant].forcedBets === 'blinds' ? { bigBlind: 2 } : { ante: 1, bringIn: 1, smallBet: 2 };
  const settings = { variant, limit: 'no-limit', seats, stakes, ...options };
  const tableId = (await players[0].http('POST', '/v1/tables', settings)).body.id;
  for (const player of players) await player.send({ action: 'sit', tableId, buyIn: 200 });
  const viewOf = (player) => player.inbox.findLast(({ type }) => type === 'snapshot').table;

  async function playHand(choose = stayIn) {
    await room.pass(1000);
    for (let { hand } = viewOf(players[0]); hand; { hand } = viewOf(players[0])) {
      const player = players[hand.turn.seat];
      const view = viewOf(player);
      const entropy = { hand: view.nextDeck.hand, value: room.ports.randomHex(16) };
      const reply = await player.send({
        action: 'act',
        tableId,
        turn: view.you.turn.id,
        move: choose(view),
        entropy,
      });
      if (reply.type === 'error') throw new Error(reply.message);
    }
    await room.pass();
  }

  const history = async (viewer, number, query = '') =>
    (await viewer.http('GET', `/v1/tables/${tableId}/hands/${number}${query}`)).body;
  return { room, players, tableId, viewOf, playHand, history };
}
