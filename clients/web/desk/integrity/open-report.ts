import { computed } from '@preact/signals';
import * as z from 'zod';
import { type Report, reportSchema } from '../../../../domain/integrity/report.ts';
import { stored } from '../../browser/stored.ts';

export type Fault = 'unreadable' | 'tooLarge' | 'notJson' | 'failed' | 'notReport';

/** A finding takes a few kilobytes, so anything near this is the hands, and not their report. */
export const MOST_MEGABYTES = 20;

const failureSchema = z.object({ error: z.object({ message: z.string() }) });

/** It stays in the tab, so that it is still there after a replay or a reload. It is never sent to the room. */
const kept = stored('integrity', 'sessionStorage');

function reportIn(text: string): Report | Fault {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return 'notJson';
  }
  return (
    reportSchema.safeParse(json).data ?? (failureSchema.safeParse(json).success ? 'failed' : 'notReport')
  );
}

export const shownReport = computed(() => {
  const report = reportIn(kept.value ?? '');
  return typeof report === 'string' ? undefined : report;
});

/** Unlike `file.text()`, a reader follows a byte-order mark, and PowerShell's `>` writes UTF-16. */
function textOf(file: File): Promise<string | undefined> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(typeof reader.result === 'string' ? reader.result : undefined);
    reader.readAsText(file);
  });
}

/** The report before it is closed first, so that it is never taken for a file that was refused. */
export async function openReport(file: File): Promise<Fault | undefined> {
  closeReport();
  if (file.size > MOST_MEGABYTES * 2 ** 20) return 'tooLarge';
  const text = await textOf(file);
  const report = text === undefined ? 'unreadable' : reportIn(text);
  if (typeof report === 'string') return report;
  kept.value = JSON.stringify(report);
  return undefined;
}

export function closeReport(): void {
  kept.value = null;
}
