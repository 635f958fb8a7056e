import { useEffect, useState } from 'preact/hooks';
import type { TableView } from '../../../sdk/index.ts';
import { useRoomTime } from '../../session/room-clock.ts';
import { useSession } from '../../session/session.ts';
import { Confirm } from '../../ui/dialog.tsx';
import { attempt, notify } from '../../ui/notices.ts';
import { countdown } from '../../words/format.ts';
import { words } from '../../words/language.ts';
import { PurchaseButton } from '../purchase.tsx';
import { DealButton } from './deal.tsx';
import type { Floor } from './use-floor.ts';

interface OffersProps {
  readonly table: TableView;
  readonly floor: Floor;
}

/** Out of chips, with a seat that is kept until they decide. */
export function mustRebuy({ floor, hand, seats, you }: TableView): boolean {
  return Boolean(floor?.rebuyUntil) && !hand && seats.find(({ seat }) => seat === you?.seat)?.stack === 0;
}

/** What a seated player may ask for at any moment, beside the other controls of their seat. */
export function FloorTools({ table, floor: { tournament, waitingFor } }: OffersProps) {
  const { you, addOn } = tournament ?? {};
  useEffect(() => {
    // While the table waits, the dock asks.
    if (you?.mayAddOn && addOn && !waitingFor)
      notify({ text: words().floor.addOnOffer(addOn.chips, addOn.cost), tone: 'news' });
  }, [you?.mayAddOn]);
  if (!tournament || !you) return null;
  return (
    <>
      {you.mayRebuy && !mustRebuy(table) && (
        <PurchaseButton class="button small" tournament={tournament} ware="rebuy" />
      )}
      {you.mayAddOn && <PurchaseButton class="button small" tournament={tournament} ware="addOn" />}
      {you.dealValue !== null && tournament.pool > 0 && (
        <DealButton class="button small" tournament={tournament} isInHand={table.hand !== null} />
      )}
    </>
  );
}

/** The one thing that the tournament asks of a player who has nothing to play, if there is one. */
export function FloorQuestion({ table, floor }: OffersProps) {
  const { connection, player } = useSession();
  const { floor: text } = words();
  const { tournament, rebuyUntil, deal } = floor;
  const [isGivingUp, setGivingUp] = useState(false);
  const now = useRoomTime();
  if (!tournament) return null;
  const { you, addOn, clock } = tournament;

  if (rebuyUntil && mustRebuy(table))
    return (
      <div class="question">
        <p role="status">{text.rebuyOffer(tournament.startingStack, tournament.entry)}</p>
        <p role="timer">{countdown(rebuyUntil - now)}</p>
        <PurchaseButton tournament={tournament} ware="rebuy" />
        <button type="button" class="button" onClick={() => setGivingUp(true)}>
          {text.giveUp}
        </button>
        {isGivingUp && (
          <Confirm
            title={text.giveUp}
            warning={text.giveUpWarning}
            onConfirm={() => attempt(connection.leave(table.id))}
            onClose={() => setGivingUp(false)}
          />
        )}
      </div>
    );
  if (deal && !table.hand && tournament.deal && typeof you?.dealValue === 'number')
    return (
      <div class="question">
        <p role="status">
          {deal.agreed.includes(player.id) ? text.deal.waiting : text.deal.offer(you.dealValue)}
        </p>
        {deal.until && <p role="timer">{countdown(deal.until - now)}</p>}
        <DealButton class="button primary" tournament={tournament} isInHand={false} />
      </div>
    );
  // Between two hands, a dialog opened from here would be gone with the next deal.
  if (you?.mayAddOn && addOn && floor.waitingFor)
    return (
      <div class="question">
        <p role="status">{text.addOnOffer(addOn.chips, addOn.cost)}</p>
        {clock?.addOnEndsAt && <p role="timer">{countdown(clock.addOnEndsAt - (clock.pausedAt ?? now))}</p>}
        <PurchaseButton tournament={tournament} ware="addOn" />
      </div>
    );
  return null;
}
