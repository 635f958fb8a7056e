import type { HandEvent } from '../hand/events.ts';
import { variantOf } from '../hand/facts.ts';
import type { Hand } from '../hand/state.ts';
import { at } from '../invariant.ts';
import { sum } from '../sum.ts';
import { dumpingMessage, softPlayMessage } from './messages.ts';
import { SIZES } from './moves/grades.ts';
import { bettingOf } from './moves/turns.ts';
import { addHand } from './pairs/add-hand.ts';
import { findDumping } from './pairs/dumping.ts';
import { largestFlows, netLoss } from './pairs/flows.ts';
import { type Profile, type Profiles, profileOf } from './pairs/profiles.ts';
import { findSoftPlay } from './pairs/soft-play.ts';
import type { Finding, HandPlace, Person, Report } from './report.ts';

/** With every card known. */
export interface FinishedHand {
  readonly place: HandPlace;
  /** In dealing order. Each is a key that is the same for one player in every hand. */
  readonly players: readonly string[];
  readonly start: Hand;
  readonly events: readonly HandEvent[];
}

/** Who a key stands for. `label` is what a report's `players` calls them. */
export type Identify = (key: string) => Person & { readonly label: string };

export interface Review {
  add(hand: FinishedHand): void;
  /** `identify` is given the keys that the report will name. */
  report(identify: (keys: readonly string[]) => Identify | Promise<Identify>): Promise<Report>;
}

/**
 * Among n pairs, chance alone gives one a surprise of about ln n, so a finding needs that and this much more.
 * Dumping pays for the many patterns that it is looked for in.
 */
const MARGINS = { dumping: 4.5, softPlay: 4 };
const MOST_FLOWS = 12;

const rounded = (figure: number) => Math.round(10 * figure) / 10;

/** Takes hands in any order, and keeps a bounded record of each pair. */
export function startReview(): Review {
  const profiles: Profiles = new Map();
  const read = { hands: 0, drawHands: 0 };
  return {
    add({ place, players, start, events }) {
      read.hands++;
      if (variantOf(start).streets.some(({ draw }) => draw)) read.drawHands++;
      addHand(
        players.map((key) => profileOf(profiles, key)),
        bettingOf(start, events),
        place,
      );
    },
    async report(identify) {
      const pairs = sum([...profiles.values()], ({ against }) => against.size) / 2;
      const threshold = (kind: keyof typeof MARGINS) => Math.log(pairs) + MARGINS[kind];
      const dumps = findDumping(profiles, threshold('dumping'));
      const softPairs = findSoftPlay(profiles, threshold('softPlay'));
      const flows = largestFlows(profiles, MOST_FLOWS);
      const keys = [...dumps, ...softPairs, ...flows].flatMap(({ players }) => players.map(({ key }) => key));
      const who = await identify([...new Set(keys)]);

      const namesOf = (players: readonly Profile[]) => players.map(({ key }) => who(key).name);
      const figuresOf = (found: (typeof dumps | typeof softPairs)[number], kind: keyof typeof MARGINS) => ({
        hands: found.hands,
        strength: rounded((found.surprise - threshold(kind)) / Math.LN10),
        times: found.times,
        expected: rounded(found.expected),
      });
      const findings: Finding[] = [
        ...dumps.map((found) => {
          const atLeast = at(SIZES, found.pattern.size);
          const message = dumpingMessage(namesOf(found.players), found, atLeast);
          const figures = { ...figuresOf(found, 'dumping'), way: found.pattern.way, atLeast };
          return { kind: 'chip-dumping' as const, ...pairOf(found.players, who), message, ...figures };
        }),
        ...softPairs.map((found) => {
          const message = softPlayMessage(namesOf(found.players), found);
          const figures = { ...figuresOf(found, 'softPlay'), chances: found.chances };
          return { kind: 'soft-play' as const, ...pairOf(found.players, who), message, ...figures };
        }),
      ];
      return {
        hands: read.hands,
        findings: findings.sort((a, b) => b.strength - a.strength),
        leftOut: 0,
        drawHands: read.drawHands,
        pairs,
        flows: flows.map(({ players }) => pairOf(players, who)),
      };
    },
  };
}

function pairOf([one, other]: readonly [Profile, Profile], who: Identify): Report['flows'][number] {
  const [{ label: first, ...loser }, { label: second, ...winner }] = [who(one.key), who(other.key)];
  return { players: [first, second], people: [loser, winner], bigBlinds: rounded(netLoss(one, other)) };
}
