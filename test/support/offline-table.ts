import { commitmentOf, decksOf, proverOf } from '../../domain/fairness/deck.ts';
import { HOUSE, playerActor } from '../../domain/log/actor.ts';
import { isRefusal } from '../../domain/refusal.ts';
import { roomSettingsSchema } from '../../domain/room-settings.ts';
import { decideTable } from '../../domain/table/decide.ts';
import { evolveTable } from '../../domain/table/evolve/table.ts';
import { houseRulesOf } from '../../domain/table/house-rules.ts';
import { tableKind } from '../../domain/table/kind.ts';
import { resolveSettings } from '../../domain/table/settings.ts';
import { eventsFor } from '../../domain/table/view/events.ts';
import { viewFor } from '../../domain/table/view/table.ts';
import { NAMED_BY_ID } from './driven-table.ts';

const BUY_IN = 400;

/**
 * The real table rules with seeded decks and no server, as clients see them. Players are `p0`, `p1` and so
 * on. A refusal throws.
 */
export function offlineTable(newTable, { seed = 'seed', onCommit = () => {} } = {}) {
  let table = null;
  let version = 0;
  let events = [];
  const players = Array.from({ length: newTable.seats }, (_, seat) => `p${seat}`);
  const view = (viewer) => viewFor(viewer, table, NAMED_BY_ID);

  function snapshot(viewer) {
    const seen = eventsFor(viewer, table, events, {
      prover: proverOf(`${seed} ${table.hand?.number}`),
      names: NAMED_BY_ID,
    });
    return { type: 'snapshot', tableId: 't', version, serverTime: 0, events: seen, table: view(viewer) };
  }

  function send(playerId, command) {
    version++;
    const decision = decideTable(table, command, {
      actor: playerId ? playerActor(playerId) : HOUSE,
      time: 0,
      rules: tableKind.rules,
      version,
      salt: `${seed} ${version}`,
      commitDeck: (hand, cards) => commitmentOf(`${seed} ${hand}`, 0, cards),
      decksOf: (hand, cut) => decksOf(`${seed} ${hand}`, cut),
    });
    if (isRefusal(decision)) throw new Error(`${JSON.stringify(command)} was refused: ${decision.message}`);
    events = decision;
    table = events.reduce(evolveTable, table);
    onCommit(snapshot);
  }

  function deal() {
    for (const { playerId, stack } of view('').seats) {
      if (stack === 0) send(playerId, { type: 'addChips', amount: BUY_IN, walletVersion: 0 });
    }
    send(null, { type: 'tick' });
  }

  /** `decide` is given a turn as the SDK would give it. Returns what each seat won or lost. */
  function playHand(decide) {
    const before = view('').seats.map(({ stack }) => stack || BUY_IN);
    deal();
    for (let hand = view('').hand; hand; hand = view('').hand) {
      const playerId = players[hand.turn.seat];
      const own = view(playerId);
      const { id, moves } = own.you.turn;
      send(playerId, { type: 'act', turn: id, move: decide({ id, moves, table: own }) });
    }
    return view('').seats.map(({ stack }, seat) => stack - before[seat]);
  }

  send('p0', {
    type: 'create',
    tableId: 't',
    creator: { id: 'p0', name: 'p0' },
    settings: resolveSettings(newTable),
    house: houseRulesOf(roomSettingsSchema.parse({ handPauseMs: 0, rakePercent: 0 })),
    invitationCode: null,
  });
  for (const name of players) send(name, { type: 'sit', name, buyIn: BUY_IN, walletVersion: 0 });
  return { players, snapshot, deal, playHand };
}

/** Checks, calls, brings in and stands pat. */
export function passiveMove({ moves }) {
  const { type } = moves.find((move) => move.type !== 'fold' && move.type !== 'raise');
  return type === 'draw' ? { type, discard: [] } : { type };
}
