import { total } from '../total.ts';
import { standingsOf } from '../tournaments/standings.ts';
import { ensure, STANDINGS } from '../violation.ts';
import { membersOf } from './books.ts';

const FIGURES = ['points', 'tournaments', 'wins', 'hands', 'net', 'dealt', 'showdowns'];
/** Points are shown to two places. */
const ROUNDING = 0.00501;

const isWithin = ({ startsAt, endsAt }, time) => startsAt <= time && time < endsAt;

function pointsFor(place, places, entries) {
  const scoring = entries >= 4 ? Math.floor(0.34 * entries + 1e-9) : 0;
  const worth = (rank) => (rank <= scoring ? rank ** -0.5 : 0);
  const tied = places.filter((other) => other === place).length;
  const span = (first, length) => total(Array.from({ length }, (_, index) => worth(first + index)));
  return scoring && (entries * span(place, tied)) / span(1, scoring) / tied;
}

/**
 * Every hand and tournament that has ended in a club, as `{ club, time, lost, rows }`. `lost` is what left the players:
 * the rake, less any prize that the room added. A hand's nets come from the stacks, and a tournament's from the wallets.
 */
export function resultBook({ games, gameOf }, { counts }, { chips, tournaments }) {
  const results = [];
  const hands = new Map();
  /** By game, what each wallet has gained, and how it has ended so far. */
  const contests = new Map();

  function contestOf(game) {
    if (!contests.has(game)) contests.set(game, { nets: new Map(), finishers: [], granted: 0 });
    return contests.get(game);
  }

  function enterInWallet({ type, playerId, tableId, tournamentId, transfer }) {
    const game = games.get(tableId ?? tournamentId);
    if (!game) return;
    const { nets } = contestOf(game);
    nets.set(playerId, (nets.get(playerId) ?? 0) + (type === 'chipsSent' ? -1 : 1) * transfer.amount);
  }

  function endHand({ id, club, settings }, time) {
    const { number, players, rules, folded, rake } = hands.get(id);
    const isCash = !settings.sitAndGo && !settings.tournamentId;
    const stacks = chips.tables.get(`table/${id}`).results[number - 1];
    const isShowdown = players.length - folded.size > 1 && !rules.bombPot;
    const rows = players.map(({ playerId, stack }, player) => ({
      playerId,
      dealt: 1,
      showdowns: Number(isShowdown && !folded.has(player)),
      ...(isCash && { hands: 1, net: stacks[player] - stack }),
    }));
    results.push({ club, time, lost: rake, rows });
    if (isCash) counts.add('club cash hand');
    if ([...club.seasons.values()].some((season) => isWithin(season, time)))
      counts.add('season added before play');
  }

  function enterInGame(game, event, time) {
    const { type } = event;
    if (type === 'handStarted') hands.set(game.id, { ...event, folded: new Set(), rake: 0 });
    if (type === 'folded') hands.get(game.id).folded.add(event.player);
    if (type === 'potAwarded') hands.get(game.id).rake += event.rake;
    if (type === 'handEnded') endHand(game, time);
    if (type === 'playerFinished') contestOf(game).finishers.push(event);
    if (type === 'prizeGranted') contestOf(game).granted += event.amount;
    if (type === (game.kind === 'table' ? 'tableClosed' : 'endingStarted')) endContest(game, time);
  }

  /** Its result is complete only once it has paid, but a run must know now what it has met. */
  function endContest(game, time) {
    contestOf(game).time = time;
    const book = game.kind === 'tournament' && tournaments.books.get(game.id);
    const entries = book ? book.hasStarted && book.field.entries : contestOf(game).finishers.length;
    if (!entries || game.settings.tournamentId) return;
    counts.add(book ? 'club tournament' : 'club sit-and-go');
    if (entries >= 4) counts.add('club game for points');
  }

  function addSeason(stream, season) {
    if (results.some(({ club, time }) => stream === `club/${club.id}` && isWithin(season, time)))
      counts.add('season added after play');
  }

  function contestResult([{ id, kind, club, settings }, { nets, finishers, granted, time }]) {
    const book = kind === 'tournament' && tournaments.books.get(id);
    const placed = book ? standingsOf(book) : settings.sitAndGo ? finishers : [];
    if (placed.length === 0) return [];
    const entries = book ? book.field.entries : placed.length;
    const places = placed.map(({ place }) => place);
    const rows = [
      ...[...nets].map(([playerId, net]) => ({ playerId, net })).filter(({ net }) => net !== 0),
      ...placed.map(({ playerId, place }) => ({
        playerId,
        tournaments: 1,
        wins: Number(place === 1),
        points: pointsFor(place, places, entries),
      })),
    ];
    return { club, time, lost: -granted, rows };
  }

  return {
    all: () => [...results, ...[...contests].flatMap(contestResult)],

    committed({ stream, time, events }) {
      const game = gameOf(stream);
      for (const event of events) {
        if (stream.startsWith('wallet/')) enterInWallet(event);
        else if (event.type === 'seasonAdded') addSeason(stream, event.season);
        else if (game) enterInGame(game, event, time);
      }
    },
  };
}

/** A club's standings for all time and for each season, against the sums of its results. */
export async function checkClubStandings(club, results, readAll) {
  const allTime = { id: '', startsAt: 0, endsAt: Number.POSITIVE_INFINITY };
  for (const { id, ...span } of [allTime, ...club.seasons.values()]) {
    const within = results.filter((each) => each.club === club && isWithin(span, each.time));
    const booked = within.flatMap(({ rows }) => rows);
    const told = await readAll(`/v1/clubs/${club.id}/standings?limit=10&season=${id}`);
    const what = `The standings of club ${club.id} for ${id ? `season ${id}` : 'all time'}`;

    const [net, lost] = [total(told.map((row) => row.net)), total(within.map((each) => each.lost))];
    ensure(net + lost === 0, STANDINGS, () => `${what} add up to ${net}, with ${lost} raked.`);
    const expected = [...new Set([...membersOf(club), ...booked.map(({ playerId }) => playerId)])].sort();
    const listed = told.map(({ playerId }) => playerId).sort();
    ensure(`${listed}` === `${expected}`, STANDINGS, () => `${what} list ${listed}, and not ${expected}.`);
    for (const { playerId, stats, ...row } of told) {
      const shown = { ...row, dealt: stats?.hands, showdowns: stats?.wonAtShowdown.chances };
      for (const figure of FIGURES.filter((each) => shown[each] !== undefined)) {
        const sum = total(booked.map((each) => (each.playerId === playerId && each[figure]) || 0));
        ensure(
          Math.abs(shown[figure] - sum) < ROUNDING,
          STANDINGS,
          () => `${what} give ${playerId} ${shown[figure]} ${figure}, and the log ${sum}.`,
        );
      }
    }
  }
}
