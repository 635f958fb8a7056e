import type { Dumping } from './pairs/dumping.ts';
import type { SoftPlay } from './pairs/soft-play.ts';

const DEEDS: Readonly<Record<Dumping['pattern']['way'], (blinds: number) => string>> = {
  calling: (blinds) => `calling off ${blinds} big blinds or more with weak cards`,
  betting: (blinds) => `betting ${blinds} big blinds or more with weak cards`,
  folding: (blinds) => `folding when the price was right, with ${blinds} big blinds or more in the pot`,
  'raising-and-folding': (blinds) => `raising to ${blinds} big blinds or more and then folding`,
  any: (blinds) => `bad calls, bets or folds of ${blinds} big blinds or more`,
};

const about = (expected: number) => (expected < 1 ? 'fewer than 1' : `about ${Math.round(expected)}`);

export function dumpingMessage(
  [giver, taker]: readonly string[],
  { pattern, times, expected }: Dumping,
  blinds: number,
): string {
  return `${giver} gave chips to ${taker} in ${times} hands by ${DEEDS[pattern.way](blinds)}, where ${about(expected)} would be usual for them.`;
}

export function softPlayMessage(
  [one, other]: readonly string[],
  { times, chances, expected }: SoftPlay,
): string {
  return `${one} and ${other} bet or raised at each other on ${times} of ${chances} turns with good cards, where against everyone else they would on ${about(expected)}.`;
}
