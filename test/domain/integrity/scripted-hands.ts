import { phh } from '../history/phh.ts';

export const NAMES = ['Ann', 'Bob', 'Cy', 'Di', 'Ed', 'Flo'];

/** A hand at 5/10 with 100 big blinds each, between `one` as p1 and `other` as p2. A third player folds at once. */
export function between(one, other, [cards, script], fields = {}) {
  const [first, second] = cards.split(' ');
  const third = NAMES.find((name) => name !== one && name !== other);
  return phh(`d dh p1 ${first}, d dh p2 ${second}, d dh p3 8c4d, p3 f, ${script}`, {
    starting_stacks: '[1000, 1000, 1000]',
    players: JSON.stringify([one, other, third]),
    ...fields,
  });
}

export const times = (count, hand) => Array(count).fill(hand);
export const joined = (hands) => hands.map((hand, index) => `[${index + 1}]\n${hand}`).join('');

const STREETS = ['d db Ks9d5h', 'd db Js', 'd db 3c'];
const eachStreet = (moves) => STREETS.map((deal) => `${deal}, ${moves}`).join(', ');

/** With the showdown that ends it. */
const shown = (cards, script) => {
  const [first, second] = cards.split(' ');
  return [cards, `${script}, p1 sm ${first}, p2 sm ${second}`];
};

export const callsAllIn = (cards) => shown(cards, `p1 cc, p2 cbr 1000, p1 cc, ${STREETS.join(', ')}`);
export const shoves = (cards) => shown(cards, `p1 cbr 1000, p2 cc, ${STREETS.join(', ')}`);
export const checksDown = (cards) => shown(cards, `p1 cc, p2 cc, ${eachStreet('p1 cc, p2 cc')}`);
export const betsDown = (cards) => shown(cards, `p1 cbr 20, p2 cc, ${eachStreet('p1 cbr 10, p2 cc')}`);
export const FOLDS_TO_ALL_IN = ['7h2d AhAd', 'p1 cc, p2 cbr 1000, p1 f'];
export const FOLDS_A_STACK = ['QhTd 7h2d', 'p1 cbr 980, p2 cbr 1000, p1 f'];
export const FOLDS_THE_BEST = [
  'KhKd 7h2d',
  'p1 cc, p2 cbr 200, p1 cc, d db Ks9d5h, p1 cc, p2 cbr 200, p1 cc, d db Js, p1 cc, p2 cbr 20, p1 f',
];

/** Everyone against everyone: good cards are bet, and bad ones folded. */
export const ORDINARY = NAMES.flatMap((one) =>
  NAMES.filter((other) => other !== one).flatMap((other) =>
    [betsDown('AhKd QhJd'), betsDown('KhQd 9h9c'), FOLDS_TO_ALL_IN].flatMap((hand) =>
      times(2, between(one, other, hand)),
    ),
  ),
);
