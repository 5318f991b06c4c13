import { expect, test } from 'vitest';
import { reviewGame } from '../../src/solver/game-review.ts';
import { findSuspects } from '../../src/solver/game-review-blame.ts';
import { position } from '../support/positions.ts';
import { dealt, expectShown, playedOn, reviewOf } from './game-review-checks.ts';

test.each([
  { circle: '1a a1', mistakes: [] },
  { circle: '1a a1 1a a1 1a a1', mistakes: [{ at: 1, through: 6, cost: 6 }] },
  { circle: '1a 2b a1 b2', mistakes: [{ at: 1, through: 4, cost: 4 }] },
])(
  'the circle $circle is one mistake if it is long enough, though no move of it costs three',
  ({ circle, mistakes }) => {
    const start = position({
      home: [8, 8, 8, 8],
      columns: ['KC QH', 'KS QD', '9C TD JS QC KD', '9S TH JC QS KH', '9D TC JH', '9H TS JD'],
    });
    const game = playedOn({ start, moves: [], autoPlay: true }, circle.split(' '));
    const review = reviewOf(game);
    expect(review.mistakes).toMatchObject(mistakes);
    expectShown(game, review);
  },
);

test('a game given up at once has only its best known total', () => {
  expect(reviewOf(dealt(617))).toEqual({ projected: [expect.any(Number)], mistakes: [] });
});

test('a game of more than 5,000 moves is refused', () => {
  const { start, moves } = playedOn(dealt(617), ['83', ...Array(2500).fill(['3a', 'a3']).flat()]);
  expect(reviewGame(start, moves, true)).toEqual({ ok: false, refusal: { kind: 'tooLongToReview', limit: 5000 } });
});

/** A game with no circle, written as the cost of each move: a dot for none, and h for a routine move that cost one. */
function gameOf(costs) {
  const totals = [40];
  for (const cost of costs) totals.push(totals.at(-1) + (cost === 'h' ? 1 : Number(cost) || 0));
  return { totals: () => totals, lastVisit: (played) => played, isRoutine: (at) => costs[at - 1] === 'h' };
}

const spans = (blames) =>
  blames.map(({ at, through, cost }) => `${at}${through ? `-${through}` : ''}:${cost}`).join(' ');

test.each([
  { why: 'two wasted moves are too few', costs: '..1.1....', blamed: '' },
  { why: 'a stretch begins and ends on a wasted move', costs: '..1.1..2...', blamed: '3-8:4' },
  { why: 'a costly move stands alone', costs: '11.4.111', blamed: '4:4 6-8:3' },
  { why: 'a few wasted moves far apart are no stretch', costs: '1.....1.....1', blamed: '' },
  {
    why: 'stretches grow until they explain a wasteful game',
    costs: '1.....'.repeat(9),
    blamed: '1-13:3 19-31:3 37-49:3',
  },
  { why: 'sending cards home by hand starts no stretch', costs: 'hhhh1.hh', blamed: '5-8:3' },
  { why: 'the costliest comes first', costs: '111..........2.2.1', blamed: '14-18:5 1-3:3' },
])('$why', ({ costs, blamed }) => {
  expect(spans(findSuspects(gameOf(costs)))).toBe(blamed);
});

test('blame ends only on a move that was checked', () => {
  const game = gameOf('.1.1.1.1.........4');
  expect(spans(findSuspects(game, (move) => move === 6))).toBe('2-6:3');
});
