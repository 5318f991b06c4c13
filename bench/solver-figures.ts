import { deal } from '../src/engine/deal.ts';
import type { Rules } from '../src/engine/rules.ts';
import { solve, type Verdict } from '../src/solver/solve.ts';

/** A row of the report. */
export interface Figure {
  readonly figure: string;
  readonly measured: string;
  readonly target?: string;
  readonly peer?: string;
  readonly met?: boolean;
}

export const range = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

export const percent = (share: number): string => `${(100 * share).toFixed(2)}%`;
export const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value) / values.length;

export const percentile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? Number.NaN;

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
