import type { ForcedBets } from '../../hand/forced-bets.ts';
import { at } from '../../invariant.ts';
import type { Stakes } from '../../protocol/play/table-settings.ts';
import type { Seat, Table } from '../state.ts';
import type { Lineup } from './button.ts';

/** A big-blind ante is dead money, and a short player pays the blind first. */
export function antesOf(
  stakes: Stakes,
  dealt: readonly Pick<Seat, 'seat' | 'stack'>[],
  big: number | undefined,
): Omit<ForcedBets, 'blinds'> {
  if (!('bigBlind' in stakes && stakes.bigBlindAnte))
    return { antes: dealt.map(() => stakes.ante), deadAntes: false };
  const { bigBlind, bigBlindAnte } = stakes;
  const anteOf = ({ seat, stack }: (typeof dealt)[number]) =>
    seat === big ? Math.min(bigBlindAnte, Math.max(0, stack - bigBlind)) : 0;
  return { antes: dealt.map(anteOf), deadAntes: true };
}

/** The blinds of a hand, in posting order. */
export function blindsOf(
  table: Table,
  stakes: Stakes,
  { rotation, dealt, entering }: Lineup,
): ForcedBets['blinds'] {
  if (!('bigBlind' in stakes)) return [];
  const placeOf = (number: number) => dealt.findIndex(({ seat }) => seat === number);
  const [small, big] = [placeOf(rotation.small), placeOf(rotation.big)];
  const underTheGun = at(dealt, (big + 1) % dealt.length);
  const straddle = 2 * stakes.bigBlind;
  const straddler =
    dealt.length > 2 && wantsToStraddle(table, underTheGun) && underTheGun.stack - stakes.ante >= straddle
      ? underTheGun
      : undefined;
  return [
    ...(small >= 0 ? [{ player: small, blind: 'small', due: stakes.smallBlind } as const] : []),
    { player: big, blind: 'big', due: stakes.bigBlind },
    ...(straddler ? [{ player: placeOf(straddler.seat), blind: 'straddle', due: straddle } as const] : []),
    ...entering
      .filter((seat) => seat !== straddler)
      .map(({ seat }) => ({ player: placeOf(seat), blind: 'entry', due: stakes.bigBlind }) as const),
  ];
}

function wantsToStraddle({ settings }: Table, seat: Seat): boolean {
  return settings.straddle === 'mandatory' || (settings.straddle === 'optional' && seat.straddles);
}
