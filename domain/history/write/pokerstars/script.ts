import type { MaybeCard } from '../../../cards/card.ts';
import { invariant } from '../../../invariant.ts';
import type { EventView } from '../../../protocol/play/event-view.ts';
import type { HandHistory } from '../../../protocol/play/hand-history.ts';
import { playerNames } from './names.ts';
import { type Run, runsOf } from './runs.ts';

/** A history cut into the parts that the text has. */
export interface Script {
  readonly history: HandHistory;
  readonly posts: readonly EventView[];
  readonly streets: readonly (readonly EventView[])[];
  /** From the first card to the last award. */
  readonly play: readonly EventView[];
  readonly runs: readonly Run[];
  /** Shows by choice. */
  readonly afterwards: readonly EventView[];
  nameOf(seat: number): string;
}

export function scriptOf(history: HandHistory): Script {
  const { events } = history;
  const starts = events.flatMap(({ type }, index) => (type === 'streetStarted' ? index : []));
  const end = events.findIndex(({ type }) => type === 'handEnded');
  const names = playerNames(history);
  return {
    history,
    posts: events.slice(0, starts[0]),
    streets: starts.map((start, street) => events.slice(start, starts[street + 1] ?? end)),
    play: events.slice(starts[0], end),
    runs: runsOf(events),
    afterwards: events.slice(end),
    nameOf(seat) {
      const name = names.get(seat);
      invariant(name !== undefined, 'a history names only seats that were dealt in');
      return name;
    },
  };
}

export function bySeat({ players }: HandHistory): HandHistory['players'] {
  return players.toSorted((a, b) => a.seat - b.seat);
}

/** As the hand began. Undefined where there are no bounties. */
export function bountyOn({ tournament, players }: HandHistory, id: string): number | undefined {
  return tournament?.bounties[players.findIndex(({ playerId }) => playerId === id)];
}

/** Each group in its own brackets, after a space. An empty group is left out. */
export function bracketed(...groups: readonly (readonly MaybeCard[])[]): string {
  return groups.map((cards) => (cards.length > 0 ? ` [${cards.join(' ')}]` : '')).join('');
}
