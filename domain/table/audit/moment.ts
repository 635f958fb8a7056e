import { at } from '../../invariant.ts';
import type { Actor } from '../../log/actor.ts';
import { replaceFormerNames } from '../../log/former-names.ts';
import type { Names } from '../../protocol/names.ts';
import type { TableView } from '../../protocol/play/table-view.ts';
import type { Table } from '../state.ts';
import { ONLOOKER } from '../view/cards.ts';
import { viewFor } from '../view/table.ts';
import type { TableStep } from './steps.ts';

/** A table at one version, with the commit that made it so. */
export interface Moment {
  readonly version: number;
  readonly time: number;
  readonly actor: Actor;
  /** As stored, but for any player's name in them. */
  readonly command: unknown;
  readonly events: unknown;
  readonly table: Omit<TableView, 'seats' | 'you'> & {
    readonly seats: readonly (TableView['seats'][number] & { readonly you: TableView['you'] })[];
  };
}

/** Each seat as its own player saw it, with their cards, their pre-action and the moves they were offered. */
function seatsOf(table: Table, names: Names): Moment['table']['seats'] {
  return table.seats.map((seat, index) => {
    const { seats, you } = viewFor(seat.playerId, table, names);
    return { ...at(seats, index), you };
  });
}

export function momentOf({ commit, table }: TableStep, names: Names): Moment {
  const { version, time, actor, command, events } = commit;
  const { you: _, ...view } = viewFor(ONLOOKER, table, names);
  const isNaming = command.type === 'sit' || command.type === 'joinWaitlist';
  return {
    version,
    time,
    actor,
    command:
      isNaming && actor.role === 'player'
        ? { ...command, name: names(actor.id) }
        : replaceFormerNames(command, names),
    events: replaceFormerNames(events, names),
    table: { ...view, seats: seatsOf(table, names) },
  };
}
