import type { Table } from '../../app/core/views.ts';
import type { Position } from '../../engine/position.ts';
import type { PuzzleView } from '../../game/view.ts';
import type { Scene } from '../../render/scene.ts';
import type { Catalogue } from '../../text/catalogue.ts';
import { puzzleWords } from '../../text/puzzle-words.ts';
import { joined } from '../../text/words.ts';
import { customId, type TableId } from '../custom-id.ts';
import { bold, button, buttonIf, row, type Style, screen, small, text } from '../parts.ts';
import type { Reader, Screen } from '../reply.ts';
import { scenePart, showsPictures } from './scene.ts';
import { type Controls, moveControls } from './table-controls.ts';
import { type Lines, replyLines } from './table-text.ts';

function controls(t: Catalogue, table: Table, position: Position, puzzle: PuzzleView, id: TableId, page?: number) {
  const { puzzles, buttons } = t;
  const { choices } = table.game;
  const next = (style?: Style) => row(button(puzzles.next, customId('nextPuzzle', {}), style));
  if (!choices) return [next('main')];
  return [
    ...moveControls(t, table, position, id, page),
    row(
      puzzle.isWrong
        ? button(buttons.tryAgain, customId('undo', id), 'main')
        : buttonIf(buttons.undo, 'undo', choices.canUndo && customId('undo', id)),
      buttonIf(puzzles.showMe, 'show', !choices.advice && customId('showSolution', id)),
    ),
    puzzle.firstTry && next(),
  ] satisfies Controls;
}

export function puzzleScreen(
  reader: Reader,
  table: Table,
  scene: Scene,
  puzzle: PuzzleView,
  id: TableId,
  page?: number,
): Screen {
  const { t } = reader;
  const { game, settings, puzzleLevel } = table;
  const { choices } = game;
  const { title, source, news, detail } = puzzleWords(t, game, puzzle, puzzleLevel);
  const own: Lines = [puzzle.isWrong || !choices ? bold(news) : news, detail];
  const [headline, smallPrint = detail] = replyLines(t, table.note) ?? own;
  return screen(
    text(
      joined(bold(title), source),
      small(choices && joined(t.puzzles.movesLeft(puzzle.movesLeft), t.figures.maxRun(choices.maxRun))),
    ),
    (choices || showsPictures(reader, settings)) && scenePart(reader, scene, settings),
    text(headline, small(smallPrint)),
    ...controls(t, table, scene.position, puzzle, id, page),
  );
}
