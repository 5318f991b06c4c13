import type { PuzzleLength, PuzzleResult, WinGraph } from '../engine/puzzle.ts';
import type { GameSetup } from './move-log.ts';

/** A puzzle as a worker returns it, and as a day's is stored. */
export interface MadePuzzle extends Pick<PuzzleGoal, 'moves' | 'wins'> {
  readonly setup: GameSetup;
}

/** A puzzle is made for the player's level, is a day's, or is the end of a game that they won in `taken` moves. */
export type PuzzleSource =
  | { readonly kind: 'level' }
  | { readonly kind: 'daily'; readonly day: number }
  | { readonly kind: 'ending'; readonly taken: number };

export interface PuzzleGoal {
  readonly kind: 'puzzle';
  readonly moves: PuzzleLength;
  /** The answers, which no view may hold. */
  readonly wins: WinGraph;
  readonly source: PuzzleSource;
  /** Absent while the first try lasts. */
  readonly firstTry?: PuzzleResult;
}

/** What makes a game from a position a lesson or a puzzle. Such a game counts towards no board and no history. */
export type Goal = { readonly kind: 'lesson' } | PuzzleGoal;

export const puzzleOf = ({ goal }: { readonly goal?: Goal }): PuzzleGoal | undefined =>
  goal?.kind === 'puzzle' ? goal : undefined;

/** A player keeps one game of each of these kinds, so that opening today's puzzle does not lose the one at their level. */
export const exerciseKind = (game: { readonly goal?: Goal }) => puzzleOf(game)?.source.kind ?? game.goal?.kind;
