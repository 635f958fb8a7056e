import type { ComponentChildren } from 'preact';
import type { Card } from '../../../domain/cards/card.ts';
import type { SceneSeat } from '../scene/scene.ts';
import { BotMark } from '../ui/bot-mark.tsx';
import { classes } from '../ui/classes.ts';
import { Icon } from '../ui/icon.tsx';
import { PlayerName } from '../ui/player-name.tsx';
import { chips } from '../words/format.ts';
import { words } from '../words/language.ts';
import { type Discards, SeatCards } from './seat-cards.tsx';

interface SeatProps {
  readonly seat: SceneSeat;
  readonly nameTag: string | undefined;
  readonly isOwn: boolean;
  readonly hasButton: boolean;
  readonly won: number;
  readonly winning: ReadonlySet<Card> | undefined;
  readonly discards: Discards | undefined;
  /** Given to the seat whose turn it is. */
  readonly clock: ComponentChildren;
}

function tagOf(
  { status, lastAction }: SceneSeat,
  won: number,
): { readonly kind: string; readonly text: string } | undefined {
  const { seat } = words();
  if (won > 0) return { kind: 'won', text: `+${chips(won)}` };
  if (lastAction?.type === 'draw') return { kind: 'draw', text: seat.drew(lastAction.amount ?? 0) };
  if (status !== 'playing' && status !== 'waiting') return { kind: status, text: seat.status[status] };
  return lastAction ? { kind: lastAction.type, text: seat.actions[lastAction.type] } : undefined;
}

export function Seat({ seat, nameTag, isOwn, hasButton, won, winning, discards, clock }: SeatProps) {
  const text = words().seat;
  const tag = tagOf(seat, won);
  const hasFolded = seat.status === 'folded' && !seat.hasShown;
  const isOut = won === 0 && (hasFolded || seat.status === 'sittingOut' || seat.status === 'leaving');
  return (
    <div
      class={classes('seat', isOwn && 'own', isOut && 'out', won > 0 && 'winner', Boolean(clock) && 'to-act')}
    >
      <div class="plate">
        <PlayerName class="seat-name" name={seat.name} tag={nameTag} />
        <BotMark playerId={seat.playerId} />
        <span class="seat-stack">
          <span class="unseen">{text.stack} </span>
          {chips(seat.stack)}
        </span>
        {seat.bounty ? (
          <span class="bounty" title={text.bounty}>
            <Icon name="target" />
            <span class="unseen">{text.bounty} </span>
            {chips(seat.bounty)}
          </span>
        ) : null}
        {seat.bet > 0 && (
          <span class="unseen">
            {text.bet} {chips(seat.bet)}
          </span>
        )}
        {hasButton && <span class="unseen">{text.dealer}</span>}
        {tag && (
          <span key={tag.text} class={`tag tag-${tag.kind}`}>
            {tag.text}
          </span>
        )}
        {clock}
      </div>
      {(isOwn || !hasFolded) && (
        <SeatCards
          seat={seat}
          winning={won > 0 && !seat.hasShown ? undefined : winning}
          discards={discards}
        />
      )}
    </div>
  );
}
