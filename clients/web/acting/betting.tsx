import { useRef, useState } from 'preact/hooks';
import type { LegalMove, Move, SeatView, TableView } from '../../sdk/index.ts';
import { gameAt } from '../scene/live-scene.ts';
import { priceIn } from '../scene/scene.ts';
import { AmountPicker } from '../ui/amount-picker.tsx';
import { words } from '../words/language.ts';
import { nearestLegal, potRaise } from './bet-sizes.ts';
import { useGuardedButton, useGuardedPress } from './guard.ts';
import { MoveButton } from './move-button.tsx';
import { useMoveKeys } from './use-move-keys.ts';

interface BettingProps {
  readonly table: TableView;
  readonly own: SeatView;
  readonly moves: readonly LegalMove[];
  readonly play: (move: Move) => void;
}

function raiseLabel(table: TableView, own: SeatView, to: number): string {
  const { act } = words();
  const { smallBet } = gameAt(table).stakes;
  if (to === own.stack + own.bet) return act.allIn;
  if (table.hand?.street === 'third' && priceIn(table) < smallBet && to === smallBet) return act.complete;
  return priceIn(table) === 0 ? act.bet : act.raise;
}

export function Betting({ table, own, moves, play }: BettingProps) {
  const { act } = words();
  const canFold = moves.some(({ type }) => type === 'fold');
  const stay = moves.find((move) => move.type === 'check' || move.type === 'call' || move.type === 'bringIn');
  const ranges = moves.filter((move) => move.type === 'raise');
  const [min, max] = [ranges.at(0)?.min ?? 0, ranges.at(-1)?.max ?? 0];
  const isSized = ranges.some((range) => range.min < range.max);
  const [typed, setTyped] = useState(String(min));
  const field = useRef<HTMLInputElement>(null);

  // The button always states the amount that it will send, whatever has been typed.
  const raises = isSized ? [nearestLegal(ranges, Number(typed))] : ranges.map((range) => range.min);
  const [raise] = raises;
  const choose = (amount: number) => setTyped(String(nearestLegal(ranges, amount)));
  const toCall = stay?.type === 'call' ? stay.amount : 0;
  const sizes = [
    { key: 'm', label: act.least, amount: min },
    { key: 'h', label: act.halfPot, amount: potRaise(table, own.bet, toCall, 1 / 2) },
    { key: 'p', label: act.pot, amount: potRaise(table, own.bet, toCall, 1) },
    { key: 'a', label: max === own.stack + own.bet ? act.allIn : act.most, amount: max },
  ];
  const fold = () => play({ type: 'fold' });
  const raiseAsChosen = () => raise !== undefined && play({ type: 'raise', to: raise });
  const [press, guarded] = [useGuardedPress(), useGuardedButton()];
  useMoveKeys(
    { f: canFold ? fold : undefined, c: stay && (() => play({ type: stay.type })), r: raiseAsChosen },
    {
      ...(isSized && Object.fromEntries(sizes.map(({ key, amount }) => [key, () => choose(amount)]))),
      b: () => field.current?.focus(),
    },
  );

  return (
    <div class="turn-controls">
      {isSized && (
        <form
          class="sizing"
          noValidate
          onSubmit={(event) => {
            event.preventDefault();
            // Enter on an illegal amount only corrects it, so that a slip of the finger is not played.
            if (Number(typed) === raise) press(raiseAsChosen);
            else choose(Number(typed));
          }}
        >
          {sizes.map(({ key, label, amount }) => (
            <button key={key} type="button" class="button small" {...guarded(() => choose(amount))}>
              {label}
            </button>
          ))}
          <AmountPicker
            label={act.amount}
            min={min}
            max={max}
            value={typed}
            onChange={setTyped}
            fieldRef={field}
          />
        </form>
      )}
      <div class="moves">
        {canFold && <MoveButton tone="fold" label={act.fold} shortcut="F" onClick={fold} />}
        {stay && (
          <MoveButton
            tone="call"
            label={act[stay.type]}
            amount={'amount' in stay ? stay.amount : undefined}
            shortcut="C"
            onClick={() => play({ type: stay.type })}
          />
        )}
        {raises.map((to, index) => (
          <MoveButton
            key={index}
            tone="raise"
            label={raiseLabel(table, own, to)}
            amount={to}
            shortcut={index === 0 ? 'R' : undefined}
            onClick={() => play({ type: 'raise', to })}
          />
        ))}
      </div>
    </div>
  );
}
