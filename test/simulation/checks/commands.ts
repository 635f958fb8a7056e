import { ensure, ONCE } from './violation.ts';

/** After these, a client knows nothing and asks again. */
export const RETRIED = new Set(['unavailable', 'internal-error', 'rate-limited']);

/** The others can be accepted and change nothing, as when a player who is sitting out sits out. */
const ALWAYS_RECORDED =
  /^(act|preAct|sit|addChips|callClock|close|chat)$|^POST .*\/(guests|tables|refill|ban|adjustments|close|tournaments|entries|withdrawal|rebuys|add-ons|start|cancel|clubs|seasons|expel|repeat)$/;

/** A player who cannot bet has no pre-action to clear. */
const isAlwaysRecorded = (request) =>
  ALWAYS_RECORDED.test(nameOf(request)) && request.command?.choice !== null;

const nameOf = ({ command, method, path }) => command?.action ?? `${method} ${path}`;
const describe = (request) => `${nameOf(request)} (${request.id})`;

/** An effect is traced to the request whose invocation wrote it, so this depends on no id or receipt. */
export function commandCheck() {
  const records = new WeakMap();
  /** The request that each of a roster's players made last. */
  const asked = new Map();
  function recordOf(request) {
    if (!records.has(request)) records.set(request, { effects: new Set() });
    return records.get(request);
  }

  function tookEffect(request, kind, now) {
    const record = recordOf(request);
    ensure(!record.effects.has(kind), ONCE, () => `${describe(request)} ran twice.`);
    ensure(!record.isAccepted, ONCE, () => `${describe(request)} ran after it had been answered.`);
    ensure(
      !record.refusal || request.attempts > 1,
      ONCE,
      () => `${describe(request)} ran after it was refused with ${record.refusal}.`,
    );
    record.effects.add(kind);
    record.landedAt = now;
  }

  return {
    committed({ stream, actor, command, events }, _item, request, now) {
      for (const { type, playerId } of events) {
        if (type === 'requestMade')
          asked.set(`${stream} ${playerId}`, actor.role === 'house' ? {} : recordOf(request));
        if (type === 'requestDeclined') asked.get(`${stream} ${playerId}`).isDeclined = true;
      }
      // An invitation has no receipt. A repeat admits nobody, though it may carry what had come due.
      const isIdle = command.type === 'acceptInvitation' && events[0].type !== 'invitationAccepted';
      // Nor has a watch, which lets a tournament's guest in or sits a no-show in, whatever its answer.
      if (actor.role !== 'house' && !isIdle && request.command?.action !== 'watch')
        tookEffect(request, stream.split('/')[0], now);
    },

    landed(writes, request, now) {
      if (writes.some(({ put }) => put?.pk.startsWith('chat#'))) tookEffect(request, 'chat', now);
    },

    sent({ request, message }) {
      // Somebody who has left a club is not shown its tournament again, even by a repeat.
      if (
        message.reason === 'not-member' &&
        request?.attempts > 1 &&
        request.path.startsWith('/v1/tournaments')
      )
        recordOf(request).isShutOut = true;
    },

    answered(request, code, askedAt) {
      const record = recordOf(request);
      if (code === undefined) {
        const isSaved = record.effects.size > 0 || !isAlwaysRecorded(request);
        ensure(isSaved, ONCE, () => `${describe(request)} was answered, and not saved.`);
        record.isAccepted = true;
      } else if (!RETRIED.has(code) && !isTurnedAwayAtTheDoor(request, code) && !record.isShutOut) {
        // Of two attempts under way at once, one can fairly be refused just before the other is accepted.
        const hasRun = record.landedAt < askedAt || (record.effects.size > 0 && request.attempts === 1);
        // A tournament declines a request after its roster has stored it, and sends the chips back.
        ensure(
          !hasRun || record.isDeclined,
          ONCE,
          () => `${describe(request)} had run, and was refused with ${code}.`,
        );
        record.refusal = code;
      }
    },
  };
}

/** A ban shuts the HTTP routes to a player, and a table's closing ends its invitation, repeat or not. */
function isTurnedAwayAtTheDoor({ path, attempts }, code) {
  return attempts > 1 && path !== undefined && (code === 'banned' || path === '/v1/invitations');
}
