import type { Card } from '../../../cards/card.ts';
import type { EventView } from '../../../protocol/play/event-view.ts';
import { eventsOfType, type Seen } from '../facts.ts';

/** One board with its showdown. An ordinary hand has one run. */
export interface Run {
  /** Goes before its headings, with its space. */
  readonly label: '' | 'FIRST ' | 'SECOND ';
  readonly board: readonly Card[];
  readonly awards: Seen<'potAwarded'>['awards'];
}

export function isRunTwice(events: readonly EventView[]): boolean {
  return events.some(({ type }) => type === 'secondRunAgreed');
}

/** The cards on a run's board after these events. Those dealt before a second run was agreed are on both. */
export function boardAfter(events: readonly EventView[], run: number): Card[] {
  return events.flatMap((event, index) => {
    if (event.type !== 'boardDealt') return [];
    return (event.board ?? 0) === run || !isRunTwice(events.slice(0, index)) ? event.cards : [];
  });
}

export function runsOf(play: readonly EventView[]): Run[] {
  const labels = isRunTwice(play) ? (['FIRST ', 'SECOND '] as const) : ([''] as const);
  const awards = eventsOfType(play, 'potAwarded').flatMap((event) => event.awards);
  return labels.map((label, run) => ({
    label,
    board: boardAfter(play, run),
    awards: awards.filter(({ board = 0 }) => board === run),
  }));
}
