import type { VariantName } from '../../../../domain/variants/variant.ts';
import { n } from './numbers.ts';

const hands = (count: number) => (count === 1 ? '1 hand' : `${n(count)} hands`);

/** Each must fit two lines of a phone. */
const rules: Record<VariantName, string> = {
  holdem: 'Two cards each, five on the board. The best five of the seven win.',
  'short-deck': 'Hold’em with no card below a six. A flush beats a full house.',
  omaha: 'Four cards each. Use exactly two, with three from the board.',
  'omaha-hi-lo': 'Use exactly two of your four cards. The high splits with the best low, eight or better.',
  'five-card-omaha': 'Five cards each. Use exactly two, with three from the board.',
  'five-card-omaha-hi-lo':
    'Use exactly two of your five cards. The high splits with the best low, eight or better.',
  stud: 'Seven cards each, four face up, and no board. The best five win.',
  'stud-hi-lo': 'Seven cards each, four face up. The high splits with the best low, eight or better.',
  razz: 'Seven cards each. The lowest five win: aces are low, and straights and flushes do not count.',
  'five-card-draw': 'Five cards each and one draw. The highest hand wins.',
  'deuce-seven-single-draw': 'One draw. The lowest hand wins: aces are high, and straights and flushes hurt.',
  'deuce-seven-triple-draw':
    'Three draws. The lowest hand wins: aces are high, and straights and flushes hurt.',
  badugi: 'Three draws. The lowest four cards win, all different in rank and suit. Aces are low.',
};

export const formats = {
  rules,
  mixes: { horse: 'HORSE', 'eight-game': 'Eight-game', custom: 'Mixed games' },
  ownMix: 'My own mix',
  mixedLimits: 'Mixed limits',
  names: { twoBoards: 'Two boards', bombPots: 'Bomb pots', runItTwice: 'Run it twice' },
  filter: 'Only tables with',
  noneMatch: 'None of these tables has that.',

  fields: {
    handsEach: 'Hands of each game',
    everyHands: 'Interval, in hands',
    bombAnte: 'Bomb pot ante',
  },
  switches: {
    twoBoards: 'Two boards in every hand',
    bombPots: 'Bomb pots',
    bombBoards: 'Two boards in bomb pots',
    runItTwice: 'Players may run it twice',
  },
  game: (place: number) => `Game ${place}`,
  limitOf: (place: number) => `Limit of game ${place}`,
  addGame: 'Add a game',
  removeGame: (place: number) => `Remove game ${place}`,
  onePerPlayer: 'One a player',
  bombPotHint: 'Everyone pays the same ante and no blind, and betting starts on the flop.',
  seatsCut: (seats: number) => `The deck has cards for ${seats} players at most.`,
  changes: {
    byRound: 'The game changes after one hand for each player.',
    byHands: (count: number) => `The game changes after ${hands(count)}.`,
    byLevel: 'The game changes with each level.',
  },
  bombPotsEvery: (count: number, ante: number) =>
    `${count === 1 ? 'Every hand' : `1 hand in ${n(count)}`}, ante ${n(ante)}`,

  present: 'This hand’s game',
  newGame: (game: string) => `New game: ${game}`,
  bombPot: 'Bomb pot',
  bombPotRule: (ante: number) => `Everyone antes ${n(ante)}, and betting starts on the flop.`,
  twoBoardsRule: 'Each board takes half the pot.',
  nextHand: 'Next hand',
  next: (what: string) => `Next: ${what}`,
  after: (what: string, count: number) => `${what} after ${hands(count)}`,
  nextLevel: (game: string) => `Next level: ${game}`,

  runsItTwice: 'Runs it twice',
  runTwiceHint: 'When everyone in an all-in has this on, the rest of the board is dealt twice.',
  secondRunAgreed: 'The players run it twice',
  board: (number: number) => `Board ${number}`,
  run: (number: number) => `Run ${number}`,
  /** A line about one board or half. */
  about: (part: string, line: string) => `${part}: ${line}`,
  chance: 'Expected share of the pot',
  chances: 'Chances',
};
