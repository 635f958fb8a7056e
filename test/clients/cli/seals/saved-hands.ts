import { stayIn } from '../../../support/full-table.ts';
import { openSocket } from '../../../support/test-clients.ts';
import { testRoom } from '../../../support/test-room.ts';
import { accepted, openTable } from '../../../support/test-table.ts';

function shove(view) {
  const raise = view.you.turn.moves.find(({ type }) => type === 'raise');
  return raise ? { type: 'raise', to: raise.max } : stayIn(view);
}

const games = ['holdem', 'stud-hi-lo'].map((variant) => ({ variant, limit: 'fixed-limit' }));

/** A table's settings, how it is played, which hand is saved, and what that hand must have. */
export const KINDS_OF_HAND = {
  'a raked showdown': [{}, stayIn, 1, { rake: 1 }],
  'a draw': [{ variant: 'five-card-draw' }, stayIn, 1, { variant: 'five-card-draw' }],
  'a hand run twice': [{ runItTwice: true }, shove, 1, { boards: [{ length: 5 }, { length: 5 }] }],
  'a bomb pot on two boards': [
    { variant: 'five-card-omaha-hi-lo', bombPots: { everyHands: 2, ante: 20, boards: 2 } },
    stayIn,
    2,
    { bombPot: true, boards: [{ length: 5 }, { length: 5 }] },
  ],
  'the stud hand of a mix': [
    { variant: undefined, limit: undefined, mix: { games, handsEach: 1 } },
    stayIn,
    2,
    { variant: 'stud-hi-lo' },
  ],
};

async function speakingProtocol2(room, name) {
  const guest = await room.player(name);
  const http = (method, path, body) => guest.http(method, path, body, { 'tapis-protocol': '2' });
  return { ...(await openSocket(room, (await http('POST', '/v1/tickets')).body.url)), id: guest.id, http };
}

/** The hand as its first player would save it, and the room's keys. */
export async function savedHand([settings, choose, number]) {
  const room = testRoom();
  const players = [await speakingProtocol2(room, 'A'), await speakingProtocol2(room, 'B')];
  const table = await openTable(room, players[0], {
    seats: 2,
    stakes: { bigBlind: 10, ante: 1 },
    ...settings,
  });
  for (const player of players) {
    await table.sit(player);
    if (settings.runItTwice) accepted(await table.send(player, 'runItTwice', { on: true }));
  }
  for (let hand = 1; hand <= number; hand++) {
    await table.deal();
    while ((await table.view()).hand) {
      const { player, view, command } = await table.turn();
      accepted(await player.send(command(choose(view))));
    }
  }
  const { body: hand } = await players[0].http('GET', `/v1/tables/${table.id}/hands/${number}`);
  return { hand, keys: (await room.http('GET', '/v1/keys')).body.keys };
}

function changed(value) {
  if (typeof value === 'number') return value + 1;
  if (typeof value !== 'string') return value === null ? 1 : !value;
  if (/^[2-9TJQKA][cdhs]$/.test(value)) return `${value[0]}${value[1] === 'c' ? 'd' : 'c'}`;
  return `${value.startsWith('0') ? '1' : '0'}${value.slice(1)}`;
}

/** `[path, copy]` for each value changed and, with `removals`, for each field or item taken out. */
export function* singleEdits(value, { removals = false } = {}, path = []) {
  if (typeof value !== 'object' || value === null) return yield [path.join('.'), changed(value)];
  for (const [key, child] of Object.entries(value)) {
    const { [key]: _, ...without } = value;
    const isList = Array.isArray(value);
    if (removals) yield [`-${[...path, key].join('.')}`, isList ? Object.values(without) : without];
    for (const [where, edited] of singleEdits(child, { removals }, [...path, key]))
      yield [where, isList ? value.with(Number(key), edited) : { ...value, [key]: edited }];
  }
}

/** The players change places, with nothing else touched. */
export function swapped(hand) {
  const [a, b, ...rest] = hand.players;
  const as = (player, { playerId, name }) => ({ ...player, playerId, name });
  return { ...hand, players: [as(a, b), as(b, a), ...rest] };
}
