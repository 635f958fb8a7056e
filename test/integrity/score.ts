import type { Finding, Report } from '../../domain/integrity/report.ts';
import { type FinishedHand, startReview } from '../../domain/integrity/review.ts';
import type { Planted } from './room.ts';

/** Who cheated and how, the giver first. `label` groups cheats in the figures. */
export interface Cheat {
  readonly kind: Finding['kind'];
  readonly names: readonly string[];
  readonly labels: readonly string[];
}

export interface Score {
  readonly hands: number;
  readonly honestPairs: number;
  readonly falseAlarms: readonly Finding[];
  readonly cheats: readonly (Cheat & { readonly isFound: boolean })[];
}

export function cheatOf(planted: Planted): Cheat {
  const { kind, way, bots } = planted;
  const size =
    planted.kind === 'chip-dumping'
      ? [planted.blinds < 10 ? '3 to 6 big blinds' : `${planted.blinds} big blinds`]
      : [];
  return { kind, names: bots.map(({ name }) => name), labels: [way, ...size] };
}

export function reportOn(hands: Iterable<Omit<FinishedHand, 'place'>>): Promise<Report> {
  const review = startReview();
  let number = 0;
  for (const hand of hands) review.add({ ...hand, place: { hand: ++number } });
  return review.report(() => (name) => ({ label: name, name }));
}

/** A cheat is found only by a finding of the right kind, and for a dump the right way round. */
export function scoreOf({ hands, pairs, findings }: Report, cheats: readonly Cheat[]): Score {
  const isAbout = ({ players }: Finding, { names }: Cheat) => players.every((name) => names.includes(name));
  const finds = (finding: Finding, cheat: Cheat) =>
    finding.kind === cheat.kind &&
    isAbout(finding, cheat) &&
    (cheat.kind === 'soft-play' || finding.players[0] === cheat.names[0]);
  return {
    hands,
    honestPairs: pairs - cheats.length,
    falseAlarms: findings.filter((finding) => !cheats.some((cheat) => isAbout(finding, cheat))),
    cheats: cheats.map((cheat) => ({ ...cheat, isFound: findings.some((finding) => finds(finding, cheat)) })),
  };
}
