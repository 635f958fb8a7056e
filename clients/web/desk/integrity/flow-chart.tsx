import type { Report } from '../../../../domain/integrity/report.ts';
import { at } from '../../../../domain/invariant.ts';
import { sum } from '../../../../domain/sum.ts';
import { classes } from '../../ui/classes.ts';
import { Section } from '../../ui/sheet.tsx';
import { chips } from '../../words/format.ts';
import { words } from '../../words/language.ts';
import type { NameOf } from './names.ts';

type Flow = Report['flows'][number];

/** Beside the largest flows, since a dump can be small beside a night's honest losses. */
const MOST_DUMPS = 8;
/** In pixels. */
const WIDTHS = { least: 2, most: 24 };

const keyOf = ({ players }: Flow) => JSON.stringify(players);

/** Losers on the left and winners on the right, joined by lines as wide as the loss. */
export function FlowChart({ report, nameOf }: { readonly report: Report; readonly nameOf: NameOf }) {
  const { integrity: text } = words();
  const dumps = report.findings.filter(({ kind, bigBlinds }) => kind === 'chip-dumping' && bigBlinds > 0);
  const suspects = new Set(dumps.map(keyOf));
  const distinct = new Map(
    [...dumps.slice(0, MOST_DUMPS), ...report.flows].map((flow) => [keyOf(flow), flow]),
  );
  const flows = [...distinct.values()].sort((a, b) => b.bigBlinds - a.bigBlinds);
  const [largest] = flows;
  if (!largest) return null;

  const sideOf = (end: 0 | 1) => [
    ...new Map(flows.map(({ players, people }) => [at(players, end), at(people, end)])),
  ];
  const sides = [sideOf(0), sideOf(1)] as const;
  const heightOf = ({ players }: Flow, end: 0 | 1) =>
    (100 * (sides[end].findIndex(([key]) => key === players[end]) + 0.5)) / sides[end].length;
  const totalOf = (key: string, end: 0 | 1) =>
    Math.round(sum(flows, ({ players, bigBlinds }) => (players[end] === key ? bigBlinds : 0)));
  const isSuspect = (flow: Flow) => suspects.has(keyOf(flow));
  const say = ({ people, bigBlinds }: Flow) =>
    text.lostTo(nameOf(at(people, 0)), nameOf(at(people, 1)), Math.round(bigBlinds));

  const column = (end: 0 | 1) => (
    <ol class={end === 0 ? 'losers' : 'winners'}>
      {sides[end].map(([key, person]) => (
        <li key={key}>
          <span class="who">{nameOf(person)}</span>
          <span class="hint">
            {end === 0 ? '−' : '+'}
            {chips(totalOf(key, end))}
          </span>
        </li>
      ))}
    </ol>
  );
  return (
    <Section title={text.flows} hint={text.flowsHint}>
      <div class="flow-chart" aria-hidden="true">
        {column(0)}
        <div class="lines">
          <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="presentation">
            {[...flows.filter((flow) => !isSuspect(flow)), ...flows.filter(isSuspect)].map((flow) => {
              const [from, to] = [heightOf(flow, 0), heightOf(flow, 1)];
              return (
                <path
                  key={keyOf(flow)}
                  class={classes(isSuspect(flow) && 'suspect')}
                  d={`M0 ${from}C50 ${from} 50 ${to} 100 ${to}`}
                  stroke-width={Math.max(WIDTHS.least, (WIDTHS.most * flow.bigBlinds) / largest.bigBlinds)}
                >
                  <title>{say(flow)}</title>
                </path>
              );
            })}
          </svg>
        </div>
        {column(1)}
      </div>
      <details>
        <summary>{text.asList}</summary>
        <ol class="flow-list">
          {flows.map((flow) => (
            <li key={keyOf(flow)}>
              {say(flow)} {isSuspect(flow) && <strong>{text.kinds['chip-dumping']}</strong>}
            </li>
          ))}
        </ol>
      </details>
    </Section>
  );
}
