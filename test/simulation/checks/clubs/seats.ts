import { SECOND } from '../../clock.ts';
import { CLOSED, ensure } from '../violation.ts';
import { isMember } from './books.ts';

/** The request that expels a member also sees them out, and failing that the next sweep does. */
const BY_REQUEST_MS = 6 * SECOND;
const BY_SWEEP_MS = 70 * SECOND;
const AFTERMATH_MS = 20 * SECOND;

/** Only a member takes a place in a club's game, and a former one keeps it only in a tournament that has started. */
export function seatCheck({ gameOf }, { clock, faults, counts, table }) {
  /** By game, the places that a player must give up on leaving the club. */
  const places = new Map();
  const sitters = new Map();

  function ensureMember({ club }, playerId, where) {
    ensure(isMember(club, playerId), CLOSED, () => `${where} lets in ${playerId}, who is not a member.`);
  }

  function enter(game, event, where) {
    const { type, seat, kind } = event;
    const playerId = event.playerId ?? event.player?.id ?? sitters.get(`${game.id} ${seat}`);
    const held = places.get(game);
    const isEntry = type === 'requestMade' && kind === 'entry';
    if (type === 'playerSat') sitters.set(`${game.id} ${seat}`, playerId);
    if (type === 'playerSat' || type === 'waitlistJoined' || isEntry) ensureMember(game, playerId, where);
    if (type === 'playerSat' || type === 'waitlistJoined' || type === 'entryTaken') held?.add(playerId);
    if (type === 'requestMade' && kind === 'withdrawal') held?.delete(playerId);
    if (['leavingStarted', 'playerLeft', 'waitlistLeft', 'holdLapsed'].includes(type)) {
      if (held?.delete(playerId) && !isMember(game.club, playerId)) counts.add('former member seen out');
    }
    if (['tournamentStarted', 'playStarted', 'closingStarted', 'endingStarted'].includes(type))
      places.delete(game);
  }

  function* overstayers() {
    for (const [{ id, club }, held] of places)
      for (const playerId of held) if (!isMember(club, playerId)) yield { id, club, playerId };
  }

  return {
    committed({ stream, version, actor, events }) {
      const game = gameOf(stream);
      if (!game || game.settings.tournamentId) return;
      const where = `${stream}@${version}`;
      if (version === 1 && !stream.startsWith('roster/')) {
        places.set(game, new Set());
        if (actor.role === 'player') ensureMember(game, actor.id, where);
      }
      for (const event of events) enter(game, event, where);
    },

    secondPassed() {
      for (const { id, club, playerId } of overstayers()) {
        const leftAt = club.leftAt.get(playerId);
        const limit =
          faults.lastAt < leftAt - AFTERMATH_MS
            ? leftAt + BY_REQUEST_MS
            : Math.max(leftAt, faults.lastAt) + BY_SWEEP_MS;
        ensure(clock.now <= limit, CLOSED, () => `${playerId} has left the club, and has a place in ${id}.`);
      }
    },

    /** Once the room has struck the chore off, nothing else would free the place. */
    landed(writes) {
      for (const write of writes) {
        const chore = write.delete?.pk.startsWith('club-chores') && table.get(write.delete);
        const isLatest = (club) => chore.sk === `${club.id}@${club.leftIn.get(chore.leaverId)}`;
        const kept =
          chore &&
          [...overstayers()].find(({ club, playerId }) => playerId === chore.leaverId && isLatest(club));
        ensure(!kept, CLOSED, () => `${kept.playerId} was seen out, and still has a place in ${kept.id}.`);
      }
    },
  };
}
