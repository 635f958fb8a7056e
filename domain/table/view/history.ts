import { proverOf } from '../../fairness/deck.ts';
import { procedureOf } from '../../fairness/procedure.ts';
import { at, invariant } from '../../invariant.ts';
import type { Commit } from '../../log/commit.ts';
import type { Names } from '../../protocol/names.ts';
import type { HandHistory, HandSummary } from '../../protocol/play/hand-history.ts';
import type { TableCommand } from '../commands.ts';
import { latestGame } from '../dealing/games.ts';
import { resultOf } from '../dealing/result.ts';
import { isHandEvent, type TableEvent } from '../events.ts';
import { latestHand } from '../facts.ts';
import type { Table } from '../state.ts';
import { AUDITOR, type Viewer } from './cards.ts';
import { eventsFor } from './events.ts';
import { tournamentHandOf } from './floor.ts';

/** A finished hand: its commits from the first on, and the table as the last of them left it. */
export interface PlayedHand {
  readonly table: Table;
  readonly commits: readonly Commit<TableCommand, TableEvent>[];
  readonly secret: string;
}

/** Of the table's latest hand, which must be over. */
export function summaryOf(table: Table, names: Names): HandSummary {
  const hand = latestHand(table);
  invariant(hand.play.phase === 'over', 'only a finished hand has a history');
  const { number, game, bombPot, board, boards, rake, awards } = resultOf(hand);
  const players = hand.players.map(({ seat, playerId, startingStack }, place) => ({
    seat,
    playerId,
    name: names(playerId),
    startingStack,
    finishingStack: at(hand.play.players, place).stack,
  }));
  return {
    number,
    startedAt: hand.startedAt,
    players,
    ...game,
    ...(bombPot && { bombPot }),
    board,
    ...(boards && { boards }),
    rake,
    awards,
  };
}

function isPartOfHand(event: TableEvent): boolean {
  return (
    isHandEvent(event) ||
    event.type === 'handStarted' ||
    event.type === 'timedOut' ||
    event.type === 'clockCalled'
  );
}

export function historyFor(
  viewer: Viewer,
  { table, commits, secret }: PlayedHand,
  names: Names,
): HandHistory {
  const { rotation, players, play } = latestHand(table);
  const { variant, limit, stakes } = latestGame(table);
  const { name, seats, maxRaises, buttonBlind, sitAndGo } = table.settings;
  const recorded = commits.flatMap((commit) => commit.events);
  const events = recorded.filter(isPartOfHand);
  const finishers = recorded
    .filter((event) => event.type === 'playerFinished')
    .map(({ playerId, place, prize }) => ({ playerId, name: names(playerId), place, prize }));
  // A checker from before mixes takes every hand for the table's first game, and must not judge the others.
  const procedure = variant === table.settings.variant ? procedureOf(play) : 2;
  const level = table.tournament?.level ?? 1;
  return {
    ...summaryOf(table, names),
    tableId: table.id,
    tableName: name,
    variant,
    limit,
    seats,
    stakes,
    maxRaises,
    wholeRaises: play.rules.wholeRaises,
    buttonBlind,
    sitAndGo: sitAndGo && { entry: sitAndGo.entry, level, finishers },
    ...(table.floor && { tournament: { ...tournamentHandOf(table, recorded), level, finishers } }),
    button: rotation?.button ?? null,
    viewerSeat: players.find(({ playerId }) => playerId === viewer)?.seat ?? null,
    seesAllCards: viewer === AUDITOR,
    ...(procedure && { procedure }),
    events: eventsFor(viewer, table, events, { prover: proverOf(secret), names }),
  };
}
