import { countedLength } from '../engine/finish.ts';
import type { Move } from '../engine/moves.ts';
import type { Position } from '../engine/position.ts';
import { ok, type Result, refuse } from '../engine/result.ts';
import { formatLine } from '../notation/standard.ts';
import { type Blame, costliest, findSuspects, lastMoveOf, SUMMARY_MOMENTS } from './game-review-blame.ts';
import { Finishes } from './game-review-finishes.ts';
import { solve, solveShort } from './solve.ts';

/** A move, or a stretch of moves, that made the game longer. */
export interface Mistake extends Blame {
  /** A whole win from just before move `at`, in notation. */
  better: string[];
}

export interface GameReview {
  /** At index i, i moves plus the best known finish after them; null where no win is known. */
  projected: (number | null)[];
  /** In the order played. */
  mistakes: Mistake[];
  /** The game was winnable before move `at`. If `exact` it is proved lost after it, and otherwise only later. */
  lost?: { at: number; exact: boolean; better: string[] };
  neverWinnable?: true;
}

export const MAX_REVIEWED_MOVES = 5000;
const MAX_MISTAKES = 20;

/** Small budgets go first, and leave the large one only the positions next to the turning point. */
const PROBE_BUDGETS = [3_000, 40_000, 750_000];
/** Every position gets a narrow beam. The widths add up to `totalWidth`, so a long game gets narrower ones. */
const SWEEP = { widest: 200, totalWidth: 15_000 };
/** The start and the position after each suspect get a wide one. Its work is about its width times the finish's length. */
const CHECK = { width: 1600, totalWork: 400_000, most: 24 };

/** Says where the moves of a game went, and which move lost it. The moves must be legal. */
export function reviewGame(
  start: Position,
  moves: readonly Move[],
  autoPlay: boolean,
): Result<GameReview, { kind: 'tooLongToReview'; limit: number }> {
  if (moves.length > MAX_REVIEWED_MOVES) return refuse({ kind: 'tooLongToReview', limit: MAX_REVIEWED_MOVES });
  const counted = moves.slice(0, countedLength(start, moves, autoPlay));
  const finishes = new Finishes(start, counted, autoPlay);
  const firstLost = findTurningPoint(finishes);
  sweep(finishes);
  const blames = checkSuspects(finishes);

  const better = (at: number) => formatLine(finishes.positions[at - 1]!, finishes.line(at - 1), autoPlay);
  const lastWon = finishes.lastWon();
  const review: GameReview = {
    projected: Array.from({ length: moves.length + 1 }, (_, index) => {
      const played = Math.min(index, counted.length);
      return played <= lastWon ? played + finishes.length(played) : null;
    }),
    mistakes: blames.map((blame) => ({ ...blame, better: better(blame.at) })),
  };
  if (firstLost === 0) review.neverWinnable = true;
  else if (firstLost !== undefined && lastWon >= 0) {
    review.lost = { at: lastWon + 1, exact: firstLost === lastWon + 1, better: better(lastWon + 1) };
  }
  return ok(review);
}

/** The costliest mistakes, in the order played: as many as a summary has room for beside the losing move. */
export function mainMistakes({ mistakes, lost }: GameReview): Mistake[] {
  return costliest(mistakes, SUMMARY_MOMENTS - (lost ? 1 : 0));
}

/** Bisects for the last position that can be won, and returns the first that it proved lost. */
function findTurningPoint(finishes: Finishes): number | undefined {
  const { positions, autoPlay } = finishes;
  const end = positions.length - 1;
  let firstLost: number | undefined;
  for (const budget of PROBE_BUDGETS) {
    for (let firstNotWon = firstLost ?? end + 1; firstNotWon - finishes.lastWon() > 1; ) {
      // The end goes first: most games given up can still be won, and that settles them.
      const played = firstNotWon > end ? end : (finishes.lastWon() + firstNotWon) >> 1;
      const verdict = solve(positions[played]!, { autoPlay, budget });
      if (verdict.kind === 'winnable') finishes.offer(played, verdict.line);
      else firstNotWon = played;
      if (verdict.kind === 'lost') firstLost = played;
    }
    finishes.carryBack();
  }
  return firstLost;
}

function search(finishes: Finishes, played: number, width: number): void {
  // Room for a beam of this width to reach the end of a game, and no more for a hard position to use up.
  const budget = 2_000 + 500 * width;
  const verdict = solveShort(finishes.positions[played]!, { autoPlay: finishes.autoPlay, budget }, width);
  if (verdict.kind === 'winnable') finishes.offer(played, verdict.line);
}

function sweep(finishes: Finishes): void {
  const firstVisits = finishes.firstVisits();
  const width = Math.min(SWEEP.widest, Math.ceil(SWEEP.totalWidth / firstVisits.size));
  for (let played = 0, last = finishes.lastWon(); played <= last; played++) {
    if (firstVisits.has(played)) search(finishes, played, played === 0 ? CHECK.width : width);
    finishes.carryOver(played);
  }
  finishes.carryBack();
}

/** A cost may be only the narrow beam's bad luck, so nothing but a circle is named until a wide one has tried to excuse it. */
function checkSuspects(finishes: Finishes): Blame[] {
  const checked = new Set<number>();
  for (let work = 0; work < CHECK.totalWork && checked.size < CHECK.most; ) {
    const suspect = findSuspects(finishes).find((blame) => !blame.isCircle && !checked.has(lastMoveOf(blame)));
    if (!suspect) break;
    const played = lastMoveOf(suspect);
    search(finishes, played, CHECK.width);
    checked.add(played);
    work += CHECK.width * finishes.length(played);
    for (let at = played + 1; finishes.carryOver(at); ) at++;
    finishes.carryBack();
  }
  const upheld = findSuspects(finishes, (move) => checked.has(move));
  return costliest(upheld, MAX_MISTAKES).map(({ isCircle: _, ...blame }) => blame);
}
