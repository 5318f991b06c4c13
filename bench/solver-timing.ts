import { spawnSync } from 'node:child_process';
import { deal } from '../src/engine/deal.ts';
import type { Rules } from '../src/engine/rules.ts';
import { Solver, type Verdict } from '../src/solver/solve.ts';

/** Processor time, which other work on the machine disturbs less than it does the clock. */
export function timed<Result>(work: () => Result): { result: Result; seconds: number } {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return { result, seconds: (user + system) / 1e6 };
}

/** Runs a program, and gives its processor time from start to exit, on all threads, as the shell's `times` reports it. */
export function timedProcess(...command: string[]): { output: string; seconds: number } {
  const moveLog = ['-c', '"$@" && times >&2', 'sh', ...command];
  const { status, stdout, stderr } = spawnSync('sh', moveLog, { encoding: 'utf8', maxBuffer: 2 ** 26 });
  if (status !== 0) throw new Error(`${command.join(' ')} failed: ${stderr}`);
  const times = [...stderr.matchAll(/(\d+)m([\d.]+)s/g)];
  const seconds = times.reduce((sum, [, minutes, rest]) => sum + 60 * Number(minutes) + Number(rest), 0);
  return { output: stdout, seconds };
}

/** Deals 1 to `last`, sorted by verdict. */
export function solveDeals(rules: Rules, last: number): Record<Verdict['kind'], number[]> & { seconds: number } {
  const deals: Record<Verdict['kind'], number[]> = { winnable: [], lost: [], unknown: [] };
  const solver = new Solver(rules);
  const { seconds } = timed(() => {
    for (let number = 1; number <= last; number++) {
      deals[solver.solve(deal(number, rules), { autoPlay: true }).kind].push(number);
    }
  });
  return { ...deals, seconds };
}
