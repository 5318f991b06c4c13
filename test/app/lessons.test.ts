import { describe, expect, test } from 'vitest';
import { hint } from '../../src/app/play/advice.ts';
import { resume, start } from '../../src/app/play/dealing.ts';
import { viewGames } from '../../src/app/play/games.ts';
import { look, perform } from '../../src/app/play/moves.ts';
import { readPlayer } from '../../src/app/services/player-lock.ts';
import { gameToStudy } from '../../src/app/study/finished-game.ts';
import { startLesson } from '../../src/app/study/lessons.ts';
import { cardName, DECK_SIZE } from '../../src/engine/cards.ts';
import { LESSON_NAMES } from '../../src/game/lessons.ts';
import { ADA, dealNumber, openApp, refOf, refusalOf, viewOf, win } from '../support/app.ts';

const move = (app, word, ref?) => viewOf(perform(app, ADA, { kind: 'move', word }, ref));

async function finishLesson(app, name) {
  let table = await viewOf(startLesson(app, ADA, name));
  while (table.game.lesson.move) table = await move(app, table.game.lesson.move.word);
  return table;
}

test('each lesson is private, ends on its last move, and counts towards nothing', async () => {
  const app = openApp();
  for (const [index, name] of LESSON_NAMES.entries()) {
    const { game } = await finishLesson(app, name);
    expect(game).toMatchObject({ status: 'won', private: true, lesson: { name, next: LESSON_NAMES[index + 1] } });
  }
  expect(await readPlayer(app, ADA.id)).toMatchObject({ totals: [], gamesDealt: 0, gamesFinished: 0, unfinished: [] });
});

test('a wrong move is taken back and explained, also after a restart, until the next right one', async () => {
  const app = openApp();
  const opened = await viewOf(startLesson(app, ADA, 'stack'));
  await move(app, '2a');

  const restarted = openApp({ texts: app.texts });
  const { game } = await viewOf(look(restarted, ADA));
  expect(game.position).toEqual(opened.game.position);
  expect(game.lesson.mistake.kind).toBe('wrongSuit');
  expect((await move(restarted, '31')).game.lesson.mistake).toBeUndefined();
});

test.each([
  { text: '3h 2h 3h', moves: 3, status: 'won' },
  { text: 'A♥ 3a 2h', moves: 1, status: 'playing' },
  { text: '3h 2h 3h hh1', moves: 3, status: 'won' },
])('the typed line $text is played as far as it is right', async ({ text, moves, status }) => {
  const app = openApp();
  await startLesson(app, ADA);
  const { game } = await viewOf(perform(app, ADA, { kind: 'line', text }));
  expect([game.log.moves.length, game.status]).toEqual([moves, status]);
});

test('typing a card that the lesson does not have moves nothing', async () => {
  const app = openApp();
  await startLesson(app, ADA);
  for (const name of Array.from({ length: DECK_SIZE }, (_, card) => cardName(card)).filter((it) => it !== 'A♥')) {
    await perform(app, ADA, { kind: 'line', text: name });
  }
  expect((await viewOf(look(app, ADA))).game.log.moves).toEqual([]);
});

test('a double press opens a lesson once, and a later press starts it afresh', async () => {
  const app = openApp();
  const [first, second] = await Promise.all([viewOf(startLesson(app, ADA)), viewOf(startLesson(app, ADA))]);
  expect(second.game.id).toBe(first.game.id);
  await move(app, '3h');
  expect((await viewOf(startLesson(app, ADA))).game.log.moves).toEqual([]);
});

test('a lesson takes none of the ten places, and leads back to the game', async () => {
  const app = openApp();
  let last;
  for (let number = 1; number <= 10; number++) {
    await dealNumber(app, ADA, number);
    last = await move(app, '1a');
  }
  await finishLesson(app, 'run');
  expect((await viewOf(viewGames(app, ADA))).games).toHaveLength(10);
  expect((await viewOf(resume(app, ADA))).game.id).toBe(last.game.id);
});

test('a lesson has no pause, finish, hint, restart or review', async () => {
  const app = openApp();
  const table = await viewOf(startLesson(app, ADA));
  for (const kind of ['pause', 'finish', 'giveUp']) {
    expect(await viewOf(perform(app, ADA, { kind }, refOf(table)))).toMatchObject({ game: { revision: 0 } });
  }
  expect((await viewOf(hint(app, ADA))).note.kind).toBe('noHints');
  const { id } = (await finishLesson(app, 'home')).game;
  expect(await refusalOf(start(app, ADA, { kind: 'again', id }))).toBe('notForExercises');
  expect(await refusalOf(gameToStudy(app, ADA, id))).toBe('notForExercises');
  expect(await refusalOf(startLesson(app, ADA, 'juggling'))).toBe('invalidInput');
});

describe('until a first win', () => {
  test('random deals are easy unless a harder game is asked for, and the table is simplified', async () => {
    const asked = [];
    const deals = [1, 2, 3, 4];
    const app = openApp({ searches: { pickDeal: ({ difficulty }) => deals[asked.push(difficulty) - 1] } });
    expect((await viewOf(resume(app, ADA))).beginner).toMatchObject({ simplified: true });
    await start(app, ADA, { kind: 'random', difficulty: 'hard' });
    await start(app, ADA, { kind: 'random', rules: { cells: 2 } });
    await dealNumber(app, ADA, 617);
    await win(app, ADA);
    expect((await viewOf(start(app, ADA, { kind: 'random' }))).beginner).toBeUndefined();
    expect(asked).toEqual(['easy', 'hard', undefined, undefined]);
  });

  test('someone who names a deal keeps the whole table', async () => {
    expect((await dealNumber(openApp(), ADA, 617)).beginner).toMatchObject({ simplified: false });
  });
});
