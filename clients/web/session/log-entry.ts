import type { Step } from '../scene/apply-event.ts';

export interface LogEntry extends Step {
  readonly id: string;
  /** Of the snapshot that brought it. */
  readonly version: number;
}

export function entriesOf(version: number, steps: readonly Step[], source = 'live'): LogEntry[] {
  return steps.map((step, index) => ({ ...step, version, id: `${source} ${version}.${index}` }));
}
