import type { GiftKind } from '../moves/gifts.ts';
import { SIZES } from '../moves/grades.ts';
import type { HandPlace } from '../report.ts';
import { Counts } from './counts.ts';

/** The most hands that a finding lists. */
export const MOST_HANDS = 25;

/** A hand to look at. Each list keeps only those of most weight. */
export interface Exhibit {
  readonly place: HandPlace;
  readonly weight: number;
}

/** How one player plays against one opponent. Its size has a bound, however many hands they play. */
export interface Pairing {
  /** Pots that both contested, by the `SIZES` that their stacks allowed. One with two opponents is half a pot with each. */
  readonly pots: number[];
  /** By `SIZES`, hands in which the player risked that much, with any cards. */
  readonly risks: number[];
  /** Big blinds lost to this opponent, not counting those won back. */
  lost: number;
  /** Hands by `PATTERNS`. */
  readonly gifts: Counts;
  readonly habits: Counts;
  readonly openings: Counts;
  readonly giftHands: (Exhibit & { readonly kind: GiftKind })[];
  readonly quietHands: Exhibit[];
}

/** How one player plays against everyone. */
export interface Profile {
  readonly key: string;
  /** Whoever is in another's has the other in their own. */
  readonly against: Map<Profile, Pairing>;
  /** By `PATTERNS`, leaps with weak cards that nobody called. Each would have been a gift to whoever did. */
  readonly uncalled: Counts;
  readonly habits: Counts;
  readonly openings: Counts;
}

export type Profiles = Map<string, Profile>;

export function profileOf(profiles: Profiles, key: string): Profile {
  let profile = profiles.get(key);
  if (!profile) {
    profile = {
      key,
      against: new Map(),
      uncalled: new Counts(),
      habits: new Counts(),
      openings: new Counts(),
    };
    profiles.set(key, profile);
  }
  return profile;
}

export function pairingOf({ against }: Profile, opponent: Profile): Pairing {
  let pairing = against.get(opponent);
  if (!pairing) {
    pairing = {
      pots: SIZES.map(() => 0),
      risks: SIZES.map(() => 0),
      lost: 0,
      gifts: new Counts(),
      habits: new Counts(),
      openings: new Counts(),
      giftHands: [],
      quietHands: [],
    };
    against.set(opponent, pairing);
  }
  return pairing;
}

/** Each two players who were ever dealt in together, once. */
export function* pairsIn(profiles: Profiles): Generator<readonly [Profile, Profile]> {
  for (const one of profiles.values())
    for (const other of one.against.keys()) if (one.key < other.key) yield [one, other];
}

/** Adds a hand, and drops the lightest of those like it if there are too many. */
export function keep<Kept extends Exhibit>(list: Kept[], exhibit: Kept, isAlike = (_: Kept) => true): void {
  list.push(exhibit);
  const alike = list.filter(isAlike);
  if (alike.length <= MOST_HANDS) return;
  const lightest = alike.reduce((least, other) => (other.weight < least.weight ? other : least));
  list.splice(list.indexOf(lightest), 1);
}

export function heaviest(exhibits: readonly Exhibit[]): HandPlace[] {
  const places = exhibits.toSorted((a, b) => b.weight - a.weight).map(({ place }) => place);
  return [...new Set(places)].slice(0, MOST_HANDS);
}
