// What both front ends say of a puzzle.
import type { GameView, PuzzleView } from '../game/view.ts';
import type { Catalogue } from './catalogue.ts';
import { dayName, moveWords } from './words.ts';

export interface PuzzleWords {
  readonly title: string;
  /** Where the puzzle comes from. */
  readonly source: string;
  /** What just happened, and what follows from that. */
  readonly news: string;
  readonly detail: string;
}

function sourceWords(t: Catalogue, { source }: PuzzleView, level: number): string {
  if (source.kind === 'level') return t.puzzles.level(level);
  return source.kind === 'daily' ? t.puzzles.daily(dayName(t, source.day)) : t.puzzles.ending;
}

function solvedWords({ puzzles }: Catalogue, { source, moves, firstTry }: PuzzleView, level: number): string {
  if (source.kind === 'ending') return puzzles.detail.saved(source.taken - moves);
  if (source.kind === 'daily') return puzzles.detail.tomorrow;
  return firstTry === 'solved' ? puzzles.detail.newLevel(level) : puzzles.detail.firstTryCounts;
}

function lines(t: Catalogue, { choices, lastTurn }: GameView, puzzle: PuzzleView, level: number): [string, string] {
  const { news, detail } = t.puzzles;
  if (!choices) return [puzzle.firstTry === 'solved' ? news.firstTry : news.solved, solvedWords(t, puzzle, level)];
  if (puzzle.isWrong) {
    return [news.wrong(puzzle.moves), choices.corrections.length > 0 ? detail.elsewhere : detail.wrong];
  }
  if (choices.advice?.kind === 'hint') return [news.shown(moveWords(t, choices.advice.move)), detail.shown];
  if (puzzle.movesLeft === puzzle.moves) return [news.goal(puzzle.moves), detail.goal];
  return [lastTurn ? news.right(moveWords(t, lastTurn)) : news.rightSoFar, detail.goal];
}

export function puzzleWords(t: Catalogue, game: GameView, puzzle: PuzzleView, level: number): PuzzleWords {
  const [news, detail] = lines(t, game, puzzle, level);
  return { title: t.puzzles.title(puzzle.moves), source: sourceWords(t, puzzle, level), news, detail };
}
