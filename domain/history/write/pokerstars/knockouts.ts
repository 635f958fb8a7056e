import type { HandHistory } from '../../../protocol/play/hand-history.ts';
import { sum } from '../../../sum.ts';
import { ordinal } from '../ordinal.ts';
import { bountyOn, type Script } from './script.ts';

type Knockout = NonNullable<HandHistory['tournament']>['knockouts'][number];

/** The bounties that a hand won, and then the places that it decided. */
export function knockoutLines(script: Script): string[] {
  const { bounty, knockouts = [] } = script.history.tournament ?? {};
  return [
    ...(bounty?.progressive ? progressiveLines : bountyLines)(script, knockouts),
    ...finisherLines(script),
  ];
}

function nameById({ history, nameOf }: Script, id: string): string | undefined {
  const player = history.players.find(({ playerId }) => playerId === id);
  return player && nameOf(player.seat);
}

function sharesOf(knockouts: readonly Knockout[], loser: string): Knockout[] {
  return knockouts.filter(({ loserId }) => loserId === loser);
}

/** Those who split a bounty share one line, which gives the whole of it. */
function bountyLines(script: Script, knockouts: readonly Knockout[]): string[] {
  return [...new Set(knockouts.map(({ loserId }) => loserId))].map((loserId) => {
    const shares = sharesOf(knockouts, loserId);
    const winners = shares.map(({ playerId }) => nameById(script, playerId)).join(', ');
    const [verb, bounty] = [shares.length > 1 ? 'split' : 'wins', sum(shares, ({ paid }) => paid)];
    return `${winners} ${verb} the ${bounty} bounty for eliminating ${nameById(script, loserId)}`;
  });
}

function progressiveLines(script: Script, knockouts: readonly Knockout[]): string[] {
  return knockouts.map(({ playerId, loserId, paid, added }, index) => {
    const deed = sharesOf(knockouts, loserId).length > 1 ? 'splitting the elimination of' : 'eliminating';
    const soFar = sum(knockouts.slice(0, index + 1), (each) => (each.playerId === playerId ? each.added : 0));
    const own = (bountyOn(script.history, playerId) ?? 0) + soFar;
    const won = `${nameById(script, playerId)} wins ${paid} for ${deed} ${nameById(script, loserId)}`;
    return `${won} and their own bounty increases by ${added} to ${own}`;
  });
}

function finisherLines(script: Script): string[] {
  const { finishers = [] } = script.history.tournament ?? script.history.sitAndGo ?? {};
  return finishers.flatMap(({ playerId, place, prize }) => {
    const name = nameById(script, playerId);
    if (name === undefined) return [];
    if (place === 1) return `${name} wins the tournament and receives ${prize} - congratulations!`;
    const finished = `${name} finished the tournament in ${ordinal(place)} place`;
    return prize > 0 ? `${finished} and received ${prize}.` : finished;
  });
}
