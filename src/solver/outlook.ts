/** Hints, par and the move that lost a game. Each answer is limited by work and never by the clock, so it is always the same. */
import type { Move } from '../engine/moves.ts';
import { play } from '../engine/play.ts';
import { type Position, positionKey } from '../engine/position.ts';
import { replay, stepsOf } from './line.ts';
import { type Search, Solver, solve, solveShort, verdictOf } from './solve.ts';
import { MAX_POSITIONS } from './tree.ts';

export type Outlook =
  | { kind: 'winnable'; line: Move[] }
  /** The solver wins `positions[lastWinnable]`. If `exact`, the next is proved lost, so that move lost the game. */
  | { kind: 'lost'; lastWinnable: number; exact: boolean }
  | { kind: 'neverWinnable' }
  /** Proved lost, but no earlier position was won. */
  | { kind: 'lostUntraced' }
  /** Only a long effort looks for an earlier position that the solver does win. */
  | { kind: 'unknown'; lastWinnable?: number };

export interface OutlookOptions {
  readonly autoPlay: boolean;
  readonly effort: 'quick' | 'long';
  /** Whether to look for a short line, for a player to follow. */
  readonly short: boolean;
}

/** Work limits, counted in calls of `shouldStop`, which come at fixed intervals of work. */
const WORK = {
  quick: { verdict: 250, trace: 350 },
  long: { verdict: 8_000, trace: 4_000 },
  par: 150,
  proof: 600,
};

/** Par is worked out for every win, so its beam is narrow. */
const PAR_BEAM_WIDTH = 200;

/** Small budgets go first, so that one hard position cannot use up the work before there is anything to rewind to. */
const PROBE_BUDGETS = [3_000, 40_000, MAX_POSITIONS];

function within(work: number, autoPlay: boolean): Search {
  let left = work;
  return { autoPlay, shouldStop: () => left-- <= 0 };
}

/** The solver's own win of a start, which is also the line that hints follow from there. */
export function parLine(start: Position, autoPlay: boolean): Move[] | undefined {
  const verdict = solveShort(start, within(WORK.par, autoPlay), PAR_BEAM_WIDTH);
  return verdict.kind === 'winnable' ? verdict.line : undefined;
}

/** Whatever is lost without auto-play is lost with it. */
export const isProvedLost = (start: Position): boolean => solve(start, within(WORK.proof, false)).kind === 'lost';

/** Judges the last of a game's positions: the start, then the position after each move. */
export function outlook(positions: readonly Position[], { autoPlay, effort, short }: OutlookOptions): Outlook {
  const [start, current] = [positions[0], positions.at(-1)];
  if (!start || !current) throw new RangeError('A game has at least one position, its start');
  const line = short ? restOfPar(start, current, autoPlay) : undefined;
  if (line) return { kind: 'winnable', line };

  const solver = new Solver(start.rules);
  const verdict = verdictOf(solver[short ? 'solveShort' : 'solve'](current, within(WORK[effort].verdict, autoPlay)));
  if (verdict.kind === 'winnable' || (verdict.kind === 'unknown' && effort === 'quick')) return verdict;

  const trace = within(WORK[effort].trace, autoPlay);
  const { lastWon, firstLost } = turningPoint(solver, positions, verdict.kind, trace);
  if (firstLost === 0) return { kind: 'neverWinnable' };
  if (firstLost === positions.length) return { kind: 'unknown', ...(lastWon >= 0 && { lastWinnable: lastWon }) };
  if (lastWon < 0) return { kind: 'lostUntraced' };
  return { kind: 'lost', lastWinnable: lastWon, exact: firstLost === lastWon + 1 };
}

/** A fresh search part of the way along might find a shorter way on, and then following hints would beat par. */
function restOfPar(start: Position, current: Position, autoPlay: boolean): Move[] | undefined {
  const line = parLine(start, autoPlay) ?? [];
  const key = positionKey(current);
  let position = start;
  for (const [played, move] of line.entries()) {
    // The player may have used other cells and columns, so the moves are worked out again.
    if (positionKey(position) === key)
      return replay(current, stepsOf(position, line.slice(played), autoPlay), autoPlay).map((t) => t.move);
    position = play(position, move, autoPlay).after;
  }
  return undefined;
}

/** Every position after a lost one is lost too, so bisection finds where a game turned. */
function turningPoint(solver: Solver, positions: readonly Position[], last: 'lost' | 'unknown', search: Search) {
  let lastWon = -1;
  let firstLost = last === 'lost' ? positions.length - 1 : positions.length;
  for (const budget of PROBE_BUDGETS) {
    let firstNotWon = Math.min(firstLost, positions.length - 1);
    while (firstNotWon - lastWon > 1 && !search.shouldStop?.()) {
      const middle = (lastWon + firstNotWon) >> 1;
      const { kind } = solver.solve(positions[middle]!, { ...search, budget });
      if (kind === 'winnable') lastWon = middle;
      else firstNotWon = middle;
      if (kind === 'lost') firstLost = middle;
    }
  }
  return { lastWon, firstLost };
}
