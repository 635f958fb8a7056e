import { batch, signal } from '@preact/signals';
import { sum } from '../../../domain/sum.ts';
import type { TableView } from '../../sdk/index.ts';
import type { Step } from './apply-event.ts';
import type { Scene } from './scene.ts';

interface Frame {
  readonly scene: Scene;
  readonly holdMs: number;
  /** The room holds back the next hand for this frame, so showing it puts the felt no further behind. */
  readonly isAwaited?: boolean;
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
  #drawn: Frame | undefined;

  show(steps: readonly Step[], last: Omit<Frame, 'holdMs'>, { settings, hand, you }: TableView): void {
    this.#queue.push(...framesOf(steps, settings.runOutSeconds), { ...last, holdMs: 0 });
    const isOwnTurn = Boolean(you?.turn);
    // An all-in's chances are news and not motion, so they are kept for those who asked for stillness too.
    const isKept = (frame?: Frame) => frame?.isAwaited === true && !hand && !document.hidden;
    const isStill = stillness.matches || document.hidden;
    const allowedMs = isOwnTurn ? LAG_MS.toAct : LAG_MS.watching;
    const spare = this.#queue.slice(0, -1).filter((frame) => !isKept(frame));
    const isLate = () => isStill || sum(spare, ({ holdMs }) => holdMs) > allowedMs;
    const dropped = new Set<Frame | undefined>();
    while (spare.length > 0 && isLate()) dropped.add(spare.shift());
    this.#queue = this.#queue.filter((frame) => !dropped.has(frame));
    if (document.hidden) this.#resultAt = Number.NEGATIVE_INFINITY;
    const cutsResultShort = isOwnTurn && !this.#isOwnTurn && this.#resultLeftMs() > 0;
    this.#isOwnTurn = isOwnTurn;
    if ((isStill && !isKept(this.#drawn)) || cutsResultShort || this.#timer === undefined) this.#advance();
    else this.isCurrent.value = false;
  }

  /** At most how long it will take to show what has come so far. */
  behindMs(): number {
    return sum(this.#queue, ({ holdMs }) => holdMs) + (this.#drawn?.holdMs ?? 0);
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

  #draw(frame: Frame): void {
    const { scene, onShown } = frame;
    this.#drawn = frame;
    const isNewResult = scene.awards.length > 0 && !this.scene.peek()?.awards.length;
    if (isNewResult) this.#resultAt = performance.now();
    this.scene.value = scene;
    onShown?.();
  }
}

/** A pause comes before whatever would wipe out, or give away, what has just been shown. */
function framesOf(steps: readonly Step[], runOutSeconds: number | undefined): Frame[] {
  const pace = runOutSeconds ? { holdMs: runOutSeconds * 1000, isAwaited: true } : { holdMs: RUN_OUT_MS };
  let hasDealt = false;
  let isRunningOut = false;
  return steps.flatMap(({ event, before, after }): Frame[] => {
    isRunningOut ||= event.type === 'chancesTold';
    if (event.type === 'chancesTold') return [{ scene: after, ...pace }];
    hasDealt ||= event.type === 'boardDealt' || event.type === 'cardsDealt' || event.type === 'shown';
    if (event.type === 'betsCollected') return [{ scene: before, holdMs: ACTION_MS }];
    const isClimax =
      (event.type === 'streetStarted' && !isRunningOut) ||
      (event.type === 'potAwarded' && before.awards.length === 0);
    return hasDealt && isClimax ? [{ scene: before, holdMs: RUN_OUT_MS }] : [];
  });
}
