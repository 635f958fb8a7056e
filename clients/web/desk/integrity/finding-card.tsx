import type { Finding, HandPlace } from '../../../../domain/integrity/report.ts';
import { at } from '../../../../domain/invariant.ts';
import { links } from '../../browser/route.ts';
import { Section } from '../../ui/sheet.tsx';
import { isolated } from '../../words/format.ts';
import { words } from '../../words/language.ts';
import { idTag } from '../../words/namesakes.ts';
import type { NameOf } from './names.ts';

/** The report's own `message` is in English, so the sentence is made again from its figures. */
function sentenceOf(finding: Finding, [one, other]: readonly [string, string]): string {
  const { integrity: text } = words();
  const { times, expected } = finding;
  return finding.kind === 'soft-play'
    ? text.softPlay(one, other, times, finding.chances, expected)
    : text.dumping(one, other, times, text.ways[finding.way](finding.atLeast), expected);
}

export function FindingCard({ finding, nameOf }: { readonly finding: Finding; readonly nameOf: NameOf }) {
  const { integrity: text } = words();
  const { kind, people, bigBlinds, hands } = finding;
  const [one, other] = [nameOf(at(people, 0)), nameOf(at(people, 1))];
  const net = Math.round(Math.abs(bigBlinds));
  const sources = new Map<string, HandPlace[]>();
  for (const place of hands) {
    const source =
      place.tableId === undefined
        ? text.inFile(isolated(place.file ?? ''))
        : text.atTable(idTag(place.tableId));
    sources.set(source, [...(sources.get(source) ?? []), place]);
  }
  return (
    <Section title={text.heading(text.kinds[kind], one, other)}>
      <p>{sentenceOf(finding, [one, other])}</p>
      {net > 0 && (
        <p class="hint">
          {text.inAll} {bigBlinds > 0 ? text.lostTo(one, other, net) : text.lostTo(other, one, net)}
        </p>
      )}
      {[...sources].map(([source, places]) => (
        <div key={source} class="exhibits">
          <p class="hint">{source}</p>
          {places.map(({ tableId, number, hand }) =>
            tableId === undefined || number === undefined ? (
              <span key={hand}>{hand}</span>
            ) : (
              <a
                key={number}
                class="button"
                aria-label={text.hand(number)}
                href={links.deskHistory(tableId, number, 'integrity')}
              >
                {number}
              </a>
            ),
          )}
        </div>
      ))}
      <p class="row wrap look-ups">
        {people.map(
          (person) =>
            person.playerId && (
              <a key={person.playerId} href={links.desk('players', person.playerId)}>
                {text.fileOf(nameOf(person))}
              </a>
            ),
        )}
      </p>
    </Section>
  );
}
