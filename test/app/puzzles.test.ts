import { describe, expect, test } from 'vitest';
import { viewStats } from '../../src/app/account/stats.ts';
import { viewDaily } from '../../src/app/contests/daily.ts';
import { hint } from '../../src/app/play/advice.ts';
import { resume, start } from '../../src/app/play/dealing.ts';
import { perform } from '../../src/app/play/moves.ts';
import { deletePlayer } from '../../src/app/services/delete-player.ts';
import { deleteServer } from '../../src/app/services/delete-server.ts';
import { readPlayer } from '../../src/app/services/player-lock.ts';
import { startDailyPuzzle, startEndingPuzzle, startPuzzle } from '../../src/app/study/puzzles.ts';
import { viewReview } from '../../src/app/study/reviews.ts';
import {
  ADA,
  at,
  BEN,
  CAT,
  dealNumber,
  NORTH,
  openApp,
  refusalOf,
  SOUTH,
  unlimited,
  viewOf,
  win,
} from '../support/app.ts';
import { solution } from '../support/playing.ts';
import { seededPuzzles } from '../support/puzzles.ts';

const DAY = 86_400;

function openPuzzles(options?) {
  const { made, searches } = seededPuzzles();
  const app = unlimited(openApp({ searches, ...options }));
  const act = (action, person = ADA) => viewOf(perform(app, person, action));
  const type = (text, person?) => act({ kind: 'line', text }, person);
  return {
    app,
    made,
    act,
    type,
    solve: (person?) => type(made.at(-1).solution.join(' '), person),
    async miss(person?) {
      await type(made.at(-1).wrong, person);
      return act({ kind: 'undo', count: 1 }, person);
    },
    totals: async () => (await viewOf(viewStats(app, ADA, ADA))).puzzles,
    solvers: async (person = ADA) => (await viewOf(viewDaily(app, person))).server.puzzleSolvers,
  };
}

test('first-try solves lead to longer puzzles, and a miss to shorter ones, however it ends', async () => {
  const { app, solve, miss, totals } = openPuzzles();
  const lengths = [];
  for (const isMissed of [false, false, false, false, true, false]) {
    lengths.push((await viewOf(startPuzzle(app, ADA))).game.puzzle.moves);
    if (isMissed) await miss();
    expect((await solve()).game.status).toBe('won');
  }
  expect(lengths).toEqual([2, 2, 2, 2, 3, 2]);
  expect(await totals()).toEqual({ level: 3, tried: 6, solved: 5 });
  expect(await readPlayer(app, ADA.id)).toMatchObject({ totals: [], gamesDealt: 0, gamesFinished: 0, unfinished: [] });
});

// The first seeded puzzle is won by 48 and then 4a.
test('a wrong move holds the puzzle up, and sending it elsewhere is no failure', async () => {
  const { app, act, totals } = openPuzzles();
  await startPuzzle(app, ADA);
  const { game } = await act({ kind: 'move', word: '4a' });
  expect(game).toMatchObject({ puzzle: { isWrong: true }, choices: { taps: [], others: [] } });
  expect((await act({ kind: 'move', word: '1c' })).note).toEqual({ kind: 'notNow', why: 'takeBackFirst' });

  expect((await act({ kind: 'correct', word: '48' })).game.puzzle).toMatchObject({ isWrong: false, movesLeft: 1 });
  expect((await act({ kind: 'move', word: '4d' })).game.puzzle.firstTry).toBe('solved');
  expect(await totals()).toEqual({ level: 2, tried: 1, solved: 1 });
});

test('undoing a right move is no failure', async () => {
  const { app, act, type, solve } = openPuzzles();
  await startPuzzle(app, ADA);
  await type('48');
  await act({ kind: 'undo', count: 1 });
  expect((await solve()).game.puzzle.firstTry).toBe('solved');
});

test('a typed win that is too long stops at its first wrong move', async () => {
  const { app, type } = openPuzzles();
  await startPuzzle(app, ADA);
  const { game } = await type('48 1d 4a');
  expect(game).toMatchObject({ status: 'playing', log: { moves: ['48', '1d'] }, puzzle: { isWrong: true } });
});

test('the solution goes on from the last right move, and is a miss', async () => {
  const { app, act, type, totals } = openPuzzles();
  await startPuzzle(app, ADA);
  await type('48 1d');
  const { game } = await act({ kind: 'showSolution' });
  expect([game.log.moves, game.choices.advice.move.word]).toEqual([['48'], '4a']);
  expect((await type('4a')).game).toMatchObject({ status: 'won', puzzle: { firstTry: 'missed' } });
  expect(await totals()).toEqual({ level: 1, tried: 1, solved: 0 });
});

test('a first try cannot be escaped by a double press, another puzzle or a restart', async () => {
  const { app, type } = openPuzzles();
  const [first, second] = await Promise.all([viewOf(startPuzzle(app, ADA)), viewOf(startPuzzle(app, ADA))]);
  expect(second.game.id).toBe(first.game.id);
  await type('4a');
  await startDailyPuzzle(app, ADA);
  const { game } = await viewOf(startPuzzle(openApp({ texts: app.texts }), ADA));
  expect(game).toMatchObject({ id: first.game.id, puzzle: { isWrong: true } });
});

test('a puzzle shows no answers, gives no help, and leaves ten unfinished games as they were', async () => {
  const { app, act, solve } = openPuzzles();
  for (let number = 1; number <= 10; number++) {
    await dealNumber(app, ADA, number);
    await act({ kind: 'move', word: '1a' });
  }
  const { unfinished } = await readPlayer(app, ADA.id);
  const { game } = await viewOf(startPuzzle(app, ADA));
  expect(JSON.stringify(game)).not.toContain('wins');
  for (const kind of ['pause', 'finish', 'giveUp']) expect((await act({ kind })).game.revision).toBe(0);
  expect((await viewOf(hint(app, ADA))).note.kind).toBe('noHints');
  await solve();
  expect(await refusalOf(start(app, ADA, { kind: 'again', id: game.id }))).toBe('notForExercises');
  expect(await refusalOf(viewReview(app, ADA, game.id))).toBe('notForExercises');
  expect((await readPlayer(app, ADA.id)).unfinished).toEqual(unfinished);
  expect((await viewOf(resume(app, ADA))).game.id).toBe(unfinished[0].id);
  expect((await act({ kind: 'showSolution' })).game.choices.advice).toBeUndefined();
});

describe("today's puzzle", () => {
  test('is the same for everyone, counts first tries once on their server, and changes no level', async () => {
    const { app, solve, miss, solvers, totals } = openPuzzles();
    const people = [ADA, BEN, at(SOUTH, CAT)];
    const opened = [];
    for (const person of people) opened.push(await viewOf(startDailyPuzzle(app, person)));
    expect(opened.map(({ game }) => game.position)).toEqual(people.map(() => opened[0].game.position));

    await miss(BEN);
    for (const person of people) await solve(person);
    expect((await viewOf(startDailyPuzzle(app, ADA))).game.status).toBe('won');
    expect([await solvers(), await solvers(people[2]), await totals()]).toEqual([1, 1, undefined]);
  });

  test('is new each day, and longer through the week', async () => {
    const { app } = openPuzzles();
    const lengths = {};
    for (let day = 0; day < 7; day++, app.clock.advance(DAY)) {
      lengths[new Date(app.now()).getUTCDay() || 7] = (await viewOf(startDailyPuzzle(app, ADA))).game.puzzle.moves;
    }
    expect(Object.values(lengths)).toEqual([2, 3, 3, 4, 4, 5, 6]);
  });

  test('gives no second first try to a player who comes back from a server on another day', async () => {
    const { app } = openPuzzles();
    await startDailyPuzzle(app, ADA);
    app.clock.advance(DAY);
    await startDailyPuzzle(app, ADA);
    app.clock.advance(-DAY);
    expect((await viewOf(startDailyPuzzle(app, ADA))).game.puzzle.firstTry).toBe('missed');
  });

  test('is counted later if the first attempt to count it fails', async () => {
    const { searches, made } = seededPuzzles();
    const app = openApp({ searches });
    await startDailyPuzzle(app, ADA);
    app.intercept = (operation, key) => {
      if (operation === 'set' && key.startsWith('solved:')) throw new Error('The disk is full');
    };
    await perform(app, ADA, { kind: 'line', text: made[0].solution.join(' ') });
    expect(app.errors.splice(0)).toHaveLength(1);
    expect((await viewOf(viewDaily(openApp({ texts: app.texts }), ADA))).server.puzzleSolvers).toBe(1);
  });

  test.each([
    { id: ADA.id, remove: deletePlayer },
    { id: NORTH, remove: deleteServer },
  ])('leaves no row that names a deleted player or server ($id)', async ({ id, remove }) => {
    const { app, solve, solvers } = openPuzzles();
    await startDailyPuzzle(app, ADA);
    await solve();
    await remove(app, id);
    expect([...app.texts].filter((row) => row.join().includes(id))).toEqual([]);
    expect(await solvers(BEN)).toBe(0);
  });
});

describe('the ending of a reviewed win', () => {
  test('is offered as a shorter puzzle, which can be solved and changes no level', async () => {
    const { app, act, totals } = openPuzzles();
    const { game: dealt } = await dealNumber(app, ADA, 1);
    expect(await refusalOf(startEndingPuzzle(app, ADA, dealt.id))).toBe('stillPlaying');
    await win(app, ADA, { line: solution(1) });
    const { ending } = await viewOf(viewReview(app, ADA, dealt.id));
    expect(ending.moves).toBeLessThan(ending.taken);
    expect(await refusalOf(startEndingPuzzle(app, BEN, dealt.id))).toBe('gameGone');

    await startEndingPuzzle(app, ADA, dealt.id);
    let { game } = await act({ kind: 'showSolution' });
    while (game.choices) ({ game } = await act({ kind: 'move', word: game.choices.advice.move.word }));
    expect([game.status, game.log.moves.length, await totals()]).toEqual(['won', ending.moves, undefined]);
  });

  test("is withheld while the game's cards are a contest's", async () => {
    const { app } = openPuzzles();
    const { game } = await viewOf(start(app, ADA, { kind: 'daily' }));
    await win(app, ADA);
    expect(await refusalOf(startEndingPuzzle(app, ADA, game.id))).toBe('withheld');
  });

  test('is refused for a game that was given up', async () => {
    const { app, act } = openPuzzles();
    const { game } = await dealNumber(app, ADA, 1);
    await act({ kind: 'giveUp' });
    expect(await refusalOf(startEndingPuzzle(app, ADA, game.id))).toBe('noShorterEnding');
  });
});
