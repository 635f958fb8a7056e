import { type AnyNode, type DocumentNode, iterator, parse } from '@humanwhocodes/momoa';
import * as z from 'zod';
import { parseJson } from '../../../domain/protocol/parse.ts';
import { isRefusal } from '../../../domain/refusal.ts';

const placeSchema = z.object({ line: z.int(), column: z.int() });
/** The parser that knows about lines takes about a hundred times the text in memory. */
const MAX_LENGTH = 5_000_000;

/** For a file that is evidence, which a person and a program must not read in two ways. */
export function parseEvidence(text: string): { readonly value: unknown } | { readonly fault: string } {
  if (text.trim() === '') return { fault: 'The file is empty.' };
  if (text.length > MAX_LENGTH) return { fault: 'The file is over the limit of 5 MB.' };
  try {
    const twice = namedTwice(parse(text));
    if (twice) return { fault: twice };
  } catch (error) {
    const place = placeSchema.safeParse(error).data;
    return {
      fault: place
        ? `This is not JSON from line ${place.line} column ${place.column}.`
        : 'It is nested too deep.',
    };
  }
  const json = parseJson(text);
  return isRefusal(json) ? { fault: 'This is not JSON.' } : json;
}

function namedTwice(document: DocumentNode): string | undefined {
  for (const step of iterator(document, ({ phase }) => phase === 'enter')) {
    const node = step.node as AnyNode;
    const names = new Set<string>();
    for (const { name } of node.type === 'Object' ? node.members : []) {
      const text = name.type === 'String' ? name.value : name.name;
      if (names.has(text))
        return `The field ${JSON.stringify(text.slice(0, 40))} comes twice, at line ${name.loc.start.line}.`;
      names.add(text);
    }
  }
  return undefined;
}
