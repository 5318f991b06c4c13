import { describe, expect, test } from 'vitest';
import { aimless, driftingWin, finished, looseWin, positionAfter } from '../../bench/review-games.ts';
import { seededRandom } from '../../bench/solver-random.ts';
import { countedLength } from '../../src/engine/finish.ts';
import { mainMistakes } from '../../src/solver/game-review.ts';
import { totalCost } from '../../src/solver/game-review-blame.ts';
import { solve } from '../../src/solver/solve.ts';
import { DETOUR } from '../support/detour.ts';
import { NO_MOVES } from '../support/positions.ts';
import { dealt, expectShown, playedOn, reviewOf } from './game-review-checks.ts';
import { EVERY_SETTING, randomEndgame, seededDice } from './games.ts';

test.each([3, 4, 5])("the solver's own win of deal %i is not blamed", (number) => {
  const game = finished(dealt(number));
  const review = reviewOf(game);
  expect(review).toEqual({ projected: expect.any(Array), mistakes: [] });
  expect(review.projected.at(-1)).toBe(game.moves.length);
});

test.each([1, 6])("without auto-play, the solver's way of sending deal %i home is not blamed", (number) => {
  expect(reviewOf(finished(dealt(number, false))).mistakes).toEqual([]);
});

test('a detour planted in a short win is found, and nothing else', () => {
  const game = playedOn(dealt(DETOUR.deal), DETOUR.words);
  const review = reviewOf(game);
  expect(review.mistakes.map(({ at }) => at)).toEqual([DETOUR.at]);
  expectShown(game, review);
  expect(JSON.parse(JSON.stringify(review))).toStrictEqual(review);
});

test.each([1, 2, 3])('a win of deal %i that drifts by single moves is explained by stretches', (number) => {
  const game = driftingWin(dealt(number), 12, seededRandom(number));
  const review = reviewOf(game);
  const excess = review.projected.at(-1) - review.projected[0];
  expect(excess).toBeGreaterThanOrEqual(8);
  expect(review.mistakes.some(({ through }) => through)).toBe(true);
  expect(totalCost(mainMistakes(review))).toBeGreaterThanOrEqual(0.7 * excess);
  expectShown(game, review);
});

describe.each([true, false])('with auto-play %s', (autoPlay) => {
  test('the losing move is the first after which the solver proves a loss', () => {
    const random = seededRandom(4);
    const isLost = (game, count) => solve(positionAfter(game, count), game).kind === 'lost';
    const games = [1, 2, 3, 4, 5, 6].map((number) => aimless(dealt(number, autoPlay), 12, random));
    const lost = games.filter((game) => isLost(game)).slice(0, 2);
    expect(lost).toHaveLength(2);
    for (const game of lost) {
      const at = game.moves.findIndex((_, index) => isLost(game, index + 1)) + 1;
      const review = reviewOf(game);
      expect(review.lost).toMatchObject({ at, exact: true });
      expect(review.projected.indexOf(null)).toBe(at);
      expectShown(game, review);
    }
  });

  test('the last total of a win is the number of moves that count', () => {
    const game = looseWin(dealt(7).start, autoPlay, seededRandom(1));
    const review = reviewOf(game);
    expect(review.projected.at(-1)).toBe(countedLength(game.start, game.moves, autoPlay));
    expect(review.projected.at(-1) < game.moves.length).toBe(!autoPlay);
    expectShown(game, review);
  });
});

test.each(EVERY_SETTING)('aimless endgames are blamed only for what can be shown: $name', ({ rules, autoPlay }) => {
  const [roll, random] = [seededDice(9), seededRandom(9)];
  const reviews = Array.from({ length: 4 }, () => {
    const game = aimless({ start: randomEndgame(rules, roll), moves: [], autoPlay }, 12, random);
    const review = reviewOf(game);
    expectShown(game, review);
    expect(review.neverWinnable ?? false).toBe(solve(game.start, game).kind === 'lost');
    return review;
  });
  expect(reviews.some(({ projected }) => projected[0] !== null)).toBe(true);
});

test('no move is blamed in a game that could never be won', () => {
  const game = playedOn(dealt(11982), ['1a', '2b']);
  expect(reviewOf(game)).toEqual({ projected: [null, null, null], mistakes: [], neverWinnable: true });
  expect(reviewOf({ ...game, start: NO_MOVES, moves: [] }).neverWinnable).toBe(true);
});

test('5,000 moves are reviewed', () => {
  const game = playedOn(dealt(617), ['83', ...Array(2500).fill(['3a', 'a3']).flat()]);
  const { projected, mistakes } = reviewOf({ ...game, moves: game.moves.slice(0, 5000) });
  expect(projected).toHaveLength(5001);
  expect(mistakes.at(-1).cost).toBeGreaterThanOrEqual(4998);
});
