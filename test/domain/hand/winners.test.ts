import { expect, test } from 'vitest';
import { VARIANTS } from '../../../domain/variants/variants.ts';
import { checkDown, payouts, play } from '../../support/play-hand.ts';

function winners(variant, board, hands) {
  const stakes =
    VARIANTS[variant].forcedBets === 'blinds' ? { blinds: [5, 10] } : { smallBet: 10, bringIn: 2 };
  const stacks = hands.split(' ').map(() => 100);
  const [pot] = payouts(checkDown(play({ variant, ...stakes, stacks, board, hands: hands.split(' ') })));
  return Object.keys(pot).join(' ');
}

test.each([
  ['a six-high straight beats the wheel', '3c4d5hKsKd', 'Ah2s 6c2d KhQc', 'p2'],
  ['the wheel beats three of a kind', '3c4d5hKsKd', 'Ah2s KhQc', 'p1'],
  ['a straight does not go round the ace', 'QcKd2h7s8d', 'Ah3s 7c4d', 'p2'],
  ['the second kicker decides', 'TcTd7h4s2c', 'Ah9d As8d', 'p1'],
  ['only five cards play', 'TcTdKhQs2c', 'Ah9d As8d', 'p1 p2'],
  ['a card that improves a flush on the board wins', 'KhJh9h6h4h', '7h2c 3hAs AcAd', 'p1'],
  ['a card below a flush on the board does not play', 'KhJh9h6h4h', '3hAs AcAd', 'p1 p2'],
  ['suits never decide', '2c7d9hJs3s', 'AsKs AcKc', 'p1 p2'],
  ['a full house beats a flush', 'KhKd9h6h7c', 'AhTh Kc9c', 'p2'],
  ['four of a kind loses to a straight flush', '9h9d8h7h2c', '9c9s 6h5h', 'p2'],
])("in hold'em %s", (_, board, hands, expected) => {
  expect(winners('holdem', board, hands)).toBe(expected);
});

test.each([
  ['omaha', 'one heart in the hand makes no flush', '2h5h9hQhJc', 'AhKsKd4c 9s9c3d3c', 'p2'],
  ['omaha', 'exactly three of the board play', '5c6d7h8s9c', 'AcAdKhKs Tc2d2h3s', 'p1'],
  ['omaha-hi-lo', 'a low needs two low cards from the hand', '2c3d4h8sKc', 'KdKhQcQd AcJdJhTs', 'p1'],
  ['five-card-omaha', 'any two of the five play', '2h5h9hQcJc', 'AhKsKd4c3h 9s9c3d3c4d', 'p1'],
  ['five-card-omaha-hi-lo', 'the low may use another two', '2h5h8cQcKs', 'KcKdAc3dJs QhQd7s6d9c', 'p1'],
  ['short-deck', 'a flush beats a full house', 'KhKd9h6h7c', 'AhTh Kc9c', 'p1'],
  ['short-deck', 'A-6-7-8-9 is a straight, and beats three of a kind', '6c7d8hKsQd', 'KcKd Ah9s', 'p2'],
  ['stud', 'any five of seven play', '', 'AcAdAh2s3s9dJc 2h4h6hKcKd8hTh', 'p2'],
  ['stud-hi-lo', 'a straight flush is also a low', '', 'Ah2h3h4h5hKcKd 2c3c4d5d7sQcQd', 'p1'],
  ['stud-hi-lo', 'an eight qualifies', '', 'AcAdAhKsKcQdJc 3c5d6h7s8cQhJh', 'p1 p2'],
  ['stud-hi-lo', 'a nine does not qualify', '', 'AcAdAhKsKcQdJc 2c3d4h5s9cQhJh', 'p1'],
  ['razz', 'aces are low, and straights and flushes do not count', '', '2c3d4c5d6sKcKd Ah2h3h4h5hQcQd', 'p2'],
  ['five-card-draw', 'the highest hand wins', '', '2c3d4h5s7c 2d2h3c4d5h', 'p2'],
  ['deuce-seven-single-draw', 'the ace is only high', '', 'Ac2d3h4s5c KcQdJhTs8c', 'p2'],
  [
    'deuce-seven-single-draw',
    'A-2-3-4-5 is no straight, so it beats a pair',
    '',
    'Ac2d3h4s5c 2c2h3c4d5h',
    'p1',
  ],
  ['deuce-seven-single-draw', 'A-2-3-4-5 is the best ace-high', '', 'Ad2c3c4d6h Ac2d3h4s5c', 'p2'],
  [
    'deuce-seven-triple-draw',
    'straights and flushes count against a hand',
    '',
    '2c3d4h5s6c 2h3h5h6h7h KcQdJhTs8c',
    'p3',
  ],
  ['badugi', 'four cards beat any three', '', 'Ac2d3h4h KcQdJhTs', 'p2'],
  ['badugi', 'the lowest of equal length wins, with aces low', '', '2c3d4h5s Ad2h3s5c', 'p2'],
])('in %s %s', (variant, _, board, hands, expected) => {
  expect(winners(variant, board, hands)).toBe(expected);
});
