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

/**
 * Each hand is parsed alone, so that a fault in one costs no other. The text decides, not the file's name. It may
 * come in pieces that are cut anywhere, and only a few hands of it are held at once.
 */
export function* splitHands(pieces: Iterable<string>): Generator<HandText> {
  const sections = cutAtHeaders(linesIn(pieces));
  const ahead: Section[] = [];
  const readOne = () => {
    const { done, value } = sections.next();
    return !done && ahead.push(value) > 0;
  };
  readOne();
  const opensWithHand = HAND_FIELD.test(at(ahead, 0).text);
  let hasTables = readOne();
  // A lone hand may have tables of its own fields.
  while (opensWithHand && hasTables && !HAND_FIELD.test(at(ahead, ahead.length - 1).text))
    hasTables = readOne();
  if (!hasTables) {
    const whole = parseToml({ text: ahead.map(({ text }) => text).join('\n'), line: 1 });
    const isEmpty = 'table' in whole && Object.keys(whole.table).length === 0;
    if (!isEmpty) yield { hand: 1, ...whole };
    return;
  }
  const parsed = parseToml(at(ahead.splice(0, 1), 0));
  if (opensWithHand || 'fault' in parsed) yield { hand: opensWithHand ? 1 : null, ...parsed };
  yield* tablesIn(ahead, readOne);
}

function* linesIn(pieces: Iterable<string>): Generator<string> {
  let [rest, wasReturn] = ['', false];
  for (const piece of pieces) {
    if (piece === '') continue;
    const [first = '', ...others] = piece
      .slice(wasReturn && piece.startsWith('\n') ? 1 : 0)
      .split(/\r\n?|\n/);
    const lines = [`${rest}${first}`, ...others];
    [rest, wasReturn] = [lines.pop() ?? '', piece.endsWith('\r')];
    yield* lines;
  }
  yield rest;
}

/** The first has no name, and is whatever comes before any header. */
function* cutAtHeaders(lines: Iterable<string>): Generator<Section, void> {
  let section = { name: '', line: 1, lines: [] as string[] };
  const whole = ({ name, line, lines }: typeof section) => ({ name, line, text: lines.join('\n') });
  for (const marked of lines) {
    // Files that were joined end to end keep their byte-order marks.
    const line = marked.startsWith('\uFEFF') ? marked.slice(1) : marked;
    const match = HEADER.exec(line);
    if (match) {
      yield whole(section);
      section = {
        name: match[1] ?? match[2] ?? match[3] ?? '',
        line: section.line + section.lines.length,
        lines: [],
      };
    }
    section.lines.push(line);
  }
  yield whole(section);
}

/** `readOne` adds a section to `ahead`, if there is another. */
function* tablesIn(ahead: Section[], readOne: () => boolean): Generator<HandText> {
  const firstLines = new Map<number | string, number>();
  for (;;) {
    while (ahead.length <= MOST_FALSE_HEADERS && readOne());
    if (ahead.length === 0) return;
    const { name, line } = at(ahead, 0);
    const { parsed, used } = parseTable(ahead.slice(0, 1 + MOST_FALSE_HEADERS));
    ahead.splice(0, used);
    const hand = /^\d{1,15}$/.test(name) ? Number(name) : name;
    const key = String(hand) === name ? hand : name;
    const firstLine = firstLines.get(key);
    if (firstLine === undefined) {
      firstLines.set(key, line);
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
