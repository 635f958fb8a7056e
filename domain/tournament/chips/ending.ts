import { survivorsShares } from '../../contest/early-stop.ts';
import { at, invariant } from '../../invariant.ts';
import { isOperator } from '../../log/actor.ts';
import { sum } from '../../sum.ts';
import { luggageOf } from '../../table/floor/messages.ts';
import { secondsToMs } from '../../time.ts';
import { type TournamentDraft, tellPlayer, tellRoster } from '../draft.ts';
import { costOfEntry, isRegistrationOpen, rosterNumberOf } from '../facts.ts';
import type { RosterRow, Tournament } from '../state.ts';

// However it ends, every table gives up its players, and what is left of the pool is shared among them. A champion is
// the only survivor.

/** Each is some 30 bytes of a commit. */
const SURVIVORS_AT_ONCE = 600;

/** With one player left. If a re-entry could still be bought, the last to bust has as long to decide as for a rebuy. */
export function endIfWon(draft: TournamentDraft, now: number): void {
  const { remaining, fallen, endedBy, aloneUntil, settings } = draft.state;
  if (endedBy || remaining - fallen.length > 1) return;
  const mayWait = settings.reEntries > 0 && isRegistrationOpen(draft.state, now);
  if (aloneUntil === null ? !mayWait : aloneUntil <= now)
    draft.emit({ type: 'endingStarted', cause: 'won', at: now });
  else if (aloneUntil === null)
    draft.emit({ type: 'leftAlone', until: now + secondsToMs(settings.rebuySeconds) });
}

export function countSurvivors(draft: TournamentDraft): void {
  for (const traveller of draft.travellers.splice(0)) {
    const { playerId } = traveller;
    const { stack, bounty } = luggageOf(traveller, draft.state.settings, 0);
    draft.emit({ type: 'playerSurvived', playerId, roster: rosterNumberOf(draft.state, playerId), stack });
    if (bounty > 0) draft.emit({ type: 'bountyPaid', playerId, amount: bounty });
    tellPlayer(draft, { type: 'survive', playerId, stack, chips: bounty });
  }
}

/** A place and a prize for each stack, in the same order. Equal stacks share a place, and the first has any odd chip. */
export function resultsOf(stacks: readonly number[], payouts: readonly number[]) {
  const ranked = [...stacks.entries()].sort(([, a], [, b]) => b - a);
  const prizes = survivorsShares(
    ranked.map(([, stack]) => stack),
    payouts,
  );
  const results = stacks.map(() => ({ place: 0, prize: 0 }));
  let place = 0;
  for (const [rank, [index, stack]] of ranked.entries()) {
    if (stack !== ranked[rank - 1]?.[1]) place = rank + 1;
    results[index] = { place, prize: at(prizes, rank) };
  }
  return results;
}

/** The rosters that can be told their share now. */
export function rostersToSettle(tournament: Tournament): RosterRow[] {
  const { endedBy, isClosed, clock, payouts, tables, fallen, rosters } = tournament;
  const isCounted =
    !clock || (payouts !== null && fallen.length === 0 && tables.every(({ size }) => size === 0));
  return endedBy && !isClosed && isCounted ? rosters.filter(({ stage }) => stage === 'open') : [];
}

function refundEntries(draft: TournamentDraft, rosters: readonly RosterRow[]): void {
  for (const { number: roster, starters: count } of rosters) {
    draft.emit({ type: 'entriesReturned', roster, count });
    draft.emit({ type: 'settlingStarted', roster, prizes: 0 });
    tellRoster(draft, roster, { type: 'callOff', chips: count * costOfEntry(draft.state.settings) });
  }
}

function shareOut(draft: TournamentDraft, payouts: readonly number[]): void {
  const { rosters, issued, remaining, entries } = draft.state;
  const stacks = rosters.flatMap(({ survivors }) => survivors);
  invariant(stacks.length === remaining, 'everyone who was not placed has survived');
  invariant(sum(stacks, (stack) => stack) === issued, "the survivors' stacks are all that were issued");
  const untold = resultsOf(stacks, payouts);
  let told = 0;
  for (const { number: roster, survivors, stage } of rosters) {
    const results = untold.splice(0, survivors.length);
    if (stage !== 'open' || told >= SURVIVORS_AT_ONCE) continue;
    told += results.length;
    const chips = sum(results, ({ prize }) => prize);
    draft.emit({ type: 'settlingStarted', roster, prizes: chips });
    tellRoster(draft, roster, { type: 'shareOut', results, entries, chips });
  }
}

/** Follows the commit in which the end is decided. Until then, the host's wallet counts an added prize as in play. */
export function releaseAddedPrize(draft: TournamentDraft, now: number): void {
  const { creatorId: playerId, clock, settings } = draft.state;
  const settles = settings.addedPrize;
  if (settles === 0) return;
  if (!isOperator(playerId)) {
    const [reason, amount] = clock
      ? (['addedPrizeWon', 0] as const)
      : (['addedPrizeReturned', settles] as const);
    draft.emit({ type: 'payoutOwed', playerId, reason, amount, settles, at: now });
  } else if (!clock) draft.emit({ type: 'prizeGranted', amount: -settles });
}

export function windUp(draft: TournamentDraft): void {
  const unsettled = rostersToSettle(draft.state);
  if (unsettled.length > 0) {
    if (draft.state.payouts) shareOut(draft, draft.state.payouts);
    else refundEntries(draft, unsettled);
  }
  const { endedBy, isClosed, tables, rosters, owed, pool, paid, bounties } = draft.state;
  const isAllPaid =
    tables.length === 0 && owed.length === 0 && rosters.every(({ stage }) => stage === 'settled');
  if (!endedBy || isClosed || !isAllPaid) return;
  invariant(paid === pool && bounties === 0, 'prizes and bounties come to all that was paid in');
  draft.emit({ type: 'tournamentClosed' });
}
