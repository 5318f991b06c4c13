import { expect, test } from 'vitest';
import { deal } from '../../src/engine/deal.ts';
import { DIFFICULTIES, rulesFor } from '../../src/engine/rules.ts';
import { hasDifficulty, pickDeal } from '../../src/solver/difficulty.ts';

const search = { autoPlay: true };

function countingFrom(first: number): () => number {
  let next = first;
  return () => next++;
}

test.each([
  { number: 2, fewestCells: 1, cells: 4, grades: ['easy'] },
  { number: 3, fewestCells: 2, cells: 4, grades: ['medium'] },
  { number: 6, fewestCells: 3, cells: 4, grades: ['hard'] },
  { number: 11982, fewestCells: 5, cells: 4, grades: [] },
  { number: 2, fewestCells: 1, cells: 2, grades: ['medium'] },
  { number: 3, fewestCells: 2, cells: 2, grades: ['hard'] },
  { number: 6, fewestCells: 3, cells: 2, grades: [] },
])('deal $number needs $fewestCells cells, so with $cells it is $grades', ({ number, cells, grades }) => {
  const start = deal(number, rulesFor('freecell', cells));
  expect(DIFFICULTIES.filter((difficulty) => hasDifficulty(start, difficulty, search))).toEqual(grades);
});

test('with no difficulty, the first winnable deal is picked', () => {
  expect(pickDeal(rulesFor('freecell'), undefined, countingFrom(11982), search)).toBe(11983);
});

test('nothing is picked once stopped', () => {
  const stopped = { ...search, shouldStop: () => true };
  expect(pickDeal(rulesFor('freecell'), 'easy', countingFrom(1), stopped)).toBeUndefined();
});
