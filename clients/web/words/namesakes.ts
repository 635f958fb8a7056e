import { foldName, tagOf } from '../../../domain/protocol/names.ts';
import type { HandSummary } from '../../../domain/protocol/play/hand-history.ts';
import { sum } from '../../../domain/sum.ts';
import { isolated } from './format.ts';
import { words } from './language.ts';

export interface Named {
  readonly playerId: string;
  readonly name: string;
}

export const idTag = (playerId: string) => `#${tagOf(playerId)}`;

/** Gives a tag to each of these people whose name another of them also has. */
export function tagsAmong(people: readonly Named[]): (playerId: string) => string | undefined {
  const names = new Map(people.map(({ playerId, name }) => [playerId, foldName(name)]));
  const all = [...names.values()];
  return (playerId) =>
    all.filter((name) => name === names.get(playerId)).length > 1 ? idTag(playerId) : undefined;
}

/** For a sentence. */
export function nameAmong(person: Named, others: readonly Named[]): string {
  const tag = tagsAmong([...others, person])(person.playerId);
  return tag ? `${isolated(person.name)} ${tag}` : isolated(person.name);
}

export function winnersOf({ players, awards }: HandSummary): string[] {
  return players.flatMap((player) => {
    const won = sum(awards, (award) => (award.seat === player.seat ? award.amount : 0));
    return won > 0 ? words().log.wins(nameAmong(player, players), won) : [];
  });
}
