import type { HandHistory } from '../../../protocol/play/hand-history.ts';
import { wallClockIn } from '../calendar.ts';
import { handNumber, tournamentNumber } from '../numbers.ts';
import { GAME_WORDS, LIMIT_WORDS } from './games.ts';
import { tableName } from './names.ts';
import { bountyOn, bySeat, type Script } from './script.ts';

/** Trackers read the time as US Eastern, whatever it is labelled. */
const inEastern = wallClockIn('America/New_York');

const UNITS = ['', 'I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX'];
const TENS = ['', 'X', 'XX', 'XXX', 'XL', 'L', 'LX', 'LXX', 'LXXX', 'XC'];

export function headerLines({ history, nameOf }: Script): string[] {
  const { year, month, day, time } = inEastern(history.startedAt);
  const { seats, button, sitAndGo, tournament } = history;
  const table =
    sitAndGo || tournament
      ? `'${tournamentNumber(history)} ${tournament?.tableNumber ?? 1}' ${seats}-max`
      : `'${tableName(history)}' ${seats}-max (Play Money)`;
  return [
    `PokerStars Hand #${handNumber(history)}: ${gameOf(history)} - ${year}/${month}/${day} ${time} ET`,
    `Table ${table}${button === null ? '' : ` Seat #${button + 1} is the button`}`,
    ...bySeat(history).map(({ seat, playerId, startingStack }) => {
      const bounty = bountyOn(history, playerId);
      return `Seat ${seat + 1}: ${nameOf(seat)} (${startingStack} in chips${bounty ? `, ${bounty} bounty` : ''})`;
    }),
  ];
}

function gameOf(history: HandHistory): string {
  const { variant, limit } = history;
  const contest = history.tournament ?? history.sitAndGo;
  const game = `${GAME_WORDS[variant].title} ${LIMIT_WORDS[limit]}`;
  const stakes = `(${stakesOf(history)})`;
  if (!contest) return ` ${game} ${stakes}`;
  // Without the dash, trackers read the "6+" of short deck as part of the buy-in.
  const dash = variant === 'short-deck' ? '- ' : '';
  return `Tournament #${tournamentNumber(history)}, ${buyInOf(history, contest.entry)} ${dash}${game} - Level ${roman(contest.level)} ${stakes}`;
}

/** What goes to the pool, any bounty, and the fee. "Freeroll" keeps the space that would lead to a currency. */
function buyInOf({ tournament }: HandHistory, entry: number): string {
  if (tournament?.bounty) return `${entry}+${tournament.bounty.amount}+0`;
  return tournament && entry === 0 ? 'Freeroll ' : `${entry}+0`;
}

function stakesOf({ limit, stakes, buttonBlind }: HandHistory): string {
  if (limit === 'fixed-limit' || 'bringIn' in stakes) return `${stakes.smallBet}/${stakes.bigBet}`;
  // The last space would lead to a currency, and fpdb wants it even without one.
  if (buttonBlind) return `Button Blind ${stakes.bigBlind} - Ante ${stakes.ante} `;
  return `${stakes.smallBlind}/${stakes.bigBlind}`;
}

function roman(level: number): string {
  return level < 100 ? `${TENS[Math.floor(level / 10)]}${UNITS[level % 10]}` : String(level);
}
