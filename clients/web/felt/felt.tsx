import type { ComponentChildren } from 'preact';
import { sum } from '../../../domain/sum.ts';
import { cardsThatWon, type Scene, seatIn, winsIn } from '../scene/scene.ts';
import { classes } from '../ui/classes.ts';
import { words } from '../words/language.ts';
import { tagsAmong } from '../words/namesakes.ts';
import { ChipStack } from './chip-stack.tsx';
import { Middle } from './middle.tsx';
import { placeOf } from './places.ts';
import { Seat } from './seat.tsx';
import type { Discards } from './seat-cards.tsx';

interface FeltProps {
  readonly scene: Scene;
  readonly ownSeat: number | undefined;
  readonly message?: string | undefined;
  readonly turn?: { readonly seat: number; readonly clock: ComponentChildren } | undefined;
  readonly discards?: Discards | undefined;
  readonly freeSeat?: (seat: number) => ComponentChildren;
}

/** The oval and all that lies on it. It knows nothing of whether the hand is live. */
export function Felt({ scene, ownSeat, message, turn, discards, freeSeat }: FeltProps) {
  const place = (seat: number) => placeOf(seat, scene.seatCount, ownSeat ?? 0);
  const tagOf = tagsAmong(scene.seats);
  const wins = winsIn(scene);
  const winning = cardsThatWon(wins);
  const wonAt = (seat: number) => sum(scene.awards, (award) => (award.seat === seat ? award.amount : 0));
  const pile = (kind: string, seat: number, amount: number) =>
    amount > 0 && (
      <div key={`${kind} ${scene.hand} ${seat} ${amount}`} class={`${kind} ${place(seat)}`}>
        <ChipStack amount={amount} />
      </div>
    );

  return (
    <section class="stage" aria-label={words().table.felt}>
      <div class="scenery">
        <div class="baize" />
        <Middle scene={scene} wins={wins} />
        {message && (
          <p class={classes('felt-message', scene.hand !== null && 'aside')} role="status">
            {message}
          </p>
        )}
        <ul class="seats">
          {Array.from({ length: scene.seatCount }, (_, index) => {
            const seat = seatIn(scene, index);
            const isOwn = index === ownSeat;
            return (
              <li key={index} class={`place ${place(index)}`}>
                {seat ? (
                  <Seat
                    key={scene.hand}
                    seat={seat}
                    nameTag={tagOf(seat.playerId)}
                    isOwn={isOwn}
                    scene={scene}
                    wins={wins.filter((win) => win.seat === seat)}
                    winning={winning}
                    discards={isOwn ? discards : undefined}
                    clock={turn?.seat === index && turn.clock}
                  />
                ) : (
                  freeSeat?.(index)
                )}
              </li>
            );
          })}
        </ul>
        <div aria-hidden="true">
          {scene.button !== null && <span key="button" class={`dealer-button ${place(scene.button)}`} />}
          {scene.swept.map(({ seat, amount }) => pile('bet swept', seat, amount))}
          {scene.seats.map(({ seat, bet }) => pile('bet', seat, bet))}
          {scene.seats.map(({ seat }) => pile('bet paid', seat, wonAt(seat)))}
        </div>
      </div>
    </section>
  );
}
