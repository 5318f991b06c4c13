// How the table of a lesson or a puzzle differs from a game's.
import type { Table } from '../../app/core/views.ts';
import type { LessonView, PuzzleView } from '../../game/view.ts';
import type { Catalogue } from '../../text/catalogue.ts';
import { lessonWords } from '../../text/lesson-words.ts';
import { puzzleWords } from '../../text/puzzle-words.ts';
import type { LiveGame, LiveTable } from '../protocol.ts';
import { button, lessonMessage, present, sentences, unmarked } from './wording.ts';

/** A lesson's cards stay in view when it is done, so it has no panel. */
export function asLesson(t: Catalogue, table: LiveTable & { game: LiveGame }, lesson: LessonView): LiveTable {
  const { title } = lessonWords(t, lesson);
  const rule = { ...t.lessons.rules, ...t.lessons.live }[lesson.name];
  const { move, next } = lesson;
  return {
    ...table,
    title,
    game: { ...table.game, goal: { sentence: unmarked(rule), marked: present(move?.to) } },
    message: lessonMessage(t, lesson),
    buttons: present(
      next && button(move ? t.lessons.skip : t.lessons.next, { kind: 'nextLesson' }, !move),
      button(t.lessons.leave, { kind: 'backToGame' }, !move && !next),
    ),
    panel: undefined,
  };
}

export function asPuzzle(
  t: Catalogue,
  shown: LiveTable & { game: LiveGame },
  table: Table,
  puzzle: PuzzleView,
): LiveTable {
  const { puzzles, buttons } = t;
  const { choices } = table.game;
  const { title, source, news, detail } = puzzleWords(t, table.game, puzzle, table.puzzleLevel);
  const [next, leave] = [
    button(puzzles.next, { kind: 'nextPuzzle' }, !choices),
    button(t.lessons.leave, { kind: 'backToGame' }),
  ];
  // The page has no arrows: there, a tap is corrected by moving the same card again.
  const advice = puzzle.isWrong ? !!choices?.corrections.length && puzzles.live.dragElsewhere : detail;
  const sentence = choices ? puzzles.movesLeft(puzzle.movesLeft) : '';
  return {
    ...shown,
    title,
    subtitle: source,
    game: { ...shown.game, goal: { sentence, marked: [] } },
    message: choices && sentences(news, advice),
    buttons: present(
      puzzle.isWrong && button(buttons.tryAgain, { kind: 'undo', count: 1 }, true),
      choices && !choices.advice && button(puzzles.showMe, { kind: 'showSolution' }),
      choices && !puzzle.isWrong && puzzle.firstTry && next,
    ),
    panel: choices ? undefined : { heading: news, lines: [detail], buttons: [next, leave] },
  };
}
