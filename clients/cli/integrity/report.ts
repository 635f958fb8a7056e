import type { Finding, HandPlace, Report } from '../../../domain/integrity/report.ts';
import { counted } from '../io/counted.ts';

const TITLES: Readonly<Record<Finding['kind'], string>> = {
  'chip-dumping': 'Chip dumping',
  'soft-play': 'Soft play',
};

/** A line for each file or table, with its hands in the finding's order. */
function handLines(hands: readonly HandPlace[]): string[] {
  const lists = new Map<string, (string | number | undefined)[]>();
  for (const { file, hand, tableId, number } of hands) {
    const source = file ?? `table ${tableId}`;
    lists.set(source, [...(lists.get(source) ?? []), hand ?? number]);
  }
  return [...lists].map(
    ([source, list]) => `   ${source}: ${list.length === 1 ? 'hand' : 'hands'} ${list.join(', ')}`,
  );
}

function findingLines({ kind, message, people, hands }: Finding, index: number): string[] {
  const ids = people.flatMap(({ name, playerId }) => (playerId ? `   ${name} is ${playerId}` : []));
  return [`${index + 1}. ${TITLES[kind]}: ${message}`, ...ids, ...handLines(hands), ''];
}

export function reportLines({ hands, findings, leftOut, drawHands, pairs }: Report): string[] {
  const found = findings.length === 0 ? 'No finding' : counted(findings.length, 'finding');
  const lines = [
    hands === 0
      ? 'There is no hand to judge.'
      : `${found} in ${counted(hands, 'hand')}, among ${counted(pairs, 'pair')} of players.`,
    leftOut > 0 && `Left out: ${counted(leftOut, 'hand')}.`,
    drawHands > 0 &&
      `In ${counted(drawHands, 'hand')} of draw games, cards are judged only after the last draw.`,
    findings.length > 0 && 'A finding is a reason to look at its hands, and no proof.',
  ];
  return [...findings.flatMap(findingLines), ...lines.filter((line) => line !== false)];
}
