import assert from 'node:assert/strict';
import { TexasHoldem } from 'poker-odds-calc';
import { equity } from '../../dist/domain/engine/index.js';
import { alternate, perSecond, verdict } from './pairs.ts';

/** The first is of the slowest kind for Tapis, which has the most flushes to tell apart. */
const MATCHES = [
  [
    ['Ah', 'Kh'],
    ['Qs', 'Js'],
  ],
  [
    ['Ah', 'Ad'],
    ['Kc', 'Ks'],
  ],
  [
    ['Ac', 'Kd'],
    ['7d', '7h'],
  ],
];

const BOARDS = 1_712_304;

function askPeer([first, second]) {
  const result = new TexasHoldem().addPlayer(first).addPlayer(second).exhaustive().calculate();
  assert.equal(result.getIterations(), BOARDS);
  return result.getPlayers().map((player) => (player.getWins() + player.getTies() / 2) / BOARDS);
}

/** Neither side keeps anything from one call to the next. */
export async function bench({ quick }) {
  const matches = MATCHES.slice(0, quick ? 1 : undefined);
  const answers = {};
  const timed = (side, ask) => () =>
    perSecond(matches.length, () => {
      answers[side] = matches.flatMap(ask);
    });
  const sides = { tapis: timed('tapis', (hands) => equity('holdem', hands)), peer: timed('peer', askPeer) };
  const samples = await alternate(quick ? 1 : 3, sides);
  const gap = Math.max(...answers.tapis.map((share, index) => Math.abs(share - answers.peer[index])));
  assert.ok(gap < 1e-9, `the two differ by ${gap}`);
  return [
    verdict({
      name: 'equity',
      unit: 'match-ups a second',
      ours: ['Tapis', samples.tapis],
      theirs: ['poker-odds-calc', samples.peer],
      atLeast: 10,
    }),
  ];
}
