import { SECOND } from '../clock.ts';
import { openClient } from './client.ts';
import { runClubErrand } from './clubs/member.ts';
import { errandsOf, sit } from './errands.ts';
import { chooseEntropy, chooseMove, choosePreAction } from './moves.ts';
import { afterFinishing, decisionAt } from './tournaments/entrant.ts';

/** A guest who knows only what the room sends, and plays at random until the club closes. */
export function startPlayer(world, club, name) {
  const { clock, random } = world;
  const views = new Map();
  const takenTurns = new Map();
  const answered = new Set();
  const later = (ms, work) => clock.after(ms, () => club.isOpen && clock.spawn(work));

  function takeTurn(table) {
    const turn = table.you.turn.id;
    takenTurns.set(table.id, turn);
    // The long wait ends close to the deadline, on either side, so that the move races the timer.
    const toDeadline = Math.max(0, table.hand.turn.deadline - clock.now + random.between(-500, 1500));
    later(random.chance(0.02) ? toDeadline : random.between(10, 900), async () => {
      const fields = { turn, move: chooseMove(random, table), entropy: chooseEntropy(random, table) };
      const { code } = await client.send('act', table.id, fields);
      if (code === 'illegal-move') takeTurn(table);
    });
  }

  function see(snapshot) {
    const { tableId, version, table } = snapshot;
    const seen = views.get(tableId);
    if (version <= (seen?.version ?? 0)) return;
    views.set(tableId, snapshot);
    if (seen?.table.you && !table.you)
      later(
        random.between(0, SECOND),
        async () => views.get(tableId)?.table.you ?? client.send('unwatch', tableId),
      );
    if (table.settings.runItTwice && table.you && !seen?.table.you && random.chance(0.8))
      later(random.between(0, SECOND), () => client.send('runItTwice', tableId, { on: true }));
    if (table.floor && !club.tables.some(({ id }) => id === tableId))
      club.tables.push({ ...table.settings, id: tableId, buyIn: { min: 1, max: 100 } });
    const [question, answer] = decisionAt(player, table) ?? [];
    if (question && !answered.has(question)) {
      answered.add(question);
      later(random.between(100, 3 * SECOND), answer);
    }
    if (table.you?.turn && takenTurns.get(tableId) !== table.you.turn.id) takeTurn(table);
    else if (table.you?.preActions.length > 0 && random.chance(0.2))
      later(random.between(0, 600), () => client.send('preAct', tableId, choosePreAction(random, table)));
  }

  function onMessage(message) {
    if (message.type === 'snapshot') see(message);
    if (message.type === 'seated') later(random.between(0, 300), () => client.send('watch', message.tableId));
    if (message.type === 'finished')
      later(random.between(0, SECOND), () => afterFinishing(player, message.tournamentId));
    if (message.type !== 'seatOffered' || random.chance(0.3)) return;
    const table = club.tables.find(({ id }) => id === message.tableId);
    if (table) later(random.between(100, 4 * SECOND), () => sit(player, table.id, table));
  }

  const client = openClient(world, { onMessage, onReconnect: () => later(0, player.resume) });
  const player = {
    client,
    clock,
    random,
    club,
    hasFormats: world.hasFormats,
    views,
    hosted: [],
    entered: new Set(),
    seatedAt: () => [...views.values()].map(({ table }) => table).filter(({ you }) => you),

    async resume() {
      const { seats } = await client.get('/v1/me');
      for (const id of views.keys()) if (!seats.some(({ tableId }) => tableId === id)) views.delete(id);
      for (const { tableId } of seats) await client.send('watch', tableId);
    },
  };

  async function runErrand() {
    if (world.hasClubs && random.chance(0.6)) await runClubErrand(player);
    else await random.weighted(errandsOf(player, world.hasTournaments))();
    later(random.between(50, 2.5 * SECOND), runErrand);
  }

  later(random.between(0, 10 * SECOND), async () => {
    const guest = await client.post('/v1/guests', { name });
    Object.assign(client, { id: guest.player.id, token: guest.token });
    club.players.push(client);
    later(0, runErrand);
  });
  return client;
}
