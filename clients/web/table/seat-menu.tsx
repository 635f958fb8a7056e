import { useState } from 'preact/hooks';
import type { SeatView, TableView } from '../../sdk/index.ts';
import { useRoomTime } from '../session/room-clock.ts';
import { useSession } from '../session/session.ts';
import { Confirm } from '../ui/dialog.tsx';
import { Toggle } from '../ui/form.tsx';
import { attempt } from '../ui/notices.ts';
import { words } from '../words/language.ts';

interface SeatMenuProps {
  readonly table: TableView;
  readonly own: SeatView;
  readonly onAddChips: () => void;
}

export function SeatMenu({ table, own, onAddChips }: SeatMenuProps) {
  const { connection } = useSession();
  const { sitting, formats } = words();
  const [isConfirming, setConfirming] = useState(false);
  const { id, settings, tournament, floor } = table;
  if (own.status === 'leaving') return null;
  const leave = () => attempt(connection.leave(id));
  const warning = tournament
    ? sitting.leaveTournament
    : own.status === 'playing'
      ? sitting.leaveHand
      : undefined;
  return (
    <>
      {settings.calledClock && (
        <CallClock table={table} afterMs={settings.calledClock.callAfterSeconds * 1000} />
      )}
      {settings.straddle === 'optional' && (
        <Toggle
          label={sitting.straddle}
          checked={table.you?.straddles ?? false}
          onChange={(on) => attempt(connection.straddle(id, on))}
        />
      )}
      {settings.runItTwice && (
        <Toggle
          label={formats.names.runItTwice}
          hint={formats.runTwiceHint}
          checked={own.runsItTwice ?? false}
          onChange={(on) => attempt(connection.runItTwice(id, on))}
        />
      )}
      <button
        type="button"
        class="button small"
        onClick={() => attempt(own.sittingOut ? connection.sitIn(id) : connection.sitOut(id))}
      >
        {own.sittingOut ? sitting.sitIn : sitting.sitOut}
      </button>
      {!settings.sitAndGo && !floor && (
        <button type="button" class="button small" onClick={onAddChips}>
          {sitting.addChips}
        </button>
      )}
      {/* In a tournament, leaving keeps the seat and is no more than sitting out. */}
      {!floor && (
        <button type="button" class="button small" onClick={warning ? () => setConfirming(true) : leave}>
          {sitting.leave}
        </button>
      )}
      {isConfirming && (
        <Confirm
          title={sitting.leave}
          warning={warning ?? sitting.leaveHand}
          onConfirm={leave}
          onClose={() => setConfirming(false)}
        />
      )}
    </>
  );
}

function CallClock({
  table: { id, hand },
  afterMs,
}: {
  readonly table: TableView;
  readonly afterMs: number;
}) {
  const { connection } = useSession();
  const now = useRoomTime();
  const isDue = hand !== null && !hand.turn.clockCalled && now >= hand.turn.startedAt + afterMs;
  return (
    <button
      type="button"
      class="button small"
      disabled={!isDue}
      onClick={() => attempt(connection.callClock(id))}
    >
      {words().sitting.callClock}
    </button>
  );
}
