import type { Fault, HeadHash, InFlight, Report } from '../../../domain/audit/report.ts';
import { counted } from '../io/counted.ts';

function faultLine(label: string, { stream, version, line, code, message }: Fault): string {
  if (code === 'forged-seal' || code === 'unlisted-key') return `${label} ${code}: ${message}`;
  const place = stream === null ? 'the whole log' : `${stream} version ${version}`;
  return `${label} ${code} in ${place}${line === undefined ? '' : ` (line ${line})`}: ${message}`;
}

function inFlightLine({ transfer, stream, version, time }: InFlight): string {
  const when = new Date(time).toJSON();
  return `In flight: ${transfer.amount} chips from ${transfer.from} to ${transfer.to}, at ${stream} version ${version}, ${when}`;
}

function sealsLine({ held, broken, forged, elsewhere }: NonNullable<Report['seals']>): string {
  const others = elsewhere > 0 ? `, ${elsewhere} of other streams than this table` : '';
  return `Seals: ${held} borne out by the log, ${broken} not, ${forged} forged${others}`;
}

/** The verdict comes last, where a long list of heads cannot push it off the screen. */
export function reportLines(report: Report, saved?: readonly HeadHash[]): string[] {
  const { granted, wallets, inPlay, rake } = report.chips;
  const read = [
    counted(report.streams, 'stream'),
    counted(report.commits, 'commit'),
    counted(report.hands, 'hand'),
  ].join(', ');
  const sums =
    report.table === null
      ? `Chips: ${granted} granted = ${wallets} in wallets + ${inPlay} in play + ${rake} rake`
      : `Table ${report.table} alone, without its wallets: ${granted} chips brought = ${wallets} paid out + ${inPlay} in play + ${rake} rake`;
  const held = saved ? [`The log still holds ${counted(saved.length, 'saved head')}.`] : [];
  return [
    ...report.heads.map(({ stream, version, hash }) => `Head ${hash} ${stream} version ${version}`),
    ...report.inFlight.map(inFlightLine),
    ...(report.lettersInFlight
      ? [`In flight: ${counted(report.lettersInFlight, 'letter')} within tournaments`]
      : []),
    ...report.notices.map((notice) => faultLine('Notice', notice)),
    ...report.faults.map((fault) => faultLine('Fault', fault)),
    ...(report.seals ? [sealsLine(report.seals)] : []),
    ...(report.ok
      ? [...held, sums, `The audit passed: ${read}.`]
      : [`The audit FAILED with ${counted(report.faults.length, 'fault')}: ${read}.`]),
  ];
}
