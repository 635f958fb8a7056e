import { signal } from '@preact/signals';
import { VARIANT_NAMES } from '../../../domain/variants/variant.ts';

export const LOBBY_TABS = [...VARIANT_NAMES, 'mix'] as const;
export const GAMES_TABS = ['tables', 'hands', 'stats'] as const;
export const TOURNAMENT_TABS = ['registering', 'running', 'finished', 'mine'] as const;
export const CLUB_TABS = ['home', 'standings', 'settings'] as const;
export const DESK_SECTIONS = [
  'players',
  'bans',
  'reports',
  'integrity',
  'tables',
  'tournaments',
  'webhooks',
  'tokens',
  'record',
] as const;

export type LobbyTab = (typeof LOBBY_TABS)[number];
export type GamesTab = (typeof GAMES_TABS)[number];
export type TournamentTab = (typeof TOURNAMENT_TABS)[number];
export type ClubTab = (typeof CLUB_TABS)[number];
export type DeskSection = (typeof DESK_SECTIONS)[number];

/** `id` is one of the section's players, tables or tournaments. With `hands`, it is that table's history. */
export interface DeskRoute {
  readonly page: 'desk';
  readonly section: DeskSection;
  readonly id: string | undefined;
  readonly hands: { readonly shown: number | undefined } | undefined;
}

export type Route =
  | { readonly page: 'lobby'; readonly variant: LobbyTab | undefined }
  | { readonly page: 'table'; readonly tableId: string }
  | { readonly page: 'history'; readonly tableId: string; readonly hand: number | undefined }
  | { readonly page: 'results'; readonly tableId: string }
  | { readonly page: 'invitation'; readonly code: string }
  | { readonly page: 'link'; readonly code: string }
  | { readonly page: 'account' }
  | { readonly page: 'games'; readonly tab: GamesTab }
  | { readonly page: 'tournaments'; readonly tab: TournamentTab }
  | { readonly page: 'clubs' }
  | { readonly page: 'club'; readonly clubId: string; readonly tab: ClubTab }
  | { readonly page: 'new-tournament'; readonly clubId: string | undefined }
  | { readonly page: 'tournament' | 'clock'; readonly tournamentId: string }
  | DeskRoute;

const hashOf = (...parts: readonly (string | number | undefined)[]) =>
  ['#', ...parts.filter((part) => part !== undefined)].join('/');

export const links = {
  lobby: (variant?: LobbyTab) => hashOf('lobby', variant),
  table: (tableId: string) => hashOf('table', tableId),
  history: (tableId: string, hand?: number) => hashOf('history', tableId, hand),
  results: (tableId: string) => hashOf('results', tableId),
  invitation: (code: string) => hashOf('invitation', code),
  link: (code: string) => hashOf('link', code),
  account: () => hashOf('account'),
  games: (tab?: GamesTab) => hashOf('games', tab),
  tournaments: (tab?: TournamentTab) => hashOf('tournaments', tab),
  clubs: () => hashOf('clubs'),
  club: (clubId: string, tab?: ClubTab) => hashOf('club', clubId, tab),
  newTournament: (clubId?: string) => hashOf('new-tournament', clubId),
  tournament: (tournamentId: string) => hashOf('tournament', tournamentId),
  clock: (tournamentId: string) => hashOf('clock', tournamentId),
  desk: (section: DeskSection, id?: string) => hashOf('desk', section, id),
  deskHistory: (tableId: string, hand?: number, from: 'tables' | 'integrity' = 'tables') =>
    hashOf('desk', from, tableId, 'hands', hand),
};

const numberIn = (part = '') => (/^\d+$/.test(part) ? Number(part) : undefined);

function routeOf(hash: string): Route {
  const [, page, id, ...rest] = hash.split('/');
  if (id && (page === 'table' || page === 'results')) return { page, tableId: id };
  if (id && page === 'history') return { page, tableId: id, hand: numberIn(rest[0]) };
  if (id && (page === 'invitation' || page === 'link')) return { page, code: id };
  if (id && (page === 'tournament' || page === 'clock')) return { page, tournamentId: id };
  if (page === 'tournaments')
    return { page, tab: TOURNAMENT_TABS.find((tab) => tab === id) ?? 'registering' };
  if (id && page === 'club')
    return { page, clubId: id, tab: CLUB_TABS.find((tab) => tab === rest[0]) ?? 'home' };
  if (page === 'new-tournament') return { page, clubId: id || undefined };
  if (page === 'account' || page === 'clubs') return { page };
  if (page === 'games') return { page, tab: GAMES_TABS.find((tab) => tab === id) ?? 'tables' };
  if (page === 'desk') {
    const section = DESK_SECTIONS.find((name) => name === id) ?? 'players';
    return {
      page,
      section,
      id: rest[0] || undefined,
      hands: rest[1] === 'hands' ? { shown: numberIn(rest[2]) } : undefined,
    };
  }
  return { page: 'lobby', variant: LOBBY_TABS.find((name) => name === id) };
}

export const route = signal(routeOf(location.hash));

addEventListener('hashchange', () => {
  route.value = routeOf(location.hash);
});

export function tableShown(): string | undefined {
  const here = route.peek();
  return here.page === 'table' ? here.tableId : undefined;
}

/** The page's own address, without a route or a query. */
export function pageUrl(): string {
  return `${location.origin}${location.pathname}`;
}

/** Moves without leaving a step in the browser's history, and drops any query. */
export function redirect(hash: string): void {
  history.replaceState(null, '', `${pageUrl()}${hash}`);
  route.value = routeOf(hash);
}
