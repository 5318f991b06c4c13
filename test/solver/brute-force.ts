import { legalMoves } from '../../src/engine/moves.ts';
import { play } from '../../src/engine/play.ts';
import { isWon, positionKey } from '../../src/engine/position.ts';
import { keyOfMove } from '../../src/engine/puzzle.ts';

/** Every line of the engine's own moves that wins in exactly `moves`, each as its moves' keys, sorted. No bound, no pruning. */
export function winningLines(start, moves) {
  const known = new Map();
  function linesFrom(position, left) {
    if (left === 0 || isWon(position)) return left === 0 && isWon(position) ? [''] : [];
    const key = `${left} ${positionKey(position)}`;
    if (!known.has(key)) {
      const lines = legalMoves(position).flatMap((move) =>
        linesFrom(play(position, move, true).after, left - 1).map((rest) => `${keyOfMove(position, move)} ${rest}`),
      );
      known.set(key, lines);
    }
    return known.get(key);
  }
  return linesFrom(start, moves).toSorted();
}

export function shortestByBruteForce(start, limit) {
  for (let moves = 0; moves <= limit; moves++) {
    const lines = winningLines(start, moves);
    if (lines.length > 0) return { moves, lines };
  }
  return undefined;
}

/** A graph's lines, in the form that `winningLines` gives. */
export function linesOf(wins, node = 0) {
  const moves = Object.entries(wins[node]);
  if (moves.length === 0) return [''];
  return moves.flatMap(([key, next]) => linesOf(wins, next).map((rest) => `${key} ${rest}`)).toSorted();
}
