import type { TableView } from '../../sdk/index.ts';
import { links } from '../browser/route.ts';
import { useRoomTime } from '../session/room-clock.ts';
import { useSession } from '../session/session.ts';
import { attempt } from '../ui/notices.ts';
import { countdown } from '../words/format.ts';
import { words } from '../words/language.ts';

interface RailProps {
  readonly table: TableView;
  readonly onSit: (seat?: number) => void;
}

/** What a spectator can do: sit, queue for a seat, or answer the offer of one. */
export function Rail(props: RailProps) {
  return (
    <section class="dock" aria-label={words().act.title}>
      <div class="resting">
        <Prospects {...props} />
      </div>
    </section>
  );
}

function Prospects({ table, onSit }: RailProps) {
  const session = useSession();
  const { connection, player } = session;
  const { sitting, app } = words();
  const now = useRoomTime();
  const hold = table.heldSeats.find(({ playerId }) => playerId === player.id);
  const rank = table.waitlist.findIndex(({ id }) => id === player.id) + 1;
  const isFull = table.seats.length + table.heldSeats.length >= table.settings.seats;
  const giveUp = () => attempt(connection.leaveWaitlist(table.id));

  if (hold) {
    return (
      <>
        <p>{sitting.offer(countdown(hold.until - now))}</p>
        <button type="button" class="button primary" onClick={() => onSit(hold.seat)}>
          {sitting.takeSeat}
        </button>
        <button type="button" class="button" onClick={giveUp}>
          {sitting.decline}
        </button>
      </>
    );
  }
  if (rank > 0)
    return (
      <>
        <p role="status">{sitting.inLine(rank)}</p>
        <button type="button" class="button" onClick={giveUp}>
          {sitting.leaveWaitlist}
        </button>
      </>
    );
  if (table.status === 'closed')
    return (
      <a class="button primary" href={links.lobby()}>
        {app.backToLobby}
      </a>
    );
  if (!takesPlayers(table)) return <p>{sitting.watching}</p>;
  if (!isFull)
    return (
      <>
        <p>{sitting.pickSeat}</p>
        <button type="button" class="button primary" onClick={() => onSit()}>
          {sitting.takeSeat}
        </button>
      </>
    );
  return (
    <>
      <p>{sitting.full}</p>
      <button type="button" class="button primary" onClick={() => attempt(session.joinWaitlist(table.id))}>
        {sitting.joinWaitlist}
      </button>
    </>
  );
}

export function takesPlayers({ status, tournament }: TableView): boolean {
  return (status === 'open' || status === 'paused') && !tournament;
}
