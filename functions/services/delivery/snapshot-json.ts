import type { Snapshot } from '../../../domain/protocol/messages.ts';
import { comparer } from '../../../domain/protocol/patches/changes.ts';
import { shortJson } from '../../../domain/protocol/patches/short-names.ts';
import type { EventView } from '../../../domain/protocol/play/event-view.ts';
import type { TableView } from '../../../domain/protocol/play/table-view.ts';

/** With the table itself, this stays inside a 32 KB frame. The hand's history has whatever is left out. */
const MAX_EVENT_BYTES = 18_000;

/** These are the same objects from one version to the next, and a third of the text. */
const LASTING: ReadonlySet<string> = new Set(['settings', 'lastHand']);

function jsonVia<Value>(
  texts: {
    get(value: Value): string | undefined;
    set(value: Value, text: string): void;
  },
  write: (value: Value) => string = JSON.stringify,
) {
  return (value: Value): string => {
    let text = texts.get(value);
    if (text === undefined) {
      text = write(value);
      texts.set(value, text);
    }
    return text;
  };
}

const lastingJson = jsonVia(new WeakMap<object, string>());

/** The part of a snapshot that depends on who it is for. */
type Own = Pick<Snapshot, 'replyTo' | 'events' | 'table'>;

/** What a viewer has of a table. */
export interface Held {
  readonly from: number;
  readonly table: TableView;
}

/**
 * Returns a writer for the snapshots of one version, whole or as patches. Nine tenths of each are objects that the others share,
 * and those are turned into JSON only once.
 */
export function snapshotWriter(
  common: Omit<Snapshot, 'type' | keyof Own>,
): (own: Own, held?: Held) => string {
  const envelope = JSON.stringify(common).slice(1, -1);
  const compare = comparer();
  const jsonOf = jsonVia(new Map<unknown, string>());

  const shortJsonOf = jsonVia(new Map<unknown, string>(), shortJson);

  // Strings are added, not joined, so that the text is copied only once, on its way out.
  function listJson(values: readonly unknown[], write = jsonOf): string {
    return `[${values.reduce((text, value, index) => (index === 0 ? write(value) : `${text},${write(value)}`), '')}]`;
  }

  function latestThatFit(events: readonly EventView[]): readonly EventView[] {
    let bytes = common.runOut ? envelope.length : 0;
    const lastTooMany = events.findLastIndex((event) => {
      bytes += jsonOf(event).length;
      return bytes > MAX_EVENT_BYTES;
    });
    return events.slice(lastTooMany + 1);
  }

  function fieldJson(name: string, value: unknown): string {
    return value && LASTING.has(name) ? lastingJson(value) : jsonOf(value);
  }

  function tableJson(table: TableView): string {
    const fields: Readonly<Record<string, unknown>> = table;
    let text = '';
    for (const name in fields) {
      if (fields[name] === undefined) continue;
      const value = name === 'seats' ? listJson(table.seats) : fieldJson(name, fields[name]);
      text += `${text ? ',' : '{'}"${name}":${value}`;
    }
    return `${text}}`;
  }

  return ({ replyTo, events, table }, held) => {
    const start = replyTo === undefined ? envelope : `${envelope},"replyTo":${JSON.stringify(replyTo)}`;
    const told = latestThatFit(events);
    if (!held) return `{"type":"snapshot",${start},"events":${listJson(told)},"table":${tableJson(table)}}`;
    const changes = compare(held.table, table) ?? '{}';
    return `{"type":"patch",${start},"from":${held.from},"events":${listJson(told, shortJsonOf)},"changes":${changes}}`;
  };
}
