import type { NewTable } from '../../protocol/play/new-table.ts';
import type { Stakes } from '../../protocol/play/table-settings.ts';
import { type Refusal, refuse } from '../../refusal.ts';

export type GivenStakes = NonNullable<NewTable['stakes']>;

const SIT_AND_GO_BLINDS: GivenStakes = { bigBlind: 20 };
const SIT_AND_GO_STUD: GivenStakes = { ante: 2, bringIn: 5, smallBet: 20 };

export function blindStakes(title: string, { stakes, sitAndGo, buttonBlind }: NewTable): Stakes | Refusal {
  const given = stakes ?? (sitAndGo ? SIT_AND_GO_BLINDS : {});
  if (given.bringIn !== undefined) return refuse('wrong-stakes', `${title} has blinds, not a bring-in.`);
  if (given.bigBlind === undefined) return refuse('stakes-missing', `${title} needs stakes.bigBlind.`);
  const { bigBlind, ante = 0, smallBet = bigBlind, bigBet = 2 * smallBet } = given;
  const smallBlind = given.smallBlind ?? (buttonBlind ? 0 : Math.floor(bigBlind / 2));
  if (smallBlind > bigBlind)
    return refuse('blinds-reversed', 'The small blind cannot be above the big blind.');
  if (buttonBlind && smallBlind > 0)
    return refuse('options-conflict', 'With a button blind there is no small blind.');
  return { smallBlind, bigBlind, ante, smallBet, bigBet };
}

export function studStakes(title: string, { stakes, sitAndGo }: NewTable): Stakes | Refusal {
  const given = stakes ?? (sitAndGo ? SIT_AND_GO_STUD : {});
  if (given.bigBlind !== undefined || given.smallBlind !== undefined) {
    return refuse('wrong-stakes', `${title} has no blinds: its stakes are ante, bringIn and smallBet.`);
  }
  const { ante, bringIn, smallBet } = given;
  if (ante === undefined || bringIn === undefined || smallBet === undefined) {
    return refuse('stakes-missing', `${title} needs stakes.ante, stakes.bringIn and stakes.smallBet.`);
  }
  if (bringIn > smallBet) {
    return refuse(
      'bring-in-too-big',
      `The bring-in (${bringIn}) cannot be above the small bet (${smallBet}).`,
    );
  }
  return { ante, bringIn, smallBet, bigBet: given.bigBet ?? 2 * smallBet };
}
