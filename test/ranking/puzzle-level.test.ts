import { expect, test } from 'vitest';
import { FIRST_LEVEL, nextLevel, puzzleLengthAt, TOP_LEVEL } from '../../src/ranking/puzzle-level.ts';
import { seededDice } from '../solver/games.ts';

test.each([
  { level: 1, result: 'solved', next: 2 },
  { level: 9, result: 'missed', next: 6 },
  { level: 2, result: 'missed', next: 1 },
  { level: 20, result: 'solved', next: 20 },
])('level $level, $result, becomes $next', ({ level, result, next }) => {
  expect(nextLevel(level, result)).toBe(next);
});

test('four levels have each length', () => {
  const lengths = Array.from({ length: TOP_LEVEL }, (_, index) => puzzleLengthAt(FIRST_LEVEL + index));
  expect(lengths.join('')).toBe('22223333444455556666');
});

// A simulated player solves half of the puzzles of length `skill`, and each further move multiplies the odds by `drop`.
test.each([
  { skill: 4, drop: 0.3 },
  { skill: 5, drop: 0.3 },
  { skill: 6, drop: 0.3 },
  { skill: 3.5, drop: 0.1 },
  { skill: 5.5, drop: 0.5 },
])('a player who solves half of Win in $skill solves about three in four (drop $drop)', ({ skill, drop }) => {
  const roll = seededDice(1);
  let level = FIRST_LEVEL;
  let solved = 0;
  for (let tried = 0; tried < 2_000; tried++) {
    const odds = drop ** (puzzleLengthAt(level) - skill);
    const isSolved = roll(1_000) < (1_000 * odds) / (1 + odds);
    solved += +isSolved;
    level = nextLevel(level, isSolved ? 'solved' : 'missed');
  }
  expect(Math.abs(solved / 2_000 - 0.75)).toBeLessThan(0.03);
});
