import { at } from '../../invariant.ts';
import { sum } from '../../sum.ts';
import { type Gift, giftsOf, kindOf, takerOf } from '../moves/gifts.ts';
import { sizeOf, weaknessAt } from '../moves/grades.ts';
import { type Chance, chancesAt } from '../moves/habits.ts';
import { openingAt } from '../moves/openings.ts';
import { type Shares, startShares } from '../moves/shares.ts';
import type { Betting } from '../moves/turns.ts';
import type { HandPlace } from '../report.ts';
import { keep, type Pairing, type Profile, pairingOf } from './profiles.ts';
import { count } from './rates.ts';

interface Reading {
  readonly place: HandPlace;
  readonly betting: Betting;
  readonly shares: Shares;
  readonly players: readonly Profile[];
  pairing(player: number, opponent: number): Pairing;
}

/** Adds one hand to the profiles of its players, who are in dealing order. Nothing else of it is kept. */
export function addHand(players: readonly Profile[], betting: Betting, place: HandPlace): void {
  for (const one of players) for (const other of players) if (one !== other) pairingOf(one, other);
  const pairing = (player: number, opponent: number) => pairingOf(at(players, player), at(players, opponent));
  const reading = { place, betting, shares: startShares(), players, pairing };
  addLosses(reading);
  addPots(reading);
  addTurns(reading);
  for (const player of players.keys()) addGiving(reading, player);
}

/** Each loser's chips are shared among the winners, in proportion to what they won. */
function addLosses({ betting: { nets }, pairing }: Reading): void {
  const losses = sum(nets, (net) => Math.max(0, -net));
  for (const [loser, lost] of nets.entries())
    for (const [winner, won] of nets.entries())
      if (lost < 0 && won > 0) pairing(loser, winner).lost -= (lost * won) / losses;
}

function addUpTo(bySize: number[], blinds: number, amount: number): void {
  for (let size = sizeOf(blinds); size >= 0; size--) bySize[size] = at(bySize, size) + amount;
}

function addPots({ betting: { turns, end, stacks }, pairing }: Reading): void {
  const contenders = [...end.players.keys()].filter(
    (player) =>
      !at(end.players, player).folded || turns.some((turn) => turn.player === player && turn.move !== 'fold'),
  );
  for (const player of contenders)
    for (const other of contenders.filter((each) => each !== player)) {
      const depth = Math.min(at(stacks, player), at(stacks, other));
      addUpTo(pairing(player, other).pots, depth, 1 / (contenders.length - 1));
    }
}

function addTurns({ place, betting, shares, players, pairing }: Reading): void {
  function note(counts: 'habits' | 'openings', player: number, { situation, wasTaken, against }: Chance) {
    count(at(players, player)[counts], situation, wasTaken);
    for (const other of against) count(pairing(player, other)[counts], situation, wasTaken);
  }
  const quiet = new Map<Pairing, number>();
  for (const turn of betting.turns) {
    const { player, move } = turn;
    const taker = move === 'raise' ? takerOf(player, betting, shares) : undefined;
    for (const chance of chancesAt(turn, taker, shares)) note('habits', player, chance);
    const opening = openingAt(turn, shares);
    if (!opening) continue;
    note('openings', player, opening);
    // A player who bet later in the hand was only trapping.
    const weight = opening.wasTaken ? Number.NEGATIVE_INFINITY : opening.weight;
    for (const between of opening.against.map((other) => pairing(player, other)))
      quiet.set(between, (quiet.get(between) ?? 0) + weight);
  }
  for (const [{ quietHands }, weight] of quiet) if (weight > 0) keep(quietHands, { place, weight });
}

const weightOf = ({ blinds, grade }: Gift) => blinds / (1 + grade);

function addGiving({ place, betting, shares, players, pairing }: Reading, player: number): void {
  const last = betting.turns.findLast((turn) => turn.player === player);
  if (!last || sizeOf(last.after) < 0) return;
  const taker = takerOf(player, betting, shares);
  for (const other of taker === undefined ? last.opponents : [taker])
    addUpTo(pairing(player, other).risks, last.after, 1);

  if (taker === undefined) {
    const grade = last.isLeap ? weaknessAt(last, shares) : undefined;
    if (grade === undefined) return;
    const gift: Gift = { way: 'betting', grade, blinds: last.after, isSudden: true, isKnowing: true };
    for (const index of kindOf([gift]).patterns) at(players, player).uncalled.add(index);
    return;
  }
  const gifts = giftsOf(player, taker, betting, shares).sort((a, b) => weightOf(b) - weightOf(a));
  if (gifts.length === 0) return;
  const between = pairing(player, taker);
  const kind = kindOf(gifts);
  for (const index of kind.patterns) between.gifts.add(index);
  const exhibit = { place, kind, weight: weightOf(at(gifts, 0)) };
  // So many of each way are kept, since many small gifts must not be crowded out by a few large ones.
  keep(between.giftHands, exhibit, (other) => other.kind.way === kind.way);
}
