// Puzzles with fixed seeds, and their answers, for tests that play them.
import { legalMoves } from '../../src/engine/moves.ts';
import { play } from '../../src/engine/play.ts';
import { rightMoves, solutionOf } from '../../src/engine/puzzle.ts';
import { startOf } from '../../src/game/move-log.ts';
import { formatLine, formatMove } from '../../src/notation/standard.ts';
import { tasks } from '../../src/workers/tasks.ts';

/** Stands in for the worker's task. `made` holds each puzzle so far, with a solution and a wrong first move. */
export function seededPuzzles() {
  const made = [];
  function puzzle({ moves }) {
    const packed = tasks.puzzle({ moves, seed: String(made.length + 1) });
    const [start, { wins }] = [startOf(packed.setup), packed];
    const wrong = legalMoves(start).find((move) => rightMoves(wins, [play(start, move, true)]) === 0);
    made.push({ solution: formatLine(start, solutionOf({ start, wins }), true), wrong: formatMove(start, wrong) });
    return packed;
  }
  return { made, searches: { puzzle } };
}
