import { expect, test } from 'vitest';
import { deal } from '../../src/engine/deal.ts';
import { ALL_RULES, DIFFICULTIES } from '../../src/engine/rules.ts';
import { pickDeal } from '../../src/solver/difficulty.ts';
import { solve } from '../../src/solver/solve.ts';

const search = { autoPlay: true };

function countingFrom(first: number): () => number {
  let next = first;
  return () => next++;
}

test.each(ALL_RULES)('$title with $cells cells has winnable deals of each difficulty', (rules) => {
  const numbers = DIFFICULTIES.map((difficulty) => pickDeal(rules, difficulty, countingFrom(1), search) as number);
  expect(new Set(numbers).size).toBe(DIFFICULTIES.length);
  for (const number of numbers) {
    for (const autoPlay of [true, false]) expect(solve(deal(number, rules), { autoPlay }).kind).toBe('winnable');
  }
});
