import { deal } from '../engine/deal.ts';
import type { Rules } from '../engine/rules.ts';
import { type Search, solve } from './solve.ts';

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export function pickDeal(
  rules: Rules,
  _difficulty: Difficulty | undefined,
  nextNumber: () => number,
  search: Search,
): number | undefined {
  while (!search.shouldStop?.()) {
    const number = nextNumber();
    if (solve(deal(number, rules), { ...search, budget: 10_000 }).kind === 'winnable') return number;
  }
  return undefined;
}
