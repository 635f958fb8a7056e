import { useState } from 'preact/hooks';
import type { Report } from '../../../../domain/integrity/report.ts';
import { Sheet } from '../../ui/sheet.tsx';
import { words } from '../../words/language.ts';
import { FindingCard } from './finding-card.tsx';
import { FlowChart } from './flow-chart.tsx';
import { namesIn } from './names.ts';
import { closeReport, type Fault, MOST_MEGABYTES, openReport, shownReport } from './open-report.ts';

/** Shows a file from `tapis integrity --json`. Making one reads the whole log, which no request may do. */
export function Integrity() {
  const { desk, integrity: text } = words();
  const [fault, setFault] = useState<Fault>();
  const report = shownReport.value;

  async function open(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (file) setFault(await openReport(file));
    // Or choosing the same file again, once it has been made anew, would do nothing.
    input.value = '';
  }

  const tools = (
    <>
      <label class={report ? 'button file-button' : 'button primary file-button'}>
        {text.open}
        <input type="file" onChange={(event) => void open(event.currentTarget)} />
      </label>
      {report && (
        <button type="button" class="button" onClick={closeReport}>
          {text.close}
        </button>
      )}
    </>
  );
  return (
    <Sheet title={desk.sections.integrity} tools={tools}>
      {fault && (
        <p class="problem" role="alert">
          {fault === 'tooLarge' ? text.tooLarge(MOST_MEGABYTES) : text.faults[fault]}
        </p>
      )}
      {report ? (
        <Findings report={report} />
      ) : (
        <div class="panel stack">
          <p>{text.howTo}</p>
          <code>tapis integrity --url URL --token AUDITOR_TOKEN --json &gt; report.json</code>
          <p class="hint">{text.staysHere}</p>
        </div>
      )}
    </Sheet>
  );
}

function Findings({ report }: { readonly report: Report }) {
  const { integrity: text } = words();
  const { findings, hands, pairs, leftOut, drawHands } = report;
  const nameOf = namesIn(report);
  const notes = [
    leftOut > 0 && text.leftOut(leftOut),
    drawHands > 0 && text.drawHands(drawHands),
    findings.length > 0 && text.noProof,
  ].filter(Boolean);
  return (
    <>
      <div class="panel stack" role="status">
        <strong>{hands === 0 ? text.noHands : text.summary(findings.length, hands, pairs)}</strong>
        {notes.length > 0 && <p class="hint">{notes.join(' ')}</p>}
      </div>
      <FlowChart report={report} nameOf={nameOf} />
      {findings.map((finding) => (
        <FindingCard key={`${finding.kind} ${finding.players}`} finding={finding} nameOf={nameOf} />
      ))}
    </>
  );
}
