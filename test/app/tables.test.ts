import { describe, expect, test } from 'vitest';
import { hint } from '../../src/app/play/advice.ts';
import { resume, start } from '../../src/app/play/dealing.ts';
import { giveUpListed, viewGames } from '../../src/app/play/games.ts';
import { look, perform, viewOthersGame } from '../../src/app/play/moves.ts';
import { ADA, BEN, dealNumber, inDm, openApp, refOf, refusalOf, viewOf, win } from '../support/app.ts';
import { WINNING_LINES, winningLine } from '../support/winning-lines.ts';

const UNDO = { kind: 'undo', count: 1 };
const tap = (pile) => ({ kind: 'tap', pile });
const does = (app, action, table) => viewOf(perform(app, ADA, action, table && refOf(table)));
const types = (app, text) => does(app, { kind: 'line', text });
const inHand = async (app) =>
  (await viewOf(viewGames(app, ADA))).games.map(({ name, moveCount }) => [name.number, moveCount]);

/** Deal 1 has one move, and 617 is current. */
async function twoGames() {
  const app = openApp();
  const other = await dealNumber(app, ADA, 1);
  await types(app, '6a');
  return { app, other, table: await dealNumber(app, ADA, 617) };
}

describe('the current game', () => {
  test.each([
    { end: 'won', finish: (app) => win(app, ADA) },
    { end: 'given up', finish: (app) => does(app, { kind: 'giveUp' }) },
    { end: 'given up from the list', finish: (app, { game }) => giveUpListed(app, ADA, game.id) },
  ])('stays current once it is $end, and commands then change nothing', async ({ finish }) => {
    const { app, table } = await twoGames();
    await finish(app, table);
    const rows = new Map(app.texts);
    for (const { game, note } of [await does(app, UNDO), await types(app, '1b'), await viewOf(hint(app, ADA))]) {
      expect([game.id, note]).toEqual([table.game.id, { kind: 'notNow', why: 'gameOver' }]);
    }
    expect(app.texts).toEqual(rows);
  });

  test('is not changed by giving up another from the list', async () => {
    const { app, other, table } = await twoGames();
    await giveUpListed(app, ADA, other.game.id);
    expect((await types(app, '4a')).game).toMatchObject({ id: table.game.id, moveCount: 1 });
  });

  test.each([
    { way: 'a stale press on its table', see: (app, table) => does(app, tap('1'), table) },
    { way: 'opening a panel', see: (app, table) => look(app, ADA, refOf(table)) },
    { way: 'resuming it', see: (app, { game }) => resume(app, ADA, game.id) },
    { way: 'dealing its number in a DM', see: (app) => dealNumber(app, inDm(ADA), 1) },
  ])('becomes the one seen by $way', async ({ see }) => {
    const { app, other } = await twoGames();
    await see(app, other);
    expect((await does(app, UNDO)).game).toMatchObject({ id: other.game.id, moveCount: 2 });
  });

  test('is nothing for someone who has never played', async () => {
    const app = openApp();
    const refusals = [await refusalOf(perform(app, ADA, UNDO)), await refusalOf(hint(app, ADA))];
    expect([refusals, app.texts.size]).toEqual([['noGame', 'noGame'], 0]);
  });
});

describe('play', () => {
  test('moves on from a finished game to an unfinished one, and then deals', async () => {
    const { app, other } = await twoGames();
    await win(app, ADA);
    expect(await viewOf(resume(app, ADA))).toMatchObject({ game: { id: other.game.id }, note: { kind: 'resumed' } });
    await does(app, { kind: 'giveUp' });
    expect(await viewOf(resume(app, ADA))).toMatchObject({ game: { practice: undefined }, note: { kind: 'dealt' } });
  });

  test('brings a paused game back paused, but one that is chosen from the list ready to play', async () => {
    const app = openApp();
    await dealNumber(app, ADA, 617);
    const { game } = await does(app, { kind: 'pause' });
    const tables = [await viewOf(resume(app, ADA)), await viewOf(resume(app, ADA, game.id))];
    expect(tables.map(({ game }) => game.status)).toEqual(['paused', 'playing']);
  });

  test.each(['before', 'after'])('just %s the winning move deals no repeat', async (order) => {
    const app = openApp();
    await dealNumber(app, ADA, 617);
    const line = winningLine(617);
    await types(app, line.slice(0, -1).join(' '));
    const racers = [() => resume(app, ADA), () => types(app, line.at(-1))];
    await Promise.all((order === 'before' ? racers : racers.reverse()).map((run) => run()));
    expect(await inHand(app)).toEqual(order === 'before' ? [] : [[WINNING_LINES.at(-3).deal, 0]]);
  });

  test('twice at once deals one game', async () => {
    const app = openApp();
    await Promise.all([resume(app, ADA), resume(app, ADA)]);
    expect(await inHand(app)).toHaveLength(1);
  });
});

describe('a press', () => {
  test('on the table from before an undo changes nothing, and keeps Redo', async () => {
    const app = openApp();
    let table = await dealNumber(app, ADA, 617);
    for (const pile of '442247') table = await does(app, tap(pile), table);
    const rewound = await does(app, { kind: 'undo', count: 3 });
    const rows = new Map(app.texts);
    expect(await does(app, tap('1'), table)).toEqual({ ...rewound, note: { kind: 'notNow', why: 'stale' } });
    expect([rewound.game.moveCount, rewound.game.choices.canRedo, app.texts]).toEqual([9, true, rows]);
  });

  test("on the menu from before a hint plays, and on a pile plays what was drawn and not the hint's move", async () => {
    for (const action of [{ kind: 'move', word: '8a' }, tap('5')]) {
      const app = openApp();
      const table = await dealNumber(app, ADA, 617);
      await hint(app, ADA);
      const { game, note } = await does(app, action, table);
      expect([game.lastTurn.word, note]).toEqual([action.word ?? '58', undefined]);
    }
  });

  test.each([
    { name: 'a tap', press: (app, table) => does(app, tap('1'), table) },
    { name: 'Undo', press: (app, table) => does(app, UNDO, table) },
    { name: 'Give up', press: (app, table) => does(app, { kind: 'giveUp' }, table) },
    { name: 'Hint', press: (app, table) => viewOf(hint(app, ADA, refOf(table))) },
  ])('of $name made twice acts once, and leaves its answer showing', async ({ press }) => {
    const app = openApp();
    await dealNumber(app, ADA, 617);
    const table = await types(app, '4a 46');
    const first = await press(app, table);
    expect(first.game.revision).toBe(table.game.revision + 1);
    expect(await press(app, table)).toEqual(first);
  });

  test('of Restart gives up nothing and deals nothing once the game has moved on or ended', async () => {
    const app = openApp();
    const table = await dealNumber(app, ADA, 617);
    const restart = () => viewOf(start(app, ADA, { kind: 'again', id: table.game.id }, { replacing: refOf(table) }));
    await types(app, '4a');
    expect([(await restart()).note.why, await inHand(app)]).toEqual(['stale', [[617, 1]]]);
    await win(app, ADA, { line: winningLine(617).slice(1) });
    expect([(await restart()).note.why, await inHand(app)]).toEqual(['gameOver', []]);
  });
});

test('a paused game gives out no card, whatever is asked of it', async () => {
  const app = openApp();
  await dealNumber(app, ADA, 617);
  await hint(app, ADA);
  const paused = await does(app, { kind: 'pause' });
  for (const { game } of [
    paused,
    await does(app, tap('1')),
    await viewOf(hint(app, ADA)),
    await viewOf(resume(app, ADA)),
  ]) {
    expect([game.status, game.position, game.choices, game.lastTurn]).toEqual([
      'paused',
      undefined,
      undefined,
      undefined,
    ]);
  }
});

test("another person is told a public game's number, and nothing of a private one", async () => {
  const app = openApp();
  const { game } = await dealNumber(app, BEN, 617);
  expect((await viewOf(viewOthersGame(app, ADA, BEN.id, game.id))).name).toEqual({ kind: 'number', number: 617 });
  await resume(app, BEN, undefined, { private: true });
  expect(await viewOf(viewOthersGame(app, ADA, BEN.id, game.id))).toBeUndefined();
});

test('every known line wins, and is scored by its moves and its time', async () => {
  const app = openApp();
  for (const { deal, cells, line } of WINNING_LINES) {
    await dealNumber(app, ADA, deal, { cells });
    const { game } = await viewOf(win(app, ADA, { seconds: 61 }));
    expect(game.score).toBe(520 + 1000 - 2 * line.split(' ').length - 31);
  }
});
