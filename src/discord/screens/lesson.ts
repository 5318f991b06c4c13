// A lesson's table: one rule, a few cards, and the same pile buttons as a game.
import type { Table } from '../../app/core/views.ts';
import { cardName } from '../../engine/cards.ts';
import { cardsHome, type Position } from '../../engine/position.ts';
import { LESSON_NAMES } from '../../game/lessons.ts';
import type { LessonView } from '../../game/view.ts';
import type { Catalogue } from '../../text/catalogue.ts';
import { lessonWords } from '../../text/lesson-words.ts';
import { customId, type TableId } from '../custom-id.ts';
import { bold, button, row, screen, text } from '../parts.ts';
import type { Reader, Screen } from '../reply.ts';
import { scenePart } from './scene.ts';
import { type Controls, pileRows } from './table-controls.ts';

/** Next lesson has a row of its own, so that a double tap on it cannot land on the next screen's Skip. */
function navigation({ lessons }: Catalogue, { move, next }: LessonView): Controls {
  const nextId = next && customId('lesson', { lesson: next });
  const leave = button(lessons.leave, customId('leaveLessons', {}), move || next ? 'plain' : 'main');
  if (move) return [row(nextId && button(lessons.skip, nextId), leave)];
  return [nextId && row(button(lessons.next, nextId, 'main')), row(leave)];
}

export function lessonScreen(
  reader: Reader,
  { game, settings }: Table,
  position: Position,
  lesson: LessonView,
  id: TableId,
): Screen {
  const { t } = reader;
  const { move } = lesson;
  const { title, rule, mistake, prompt } = lessonWords(t, lesson);
  // Nobody has yet been told that the buttons, and not the picture, move the cards.
  const isFirstPress = move && !mistake && lesson.name === LESSON_NAMES[0] && cardsHome(position) === 0;
  return screen(
    text(bold(title), rule),
    scenePart(
      reader,
      { position, target: move?.to, lastMove: move ? undefined : game.lastTurn, compact: true },
      settings,
    ),
    text(mistake && bold(mistake), isFirstPress ? t.lessons.prompts.first(cardName(move.card)) : prompt),
    ...(move ? pileRows(position, game.choices, id) : []),
    ...navigation(t, lesson),
  );
}
