import { at } from '../../invariant.ts';
import { foldGradeAt, GRADES, type Grade, SIZES, sizeOf, weaknessAt } from './grades.ts';
import type { Shares } from './shares.ts';
import type { Turn } from './turns.ts';

/** A turn at which a player could have done something, and the opponents whom it was aimed at. */
export interface Chance {
  readonly situation: number;
  readonly wasTaken: boolean;
  readonly against: readonly number[];
}

const HABITS = [
  // With weak cards, of the situation's grade.
  'call',
  'bet',
  'raise',
  // Against a bet, by the grade of the fold, and when a check was free.
  'fold',
  'quit',
  // To this size or more: grade 0 with weak cards, and 1 with any others.
  'leap',
  // With any cards, against an ordinary bet at grade 0 and a leap at 1: staying in, and raising.
  'stand',
  'pounce',
] as const;
export type Habit = (typeof HABITS)[number];

/** `isEarly` is for the first round of betting, or for a fold, before the player has bet in the round. */
export function situationOf(habit: Habit, grade: Grade, isEarly: boolean, size: number): number {
  return ((HABITS.indexOf(habit) * GRADES.length + grade) * 2 + Number(isEarly)) * SIZES.length + size;
}

const isWeak = (grade: Grade | undefined) => grade !== undefined && grade < 2;

/** A bet at several opponents is put down to its `taker` alone, so that a bystander is never part of it. */
export function chancesAt(turn: Turn, taker: number | undefined, shares: Shares): Chance[] {
  const { hand, player, move, faces, opponents, before, after, price, pot, reach } = turn;
  const isAtSeveral = move === 'raise' && opponents.length > 1;
  const targets = faces ? [faces.player] : opponents.filter((other) => !isAtSeveral || other === taker);
  const found: Chance[] = [];
  function note(habit: Habit, grade: Grade | undefined, size: number, wasTaken: boolean, against = targets) {
    const isEarly = habit === 'fold' ? !at(hand.players, player).actedAt : hand.street === 0;
    if (grade !== undefined && size >= 0)
      found.push({ situation: situationOf(habit, grade, isEarly, size), wasTaken, against });
  }

  const weakness = weaknessAt(turn, shares);
  if (faces) {
    const [size, kind] = [sizeOf(before + price), faces.isLeap ? 1 : 0] as const;
    note('call', weakness, size, move !== 'fold');
    if (sizeOf(before) >= 0)
      note('fold', foldGradeAt(turn, faces.player, shares), sizeOf(before), move === 'fold');
    // An honest player cannot see that a bet is weak, so the same opponent's sound bets count with everyone else's.
    note('stand', kind, size, move !== 'fold', isWeak(weaknessAt(faces, shares)) ? targets : []);
    if (turn.couldRaise) note('pounce', kind, size, move === 'raise');
  } else if (price === 0) note('quit', 0, sizeOf(before), move === 'fold');
  if (!turn.couldRaise) return found;

  const potSized = before + 2 * price + pot;
  note(faces ? 'raise' : 'bet', weakness, Math.max(0, sizeOf(potSized)), move === 'raise');
  for (let size = 0; size <= sizeOf(reach); size++)
    note('leap', isWeak(weakness) ? 0 : 1, size, turn.isLeap && sizeOf(after) >= size);
  return found;
}
