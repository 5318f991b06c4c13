import { deal } from '../src/engine/deal.ts';
import { legalMoves } from '../src/engine/moves.ts';
import { play } from '../src/engine/play.ts';
import { cardsHome } from '../src/engine/position.ts';
import { PUZZLE_LENGTHS, type Puzzle, type PuzzleLength, rightMoves } from '../src/engine/puzzle.ts';
import { rulesFor } from '../src/engine/rules.ts';
import { endingPuzzle, makePuzzle } from '../src/solver/make-puzzle.ts';
import { Solver, solveShort } from '../src/solver/solve.ts';
import { type Figure, mean, ms, percentile, range } from './figures.ts';
import { timed } from './solver-timing.ts';

const FREECELL = rulesFor('freecell');
const SEEDS = range(1, 100);

const milliseconds = (runs: readonly { seconds: number }[], share: number): number =>
  1000 *
  percentile(
    runs.map(({ seconds }) => seconds),
    share,
  );

function making(moves: PuzzleLength, shortSolve: number): { figure: Figure; puzzles: Puzzle[] } {
  const runs = SEEDS.map((seed) => timed(() => makePuzzle(moves, String(seed))));
  const median = milliseconds(runs, 0.5);
  const limit = moves <= 4 ? 2 : 10;
  const figure = {
    figure: `Making a Win in ${moves}`,
    measured: `${(median / shortSolve).toFixed(2)} short solves: ${ms(median)}, slowest ${ms(milliseconds(runs, 1))}`,
    peer: `${ms(shortSolve)} a short solve`,
    target: `≤ ${limit} short solves`,
    met: median <= limit * shortSolve,
  };
  return { figure, puzzles: runs.map(({ result }) => result) };
}

function shape(puzzles: readonly Puzzle[]): Figure[] {
  const average = (measure: (puzzle: Puzzle) => number) => mean(puzzles.map(measure)).toFixed(0);
  const firstTurns = puzzles.flatMap(({ start, wins }) =>
    legalMoves(start).map((move) => ({ wins, turns: [play(start, move, true)] })),
  );
  const judging = timed(() => firstTurns.filter(({ wins, turns }) => rightMoves(wins, turns) === 1).length);
  return [
    { figure: 'Cards in play', measured: average(({ start }) => 52 - cardsHome(start)) },
    {
      figure: 'First moves',
      measured: `${judging.result} win, of ${firstTurns.length} in ${puzzles.length} puzzles`,
      target: 'one a puzzle',
      met: judging.result === puzzles.length,
    },
    { figure: 'Judging a move', measured: `${((1e6 * judging.seconds) / firstTurns.length).toFixed(1)} µs` },
    { figure: 'Stored wins', measured: `${average(({ wins }) => JSON.stringify(wins).length)} bytes` },
  ];
}

/** The solver's first wins, which are not shortened, stand in for a player's. */
function endings(): Figure {
  const solver = new Solver(FREECELL);
  const runs = SEEDS.flatMap((number) => {
    const start = deal(number, FREECELL);
    const verdict = solver.solve(start, { autoPlay: true });
    if (verdict.kind !== 'winnable') return [];
    return timed(() => endingPuzzle([start, ...verdict.turns.map(({ after }) => after)]));
  });
  const found = runs.flatMap(({ result }) => result ?? []);
  const single = found.filter(({ puzzle }) => Object.keys(puzzle.wins[0] ?? {}).length === 1);
  return {
    figure: `Endings of ${runs.length} unshortened wins`,
    measured: `${found.length} puzzles, ${single.length} with one first move: ${ms(milliseconds(runs, 0.5))}, slowest ${ms(milliseconds(runs, 1))}`,
  };
}

export async function benchPuzzles(): Promise<void> {
  console.log('Puzzles (about half a minute). Times are medians of processor time.');
  const shortSolves = SEEDS.map((number) => timed(() => solveShort(deal(number, FREECELL), { autoPlay: true })));
  const made = PUZZLE_LENGTHS.map((moves) => making(moves, milliseconds(shortSolves, 0.5)));
  const figures = [...made.map(({ figure }) => figure), ...shape(made.flatMap(({ puzzles }) => puzzles)), endings()];
  console.table(Object.fromEntries(figures.map(({ figure, ...row }) => [figure, row])));
}
