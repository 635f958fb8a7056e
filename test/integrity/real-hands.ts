import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { playersOf } from '../../domain/history/players.ts';
import { readHands } from '../../domain/history/replay.ts';
import { at, invariant } from '../../domain/invariant.ts';
import { seededRandom } from '../simulation/random.ts';
import { DUMP_WAYS, type Dump, type DumpWay, dumpingMove } from './cheats.ts';
import { type BotsHand, hasMoved } from './room.ts';
import type { Cheat } from './score.ts';
import { type Random, shuffled } from './spot.ts';
import { HOLDEM, playHand } from './table.ts';

export type NamedHand = Omit<BotsHand, 'end'>;

/** 5,012 hands that thirteen professionals and one program played honestly. `folder` is TAPIS_HANDS. */
export function pluribusHands(folder: string): NamedHand[] {
  return [...readHands(readFileSync(join(folder, 'real/pluribus.phhs'), 'utf8'))].map(({ played }) => {
    const players = played && playersOf(played.table, played.start.players.length);
    invariant(played && Array.isArray(players), 'every hand replays, and names its players');
    return { start: played.start, events: played.events, players: players.map(({ name }) => name) };
  });
}

const BIG_BLIND = 100;

function dumpAt(
  players: readonly string[],
  names: readonly string[],
  way: DumpWay,
  blinds: number,
  random: Random,
): NamedHand {
  const [giver, taker] = [players.indexOf(at(names, 0)), players.indexOf(at(names, 1))];
  const setup = { ...HOLDEM, bigBlind: BIG_BLIND, stacks: players.map(() => 100 * BIG_BLIND) };
  for (;;) {
    const street = random.pick(DUMP_WAYS[way].streets);
    const dump: Dump = { way, giver, taker, chips: blinds * BIG_BLIND, street, stage: 'waiting' };
    const dealt = playHand(setup, random, (spot) => dumpingMove(spot, dump, random) ?? spot.giveUp);
    if (hasMoved(dealt, dump)) return { ...dealt, players };
  }
}

/** Adds dumps for four pairs to real hands: ten each, or thirty small ones. Everyone else folds in them. */
export function withDumps(real: readonly NamedHand[], seed: string): { cheats: Cheat[]; hands: NamedHand[] } {
  const random = seededRandom(seed);
  const [cheats, hands]: [Cheat[], NamedHand[]] = [[], [...real]];
  for (const way of shuffled(random, Object.keys(DUMP_WAYS) as DumpWay[]).slice(0, 4)) {
    const isFree = (name: string) => cheats.every(({ names }) => !names.includes(name));
    const tables = real.filter(({ players }) => players.filter(isFree).length > 1);
    const names = shuffled(random, random.pick(tables).players.filter(isFree)).slice(0, 2);
    const shared = real.filter(({ players }) => names.every((name) => players.includes(name)));
    const [times, blinds] = way === 'raises small and folds' ? [30, 3] : [10, random.pick([15, 40, 98])];
    for (let done = 0; done < times; done++)
      hands.push(dumpAt(random.pick(shared).players, names, way, blinds, random));
    cheats.push({ kind: 'chip-dumping', names, labels: [way] });
  }
  return { cheats, hands };
}
