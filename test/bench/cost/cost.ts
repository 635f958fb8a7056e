import { verdict } from '../pairs.ts';
import { figure } from '../report.ts';
import { usageOfAction } from './metered-play.ts';
import { dollars, dollarsFor, floorBeside, METERS } from './prices.ts';

export async function bench({ quick }) {
  const minutes = quick ? 20 : 60;
  const runs = [];
  for (const seed of quick ? [1] : [1, 2, 3]) runs.push(await usageOfAction({ seed, minutes }));
  const uncached = quick ? undefined : await usageOfAction({ seed: 1, minutes, isCached: false });
  const usage = runs.toSorted((a, b) => dollars(a) - dollars(b))[Math.floor(runs.length / 2)];
  const floor = floorBeside(usage);
  const line = (meter) =>
    `${meter}: ${figure(usage[meter])} an action for $${dollarsFor(meter, usage).toFixed(2)}, ` +
    `beside ${figure(floor[meter] ?? 0)} for $${dollarsFor(meter, floor).toFixed(2)}`;
  return [
    verdict({
      name: 'cost',
      unit: 'dollars a million actions',
      ours: ['Tapis', runs.map(dollars)],
      theirs: ['The floor', [dollars(floor)]],
      atMost: 1.4,
      beside: uncached ? [['Tapis, if no Lambda kept a cache', [dollars(uncached)]]] : [],
      notes: [
        ...METERS.map(line),
        `A hand has ${figure(1 / usage.hands)} actions, and each adds ${figure(usage.storedBytes)} bytes to the table.`,
      ],
    }),
  ];
}
