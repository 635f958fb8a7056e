import type { HandPlayed } from '../../../domain/protocol/room/people.ts';
import { sum } from '../../../domain/sum.ts';
import { MiniBoards } from '../history/hand-list.tsx';
import { Paged } from '../loading/paged.tsx';
import type { usePages } from '../loading/use-pages.ts';
import { moment, tableName } from '../words/format.ts';
import { words } from '../words/language.ts';
import { winnersOf } from '../words/namesakes.ts';
import { Net } from './net.tsx';

interface PlayedHandsProps {
  readonly list: ReturnType<typeof usePages<HandPlayed>>;
  readonly playerId: string;
  readonly linkTo: (tableId: string, hand: number) => string;
}

/** One player's hands, at any table. */
export function PlayedHands({ list, playerId, linkTo }: PlayedHandsProps) {
  const { records, table } = words();
  const netOf = ({ players }: HandPlayed) =>
    sum(players, (player) =>
      player.playerId === playerId ? player.finishingStack - player.startingStack : 0,
    );
  return (
    <Paged list={list} empty={records.noHands}>
      {(hands) => (
        <ol class="rows">
          {hands.map((hand) => (
            <li key={`${hand.tableId} ${hand.number}`}>
              <div class="row-text">
                <a href={linkTo(hand.tableId, hand.number)}>
                  <bdi>{tableName({ name: hand.tableName, variant: hand.variant })}</bdi> ·{' '}
                  {table.hand(hand.number)}
                </a>
                <p class="hint">{[moment(hand.startedAt), ...winnersOf(hand)].join(' · ')}</p>
              </div>
              <MiniBoards hand={hand} />
              <Net amount={netOf(hand)} />
            </li>
          ))}
        </ol>
      )}
    </Paged>
  );
}
