import type { FloorView } from '../../../../domain/protocol/play/table-view.ts';
import type { TableView, TournamentView } from '../../../sdk/index.ts';
import { useRead } from '../../loading/use-read.ts';
import type { LiveTournament } from '../../session/live-tournament.ts';
import { useSession } from '../../session/session.ts';
import { refreshMsOf } from '../use-tournament.ts';

/** A table's snapshots say when most things have changed, so it reads its tournament less often than its page does. */
const SLOWER_AT_A_TABLE = 3;

/** A tournament, as one of its tables sees it. */
export interface Floor extends FloorView {
  readonly live: LiveTournament;
  readonly tournament: TournamentView | undefined;
  readonly rank: number | undefined;
}

/** Nothing is read at any other kind of table. */
export function useFloor(table: TableView): Floor | undefined {
  const { client, usher } = useSession();
  const { floor, you, lastHand, seats } = table;
  const live = floor && usher.tournament(floor.tournamentId);
  const tournament = live?.view.value;
  const refreshMs = live && refreshMsOf(tournament);
  const isBetweenThings = !you || floor?.waitingFor;
  const { value: rank } = useRead(
    table.id,
    async () => {
      if (!live) return undefined;
      const [, own] = await Promise.all([live.read(), you && client.getRank(live.id)]);
      return own?.rank ?? undefined;
    },
    {
      revision:
        live && JSON.stringify([floor, lastHand?.number, table.tournament?.level, seats.length, !refreshMs]),
      everyMs: refreshMs && refreshMs * (isBetweenThings ? 1 : SLOWER_AT_A_TABLE),
    },
  );
  return floor && live && { ...floor, live, tournament, rank: you ? rank : undefined };
}
