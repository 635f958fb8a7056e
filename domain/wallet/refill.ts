import { type Refusal, refuse } from '../refusal.ts';
import type { RoomSettings } from '../room-settings.ts';
import { sum } from '../sum.ts';
import { minutesToMs } from '../time.ts';
import type { RefillRules, Wallet } from './wallet.ts';

export function refillRulesOf(settings: RoomSettings): RefillRules {
  return {
    to: settings.refillTo,
    below: Math.min(settings.refillBelow, settings.refillTo),
    cooldownMs: minutesToMs(settings.refillCooldownMinutes),
  };
}

export function inPlay(wallet: Wallet): number {
  return sum(wallet.holdings, ({ brought }) => brought);
}

export function cooldownEnd({ nextRefillAt }: Wallet, now: number): number | null {
  return nextRefillAt !== null && nextRefillAt > now ? nextRefillAt : null;
}

export function checkRefill(wallet: Wallet, rules: RefillRules, now: number): Refusal | undefined {
  if (wallet.balance >= rules.below) {
    return refuse(
      'refill-not-needed',
      `You have ${wallet.balance} chips; a refill needs fewer than ${rules.below}.`,
      { below: rules.below },
    );
  }
  if (inPlay(wallet) > 0) return refuse('chips-in-play', 'You still have chips in play.');
  const end = cooldownEnd(wallet, now);
  if (end === null) return undefined;
  const minutes = Math.ceil((end - now) / minutesToMs(1));
  return refuse(
    'refill-cooldown',
    `Your next refill is in ${minutes} ${minutes === 1 ? 'minute' : 'minutes'}.`,
  );
}
