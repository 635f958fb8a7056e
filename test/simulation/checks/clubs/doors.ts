import { SECOND } from '../../clock.ts';
import { AUDITOR_ID } from '../cards.ts';
import { CLOSED, ensure } from '../violation.ts';
import { isMember, roleIn } from './books.ts';

/** A commit can be seen this long before the rest of its transaction. */
const LANDING_MS = SECOND;
/** These name a player's own past, and nobody who is at a table now. */
const OWN_RECORDS = /^\/v1\/(wallet|me)\b(?!\/(clubs|tournaments))/;
/** A repeat of one of these is given its first answer. */
const KEPT_ANSWERS = /^\/v1\/tables$|\/members\/|\/seasons$|\/tables\/\w+\/repeat$/;
const OUTSIDE_VIEW = ['id', 'name', 'role', 'invitationCode'];

/**
 * Every message and response is searched for the ids of clubs and their games, so a route that is new is checked too.
 * A right counts if its viewer had it at any time since the function that answers began.
 */
export function doorCheck({ clubs, games, gameOf }, { counts }, tournaments) {
  /** By game, each time that somebody sat there, and who was dealt each hand. */
  const stays = new Map();
  const dealt = new Map();

  const wasMember = (club, { viewer, since }) =>
    isMember(club, viewer) || club.leftAt.get(viewer) >= since - LANDING_MS;

  function wasSeated(game, { viewer, since, message: { version } }) {
    return (stays.get(game) ?? []).some(
      ({ playerId, first, last = Number.POSITIVE_INFINITY, leftAt = Number.POSITIVE_INFINITY }) =>
        playerId === viewer && (leftAt >= since - LANDING_MS || (first <= version && version <= last)),
    );
  }

  function hasPlayed(tournamentId, { viewer, path }) {
    const { hasStarted, field } = tournaments.books.get(tournamentId);
    if (path?.endsWith('/withdrawal')) return true;
    return hasStarted && (field.remaining.has(viewer) || field.finishes.has(viewer));
  }

  function isOwnRecord(game, { viewer, message, path = '', handNumber, request }) {
    if (handNumber) return dealt.get(game)?.[handNumber - 1]?.includes(viewer);
    if (path.startsWith('/v1/me/tables'))
      return message.items.every(({ id, players }) => id !== game.id || players.length === 0);
    // The cursor of a player's own list is the id of a tournament that they once entered.
    if (path.startsWith('/v1/me/tournaments')) return !JSON.stringify(message.items).includes(game.id);
    return (
      OWN_RECORDS.test(path) ||
      (request?.method === 'POST' && KEPT_ANSWERS.test(path)) ||
      ['removed', 'seatOffered', 'wallet'].includes(message.type)
    );
  }

  function checkGame(game, outgoing) {
    const { viewer, path, message } = outgoing;
    if (wasMember(game.club, outgoing)) return;
    const tournamentId = game.kind === 'tournament' ? game.id : game.settings.tournamentId;
    // A tournament names its tables, and a table its tournament, but playing in it is no right to watch them all.
    const isAtTable = game.kind === 'table' && (outgoing.stream !== undefined || message.type === 'chat');
    const isAllowed =
      game.club.leftAt.has(viewer) &&
      (isOwnRecord(game, outgoing) ||
        wasSeated(game, outgoing) ||
        (tournamentId && !isAtTable && hasPlayed(tournamentId, outgoing)));
    ensure(
      isAllowed,
      CLOSED,
      () => `${viewer}, who is not a member, was sent ${path ?? message.type} of ${game.kind} ${game.id}.`,
    );
  }

  function checkClub(club, outgoing) {
    const { viewer, text, message, path = '', since, request } = outgoing;
    const wasManaging =
      /owner|manager/.test(roleIn(club, viewer)) || club.stoodDownAt.get(viewer) >= since - LANDING_MS;
    const isKept = request?.method === 'POST' && KEPT_ANSWERS.test(path) && club.leftAt.has(viewer);
    const isForManagers =
      text.includes(`"${club.code}"`) || (path.includes('/members?') && text.includes('"applicant"'));
    ensure(wasManaging || !isForManagers, CLOSED, () => `${viewer}, who is no manager, was sent ${path}.`);
    if (wasMember(club, outgoing) || isKept || !/^\/v1\/(me\/)?club/.test(path)) return;
    const view = path === '/v1/me/clubs' ? message.items.find(({ id }) => id === club.id) : message;
    ensure(
      Object.keys(view).every((key) => OUTSIDE_VIEW.includes(key)),
      CLOSED,
      () => `${viewer}, who is not a member, was sent ${path}.`,
    );
  }

  return {
    committed({ stream, version, events }, _item, _request, now) {
      const game = gameOf(stream);
      if (game?.kind !== 'table') return;
      if (version === 1) for (const lists of [stays, dealt]) lists.set(game, []);
      for (const { type, playerId, players } of events) {
        if (type === 'playerSat') stays.get(game).push({ playerId, first: version });
        if (type === 'handStarted') dealt.get(game).push(players.map((player) => player.playerId));
        if (type !== 'playerLeft') continue;
        const stay = stays.get(game).findLast((each) => each.playerId === playerId);
        Object.assign(stay, { last: version, leftAt: now });
      }
    },

    sent(outgoing) {
      const { viewer, text, message, path = '' } = outgoing;
      if (clubs.size === 0 || viewer === AUDITOR_ID || viewer?.startsWith('operator:')) return;
      if (message.reason) counts.add(`turned away as ${message.reason}`);
      if (message.code) return;
      for (const id of new Set(`${path} ${text}`.match(/\w{16,}/g))) {
        if (games.has(id)) checkGame(games.get(id), outgoing);
        if (clubs.has(id)) checkClub(clubs.get(id), outgoing);
      }
    },
  };
}
