import { useState } from 'preact/hooks';
import { TapisError } from '../../sdk/errors.ts';
import type { TableView } from '../../sdk/index.ts';
import { Dock } from '../acting/dock.tsx';
import { discardsOf } from '../acting/drawing.tsx';
import { Rail, takesPlayers } from '../acting/rail.tsx';
import { links } from '../browser/route.ts';
import { backToClub } from '../clubs/use-club.ts';
import { Felt } from '../felt/felt.tsx';
import { PendingPage } from '../loading/waiting.tsx';
import { type Scene, seatIn } from '../scene/scene.ts';
import type { LiveTable } from '../session/live-table.ts';
import { useSession } from '../session/session.ts';
import { FloorRail } from '../tournaments/playing/floor-rail.tsx';
import { FloorPanel, FloorStrip } from '../tournaments/playing/floor-status.tsx';
import { FloorQuestion, FloorTools } from '../tournaments/playing/offers.tsx';
import { useFloor } from '../tournaments/playing/use-floor.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Icon } from '../ui/icon.tsx';
import { Page } from '../ui/page.tsx';
import { gameTitle, stakesLabel, tableName } from '../words/format.ts';
import { words } from '../words/language.ts';
import { AddChipsDialog, SitDialog } from './buy-in.tsx';
import { DoorPage } from './door-page.tsx';
import { GameStrip } from './game-strip.tsx';
import { SeatMenu } from './seat-menu.tsx';
import { SidePanels } from './side-panels.tsx';
import { TableHeading } from './table-heading.tsx';
import { TableRules } from './table-rules.tsx';
import { TimeBar } from './time-bar.tsx';

type Purchase = { readonly kind: 'seat'; readonly seat: number | undefined } | { readonly kind: 'chips' };

export function TablePage({ live }: { readonly live: LiveTable }) {
  const [table, scene, failure] = [live.shown.value?.table, live.projector.scene.value, live.failure.value];
  const { player } = useSession();
  // Someone who has given up a seat is sent nothing more, unless they may watch.
  const hasLeft =
    table && !table.you && !table.settings.spectators && table.creator.id !== player.id && !table.tournament;
  if (hasLeft || (failure instanceof TapisError && failure.reason === 'no-spectators'))
    return <DoorPage live={live} />;
  return table && scene && failure === undefined ? (
    <Table live={live} table={table} scene={scene} />
  ) : (
    <PendingPage error={failure} />
  );
}

function Table({
  live,
  table,
  scene,
}: {
  readonly live: LiveTable;
  readonly table: TableView;
  readonly scene: Scene;
}) {
  const { app, games, limits, table: text } = words();
  const [purchase, setPurchase] = useState<Purchase>();
  const [showsRules, setShowsRules] = useState(false);
  const { settings, you, hand } = table;
  const isCurrent = live.projector.isCurrent.value;
  const discards = discardsOf(live, isCurrent ? you?.turn : undefined);
  const own = table.seats.find(({ seat }) => seat === you?.seat);
  const onFelt = own && seatIn(scene, own.seat);
  const canShow = !hand && onFelt !== undefined && onFelt.cards.length > 0 && !onFelt.hasShown;
  const turn = hand && isCurrent ? { seat: hand.turn.seat, clock: <TimeBar turn={hand.turn} /> } : undefined;
  const sit = (seat?: number) => setPurchase({ kind: 'seat', seat });
  const addChips = () => setPurchase({ kind: 'chips' });
  const endPurchase = () => setPurchase(undefined);
  const { player } = useSession();
  const viewpoint = scene.seats.find(({ playerId }) => playerId === player.id)?.seat;
  const floor = useFloor(table);
  const facts = [
    floor && (floor.isFinal ? words().floor.finalTable : words().floor.table(floor.number)),
    settings.mix && gameTitle(settings),
    games[scene.variant],
    limits[scene.limit],
    stakesLabel(scene.stakes, scene.limit),
    settings.boards !== undefined && words().formats.names.twoBoards,
    settings.straddle !== 'off' && words().sitting.straddle,
    settings.private && (settings.clubId ? words().clubs.one : text.private),
    scene.hand !== null && text.hand(scene.hand),
  ];

  return (
    <Page class={floor ? 'table-page in-tournament' : 'table-page'}>
      <TableHeading
        name={tableName(settings)}
        facts={facts}
        back={
          floor
            ? { href: links.tournament(floor.tournamentId), label: words().tournaments.backToOne }
            : (backToClub(settings.clubId) ?? { href: links.lobby(), label: app.backToLobby })
        }
        onRules={floor ? undefined : () => setShowsRules(true)}
      >
        {own && floor && <FloorTools table={table} floor={floor} />}
        {own && <SeatMenu table={table} own={own} onAddChips={addChips} />}
        <HistoryLink live={live} table={table} />
        {!floor && (
          <a class="button small wide-only" href={links.results(table.id)}>
            {words().results.title}
          </a>
        )}
      </TableHeading>
      {floor && <FloorStrip floor={floor} />}
      <div class="floor">
        <Felt
          scene={scene}
          ownSeat={viewpoint}
          turn={turn}
          discards={discards}
          message={messageOf(table, scene)}
          freeSeat={(seat) => <FreeSeat table={table} seat={seat} onSit={sit} />}
        />
      </div>
      <GameStrip table={table} />
      {you && own ? (
        <Dock
          live={live}
          table={table}
          you={you}
          own={own}
          isCurrent={isCurrent}
          canShow={canShow}
          discards={discards}
          onAddChips={addChips}
          question={floor && <FloorQuestion table={table} floor={floor} />}
        />
      ) : floor ? (
        <FloorRail table={table} floor={floor} />
      ) : (
        <Rail table={table} onSit={sit} />
      )}
      <SidePanels live={live} table={table}>
        {floor && <FloorPanel floor={floor} />}
      </SidePanels>
      {showsRules && (
        <Dialog title={words().lobby.allSettings} onClose={() => setShowsRules(false)}>
          <TableRules settings={settings} />
        </Dialog>
      )}
      {purchase?.kind === 'seat' && (
        <SitDialog tableId={table.id} settings={settings} seat={purchase.seat} onClose={endPurchase} />
      )}
      {purchase?.kind === 'chips' && own && <AddChipsDialog table={table} own={own} onClose={endPurchase} />}
    </Page>
  );
}

function messageOf(
  { status, settings, seats, hand, nextHandAt, tournament, floor }: TableView,
  scene: Scene,
): string | undefined {
  const { table } = words();
  if (floor && status !== 'closed')
    return floor.waitingFor ? words().floor.waitingFor[floor.waitingFor] : undefined;
  if (status !== 'open') return table[status];
  if (settings.sitAndGo && !tournament) return table.startsWhenFull(settings.seats - seats.length);
  return hand || nextHandAt !== null || scene.hand !== null ? undefined : table.needsPlayers;
}

function FreeSeat({
  table,
  seat,
  onSit,
}: {
  readonly table: TableView;
  readonly seat: number;
  readonly onSit: (seat: number) => void;
}) {
  const { player } = useSession();
  const text = words().seat;
  const isHeld = table.heldSeats.some((hold) => hold.seat === seat && hold.playerId !== player.id);
  if (table.floor) return null;
  if (table.you || isHeld || !takesPlayers(table))
    return <span class="free-seat">{isHeld ? text.held : text.free}</span>;
  return (
    <button type="button" class="free-seat" aria-label={text.sitAt(seat + 1)} onClick={() => onSit(seat)}>
      {text.sit}
    </button>
  );
}

/** Bears the shuffle mark once hands have been checked, and a warning for good if one has failed. */
function HistoryLink({ live, table }: { readonly live: LiveTable; readonly table: TableView }) {
  const { history, table: text } = words();
  const checks = [...live.checks.value.values()];
  const unfair = checks.find(({ status }) => status === 'unfair');
  const isFair = checks.at(-1)?.status === 'fair';
  return (
    <a
      class={unfair ? 'button small danger' : 'button small'}
      href={links.history(table.id, unfair?.hand)}
      title={unfair ? history.unfair : isFair ? history.fair : undefined}
    >
      {(unfair || isFair) && <Icon name={unfair ? 'warning' : 'shield'} />}
      {text.history}
    </a>
  );
}
