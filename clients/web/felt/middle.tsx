import type { Card } from '../../../domain/cards/card.ts';
import { cardsThatWon, chipsInMiddle, type Scene, type Win } from '../scene/scene.ts';
import { classes } from '../ui/classes.ts';
import { boardName, chips, potName } from '../words/format.ts';
import { words } from '../words/language.ts';
import { BoardMark } from './board-mark.tsx';
import { ChipStack } from './chip-stack.tsx';
import { PlayingCard } from './playing-card.tsx';
import { Result, ROOMY } from './result.tsx';

interface MiddleProps {
  readonly scene: Scene;
  readonly wins: readonly Win[];
}

/** With two boards, the first has its winners above it and the second below. */
export function Middle({ scene, wins }: MiddleProps) {
  const { table, formats } = words();
  const total = chipsInMiddle(scene);
  const above = wins.filter(({ board }) => board === 0);
  const below = wins.filter(({ board }) => board !== 0);
  const isDealt = scene.boards.some((cards) => cards.length > 0);
  return (
    <div class="middle">
      <div class="above-board">
        {total > 0 && above.length === 0 && (
          <p class={classes('total', scene.isBombPot && 'bomb')}>
            {scene.isBombPot ? formats.bombPot : table.pot} <strong>{chips(total)}</strong>
          </p>
        )}
        <Result wins={above} scene={scene} />
      </div>
      {scene.boards.length > 1 ? (
        <div class="boards">
          {scene.boards.map((cards, board) => (
            <div key={board} class="numbered">
              <BoardMark board={board} name={boardName(scene, board)} />
              <Board
                name={boardName(scene, board)}
                cards={cards}
                winning={cardsThatWon(wins.filter((win) => win.board === board))}
              />
            </div>
          ))}
        </div>
      ) : (
        isDealt && <Board name={table.board} cards={scene.boards.flat()} winning={cardsThatWon(wins)} />
      )}
      <div class="below-board">
        {scene.pots.length > 0 && <Pots scene={scene} />}
        <Result wins={below} scene={scene} />
      </div>
    </div>
  );
}

interface BoardProps {
  readonly name: string;
  readonly cards: readonly Card[];
  readonly winning: ReadonlySet<Card> | undefined;
}

function Board({ name, cards, winning }: BoardProps) {
  return (
    <section class="board" aria-label={name}>
      {cards.map((card, index) => (
        <span key={card} class="dealt" style={{ '--order': index < 3 ? index : 0 }}>
          <PlayingCard card={card} winning={winning} />
        </span>
      ))}
    </section>
  );
}

function Pots({ scene: { pots, potsPaid } }: { readonly scene: Scene }) {
  // Pots are paid in order, and those still to pay keep their names.
  const count = potsPaid + pots.length;
  const labelOf = (pot: number) => (count === 1 ? undefined : potName(pot));
  return (
    <div class={classes('pots', count > ROOMY && 'crowded')}>
      {pots.map(({ amount }, index) => (
        <ChipStack key={potsPaid + index} amount={amount} label={labelOf(potsPaid + index)} />
      ))}
    </div>
  );
}
