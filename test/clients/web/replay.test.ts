import { expect, test } from 'vitest';
import { nearestLegal } from '../../../clients/web/acting/bet-sizes.ts';
import { replayOf } from '../../../clients/web/scene/replay.ts';
import { passively, webRoom } from './support/web-room.ts';

function asMuchAsAllowed(moves) {
  const raise = moves.findLast(({ type }) => type === 'raise');
  return raise ? { type: 'raise', to: raise.max } : passively(moves);
}

test.each([
  ['holdem', 'no-limit', { bigBlind: 10, ante: 1 }],
  ['omaha-hi-lo', 'pot-limit', { bigBlind: 10 }],
  ['stud', 'pot-limit', { ante: 1, bringIn: 3, smallBet: 10 }],
])(
  'a replay of %s has the side pots, the chances and the stacks that the room had',
  async (variant, limit, stakes) => {
    const room = await webRoom(undefined);
    const clients = await Promise.all(['North', 'East', 'South', 'West'].map(room.guest));
    const connections = await Promise.all(clients.map((client) => client.connect()));
    const [host] = connections;
    let told = [];
    host.on('snapshot', ({ runOut = told }) => {
      told = runOut;
    });
    const { id } = await clients[0].createTable({ variant, limit, stakes, seats: 4 });
    await host.host.pause(id);
    for (const [seat, connection] of connections.entries())
      await connection.sit(id, { seat, buyIn: 100 * (seat + 1) });
    await host.host.resume(id);
    await host.waitFor(id, ({ hand }) => hand);
    await host.host.pause(id);
    for (let { hand } = await clients[0].table(id); hand; { hand } = await clients[0].table(id)) {
      const { turn } = (await clients[hand.turn.seat].table(id)).you;
      await connections[hand.turn.seat].act(id, turn.id, asMuchAsAllowed(turn.moves));
    }

    const history = await clients[0].hand(id, 1);
    const moments = replayOf(history);
    const { pots } = moments.find(({ event }) => event.type === 'potAwarded').before;
    expect(pots.map(({ amount }) => amount)).toEqual([400, 300, 200]);
    expect(moments.at(-1).after.seats.map(({ stack }) => stack)).toEqual(
      history.players.map(({ finishingStack }) => finishingStack),
    );
    await host.waitFor(id, ({ lastHand }) => lastHand);
    expect(told.length).toBeGreaterThan(0);
    expect(moments.map(({ after }) => after.chances).filter((chances) => chances.length > 0)).toEqual(
      told.map(({ chances }) => chances.map(({ seat, share }) => ({ seat, share }))),
    );
  },
);

test('a wanted amount becomes the nearest legal raise, across steps and gaps', () => {
  const ranges = [
    { type: 'raise', min: 40, max: 80, step: 20 },
    { type: 'raise', min: 95, max: 95 },
  ];
  expect([0, 49, 51, 87, 88, 500].map((wanted) => nearestLegal(ranges, wanted))).toEqual([
    40, 40, 60, 80, 95, 95,
  ]);
});
