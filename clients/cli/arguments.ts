import { InvalidArgumentError } from 'commander';
import type * as z from 'zod';
import { explain } from '../../domain/protocol/parse.ts';

/** Checks an option's text against a schema, for commander. */
export function textArgument<Output>(schema: z.ZodType<Output>) {
  return (value: unknown): Output => {
    const result = schema.safeParse(value);
    if (!result.success) throw new InvalidArgumentError(explain(result.error));
    return result.data;
  };
}

export function numberArgument(schema: z.ZodType<number>) {
  return (text: string): number => {
    if (!/^-?\d+(\.\d+)?$/.test(text)) throw new InvalidArgumentError('Expected a number.');
    return textArgument(schema)(Number(text));
  };
}

/** Some of the choices, with commas between or in repeats of the option. */
export function listArgument<Choice extends string>(choices: readonly Choice[]) {
  return (text: string, earlier: readonly Choice[] = []): Choice[] => {
    const given = [...earlier, ...text.split(',').map((part) => part.trim())];
    if (!given.every((part) => choices.some((choice) => choice === part)))
      throw new InvalidArgumentError(`Allowed choices are ${choices.join(', ')}.`);
    return choices.filter((choice) => given.includes(choice));
  };
}
