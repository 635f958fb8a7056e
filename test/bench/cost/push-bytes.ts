import assert from 'node:assert/strict';
import { verdict } from '../pairs.ts';
import { figure } from '../report.ts';
import { usageOfAction } from './metered-play.ts';

export async function bench({ quick }) {
  const play = { seed: 1, minutes: quick ? 10 : 60 };
  const patched = await usageOfAction(play);
  const whole = await usageOfAction({ ...play, patches: false });
  assert.equal(patched.hands, whole.hands, 'both sides play the same hands');
  return [
    verdict({
      name: 'push-bytes',
      unit: 'bytes an action',
      ours: ['Patches', [patched.sentBytes]],
      theirs: ['Whole snapshots', [whole.sentBytes]],
      atMost: 0.2,
      notes: [`An action takes ${figure(patched.messages)} messages, with the one that brings it.`],
    }),
  ];
}
