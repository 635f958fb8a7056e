import { alternate, verdict } from '../pairs.ts';
import { sidesUnder } from './servers.ts';

export async function bench({ quick }) {
  const sizes = quick
    ? { tables: 50, warmUpMs: 3000, durationMs: 2000 }
    : { tables: 200, warmUpMs: 15_000, durationMs: 15_000 };
  const { tapis, floor } = sidesUnder(sizes);
  const runs = await alternate(quick ? 3 : 5, { tapis, floor });
  const rates = (side) => runs[side].map(({ perSecond }) => perSecond);
  const { itemBytes, sentBytes } = runs.tapis.at(-1);
  return [
    verdict({
      name: 'throughput',
      unit: 'actions a second',
      ours: ['Tapis', rates('tapis')],
      theirs: ['The floor', rates('floor')],
      atLeast: 0.4,
      notes: [`${sizes.tables} tables. An action stores ${itemBytes} bytes, and sends ${sentBytes}.`],
    }),
  ];
}
