import { deal } from '../src/engine/deal.ts';
import type { Rules } from '../src/engine/rules.ts';
import { solve, type Verdict } from '../src/solver/solve.ts';
import { range } from './figures.ts';

/** Processor time, which other work on the machine disturbs less than it does the clock. */
export function timed<Result>(work: () => Result): { result: Result; seconds: number } {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return { result, seconds: (user + system) / 1e6 };
}

/** Deals 1 to `last`, sorted by verdict. */
export function solveDeals(rules: Rules, last: number): Record<Verdict['kind'], number[]> & { seconds: number } {
  const deals: Record<Verdict['kind'], number[]> = { winnable: [], lost: [], unknown: [] };
  const { seconds } = timed(() => {
    for (const number of range(1, last)) deals[solve(deal(number, rules), { autoPlay: true }).kind].push(number);
  });
  return { ...deals, seconds };
}
