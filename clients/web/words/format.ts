import { computed } from '@preact/signals';
import { type Card, RANKS, type Rank, rankOf, SUITS, type Suit, suitOf } from '../../../domain/cards/card.ts';
import { at } from '../../../domain/invariant.ts';
import type { Stakes, TableSettings } from '../../../domain/protocol/play/table-settings.ts';
import { MIX_NAMES } from '../../../domain/protocol/play/table-settings.ts';
import type { BestHand } from '../../../domain/protocol/play/table-view.ts';
import { titleOf } from '../../../domain/table/setup/games.ts';
import type { Limit } from '../../../domain/variants/variant.ts';
import { language, words } from './language.ts';

const numbers = computed(() => new Intl.NumberFormat(language.value));
const moments = computed(
  () =>
    new Intl.DateTimeFormat(language.value, {
      day: 'numeric',
      month: 'short',
      hour: 'numeric',
      minute: '2-digit',
    }),
);

export function chips(amount: number): string {
  return numbers.value.format(amount);
}

export function signedChips(amount: number): string {
  return `${amount > 0 ? '+' : ''}${chips(amount)}`;
}

export function percent(share: number): string {
  return new Intl.NumberFormat(language.value, { style: 'percent' }).format(share);
}

export function moment(time: number): string {
  return moments.value.format(time);
}

export function day(time: number): string {
  return new Intl.DateTimeFormat(language.value, { dateStyle: 'medium' }).format(time);
}

/** As "0:42" or "3:59:07". */
export function countdown(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (part: number) => String(part).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

/** As "45 s", "7.5 min" or "2 h 05", which both languages read. */
export function duration(ms: number): string {
  const minutes = Math.round(ms / 6000) / 10;
  if (minutes < 1) return `${Math.round(ms / 1000)}\u00a0s`;
  if (minutes < 60) return `${chips(minutes)}\u00a0min`;
  const whole = Math.round(minutes);
  return `${Math.floor(whole / 60)}\u00a0h\u00a0${String(whole % 60).padStart(2, '0')}`;
}

/** What `<bdi>` does, for a user's text inside a sentence. The room refuses these two marks in names. */
export function isolated(text: string): string {
  return `\u2068${text}\u2069`;
}

export function partsOf(card: Card): { readonly rank: Rank; readonly suit: Suit } {
  return { rank: at(RANKS, rankOf(card)), suit: at(SUITS, suitOf(card)) };
}

export function rankLabel(rank: Rank): string {
  return rank === 'T' ? '10' : rank;
}

export function cardName(card: Card): string {
  const { rank, suit } = partsOf(card);
  return words().card(rank, suit);
}

export function cardNames(cards: readonly (Card | null)[]): string {
  return cards.flatMap((card) => (card ? cardName(card) : [])).join(', ');
}

type Dealt = Pick<TableSettings, 'variant' | 'mix'>;

export function gameTitle({ variant, mix }: Dealt): string {
  const { games, formats } = words();
  return mix ? formats.mixes[typeof mix === 'string' ? mix : 'custom'] : games[variant];
}

/** A hand's history does not say which mix it was part of. */
const ANY_MIX = [...MIX_NAMES, { games: [] }];

/** The room calls a table with no name of its own after its game or its mix, in English. */
export function tableName({ name, variant, mix }: Dealt & { readonly name: string }): string {
  const candidates = (mix ? [mix] : [undefined, ...ANY_MIX]).map((each) => ({ variant, mix: each }));
  const namesake = candidates.find((dealt) => titleOf(dealt) === name);
  return namesake ? gameTitle(namesake) : name;
}

export function boardName({ isRunTwice }: { readonly isRunTwice: boolean }, board: number): string {
  return words().formats[isRunTwice ? 'run' : 'board'](board + 1);
}

/** Only what is certain reads as all or nothing. */
export function chanceLabel(share: number): string {
  if (share > 0 && share < 0.005) return `<${percent(0.01)}`;
  return share < 1 && share >= 0.995 ? `>${percent(0.99)}` : percent(share);
}

export function handName({ category, cards }: Pick<BestHand, 'category' | 'cards'>): string {
  const ranks = cards.map((card) => partsOf(card).rank);
  const first = at(ranks, 0);
  const second = ranks.find((rank) => rank !== first) ?? first;
  return words().hands[category]({ first, second, all: ranks.map(rankLabel).join('-') });
}

export function stakesLabel(stakes: Stakes, limit: Limit): string {
  const byBets = limit === 'fixed-limit' || !('bigBlind' in stakes);
  const amounts = byBets ? [stakes.smallBet, stakes.bigBet] : [stakes.smallBlind, stakes.bigBlind];
  const label = amounts
    .filter((amount) => amount > 0)
    .map(chips)
    .join('/');
  const { ante, bigBlindAnte } = words().lobby;
  const tableAnte = 'bigBlind' in stakes && stakes.bigBlindAnte;
  return [label, stakes.ante && ante(stakes.ante), tableAnte && bigBlindAnte(tableAnte)]
    .filter(Boolean)
    .join(', ');
}

/** A later room may send a street or a code that this page has no words for. */
export function lookUp(dictionary: Readonly<Record<string, string>>, key: string): string | undefined {
  return Object.hasOwn(dictionary, key) ? dictionary[key] : undefined;
}

export function streetName(street: string): string {
  return lookUp(words().streets, street) ?? street;
}

export function potName(pot: number): string {
  return pot === 0 ? words().table.mainPot : words().table.sidePot(pot);
}
