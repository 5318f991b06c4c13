import { describe, expect, test } from 'vitest';
import { changeSettings } from '../../src/app/account/settings.ts';
import { viewStats } from '../../src/app/account/stats.ts';
import { answerPrompt, resume, start } from '../../src/app/play/dealing.ts';
import { giveUpListed, viewGames } from '../../src/app/play/games.ts';
import { perform } from '../../src/app/play/moves.ts';
import { viewHistory } from '../../src/app/study/history.ts';
import { ADA, BEN, CAT, dealNumber, openApp, refOf, refusalOf, viewOf, win } from '../support/app.ts';

const BAKERS_3 = { variant: 'bakers', cells: 3 };
const FREECELL = { variant: 'freecell', cells: 4 };
const move = (app) => viewOf(perform(app, ADA, { kind: 'line', text: '1a' }));
const giveUp = (app) => viewOf(perform(app, ADA, { kind: 'giveUp' }));
const numbers = async (listing) => (await viewOf(listing)).games.map(({ name }) => name.number);
const termsOf = ({ game }) => [game.rules, game.private, game.autoPlay];

describe('a new game', () => {
  const five = (rules) => ({ kind: 'number', number: 5, rules });

  test.each([
    { request: { kind: 'random' }, terms: [BAKERS_3, true, false] },
    { request: five(), terms: [BAKERS_3, true, false] },
    { request: five({ cells: 2 }), terms: [{ variant: 'bakers', cells: 2 }, true, false] },
    { request: five({ variant: 'eightoff' }), open: true, terms: [{ variant: 'eightoff', cells: 8 }, false, false] },
  ])('follows the settings and not the last game, but for what $request says', async ({ request, open, terms }) => {
    const app = openApp();
    await dealNumber(app, ADA, 1);
    await changeSettings(app, ADA, { rules: BAKERS_3, private: true, autoPlay: false });
    expect(termsOf(await viewOf(start(app, ADA, request, open && { private: false })))).toEqual(terms);
    expect(termsOf(await dealNumber(app, ADA, 1, FREECELL))).toEqual([FREECELL, false, true]);
  });

  test.each([true, false])('of the same cards keeps their rules and privacy (%s), as practice', async (isPrivate) => {
    const app = openApp();
    await start(app, ADA, five(BAKERS_3), { private: isPrivate });
    const table = await move(app);
    await changeSettings(app, ADA, { private: !isPrivate });
    const again = { kind: 'again', id: table.game.id };
    const restarted = await viewOf(start(app, ADA, again, { replacing: refOf(table) }));
    await giveUp(app);
    for (const { game } of [restarted, await viewOf(start(app, ADA, again))]) {
      expect(game).toMatchObject({ rules: BAKERS_3, private: isPrivate, practice: 'seen', status: 'playing' });
    }
    expect(await numbers(viewHistory(app, ADA))).toEqual([5, 5]);
  });

  test('is dealt once by a double press, and anew once its player has moved in it or gone back', async () => {
    const app = openApp();
    const press = () => viewOf(start(app, ADA, { kind: 'random' }, { press: 'new.G.0' }));
    await dealNumber(app, ADA, 617);
    const [first, second] = await Promise.all([press(), press()]);
    expect(second).toEqual(first);
    await move(app);
    await press();
    await dealNumber(app, ADA, 617);
    await press();
    expect(await numbers(viewGames(app, ADA))).toHaveLength(4);
  });

  test('from New deal or Next keeps the rules, difficulty and privacy of the table that was pressed', async () => {
    const asked = [];
    const app = openApp({ searches: { pickDeal: ({ rules, difficulty }) => asked.push([rules, difficulty]) } });
    const first = await viewOf(
      start(app, ADA, { kind: 'random', rules: BAKERS_3, difficulty: 'hard' }, { private: true }),
    );
    await dealNumber(app, ADA, 617);
    const follow = (kind, { game }) => viewOf(start(app, ADA, { kind, id: game.id }));
    const third = await follow('another', await follow('another', first));
    const next = await follow('next', third);
    expect(asked).toEqual(Array(3).fill([BAKERS_3, 'hard']));
    expect([third, next].map(({ game }) => game)).toMatchObject(
      [3, 4].map((number) => ({ name: { number }, rules: BAKERS_3, private: true })),
    );
  });

  test('is not dealt by Restart before any move, which is no loss', async () => {
    const app = openApp();
    const table = await dealNumber(app, ADA, 617);
    const { game, note } = await viewOf(
      start(app, ADA, { kind: 'again', id: table.game.id }, { replacing: refOf(table) }),
    );
    expect([game, note, game.canRestart]).toEqual([table.game, { kind: 'nothingToRestart' }, false]);
    expect((await viewOf(viewStats(app, ADA, ADA))).totals.played).toBe(0);
  });

  test('is refused cells that its game does not have', async () => {
    const { refusal } = await start(openApp(), ADA, five({ variant: 'seahaven', cells: 2 }));
    expect(refusal).toEqual({ kind: 'noSuchCells', variant: 'seahaven', cells: 2 });
  });

  test('tells when it leaves another unfinished', async () => {
    const app = openApp();
    const tables = [await dealNumber(app, ADA, 1), await dealNumber(app, ADA, 2)];
    await giveUp(app);
    tables.push(await dealNumber(app, ADA, 3));
    expect(tables.map(({ game }) => game.choices.news?.kind)).toEqual([undefined, 'keptOther', undefined]);
  });

  test('by number says how its player did before under those rules, and leads to the next number', async () => {
    const app = openApp();
    expect((await dealNumber(app, ADA, 617)).note.before).toBeUndefined();
    await giveUp(app);
    expect((await dealNumber(app, ADA, 617)).note.before).toEqual({ gameId: expect.any(String) });
    expect((await viewOf(win(app, ADA))).next).toEqual({ kind: 'number', number: 618 });
    await dealNumber(app, ADA, 617);
    await giveUp(app);
    expect((await dealNumber(app, ADA, 617)).note.before.win.moves).toBe(42);
    expect((await dealNumber(app, ADA, 617, { cells: 3 })).note.before).toBeUndefined();
    // Any ranked win beats her practice one.
    expect((await dealNumber(app, BEN, 617)).note).toEqual({ kind: 'dealt' });
    await win(app, BEN);
    expect((await dealNumber(app, CAT, 617)).note.toBeat).toMatchObject({ player: { name: 'Ben' }, score: 1406 });
  });

  test.each([{ kind: 'random' }, { kind: 'number', number: 8_589_934_591 }])(
    '%j has no next number',
    async (request) => {
      const app = openApp();
      await start(app, ADA, request);
      expect((await giveUp(app)).next).toBeUndefined();
    },
  );
});

describe('an eleventh game', () => {
  const ELEVEN = { kind: 'number', number: 11, rules: { cells: 3 } };

  async function withTen(untouched = []) {
    const app = openApp();
    const ids = {};
    for (let number = 1; number <= 10; number++) {
      ids[number] = (await dealNumber(app, ADA, number)).game.id;
      if (!untouched.includes(number)) await move(app);
    }
    const ask = async (request = ELEVEN) => (await start(app, ADA, request, { private: true })).refusal;
    return { app, ids, ask };
  }

  test('never takes the place of the game being looked at, even with no moves', async () => {
    const { ask } = await withTen([10]);
    expect((await ask()).kind).toBe('noRoom');
  });

  test('takes the place of the oldest untouched one and says so, which does not count as played', async () => {
    const { app, ids } = await withTen([4, 7]);
    expect((await viewOf(start(app, ADA, ELEVEN))).note.dropped.id).toBe(ids[4]);
    expect(await numbers(viewGames(app, ADA))).toEqual([11, 10, 9, 8, 7, 6, 5, 3, 2, 1]);
    expect([await numbers(viewHistory(app, ADA)), await refusalOf(resume(app, ADA, ids[4]))]).toEqual([[], 'gameGone']);
  });

  test('waits for one to be given up, and its prompt serves once', async () => {
    const { app, ids, ask } = await withTen();
    const { kind, prompt, games } = await ask();
    expect([kind, games.length]).toEqual(['noRoom', 10]);
    const [first, second] = await Promise.all([4, 5].map((number) => answerPrompt(app, ADA, prompt, ids[number])));
    expect(first.value.view.game).toMatchObject({ name: { number: 11 }, rules: { cells: 3 }, private: true });
    expect([second.refusal.kind, await numbers(viewHistory(app, ADA))]).toEqual(['promptUsed', [4]]);
  });

  test('costs no game if there is room by the time that one is picked', async () => {
    const { app, ids, ask } = await withTen();
    const { prompt } = await ask();
    await giveUpListed(app, ADA, ids[2]);
    expect((await viewOf(answerPrompt(app, ADA, prompt, ids[4]))).game.name.number).toBe(11);
    expect(await numbers(viewHistory(app, ADA))).toEqual([2]);
  });

  test('costs no game if it has been dealt by the time that one is picked', async () => {
    const { app, ids, ask } = await withTen();
    const { prompt } = await ask();
    await giveUpListed(app, ADA, ids[2]);
    await ask();
    await move(app);
    expect((await viewOf(answerPrompt(app, ADA, prompt, ids[4]))).note.kind).toBe('resumed');
    expect(await numbers(viewHistory(app, ADA))).toEqual([2]);
  });

  test('is not practice for having been asked for twice, and only the later prompt serves', async () => {
    const { app, ids, ask } = await withTen();
    const [earlier, later] = [await ask(), await ask()];
    expect(await refusalOf(answerPrompt(app, ADA, earlier.prompt, ids[4]))).toBe('promptUsed');
    expect((await viewOf(answerPrompt(app, ADA, later.prompt, ids[4]))).game.practice).toBeUndefined();
  });

  test('is not needed to resume or restart one of the ten', async () => {
    const { app, ids } = await withTen();
    const table = await dealNumber(app, ADA, 3);
    expect(table).toMatchObject({ game: { id: ids[3], moveCount: 1 }, note: { kind: 'resumed' } });
    const { game } = await viewOf(start(app, ADA, { kind: 'again', id: ids[3] }, { replacing: refOf(table) }));
    expect([game.moveCount, await numbers(viewHistory(app, ADA))]).toEqual([0, [3]]);
  });
});
