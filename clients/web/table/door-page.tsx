import { useState } from 'preact/hooks';
import { isTransient } from '../../sdk/errors.ts';
import { links } from '../browser/route.ts';
import { useRead, useRevision } from '../loading/use-read.ts';
import { PendingPage } from '../loading/waiting.tsx';
import type { LiveTable } from '../session/live-table.ts';
import { useRoomTime } from '../session/room-clock.ts';
import { useSession } from '../session/session.ts';
import { attempt } from '../ui/notices.ts';
import { Page } from '../ui/page.tsx';
import { countdown } from '../words/format.ts';
import { words } from '../words/language.ts';
import { SitDialog } from './buy-in.tsx';
import { TableDetails } from './table-details.tsx';

const REFRESH_MS = 2000;

/** A table that allows no spectators, from outside: who is there, and the way to a seat or its waiting list. */
export function DoorPage({ live }: { readonly live: LiveTable }) {
  const session = useSession();
  const { sitting, app } = words();
  const [isSitting, setSitting] = useState(false);
  const [changes, changed] = useRevision();
  const { error } = useRead(live.id, () => live.readListing(), { revision: changes, everyMs: REFRESH_MS });
  const now = useRoomTime();
  const table = live.listing.value;
  if (!table || (error !== undefined && !isTransient(error))) return <PendingPage error={error} />;
  if (table.tournamentId) return <PendingPage error={live.failure.value} />;

  const { heldSeat, place, freeSeats, status, sitAndGo } = table;
  const isOpen = status === 'open' || status === 'paused';
  const change = (command: Promise<void>) => attempt(command.then(changed));
  const canSit = heldSeat !== null || freeSeats.length > 0;
  const isQueuing = heldSeat !== null || place !== null;
  return (
    <Page class="pending">
      <TableDetails table={table}>
        <p role="status">
          {!isOpen
            ? words().table.closed
            : heldSeat
              ? sitting.offer(countdown(heldSeat.until - now))
              : place
                ? sitting.inLine(place)
                : canSit
                  ? sitting.seatedOnly
                  : sitting.full}
        </p>
        {canSit && (
          <button type="button" class="button primary" onClick={() => setSitting(true)}>
            {sitting.takeSeat}
          </button>
        )}
        {isQueuing && (
          <button
            type="button"
            class="button"
            onClick={() => change(session.connection.leaveWaitlist(table.id))}
          >
            {sitting.leaveWaitlist}
          </button>
        )}
        {isOpen && !canSit && !isQueuing && !sitAndGo && (
          <button type="button" class="button primary" onClick={() => change(session.joinWaitlist(table.id))}>
            {sitting.joinWaitlist}
          </button>
        )}
        {!isOpen && (
          <a class="button" href={links.results(table.id)}>
            {words().results.title}
          </a>
        )}
      </TableDetails>
      <a class="button" href={links.lobby()}>
        {app.backToLobby}
      </a>
      {isSitting && (
        <SitDialog
          tableId={table.id}
          settings={table}
          seat={heldSeat?.seat}
          onClose={() => setSitting(false)}
        />
      )}
    </Page>
  );
}
