import type { Card } from '../../../domain/cards/card.ts';
import { chipsInMiddle, type Scene, type Win } from '../scene/scene.ts';
import { classes } from '../ui/classes.ts';
import { chips, handName, potName } from '../words/format.ts';
import { words } from '../words/language.ts';
import { nameAmong } from '../words/namesakes.ts';
import { ChipStack } from './chip-stack.tsx';
import { PlayingCard } from './playing-card.tsx';

/** How many pots, or wins, fit below the board in full on a phone. */
const ROOMY = 2;
const MOST_WIN_LINES = 3;

interface MiddleProps {
  readonly scene: Scene;
  readonly wins: readonly Win[];
  readonly winning: ReadonlySet<Card> | undefined;
}

export function Middle({ scene, wins, winning }: MiddleProps) {
  const { table } = words();
  const total = chipsInMiddle(scene);
  return (
    <div class="middle">
      {total > 0 && (
        <p class="total">
          {table.pot} <strong>{chips(total)}</strong>
        </p>
      )}
      {scene.board.length > 0 && (
        <section class="board" aria-label={table.board}>
          {scene.board.map((card, index) => (
            <span key={card} class="dealt" style={{ '--order': index < 3 ? index : 0 }}>
              <PlayingCard card={card} winning={winning} />
            </span>
          ))}
        </section>
      )}
      <div class="below-board">
        {scene.pots.length > 0 && <Pots scene={scene} />}
        {wins.length > 0 && <Result wins={wins} scene={scene} />}
      </div>
    </div>
  );
}

function Pots({ scene }: { readonly scene: Scene }) {
  // Pots are paid in order, and those still to pay keep their names.
  const paid = (scene.awards.at(-1)?.pot ?? -1) + 1;
  const count = paid + scene.pots.length;
  const labelOf = (pot: number) => (count === 1 ? undefined : potName(pot));
  return (
    <div class={classes('pots', count > ROOMY && 'crowded')}>
      {scene.pots.map(({ amount }, index) => (
        <ChipStack key={paid + index} amount={amount} label={labelOf(paid + index)} />
      ))}
    </div>
  );
}

/** Where there are too many winners to list, each seat still shows its share. */
function Result({ wins, scene }: Pick<MiddleProps, 'wins' | 'scene'>) {
  return (
    <div class={classes('result', wins.length > ROOMY && 'crowded')}>
      {wins.length > MOST_WIN_LINES ? (
        <strong>{words().table.shared(new Set(wins.map(({ seat }) => seat.seat)).size)}</strong>
      ) : (
        wins.map((win) => <WinLine key={`${win.seat.seat} ${win.half}`} win={win} scene={scene} />)
      )}
    </div>
  );
}

function WinLine({
  win: { seat, amount, half, hand, pots },
  scene,
}: {
  readonly win: Win;
  readonly scene: Scene;
}) {
  const namesPots = scene.awards.some(({ pot }) => pot > 0);
  const { log } = words();
  const [first = 0, last = first] = [pots[0], pots.at(-1)];
  const potNames = pots.length > 2 ? `${potName(first)} … ${potName(last)}` : pots.map(potName).join(', ');
  const about = [namesPots && potNames, hand && handName(hand)].filter(Boolean).join(' · ');
  return (
    <p>
      <strong>
        {log.wins(nameAmong(seat, scene.seats), amount)}
        {half && ` (${log.halves[half]})`}
      </strong>{' '}
      {about && <span>{about}</span>}
    </p>
  );
}
