import { type Profile, type Profiles, pairingOf, pairsIn } from './profiles.ts';

export interface Flow {
  /** The loser first. */
  readonly players: readonly [Profile, Profile];
  readonly blinds: number;
}

/** What the first lost to the second, less what they won back. It is below 0 if they came out ahead. */
export function netLoss(loser: Profile, winner: Profile): number {
  return pairingOf(loser, winner).lost - pairingOf(winner, loser).lost;
}

export function largestFlows(profiles: Profiles, most: number): Flow[] {
  return [...pairsIn(profiles)]
    .map(([one, other]): Flow => {
      const blinds = netLoss(one, other);
      return blinds > 0 ? { players: [one, other], blinds } : { players: [other, one], blinds: -blinds };
    })
    .filter(({ blinds }) => blinds >= 1)
    .sort((a, b) => b.blinds - a.blinds)
    .slice(0, most);
}
