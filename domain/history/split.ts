import { parse, TomlError } from 'smol-toml';
import { at } from '../invariant.ts';
import { quote } from './unreadable.ts';

/** A run of whole lines from a file. `line` is the first one's number, from 1. */
export interface Excerpt {
  readonly text: string;
  readonly line: number;
}

type Table = Readonly<Record<string, unknown>>;
type Fault = { readonly fault: string; readonly line: number };
type Parsed = { readonly table: Table; readonly source: Excerpt } | Fault;

/** The number or name of a hand's table, or null for text that belongs to no hand. */
export type HandName = number | string | null;
export type HandText = Parsed & { readonly hand: HandName };

interface Section extends Excerpt {
  readonly name: string;
}

/** Lenient about the brackets, so that a damaged header still starts a hand and spares the one before. */
const HEADER = /^[ \t]*\[+[ \t]*(?:"([^"]*)"|'([^']*)'|([^\s[\]#,.'"]+))[ \t]*(?:\]+(?![ \t\]]*,)|#|$)/;
export const HAND_FIELD = /^[ \t]*["']?(variant|starting_stacks|actions)["']?[ \t]*=/m;
/** How many lines that only look like headers one hand may hold, inside a long string or a nested list. */
const MOST_FALSE_HEADERS = 8;

/** Each hand is parsed alone, so that a fault in one costs no other. The text decides, not the file's name. */
export function* splitHands(text: string): Generator<HandText> {
  // Files that were joined end to end keep their byte-order marks.
  const lines = text.split(/\r\n?|\n/).map((line) => (line.startsWith('\uFEFF') ? line.slice(1) : line));
  const { opening, sections } = cutAtHeaders(lines);
  const opensWithHand = HAND_FIELD.test(opening.text);
  if (sections.length === 0 || (opensWithHand && !sections.some(({ text }) => HAND_FIELD.test(text)))) {
    const whole = parseToml({ text: lines.join('\n'), line: 1 });
    const isEmpty = 'table' in whole && Object.keys(whole.table).length === 0;
    if (!isEmpty) yield { hand: 1, ...whole };
    return;
  }
  const parsed = parseToml(opening);
  if (opensWithHand || 'fault' in parsed) yield { hand: opensWithHand ? 1 : null, ...parsed };
  yield* tablesIn(sections);
}

function cutAtHeaders(lines: readonly string[]): { opening: Excerpt; sections: Section[] } {
  const headers = lines.flatMap((line, index) => {
    const match = HEADER.exec(line);
    return match ? { name: match[1] ?? match[2] ?? match[3] ?? '', index } : [];
  });
  const excerpt = (start: number, end?: number) => ({
    text: lines.slice(start, end).join('\n'),
    line: start + 1,
  });
  return {
    opening: excerpt(0, headers[0]?.index),
    sections: headers.map(({ name, index }, order) => ({
      name,
      ...excerpt(index, headers[order + 1]?.index),
    })),
  };
}

function* tablesIn(sections: readonly Section[]): Generator<HandText> {
  const firstLines = new Map<string, number>();
  for (let next = 0; next < sections.length; ) {
    const { name, line } = at(sections, next);
    const { parsed, used } = parseTable(sections.slice(next, next + 1 + MOST_FALSE_HEADERS));
    next += used;
    const hand = /^\d{1,15}$/.test(name) ? Number(name) : name;
    const firstLine = firstLines.get(name);
    if (firstLine === undefined) {
      firstLines.set(name, line);
      yield { hand, ...parsed };
    } else {
      yield { hand, line, fault: `The table name ${quote(name)} was already used on line ${firstLine}.` };
    }
  }
}

/** A section that does not parse may have been cut short at a false header, so it is tried with the next. */
function parseTable(sections: readonly Section[]): { parsed: Parsed; used: number } {
  const first = at(sections, 0);
  const alone = parseToml(first);
  if ('table' in alone) return { parsed: onlyTable(alone.table, first), used: 1 };
  let { text } = first;
  for (let used = 2; used <= sections.length; used++) {
    text += `\n${at(sections, used - 1).text}`;
    const joined = parseToml({ text, line: first.line });
    if ('table' in joined) return { parsed: onlyTable(joined.table, joined.source), used };
  }
  return { parsed: alone, used: 1 };
}

function onlyTable(document: Table, source: Excerpt): Parsed {
  const [table, ...others] = Object.values(document);
  if (isTable(table) && others.length === 0) return { table, source };
  return { line: source.line, fault: 'Each hand must be one table with a plain header such as [1].' };
}

function isTable(value: unknown): value is Table {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function parseToml(source: Excerpt): Parsed {
  try {
    return { table: parse(source.text, { integersAsBigInt: 'asNeeded' }), source };
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const cause = at(error.message.split('\n'), 0).replace('Invalid TOML document: ', '');
    return {
      line: source.line + error.line - 1,
      fault: `Not valid TOML at column ${error.column}: ${cause}.`,
    };
  }
}
