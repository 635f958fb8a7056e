import type { Person, Report } from '../../../../domain/integrity/report.ts';
import { isolated } from '../../words/format.ts';
import { tagsAmong } from '../../words/namesakes.ts';

export type NameOf = (person: Person) => string;

/** For a sentence. Two players of one name are told apart by their tags. */
export function namesIn({ findings, flows }: Report): NameOf {
  const tagOf = tagsAmong(
    [...findings, ...flows].flatMap(({ people }) =>
      people.flatMap(({ name, playerId }) => (playerId ? { name, playerId } : [])),
    ),
  );
  return ({ name, playerId }) => [isolated(name), playerId && tagOf(playerId)].filter(Boolean).join(' ');
}
