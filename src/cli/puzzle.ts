import { randomBytes } from 'node:crypto';
import { Command, InvalidArgumentError } from 'commander';
import { PUZZLE_LENGTHS, type PuzzleLength, solutionOf } from '../engine/puzzle.ts';
import { formatBoard } from '../notation/board-text.ts';
import { formatLine } from '../notation/standard.ts';
import { makePuzzle } from '../solver/make-puzzle.ts';

const RANGE = `from ${PUZZLE_LENGTHS[0]} to ${PUZZLE_LENGTHS.at(-1)}`;

function parseLength(text: string): PuzzleLength {
  const moves = PUZZLE_LENGTHS.find((length) => String(length) === text.trim());
  if (!moves) throw new InvalidArgumentError(`A puzzle takes ${RANGE} moves.`);
  return moves;
}

interface Options {
  moves: PuzzleLength;
  seed?: string;
  json?: true;
}

function run({ moves, seed = randomBytes(4).toString('hex'), json }: Options): void {
  const puzzle = makePuzzle(moves, seed);
  const board = formatBoard(puzzle.start);
  const solution = formatLine(puzzle.start, solutionOf(puzzle), true).join(' ');
  if (json) console.log(JSON.stringify({ board, moves: solution }));
  else console.log(`Win in ${moves} (seed ${seed})\n\n${board}\nSolution: ${solution}`);
}

export const puzzleCommand = new Command('puzzle')
  .description('print a "Win in N" puzzle and its solution, with auto-play on')
  .requiredOption('--moves <count>', `the length of the shortest win, ${RANGE}`, parseLength)
  .option('--seed <text>', 'the same seed and length give the same puzzle (default: a random one)')
  .option('--json', 'print one line of JSON')
  .action(run);
