import type { HandHistory } from '../../../protocol/play/hand-history.ts';
import { type Refusal, refuse } from '../../../refusal.ts';
import { VARIANTS } from '../../../variants/variants.ts';
import { startOf } from '../facts.ts';
import { headerLines } from './header.ts';
import { resultLines } from './results.ts';
import { scriptOf } from './script.ts';
import { playLines } from './streets.ts';
import { summaryLines } from './summary.ts';

export function writePokerStars(history: HandHistory): string | Refusal {
  const lack = lackOf(history);
  if (lack) return refuse('not-available', `The PokerStars format has ${lack}: use phh.`);
  const script = scriptOf(history);
  return `${[headerLines, playLines, resultLines, summaryLines].flatMap((part) => part(script)).join('\n')}\n`;
}

/** A tracker would refuse such a hand, or worse, take it for another. */
function lackOf(history: HandHistory): string | undefined {
  const { title, forcedBets } = VARIANTS[history.variant];
  if (forcedBets === 'bring-in' && history.limit !== 'fixed-limit')
    return `${title.toLowerCase()} at fixed-limit only, not ${history.limit}`;
  if (startOf(history)?.bombPot) return 'no bomb pots';
  return startOf(history)?.boards === 2 ? 'no betting on two boards' : undefined;
}
