import type { Refusal } from '../refusal.ts';
import type { Actor } from './actor.ts';

/** What a decision knows beyond its state and command. All of it is recorded, so it can be made again. */
export interface Context {
  readonly actor: Actor;
  readonly time: number;
  /** The version that the commit will have. */
  readonly version: number;
  /** The commit's random salt. It also seeds the high-card draws. */
  readonly salt: string;
  /** The revision to decide by: today's in play, and in an audit the one that the commit records. */
  readonly rules: number;
}

export type Decision<Event> = readonly Event[] | Refusal;
