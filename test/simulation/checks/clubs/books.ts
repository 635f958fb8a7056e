/** What each club's log says so far, and which games are its own. The other checks of clubs read this. */
export function clubBooks({ clock, counts }) {
  const clubs = new Map();
  /** By the id of a table or a tournament. */
  const games = new Map();

  function open(id) {
    clubs.set(id, {
      id,
      footings: new Map(),
      /** When each player last stopped being a member, and a manager or the owner. */
      leftAt: new Map(),
      stoodDownAt: new Map(),
      /** The version in which each left. */
      leftIn: new Map(),
      ownerId: null,
      managerIds: new Set(),
      code: null,
      seasons: new Map(),
    });
  }

  function enterInClub(club, event, { command, version }) {
    const { type, playerId, from, to, season } = event;
    if (type === 'clubFounded' || type === 'codeChanged') club.code = event.code;
    if (type === 'footingChanged') {
      to === 'outsider' ? club.footings.delete(playerId) : club.footings.set(playerId, to);
      if (from === 'member') {
        club.leftAt.set(playerId, clock.now);
        club.leftIn.set(playerId, version);
      }
      if (from === 'member' || to === 'member') counts.add(`club member ${command.type}`);
    }
    if (type === 'managerNamed') club.managerIds.add(playerId);
    if (type === 'managerStoodDown') {
      club.managerIds.delete(playerId);
      club.stoodDownAt.set(playerId, clock.now);
    }
    if (type === 'ownerNamed' || type === 'clubClosed') {
      club.stoodDownAt.set(club.ownerId, clock.now);
      club.ownerId = playerId ?? null;
    }
    if (type === 'clubClosed') club.code = null;
    if (type === 'seasonAdded') club.seasons.set(season.id, season);
    if (type === 'seasonRemoved') club.seasons.delete(event.seasonId);
  }

  return {
    clubs,
    games,
    /** Of a table's, a tournament's or a roster's stream. */
    gameOf: (stream) => games.get(stream.split('/')[1].replace(/r\d+$/, '')),

    committed(commit) {
      const [kind, id] = commit.stream.split('/');
      const [{ type, settings }] = commit.events;
      if (type === 'clubFounded') open(id);
      if (kind === 'club') for (const event of commit.events) enterInClub(clubs.get(id), event, commit);
      if (type !== 'tableCreated' && type !== 'tournamentCreated') return;
      // A tournament's table is the club's whatever its own settings say.
      const club = games.get(settings.tournamentId)?.club ?? clubs.get(settings.clubId);
      if (club) games.set(id, { id, kind, club, settings });
    },
  };
}

export const isMember = (club, playerId) => club.footings.get(playerId) === 'member';

export const membersOf = (club) => [...club.footings.keys()].filter((id) => isMember(club, id));

export function roleIn(club, playerId) {
  if (playerId === club.ownerId) return 'owner';
  return club.managerIds.has(playerId) ? 'manager' : club.footings.get(playerId);
}
