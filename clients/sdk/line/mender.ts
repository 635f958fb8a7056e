import * as z from 'zod';
import { Copies, type RawPatch, type RawSnapshot } from './copies.ts';
import type { Command } from './outbox.ts';

const placeSchema = z.object({ tableId: z.string(), version: z.int(), replyTo: z.string().optional() });
const updateSchema = z.discriminatedUnion('type', [
  placeSchema.extend({ type: z.literal('snapshot') }),
  placeSchema.extend({ type: z.literal('patch'), from: z.int() }),
]);

function isUpdate(json: unknown): json is RawSnapshot | RawPatch {
  return updateSchema.safeParse(json).success;
}

interface Line {
  /** Settles once the answer has been through `take`. */
  watch(tableId: string): Promise<void>;
  /** Is given whole snapshots, and every other message as it came. */
  pass(json: unknown): void;
}

/** Turns patches into whole snapshots, and asks for the table again when one has gone missing. */
export class Mender {
  readonly #copies = new Copies();
  /** A straggler from any other table must not subscribe the socket to it again. */
  readonly #wanted = new Set<string>();
  readonly #asking = new Set<string>();
  readonly #line: Line;

  constructor(line: Line) {
    this.#line = line;
  }

  /** To be told of every command. */
  sending(command: Command): void {
    if (command.action === 'watch' || command.action === 'sit') this.#wanted.add(command.tableId);
    if (command.action === 'unwatch') this.#wanted.delete(command.tableId);
  }

  take(json: unknown): void {
    if (!isUpdate(json)) {
      this.#line.pass(json);
      return;
    }
    for (const message of this.#copies.take(json)) this.#line.pass(message);
    void this.#catchUp(json.tableId);
  }

  forget(tableId: string): void {
    for (const reply of this.#copies.forget(tableId)) this.#line.pass(reply);
  }

  async #catchUp(tableId: string): Promise<void> {
    const missed = this.#copies.latestMissed(tableId);
    if (missed === 0 || this.#asking.has(tableId)) return;
    if (!this.#wanted.has(tableId)) return this.forget(tableId);
    this.#asking.add(tableId);
    await this.#line.watch(tableId).catch(() => this.forget(tableId));
    this.#asking.delete(tableId);
    if (this.#copies.latestMissed(tableId) > missed) await this.#catchUp(tableId);
  }
}
