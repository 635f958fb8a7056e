import { batch, signal } from '@preact/signals';
import { sum } from '../../../domain/sum.ts';
import type { Step } from './apply-event.ts';
import type { Scene } from './scene.ts';

interface Frame {
  readonly scene: Scene;
  readonly holdMs: number;
  readonly onShown?: () => void;
}

const ACTION_MS = 450;
const RUN_OUT_MS = 800;
/** How long a result stays, whatever comes after it. A showdown has more to read, unless the player's clock runs. */
const RESULT_MS = { plain: 2000, showdown: 5000 };
/** How far the felt may fall behind the room. A player whose clock is running gets less of a show. */
const LAG_MS = { watching: 6000, toAct: 1300 };

const stillness = matchMedia('(prefers-reduced-motion: reduce)');

/** One snapshot can hold a call, three streets and a showdown. This shows them one after another. */
export class Projector {
  readonly scene = signal<Scene | undefined>(undefined);
  /** Whether the felt shows the latest snapshot, so that a player never acts on cards not yet drawn. */
  readonly isCurrent = signal(true);
  #queue: Frame[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;
  #resultAt = Number.NEGATIVE_INFINITY;
  #isOwnTurn = false;

  show(steps: readonly Step[], last: Omit<Frame, 'holdMs'>, isOwnTurn: boolean): void {
    this.#queue.push(...framesOf(steps), { ...last, holdMs: 0 });
    const isStill = stillness.matches || document.hidden;
    const allowedMs = isOwnTurn ? LAG_MS.toAct : LAG_MS.watching;
    const isLate = () => isStill || sum(this.#queue, ({ holdMs }) => holdMs) > allowedMs;
    while (this.#queue.length > 1 && isLate()) this.#queue.shift();
    if (document.hidden) this.#resultAt = Number.NEGATIVE_INFINITY;
    const cutsResultShort = isOwnTurn && !this.#isOwnTurn && this.#resultLeftMs() > 0;
    this.#isOwnTurn = isOwnTurn;
    if (isStill || cutsResultShort || this.#timer === undefined) this.#advance();
    else this.isCurrent.value = false;
  }

  /** How much longer the result on the felt holds back the next hand. */
  #resultLeftMs(): number {
    const scene = this.scene.peek();
    if (this.#queue[0]?.scene.hand === scene?.hand) return 0;
    const isLong = !this.#isOwnTurn && scene?.seats.some(({ hasShown }) => hasShown);
    return this.#resultAt + (isLong ? RESULT_MS.showdown : RESULT_MS.plain) - performance.now();
  }

  #advance(): void {
    clearTimeout(this.#timer);
    const waitMs = this.#resultLeftMs();
    const frame = waitMs > 0 ? undefined : this.#queue.shift();
    const isDone = this.#queue.length === 0;
    this.#timer = isDone ? undefined : setTimeout(() => this.#advance(), frame?.holdMs ?? waitMs);
    batch(() => {
      if (frame) this.#draw(frame);
      this.isCurrent.value = isDone;
    });
  }

  #draw({ scene, onShown }: Frame): void {
    const isNewResult = scene.awards.length > 0 && !this.scene.peek()?.awards.length;
    if (isNewResult) this.#resultAt = performance.now();
    this.scene.value = scene;
    onShown?.();
  }
}

/** A pause comes before whatever would wipe out, or give away, what has just been shown. */
function framesOf(steps: readonly Step[]): Frame[] {
  let hasDealt = false;
  return steps.flatMap(({ event, before }): Frame[] => {
    hasDealt ||= event.type === 'boardDealt' || event.type === 'cardsDealt' || event.type === 'shown';
    if (event.type === 'betsCollected') return [{ scene: before, holdMs: ACTION_MS }];
    const isClimax =
      event.type === 'streetStarted' || (event.type === 'potAwarded' && before.awards.length === 0);
    return hasDealt && isClimax ? [{ scene: before, holdMs: RUN_OUT_MS }] : [];
  });
}
