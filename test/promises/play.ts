// Play through any Tapis SDK. Nothing here imports today's code, so the release can be driven with it too.

export function stayIn({ table: { seats, you }, moves }) {
  const { type } = moves.find((move) => move.type !== 'fold' && move.type !== 'raise');
  if (type !== 'draw') return { type };
  return { type, discard: seats.find(({ seat }) => seat === you.seat).cards.slice(0, 2) };
}

export function shove({ moves }) {
  const raise = moves.findLast(({ type }) => type === 'raise');
  return raise ? { type: 'raise', to: raise.max } : { type: 'call' };
}

export function cashTable(variant, limit, more = {}) {
  const stakes = /stud|razz/.test(variant) ? { ante: 1, bringIn: 2, smallBet: 4 } : { bigBlind: 4 };
  return { variant, limit, seats: 3, stakes, ...more };
}

/** A client with its id and an open connection. `errors` has all that the SDK could not read or trust. */
export async function connected(client) {
  const [{ player }, line] = [await client.me(), await client.connect()];
  const errors = [];
  line.on('error', (error) => errors.push(error));
  return { id: player.id, client, line, errors };
}

/** The turn that is open at a table, with its player. Undefined between hands. */
export async function turnAt(tableId, players) {
  for (const player of players) {
    const table = await player.line.watch(tableId);
    if (table.you?.turn) return { ...table.you.turn, table, player };
  }
  return undefined;
}

export async function move(tableId, players, choose = stayIn) {
  const turn = await turnAt(tableId, players);
  await turn.player.line.act(tableId, turn.id, choose(turn));
}

/** Plays the hand in progress, or else the next one, and returns its number. */
export async function playHand(tableId, players, choose = stayIn) {
  const [{ line }] = players;
  await line.watch(tableId);
  const { number } = (await line.waitFor(tableId, ({ hand }) => hand)).hand;
  while ((await line.watch(tableId)).hand?.number === number) await move(tableId, players, choose);
  return number;
}

/** The host pauses during the hand, so the table is left with its players and no other is dealt. */
export async function playOneAndPause(tableId, players, choose = stayIn) {
  const [{ line }] = players;
  await line.watch(tableId);
  await line.waitFor(tableId, ({ hand }) => hand);
  await line.host.pause(tableId);
  return playHand(tableId, players, choose);
}

/** The first player is its host. The table is paused while they sit, so that all are in its first hand. */
export async function seatedTable(players, settings, buyIn = 100) {
  const [host] = players;
  const created = await host.client.createTable(settings);
  if (!settings.sitAndGo) await host.line.host.pause(created.id);
  for (const { client, line } of players) {
    if (settings.private) await client.acceptInvitation(created.invitationCode);
    await line.sit(created.id, { buyIn });
  }
  if (!settings.sitAndGo) await host.line.host.resume(created.id);
  return created;
}

export async function everyItem(pages) {
  const items = [];
  for await (const item of pages) items.push(item);
  return items;
}
