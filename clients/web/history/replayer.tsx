import { useEffect, useMemo, useState } from 'preact/hooks';
import { at } from '../../../domain/invariant.ts';
import type { HandCheck, HandHistory, SealStatus } from '../../sdk/index.ts';
import { Felt } from '../felt/felt.tsx';
import { replayOf } from '../scene/replay.ts';
import { Icon, type IconName } from '../ui/icon.tsx';
import { describeEvent } from '../words/describe-event.ts';
import { words } from '../words/language.ts';
import { SealMark } from './seal-mark.tsx';
import { ShuffleMark } from './shuffle-mark.tsx';

const STEP_MS = 1100;

export function Replayer({
  history,
  seal,
  check,
}: {
  readonly history: HandHistory;
  readonly seal: SealStatus;
  readonly check: HandCheck | undefined;
}) {
  const text = words().history;
  const moments = useMemo(() => replayOf(history), [history]);
  const [index, setIndex] = useState(0);
  const [isPlaying, setPlaying] = useState(false);
  const last = moments.length - 1;
  const isRunning = isPlaying && index < last;
  const { event, before, after } = at(moments, index);
  const caption = describeEvent({ event, before });

  useEffect(() => {
    const timer = isRunning ? setTimeout(() => setIndex(index + 1), STEP_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isRunning, index]);

  const goTo = (wanted: number) => {
    setPlaying(false);
    setIndex(Math.min(last, Math.max(0, wanted)));
  };
  const playOrPause = () => {
    if (index === last) setIndex(0);
    setPlaying(!isRunning);
  };
  const control = (name: IconName, label: string, onClick: () => void, tone = '') => (
    <button type="button" class={`button ${tone}`} aria-label={label} title={label} onClick={onClick}>
      <Icon name={name} />
    </button>
  );

  return (
    <>
      <div class="floor">
        <Felt scene={after} ownSeat={history.viewerSeat ?? undefined} />
      </div>
      <section class="dock replay" aria-label={text.replayer}>
        <div class="holding">
          <p class="caption" role="status">
            {caption}
          </p>
          <ShuffleMark history={history} live={check} />
          <SealMark status={seal} />
        </div>
        <div class="transport">
          <div class="row">
            {control('first', text.first, () => goTo(0))}
            {control('back', text.previous, () => goTo(index - 1))}
            {control(
              isRunning ? 'pause' : 'play',
              isRunning ? text.pause : text.play,
              playOrPause,
              'primary',
            )}
            {control('forward', text.next, () => goTo(index + 1))}
            {control('last', text.last, () => goTo(last))}
          </div>
          <div class="row">
            <input
              class="grow"
              type="range"
              aria-label={text.step}
              aria-valuetext={caption}
              min={0}
              max={last}
              value={index}
              onInput={(slid) => goTo(slid.currentTarget.valueAsNumber)}
            />
            <span class="hint number">
              {index + 1}/{moments.length}
            </span>
          </div>
        </div>
      </section>
    </>
  );
}
