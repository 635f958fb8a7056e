import * as z from 'zod';
import type { Immutable } from '../immutable.ts';
import type { Half } from '../protocol/raw-log.ts';

/** docs/audit.md says what each means. A code is never renamed or removed. */
export type FaultCode =
  | 'malformed'
  | 'missing-commit'
  | 'repeated-commit'
  | 'misplaced-commit'
  | 'broken-chain'
  | 'time-reversed'
  | 'wrong-actor'
  | 'refused-command'
  | 'wrong-events'
  | 'wrong-deck'
  | 'wrong-card'
  | 'wrong-checkpoint'
  | 'wrong-deadline'
  | 'unfinished-hand'
  | 'half-transfer'
  | 'wrong-transfer'
  | 'wrong-letter'
  | 'wrong-total'
  | 'wrong-count'
  | 'head-missing'
  | 'head-changed'
  | 'seal-missing'
  | 'seal-changed'
  | 'seal-false'
  | 'forged-seal'
  | 'unlisted-key'
  | 'other-settings'
  | 'older-rules';

export interface Finding {
  readonly code: FaultCode;
  /** Names the cause. It may quote the log, so it is not yet fit for a terminal. */
  readonly message: string;
}

/** Stream and version are null for a fault of the whole log. */
export interface Fault extends Finding {
  readonly stream: string | null;
  readonly version: number | null;
  readonly line?: number | undefined;
}

export function found(code: FaultCode, message: string): Finding {
  return { code, message };
}

/** A report is itself in this shape, so either can be saved. */
export const savedHeadsSchema = z.object({
  /** A failed audit stops short of the heads, or has none, and any later log would pass against those. */
  ok: z.literal(true, 'this is the report of an audit that did not pass').optional(),
  heads: z
    .array(
      z.object({
        stream: z.string(),
        version: z.int().min(1),
        hash: z.string().regex(/^[0-9a-f]{64}$/, 'expected 64 lower-case hex digits'),
      }),
    )
    .refine(
      (heads) => new Set(heads.map(({ stream }) => stream)).size === heads.length,
      'a stream comes twice',
    ),
});

export type HeadHash = Immutable<z.infer<typeof savedHeadsSchema>>['heads'][number];

export interface Chips {
  readonly granted: number;
  readonly wallets: number;
  readonly inPlay: number;
  readonly rake: number;
}

export const NO_CHIPS: Chips = { granted: 0, wallets: 0, inPlay: 0, rake: 0 };

export function addUp(a: Chips, b: Partial<Chips>): Chips {
  return {
    granted: a.granted + (b.granted ?? 0),
    wallets: a.wallets + (b.wallets ?? 0),
    inPlay: a.inPlay + (b.inPlay ?? 0),
    rake: a.rake + (b.rake ?? 0),
  };
}

/** A transfer of which only this half lies within the cut. */
export type InFlight = Half & { readonly time: number };

/** After a fault, the figures cover each stream only as far as it was sound. */
export interface Report {
  readonly ok: boolean;
  /** Null unless the log is one table's alone. */
  readonly table: string | null;
  readonly streams: number;
  readonly commits: number;
  readonly hands: number;
  readonly chips: Chips;
  readonly faults: readonly Fault[];
  /** Streams that went back to older rules, grants made under other settings than most, and forged seals. */
  readonly notices: readonly Fault[];
  readonly inFlight: readonly InFlight[];
  /** Letters of which only one end lies within the cut. Left out when there are none. */
  readonly lettersInFlight?: number;
  readonly heads: readonly HeadHash[];
  /** How players' seals fared, if any were given. `elsewhere` are of streams that one table's log cannot speak for. */
  readonly seals?: Readonly<Record<'held' | 'broken' | 'forged' | 'elsewhere', number>>;
}
