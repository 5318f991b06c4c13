import { expect, test } from 'vitest';
import { play } from '../../src/engine/play.ts';
import { ALL_RULES } from '../../src/engine/rules.ts';
import { makePuzzle } from '../../src/solver/make-puzzle.ts';
import { ShortestWins } from '../../src/solver/shortest.ts';
import { solve } from '../../src/solver/solve.ts';
import { linesOf, shortestByBruteForce } from './brute-force.ts';
import { randomEndgame, randomGame, seededDice } from './games.ts';

const DEPTH = 4;

// Fewer places keep brute force affordable, and make room and take-backs matter more.
test.each(ALL_RULES)('brute force finds the same shortest wins: $title with $cells cells', (usual) => {
  const rules = { ...usual, columns: usual.columns - 3, cells: Math.ceil(usual.cells / 2) };
  const search = new ShortestWins(rules);
  const roll = seededDice(5);
  const lengths = [];
  while (lengths.length < 40) {
    const endgame = randomEndgame(rules, roll);
    const verdict = solve(endgame, { autoPlay: true, budget: 500 });
    if (verdict.kind !== 'winnable') continue;
    const nearEnd = verdict.line.slice(0, -1 - roll(6)).reduce((at, move) => play(at, move, true).after, endgame);
    const start = randomGame(nearEnd, roll(2), true, roll).at(-1);

    const truth = shortestByBruteForce(start, DEPTH);
    expect(search.start(start, Number.POSITIVE_INFINITY)).toBeLessThanOrEqual(truth?.moves ?? 52);
    const moves = search.length(DEPTH);
    expect(moves === undefined ? undefined : { moves, lines: linesOf(search.graph(moves)) }).toEqual(truth);
    lengths.push(moves);
  }
  expect(lengths).toEqual(expect.arrayContaining([2, 3, 4, undefined]));
});

test.each([
  { moves: 2, count: 30 },
  { moves: 3, count: 10 },
  { moves: 4, count: 2 },
])('a Win in $moves stores exactly the wins that brute force finds', ({ moves, count }) => {
  for (let seed = 1; seed <= count; seed++) {
    const { start, wins } = makePuzzle(moves, String(seed));
    expect(shortestByBruteForce(start, moves)).toEqual({ moves, lines: linesOf(wins) });
  }
});
