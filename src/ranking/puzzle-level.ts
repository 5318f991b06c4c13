import { PUZZLE_LENGTHS, type PuzzleLength, type PuzzleResult } from '../engine/puzzle.ts';

const LEVELS_PER_LENGTH = 4;
export const FIRST_LEVEL = 1;
export const TOP_LEVEL = LEVELS_PER_LENGTH * PUZZLE_LENGTHS.length;

/** Three solves balance one miss, so a level settles where the player solves three puzzles in four. */
const STEP = { solved: 1, missed: -3 };

export const nextLevel = (level: number, result: PuzzleResult): number =>
  Math.min(TOP_LEVEL, Math.max(FIRST_LEVEL, level + STEP[result]));

export const puzzleLengthAt = (level: number): PuzzleLength =>
  PUZZLE_LENGTHS.findLast((_, index) => level > index * LEVELS_PER_LENGTH) ?? PUZZLE_LENGTHS[0];

/** A player's first tries at the puzzles that were made for their level. */
export interface PuzzleTotals {
  readonly level: number;
  readonly tried: number;
  readonly solved: number;
}

export const NO_PUZZLES: PuzzleTotals = { level: FIRST_LEVEL, tried: 0, solved: 0 };

export const countPuzzle = ({ level, tried, solved }: PuzzleTotals, result: PuzzleResult): PuzzleTotals => ({
  level: nextLevel(level, result),
  tried: tried + 1,
  solved: solved + Number(result === 'solved'),
});
