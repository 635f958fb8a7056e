import { isHouseBot } from '../../../domain/protocol/house-bots.ts';
import type { OwnEntry } from '../../../domain/protocol/tournaments/tournament.ts';
import type { TournamentView } from '../../sdk/index.ts';
import { countdown, gameTitle, moment, tableName } from '../words/format.ts';
import { formatNames, limitTitle } from '../words/game-names.ts';
import { words } from '../words/language.ts';

/** Nearer than this, a start is counted down to. */
const SOON_MS = 3_600_000;

export function costOf({ entry, bounty }: TournamentView): number {
  return entry + (bounty?.amount ?? 0);
}

export function factsOf(tournament: TournamentView): string[] {
  const { tournaments: text } = words();
  const cost = costOf(tournament);
  return [
    gameTitle(tournament),
    limitTitle(tournament),
    ...formatNames(tournament),
    cost === 0 ? text.freeroll : text.costs(cost),
    ...(tournament.bounty ? [text.bountyKinds[tournament.bounty.progressive ? 'progressive' : 'plain']] : []),
  ].filter((fact) => fact !== tableName(tournament));
}

/** When it starts, how far it has got, or how it ended. */
export function stageOf(
  { status, startsAt, endedBy, level, creator, you }: TournamentView,
  now: number,
): string {
  const { tournaments: text, table } = words();
  if (endedBy) return status === 'running' || status === 'paused' ? text.ending : text.endings[endedBy];
  if (status === 'running') return table.level(level);
  if (status !== 'registering') return text.status[status];
  if (startsAt === null && isHouseBot(creator.id)) return you ? text.starting : text.houseStarts;
  if (startsAt === null) return text.hostStarts;
  if (startsAt <= now) return text.starting;
  return startsAt - now < SOON_MS
    ? text.startsIn(countdown(startsAt - now))
    : text.startsAt(moment(startsAt));
}

export function moneyOf({ remaining, payouts, you }: TournamentView): string {
  const { floor } = words();
  if (remaining > payouts.length) return floor.toTheMoney(remaining - payouts.length);
  return you?.status === 'playing' ? floor.inTheMoney : floor.moneyReached;
}

export function finishOf({ place, prize, bounties }: OwnEntry): string {
  const { floor } = words();
  return [
    place === null ? floor.out : floor.finished(place, prize),
    bounties > 0 && floor.bountiesWon(bounties),
  ]
    .filter(Boolean)
    .join(' ');
}
