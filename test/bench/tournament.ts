import { playField } from '../large-field/play.ts';
import { verdict } from './pairs.ts';

const SMALL_FIELD = 100;

async function callsAnAction(entrants, seed) {
  const { calls, actions } = await playField(entrants, seed);
  return calls / actions;
}

export async function bench({ quick }) {
  const entrants = quick ? 1000 : 10_000;
  const small = [];
  for (const seed of quick ? [1, 2, 3] : [1, 2, 3, 4, 5]) small.push(await callsAnAction(SMALL_FIELD, seed));
  return [
    verdict({
      name: 'tournament',
      unit: 'store calls an action',
      ours: [`${entrants} entrants`, [await callsAnAction(entrants, 1)]],
      theirs: [`${SMALL_FIELD} entrants`, small],
      atMost: 1.2,
    }),
  ];
}
