import { useState } from 'preact/hooks';
import type { PlayerRef } from '../../../domain/protocol/fields.ts';
import type { Sanction } from '../../../domain/protocol/resources.ts';
import type { TapisClient } from '../../sdk/client.ts';
import type { TableView } from '../../sdk/index.ts';
import { links } from '../browser/route.ts';
import { useRead, useRevision } from '../loading/use-read.ts';
import type { LiveTable } from '../session/live-table.ts';
import { useSession } from '../session/session.ts';
import { Confirm } from '../ui/dialog.tsx';
import { attempt } from '../ui/notices.ts';
import { PlayerName } from '../ui/player-name.tsx';
import { words } from '../words/language.ts';
import { tagsAmong } from '../words/namesakes.ts';

const REFRESH_MS = 3000;

interface HostProps {
  readonly live: LiveTable;
  readonly table: TableView;
}

export function HostControls({ live, table }: HostProps) {
  const { client, connection, player } = useSession();
  const [changes, changed] = useRevision();
  // A change made in another tab comes as a snapshot with no event, so the list is also read again now and then.
  const { value: sanctions = [] } = useRead(table.id, () => listSanctions(client, table.id), {
    revision: changes,
    everyMs: REFRESH_MS,
  });
  const { host } = words();
  const [isClosing, setClosing] = useState(false);
  const isPaused = table.status === 'paused';
  // Spectators are not listed, so those who have spoken are the ones that a host can name.
  const met = [...table.seats, ...live.chat.value].map(({ playerId, name }) => ({ id: playerId, name }));
  const others = new Map(
    [...met, ...table.waitlist, ...sanctions.map((sanction) => sanction.player)].map((other) => [
      other.id,
      other,
    ]),
  );
  const tagOf = tagsAmong([...others.values()].map(({ id, name }) => ({ playerId: id, name })));
  others.delete(player.id);
  return (
    <div class="stack host">
      {table.floor ? (
        <a class="button small" href={links.tournament(table.floor.tournamentId)}>
          {words().tournaments.host.manage}
        </a>
      ) : (
        <div class="row wrap">
          <button
            type="button"
            class="button small"
            onClick={() =>
              attempt(isPaused ? connection.host.resume(table.id) : connection.host.pause(table.id))
            }
          >
            {isPaused ? host.resume : host.pause}
          </button>
          <button type="button" class="button small danger" onClick={() => setClosing(true)}>
            {host.close}
          </button>
        </div>
      )}
      <ul class="stack">
        {[...others.values()].map((other) => (
          <Guest
            key={other.id}
            table={table}
            guest={other}
            tag={tagOf(other.id)}
            sanction={sanctions.find((sanction) => sanction.player.id === other.id)}
            onChanged={changed}
          />
        ))}
      </ul>
      {isClosing && (
        <Confirm
          title={host.close}
          warning={host.closeWarning}
          onConfirm={() => attempt(connection.host.close(table.id))}
          onClose={() => setClosing(false)}
        />
      )}
    </div>
  );
}

interface GuestProps {
  readonly table: TableView;
  readonly guest: PlayerRef;
  readonly tag: string | undefined;
  readonly sanction: Sanction | undefined;
  readonly onChanged: () => void;
}

function Guest({ table, guest, tag, sanction, onChanged }: GuestProps) {
  const { connection } = useSession();
  const { host } = words();
  const [voice, door] = [
    sanction?.muted ? 'unmute' : 'mute',
    sanction?.removed ? 'readmit' : 'remove',
  ] as const;
  const change = (action: typeof voice | typeof door) =>
    attempt(connection.host[action](table.id, guest.id).then(onChanged));
  return (
    <li class="row">
      <PlayerName class="grow" name={guest.name} tag={tag} />
      <button type="button" class="button small" onClick={() => change(voice)}>
        {host[voice]}
        <span class="unseen">
          {' '}
          {guest.name} {tag}
        </span>
      </button>
      {!table.tournament && (
        <button type="button" class="button small" onClick={() => change(door)}>
          {host[door]}
          <span class="unseen">
            {' '}
            {guest.name} {tag}
          </span>
        </button>
      )}
    </li>
  );
}

async function listSanctions(client: TapisClient, tableId: string): Promise<Sanction[]> {
  const sanctions: Sanction[] = [];
  for await (const sanction of client.sanctions(tableId)) sanctions.push(sanction);
  return sanctions;
}
