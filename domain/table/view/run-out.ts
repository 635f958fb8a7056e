import { isKnown, type MaybeCard } from '../../cards/card.ts';
import { chancesOf } from '../../equity/chances.ts';
import { boardsOf, cardsOf, livePlayers, variantOf } from '../../hand/facts.ts';
import { at } from '../../invariant.ts';
import type { RunOutStage } from '../../protocol/play/table-view.ts';
import { hasBoard } from '../../variants/boards.ts';
import { runOutStreets } from '../dealing/run-out.ts';
import type { TableEvent } from '../events.ts';
import type { Table } from '../state.ts';

const rounded = (share: number) => Math.round(share * 10_000) / 10_000;

/**
 * If these events deal an all-in to its end, the chances before each street. They come from the hands that were
 * turned over, the boards and folded up cards, and so are the same for everyone. Any other commit costs one scan.
 */
export function runOutOf({ hand }: Table, events: readonly TableEvent[]): RunOutStage[] | undefined {
  if (!hand || !events.some(({ type }) => type === 'showdownStarted')) return undefined;
  const { play, players } = hand;
  const [variant, live] = [variantOf(play), livePlayers(play)];
  const dead = play.players.flatMap(({ folded, up }) => (folded ? up.filter(isKnown) : []));
  const stages = runOutStreets(play, events).map(({ street, from }) => {
    const toCome = events
      .slice(from)
      .flatMap((event) => (event.type === 'boardDealt' || event.type === 'cardsDealt' ? event.cards : []));
    const soFar = (cards: readonly MaybeCard[]) =>
      cards.filter(isKnown).filter((card) => !toCome.includes(card));
    const hands = live.map((place) => soFar(cardsOf(at(play.players, place))));
    const boards = boardsOf(play).map(soFar);
    const chances = chancesOf(variant, { hands, boards, dead }).map((chance, index) => ({
      seat: at(players, at(live, index)).seat,
      share: rounded(chance.share),
      ...(boards.length > 1 && { boards: chance.boards.map(rounded) }),
      ...(!hasBoard(variant) && { cards: at(hands, index) }),
    }));
    return { street, boards, chances };
  });
  return stages.length > 0 ? stages : undefined;
}
