import type { Move } from '../engine/moves.ts';
import type { Position } from '../engine/position.ts';
import { type Search, solve, solveShort } from './solve.ts';
import { MAX_POSITIONS } from './tree.ts';

export type Review =
  | { kind: 'winnable'; line: Move[] }
  /** The solver wins `positions[lastWinnable]`. If `exact`, the next is proved lost, so that move lost the game. */
  | { kind: 'lost'; lastWinnable: number; exact: boolean }
  | { kind: 'neverWinnable' }
  /** Proved lost, but no earlier position was won in time. */
  | { kind: 'lostUntraced' }
  | { kind: 'unknown' };

/** Small budgets go first, so that one hard position cannot use up the time before there is anything to rewind to. */
const PROBE_BUDGETS = [3_000, 40_000, MAX_POSITIONS];

/** Judges the last of a game's positions: the deal, then the position after each move. */
export function review(positions: readonly Position[], search: Search & { short: boolean }): Review {
  const current = positions.at(-1);
  if (!current) throw new RangeError('A game has at least one position, its deal');
  const verdict = (search.short ? solveShort : solve)(current, search);
  return verdict.kind === 'lost' ? traceLoss(positions, search) : verdict;
}

/** Every position after a lost one is lost too, so bisection finds the turning point. */
function traceLoss(positions: readonly Position[], search: Search): Review {
  let lastWon = -1;
  let firstLost = positions.length - 1;
  for (const limit of PROBE_BUDGETS) {
    const probe = { ...search, budget: Math.min(limit, search.budget ?? MAX_POSITIONS) };
    let firstNotWon = firstLost;
    while (firstNotWon - lastWon > 1 && !search.shouldStop?.()) {
      const middle = (lastWon + firstNotWon) >> 1;
      const { kind } = solve(positions[middle]!, probe);
      if (kind === 'winnable') lastWon = middle;
      else firstNotWon = middle;
      if (kind === 'lost') firstLost = middle;
    }
  }
  if (firstLost === 0) return { kind: 'neverWinnable' };
  if (lastWon < 0) return { kind: 'lostUntraced' };
  return { kind: 'lost', lastWinnable: lastWon, exact: firstLost === lastWon + 1 };
}
