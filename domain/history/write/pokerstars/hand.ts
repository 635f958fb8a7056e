import type { HandHistory } from '../../../protocol/play/hand-history.ts';
import { type Refusal, refuse } from '../../../refusal.ts';
import { VARIANTS } from '../../../variants/variants.ts';
import { headerLines } from './header.ts';
import { resultLines } from './results.ts';
import { scriptOf } from './script.ts';
import { playLines } from './streets.ts';
import { summaryLines } from './summary.ts';

export function writePokerStars(history: HandHistory): string | Refusal {
  const { title, forcedBets } = VARIANTS[history.variant];
  if (forcedBets === 'bring-in' && history.limit !== 'fixed-limit') {
    return refuse(
      'not-available',
      `The PokerStars format has ${title.toLowerCase()} at fixed-limit only, not ${history.limit}: use phh.`,
    );
  }
  const script = scriptOf(history);
  return `${[headerLines, playLines, resultLines, summaryLines].flatMap((part) => part(script)).join('\n')}\n`;
}
