import { expect, test } from 'vitest';
import { HOST } from '../../support/driven-table.ts';
import { TOURNAMENT } from './driven-event.ts';
import { announced, HOUR, MINUTE, names, started } from './scripted-event.ts';

const OPERATOR = 'operator:admin';
const nothingFor = (players) => Object.fromEntries(players.map((name) => [name, 0]));

test.each([100, 0])('registering takes the entry of %i from the wallet, for the pool', (entry) => {
  const event = announced(3, { entry });
  expect(event.net.P1 + entry).toBe(0);
  expect(event.view('P1')).toMatchObject({ entries: 3, pool: 3 * entry, you: { status: 'registered' } });
});

test('withdrawing before the start returns the entry and the bounty, and the player may register again', () => {
  const event = announced(3, { bounty: { amount: 25 } });
  expect(event.ask('P1', 'withdrawal')).toBeUndefined();
  expect([event.net.P1, event.view('P1')]).toMatchObject([0, { entries: 2, pool: 200, you: null }]);
  expect(event.enter('P1').order('start').playersAt(1).sort()).toEqual(names(3));
});

test('nobody withdraws after the start, or registers twice, or beyond maxPlayers', () => {
  const event = announced(3, { maxPlayers: 3 });
  expect([event.ask('P1', 'entry'), event.ask('P4', 'entry')]).toEqual([
    'already-entered',
    'tournament-full',
  ]);
  expect(event.order('start').ask('P1', 'withdrawal')).toBe('tournament-started');
  expect(event.net).toEqual({ P1: -100, P2: -100, P3: -100, P4: 0 });
});

test('a host adds to the pool from their own wallet', () => {
  const event = started(2, { addedPrize: 50 });
  const [loser] = event.bust(1);
  const winner = names(2).find((name) => name !== loser);
  expect(event.net).toEqual({ [HOST]: -50, [loser]: -100, [winner]: 150 });
});

test('what an operator adds is granted, and is taken back if there is no play', () => {
  const event = announced(1, { addedPrize: 50, creatorId: OPERATOR });
  expect([event.view().pool, event.net]).toEqual([150, { P1: -100 }]);
  event.attempt(TOURNAMENT, OPERATOR, 'cancel');
  expect(event.events('prizeGranted').map(({ amount }) => amount)).toEqual([50, -50]);
  expect(event.net).toEqual({ P1: 0 });
});

test('the start comes at startsAt', () => {
  const event = announced(2, { startsAt: HOUR });
  event.wait(HOUR - 1);
  expect([event.view().status, event.sizes()]).toEqual(['registering', []]);
  event.wait(1);
  expect([event.view().status, event.sizes()]).toEqual(['running', [2]]);
});

test('without startsAt it comes when the host says, who may also start early', () => {
  const event = announced(2);
  event.wait(24 * HOUR);
  expect(event.view().status).toBe('registering');
  expect(event.order('start').view().status).toBe('running');
  expect(started(2, { startsAt: HOUR }).view().status).toBe('running');
});

test.each([
  [1, {}],
  [4, { minPlayers: 5 }],
])('with too few players, %i, it is cancelled and every entry goes back', (count, settings) => {
  const event = announced(count, { startsAt: MINUTE, addedPrize: 50, bounty: { amount: 25 }, ...settings });
  event.wait(MINUTE);
  expect(event.view()).toMatchObject({ status: 'cancelled', endedBy: 'too-few' });
  expect(event.net).toEqual(nothingFor([HOST, ...names(count)]));
});

test('entries go back from a tournament that its host never starts', () => {
  const event = announced(2);
  event.wait(30 * 24 * HOUR);
  expect([event.view().status, event.net]).toEqual(['cancelled', nothingFor(names(2))]);
});

test.each([
  ['start', 'registration-closed'],
  ['cancel', 'tournament-over'],
])('an entry that is on its way at the %s goes back', (order, reason) => {
  const event = announced(2);
  event.delays = ({ to }) => to === TOURNAMENT;
  event.enter('P3');
  expect([event.net.P3, event.you('P3').status]).toEqual([-100, 'pending']);
  event.delays = () => false;
  event.order(order);
  expect(event.events('requestDeclined')).toMatchObject([{ playerId: 'P3', declined: reason }]);
  expect([event.net.P3, event.you('P3')]).toEqual([0, null]);
});

test('a withdrawal that is on its way at the start comes too late, and the player is seated', () => {
  const event = announced(3);
  event.delays = ({ to }) => to === TOURNAMENT;
  event.ask('P3', 'withdrawal');
  event.delays = () => false;
  expect([event.order('start').playersAt(1).sort(), event.net.P3]).toEqual([names(3), -100]);
});

test.each([
  [2, 9, [2]],
  [9, 9, [9]],
  [10, 9, [5, 5]],
  [28, 9, [7, 7, 7, 7]],
  [29, 9, [8, 7, 7, 7]],
  [13, 6, [5, 4, 4]],
  [5, 2, [2, 2, 1]],
])(
  '%i players at %i seats take the fewest tables, with sizes that differ by one at most',
  (count, seats, sizes) => {
    const event = started(count, { seats });
    expect(event.sizes()).toEqual(sizes);
    expect(
      event
        .numbers()
        .flatMap((number) => event.playersAt(number))
        .sort(),
    ).toEqual(names(count).sort());
  },
);

test('seats are drawn at random: over many draws, the first to register has every seat and every neighbour', () => {
  const draws = Array.from({ length: 30 }, (_, seed) => started(6, { seats: 3, seed: `draw ${seed}` }));
  const places = draws.map((event) => `${event.you('P1').tableId} ${event.you('P1').seat}`);
  const neighbours = draws.flatMap((event) => event.tableOf('P1').seats.map(({ playerId }) => playerId));
  expect([new Set(places).size, new Set(neighbours).size]).toEqual([6, 6]);
});

test.each([
  [1500, {}],
  [5000, { startingStack: 5000 }],
])('everyone has %i chips', (stack, settings) => {
  const event = started(10, settings);
  expect(names(10).map((name) => event.seat(name).stack)).toEqual(new Array(10).fill(stack));
});

test('tournament chips never reach a wallet, and are never raked', () => {
  const event = started(3);
  const [winner, loser, other] = event.playersAt(1);
  event.showdown(winner, loser);
  expect(event.seat(winner).stack + event.seat(other).stack).toBe(4500);
  expect(event.net).toEqual({ P1: -100, P2: -100, P3: -100 });
  event.showdown(winner, other);
  expect(event.net).toEqual({ [winner]: 200, [loser]: -100, [other]: -100 });
});

test.each([
  ['omaha-hi-lo', 'pot-limit'],
  ['razz', 'fixed-limit'],
  ['five-card-draw', 'no-limit'],
])('any game and limit can be played to a winner: %s, %s', (variant, limit) => {
  const event = started(5, { variant, limit, seats: 3, startingStack: 40 });
  const stayIn = (_, moves) => {
    const { type } = moves.find((move) => move.type !== 'fold');
    return type === 'draw' ? { type, discard: [] } : { type };
  };
  while (event.view().status === 'running') {
    const [number] = event.dueToDeal();
    event.skip(MINUTE).deal(number).play(number, stayIn);
  }
  expect(Object.values(event.net).sort((a, b) => b - a)).toEqual([225, 75, -100, -100, -100]);
});
