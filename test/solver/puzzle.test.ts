import { describe, expect, test } from 'vitest';
import { deal } from '../../src/engine/deal.ts';
import { checkMove, legalMoves } from '../../src/engine/moves.ts';
import { wins as lineWins, play } from '../../src/engine/play.ts';
import { cardsHome, cell, positionKey } from '../../src/engine/position.ts';
import { PUZZLE_LENGTHS, rightMoves, solutionOf } from '../../src/engine/puzzle.ts';
import { rulesFor } from '../../src/engine/rules.ts';
import { endingPuzzle, makePuzzle } from '../../src/solver/make-puzzle.ts';
import { solve } from '../../src/solver/solve.ts';
import { linesOf, shortestByBruteForce } from './brute-force.ts';

const isOnTrack = (wins, turns) => rightMoves(wins, turns) === turns.length;

function turnsOf(start, line) {
  const turns = [];
  for (const move of line) turns.push(play(turns.at(-1)?.after ?? start, move, true));
  return turns;
}

/** Every line that the puzzle accepts, as turns. */
function acceptedLines(puzzle, turns = []) {
  if (turns.length === puzzle.moves) return [turns];
  const position = turns.at(-1)?.after ?? puzzle.start;
  return legalMoves(position)
    .map((move) => [...turns, play(position, move, true)])
    .filter((next) => isOnTrack(puzzle.wins, next))
    .flatMap((next) => acceptedLines(puzzle, next));
}

describe.each(PUZZLE_LENGTHS)('Win in %i', (moves) => {
  const puzzles = ['1', '2', '3'].map((seed) => makePuzzle(moves, seed));

  test('a seed always gives the same puzzle, and another seed another', () => {
    expect(makePuzzle(moves, '1')).toEqual(puzzles[0]);
    expect(new Set(puzzles.map(({ start }) => positionKey(start))).size).toBe(puzzles.length);
  });

  test('every accepted line wins, after one first move that sends no card home', () => {
    for (const puzzle of puzzles) {
      const lines = acceptedLines(puzzle).map((turns) => turns.map(({ move }) => move));
      for (const line of lines) expect(lineWins(puzzle.start, line, true)).toBe(true);
      expect(new Set(lines.map(([first]) => JSON.stringify(first))).size).toBe(1);
      expect(lines[0][0].to.kind).not.toBe('home');
      expect(52 - cardsHome(puzzle.start)).toBeGreaterThanOrEqual(24);
    }
  });

  test("the solution keeps the player's right moves, and drops a wrong one", () => {
    for (const puzzle of puzzles) {
      const turns = acceptedLines(puzzle).at(-1);
      expect(solutionOf(puzzle, turns)).toEqual(turns.map(({ move }) => move));
      const firstTurns = legalMoves(puzzle.start).map((move) => [play(puzzle.start, move, true)]);
      const wrong = firstTurns.find((first) => !isOnTrack(puzzle.wins, first));
      expect(solutionOf(puzzle, wrong)).toEqual(solutionOf(puzzle));
    }
  });
});

test('brute force finds no shorter win, and no other wins', () => {
  const { start, wins } = makePuzzle(2, 'brute force');
  expect(shortestByBruteForce(start, 2)).toEqual({ moves: 2, lines: linesOf(wins) });
});

test('any free cell will do', () => {
  const puzzle = makePuzzle(2, '1');
  const [first, second] = turnsOf(puzzle.start, solutionOf(puzzle));
  const others = [1, 2, 3].map((index) => ({ ...second.move, to: cell(index) }));
  const judged = others
    .filter((move) => !checkMove(first.after, move))
    .map((move) => isOnTrack(puzzle.wins, [first, play(first.after, move, true)]));
  expect(judged).toEqual([true, true]);
});

describe('a puzzle from the ending of a game', () => {
  const positionsOf = (start, line) => [start, ...turnsOf(start, line).map(({ after }) => after)];
  function wonGame(rules) {
    const start = deal(1, rules);
    return positionsOf(start, solve(start, { autoPlay: true }).line);
  }

  test("starts from the player's own position, and is shorter than what they played", () => {
    const positions = wonGame(rulesFor('freecell'));
    const { puzzle, played, taken } = endingPuzzle(positions);
    expect(puzzle.start).toBe(positions[played]);
    expect(played + taken).toBe(positions.length - 1);
    expect(puzzle.moves).toBeLessThan(taken);
    expect(solutionOf(puzzle)).toHaveLength(puzzle.moves);
  });

  test('is not offered for a perfect ending, an unfinished game or other rules', () => {
    const puzzle = makePuzzle(6, '1');
    expect(endingPuzzle([puzzle.start, ...positionsOf(puzzle.start, solutionOf(puzzle))])).toBeUndefined();
    expect(endingPuzzle(wonGame(rulesFor('freecell')).slice(0, -1))).toBeUndefined();
    expect(endingPuzzle(wonGame(rulesFor('freecell', 3)))).toBeUndefined();
  });
});
