import type { ComponentChildren } from 'preact';
import type { Card } from '../../../domain/cards/card.ts';
import type { Scene, SceneSeat, Win } from '../scene/scene.ts';
import { BotMark } from '../ui/bot-mark.tsx';
import { classes } from '../ui/classes.ts';
import { Icon } from '../ui/icon.tsx';
import { PlayerName } from '../ui/player-name.tsx';
import { chips } from '../words/format.ts';
import { words } from '../words/language.ts';
import { type Discards, SeatCards } from './seat-cards.tsx';
import { SeatTag } from './seat-tag.tsx';

interface SeatProps {
  readonly seat: SceneSeat;
  readonly nameTag: string | undefined;
  readonly isOwn: boolean;
  readonly scene: Scene;
  /** This seat's. */
  readonly wins: readonly Win[];
  readonly winning: ReadonlySet<Card> | undefined;
  readonly discards: Discards | undefined;
  /** Given to the seat whose turn it is. */
  readonly clock: ComponentChildren;
}

export function Seat({ seat, nameTag, isOwn, scene, wins, winning, discards, clock }: SeatProps) {
  const { seat: text, formats } = words();
  const hasWon = wins.length > 0;
  const hasFolded = seat.status === 'folded' && !seat.hasShown;
  const isOut = !hasWon && (hasFolded || seat.status === 'sittingOut' || seat.status === 'leaving');
  return (
    <div
      class={classes('seat', isOwn && 'own', isOut && 'out', hasWon && 'winner', Boolean(clock) && 'to-act')}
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
        {scene.button === seat.seat && <span class="unseen">{text.dealer}</span>}
        {seat.runsItTwice && (
          <span class="twice-mark" role="img" aria-label={formats.runsItTwice} title={formats.runsItTwice}>
            ×2
          </span>
        )}
        <SeatTag scene={scene} seat={seat} wins={wins} />
        {clock}
      </div>
      {(isOwn || !hasFolded) && (
        <SeatCards seat={seat} winning={hasWon && !seat.hasShown ? undefined : winning} discards={discards} />
      )}
    </div>
  );
}
