import type { Move } from '../../domain/hand/moves.ts';
import { likingOf, type Random, type Spot, within } from './spot.ts';

interface Style {
  /** The least liking with which it pays a small price, and with which it bets. */
  readonly callsAt: number;
  readonly betsAt: number;
  /** How much more it needs as the stakes grow. */
  readonly fear: number;
  readonly bluffs: number;
  /** The chances, on any turn and with any cards, of going all-in and of a move picked at random. */
  readonly shoves?: number;
  readonly slips?: number;
  /** Its usual bet, in pots. */
  readonly size: number;
  /** Calls wild players lighter, checks good hands to them, and bluffs those who fold. */
  readonly adapts?: true;
  /** Plays as a maniac for a while after a large loss. */
  readonly tilts?: true;
}

const regular: Style = { callsAt: 0.5, betsAt: 0.62, fear: 0.35, bluffs: 0.12, size: 0.65 };

export const STYLES = {
  rock: { callsAt: 0.66, betsAt: 0.76, fear: 0.25, bluffs: 0.01, size: 0.6 },
  regular,
  observant: { ...regular, adapts: true },
  tilting: { ...regular, tilts: true },
  loose: { callsAt: 0.35, betsAt: 0.5, fear: 0.4, bluffs: 0.25, size: 0.8 },
  timid: { callsAt: 0.25, betsAt: 0.8, fear: 0.7, bluffs: 0.02, size: 0.4 },
  overbettor: { ...regular, betsAt: 0.72, bluffs: 0.02, size: 6 },
  station: { callsAt: 0.03, betsAt: 0.9, fear: 0.06, bluffs: 0.01, size: 0.5 },
  maniac: { callsAt: 0.15, betsAt: 0.4, fear: 0.15, bluffs: 0.55, size: 1.2, shoves: 0.02 },
  shover: { ...regular, shoves: 0.08 },
  erratic: { ...regular, slips: 0.6 },
} satisfies Record<string, Style>;

export type StyleName = keyof typeof STYLES;
export const STYLE_NAMES = Object.keys(STYLES) as StyleName[];

export interface Bot {
  readonly name: string;
  readonly styleName: StyleName;
  readonly style: Style;
  /** Hands of tilt to come. */
  tilt: number;
}

/** No two bots of a style play quite alike. */
export function botOf(number: number, styleName: StyleName, random: Random): Bot {
  const style: Style = STYLES[styleName];
  const near = (value: number, spread: number) => value * within(random, 1 - spread, 1 + spread);
  const { callsAt, betsAt, bluffs, size } = style;
  const own = { callsAt: near(callsAt, 0.15), betsAt: near(betsAt, 0.08), bluffs: near(bluffs, 0.5) };
  return {
    name: `${styleName} ${number}`,
    styleName,
    style: { ...style, ...own, size: near(size, 0.3) },
    tilt: 0,
  };
}

const WILD: readonly StyleName[] = ['maniac', 'shover', 'erratic'];
const MEEK: readonly StyleName[] = ['rock', 'timid'];

function styleAgainst({ style, tilt }: Bot, opponents: readonly Bot[]): Style {
  if (tilt > 0) return STYLES.maniac;
  if (!style.adapts) return style;
  const areAll = (names: readonly StyleName[]) =>
    opponents.every(({ styleName }) => names.includes(styleName));
  if (areAll(WILD)) return { ...style, callsAt: 0.3, fear: 0.2, betsAt: 0.85, bluffs: 0 };
  if (areAll(MEEK)) return { ...style, bluffs: 0.4 };
  return areAll(['station']) ? { ...style, bluffs: 0, size: 1.2 } : style;
}

export function honestMove(bot: Bot, spot: Spot, opponents: readonly Bot[], random: Random): Move {
  const { callsAt, betsAt, fear, bluffs, size, shoves = 0, slips = 0 } = styleAgainst(bot, opponents);
  const { hand, price, pot, staked, bet } = spot;
  if (random.chance(shoves)) return spot.raiseTo(Number.POSITIVE_INFINITY);
  if (random.chance(slips)) return random.pick([spot.giveUp, spot.stay, spot.raiseBy(within(random, 0, 2))]);

  // Everyone plays more hands at a short table.
  const width = hand.street === 0 ? 0.5 / hand.players.length - 0.08 : 0;
  const liking = likingOf(hand, spot.player, random) + width + within(random, -0.05, 0.05);
  const blinds = (staked + bet + price) / hand.rules.smallBet;
  const threat = price === 0 ? 0 : Math.min(1, Math.log(Math.max(1, blinds)) / Math.log(60));
  const isCheap = price > 0 && price < pot / 6;
  const isValue = liking >= Math.min(0.93, betsAt + 1.1 * fear * threat) && random.chance(0.85);
  if (isValue || random.chance(bluffs * (price === 0 ? 1 : 0.4)))
    return spot.raiseBy(size * within(random, 0.7, 1.3));
  return liking >= Math.min(0.88, callsAt + fear * threat) - (isCheap ? 0.3 : 0) ? spot.stay : spot.giveUp;
}
