// Starting a lesson. Its moves go through the same use cases as any game's.
import { z } from 'zod';
import { newGame } from '../../game/game.ts';
import { LESSON_NAMES, LESSON_RULES, type LessonName } from '../../game/lessons.ts';
import { randomId } from '../core/app.ts';
import { useCase } from '../core/use-case.ts';
import { withPlayer } from '../services/player-lock.ts';
import { showTable } from '../services/tables.ts';

/** Opens a lesson at its start, in place of the player's last one. Without a name it is the first. */
export const startLesson = useCase(
  [z.enum(LESSON_NAMES).optional()],
  (app, visitor, lesson: LessonName = LESSON_NAMES[0]) =>
    withPlayer(app, visitor, (locked) => {
      // The second half of a double press finds the lesson that the first one opened.
      const opened = locked.player.exercises.find(
        ({ start, revision }) => start.kind === 'lesson' && start.lesson === lesson && revision === 0,
      );
      const setup = { start: { kind: 'lesson', lesson }, rules: LESSON_RULES, goal: { kind: 'lesson' } } as const;
      const game = opened ?? newGame({ ...setup, id: randomId(), autoPlay: false, private: true }, app.now());
      return showTable(app, visitor, locked, game);
    }),
);
