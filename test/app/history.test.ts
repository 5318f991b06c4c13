import { expect, test } from 'vitest';
import { forget } from '../../src/app/account/settings.ts';
import { viewStats } from '../../src/app/account/stats.ts';
import { hint } from '../../src/app/play/advice.ts';
import { start } from '../../src/app/play/dealing.ts';
import { viewDeals } from '../../src/app/study/deals.ts';
import { viewHistory } from '../../src/app/study/history.ts';
import { viewLine } from '../../src/app/study/replays.ts';
import { viewReview } from '../../src/app/study/reviews.ts';
import { ADA, BEN, dealNumber, openApp, viewOf, win } from '../support/app.ts';
import { DAY, enter, giveUp, openContests, tournament, winToday } from '../support/contests.ts';
import { winningLine } from '../support/winning-lines.ts';

const FREECELL = { variant: 'freecell', cells: 4 };
const numbersOn = ({ games }) => games.map(({ name }) => name.number);

async function giveUpDeals(app, first, last = first, rules = FREECELL) {
  for (let number = first; number <= last; number++) {
    await dealNumber(app, ADA, number, rules);
    await giveUp(app, ADA);
  }
}

test('every finished game is kept with its moves, newest first and ten a page', async () => {
  const app = openApp();
  expect(await viewOf(viewHistory(app, ADA))).toEqual({ games: [], page: 0, pages: 1 });
  await dealNumber(app, ADA, 617);
  await win(app, ADA);
  await giveUpDeals(app, 1, 20);
  await dealNumber(app, ADA, 21);

  const restarted = openApp({ texts: app.texts });
  const pages = await Promise.all([0, 1, 2, 99].map((page) => viewOf(viewHistory(restarted, ADA, page))));
  expect(pages.map(numbersOn)).toEqual([
    [20, 19, 18, 17, 16, 15, 14, 13, 12, 11],
    [10, 9, 8, 7, 6, 5, 4, 3, 2, 1],
    [617],
    [617],
  ]);
  expect(pages[3]).toMatchObject({ page: 2, pages: 3, games: [{ status: 'won', score: 1406 }] });
  expect((await viewOf(viewLine(restarted, ADA, pages[3].games[0].id))).moves).toEqual(winningLine(617));
  expect((await viewOf(viewHistory(restarted, BEN))).games).toEqual([]);
});

test('a page takes the same reads with 50 games as with 20', async () => {
  const app = openApp();
  async function readsOf(page) {
    const operations = [];
    app.intercept = (operation) => void operations.push(operation);
    await viewHistory(app, ADA, page);
    await viewDeals(app, ADA);
    app.intercept = undefined;
    return operations;
  }
  await giveUpDeals(app, 1, 20);
  const few = await readsOf(0);
  await giveUpDeals(app, 21, 50);
  expect([await readsOf(0), await readsOf(4)]).toEqual([few, few]);
  expect(few.filter((operation) => operation === 'get').length).toBeGreaterThan(20);
});

test('a finish whose record could not be written is in the history once it can be', async () => {
  const app = openApp();
  app.intercept = (operation, key) => {
    if (operation === 'set' && key.startsWith('game:')) throw new Error('The disk is full');
  };
  await giveUpDeals(app, 1);
  app.intercept = undefined;
  await giveUpDeals(app, 2);
  expect(numbersOn(await viewOf(viewHistory(app, ADA)))).toEqual([2, 1]);
  expect(app.errors.splice(0)).toHaveLength(1);
});

test('a damaged game is left out of its page, and harms no other', async () => {
  const app = openApp();
  await giveUpDeals(app, 1, 3);
  const { games } = await viewOf(viewHistory(app, ADA));
  app.texts.set(`game:${ADA.id}:${games[1].id}`, '{');
  expect(numbersOn(await viewOf(viewHistory(app, ADA)))).toEqual([3, 1]);
});

test("Deals shows each number's best result, and stats count practice wins apart", async () => {
  const app = openApp();
  const winDeal = async (number, isHelped) => {
    await dealNumber(app, ADA, number);
    if (isHelped) await hint(app, ADA);
    await win(app, ADA);
  };
  await winDeal(1, false);
  await winDeal(1, true);
  await giveUpDeals(app, 1);
  await winDeal(2, true);
  await winDeal(3, true);
  await winDeal(3, false);
  await dealNumber(app, ADA, 4);
  await giveUpDeals(app, 100, 101);
  await giveUpDeals(app, 5, 5, { cells: 3 });

  const { states } = await viewOf(viewDeals(app, ADA, { rules: FREECELL, page: 0 }));
  expect(states).toEqual(['won', 'practice', 'practice', 'unfinished', ...Array(95).fill('untried'), 'givenUp']);
  const { totals } = await viewOf(viewStats(app, BEN, ADA, FREECELL));
  expect(totals).toMatchObject({ played: 8, won: 5, practice: 4 });
});

test('Deals opens at the last number played, under its rules, and ends at the last deal', async () => {
  const app = openApp();
  expect(await viewOf(viewDeals(app, ADA))).toMatchObject({ first: 1, rules: FREECELL });
  await giveUpDeals(app, 700, 700, { cells: 3 });
  await start(app, ADA, { kind: 'daily' });
  await win(app, ADA);
  expect(await viewOf(viewDeals(app, ADA))).toMatchObject({ first: 601, rules: { cells: 3 } });
  const { first, states } = await viewOf(viewDeals(app, ADA, { rules: FREECELL, page: 9_999_999_999 }));
  expect(first + states.length - 1).toBe(8_589_934_591);
});

test('Deals jumps between the pages that hold a game of the rules asked for, and gives no secret number away', async () => {
  const app = openContests();
  for (const number of [5, 6_950_000]) await giveUpDeals(app, number);
  await dealNumber(app, ADA, 9_000_001);
  await giveUpDeals(app, 250, 250, { cells: 3 });
  await winToday(app, ADA);
  await enter(app, ADA, await tournament(app, { deals: 2 })).then(() => giveUp(app, ADA));
  const pageAt = (page, rules = FREECELL) => viewOf(viewDeals(app, ADA, { rules, page }));
  const jumps = await Promise.all([0, 69_499, 90_000].map((page) => pageAt(page)));
  expect(jumps.map(({ earlier, later }) => [earlier, later])).toEqual([
    [undefined, 69_499],
    [0, 90_000],
    [69_499, undefined],
  ]);
  expect((await pageAt(undefined, { ...FREECELL, cells: 3 })).first).toBe(201);

  const secretStates = async () => (await pageAt(50)).states.slice(0, 2);
  expect(await secretStates()).toEqual(['untried', 'untried']);
  app.clock.advance(4 * DAY);
  expect([await secretStates(), (await pageAt(0)).later]).toEqual([['won', 'givenUp'], 50]);
});

test('forgetting deletes the history, the deals and the reviews', async () => {
  const app = openApp();
  await giveUpDeals(app, 1, 12);
  await viewOf(viewReview(app, ADA, (await viewOf(viewHistory(app, ADA))).games[0].id));
  const kinds = () => [...new Set([...app.texts.keys()].map((key) => key.split(':')[0]))];
  expect(kinds()).toEqual(expect.arrayContaining(['game', 'history', 'deals', 'review']));
  await forget(app, ADA);
  expect(kinds()).toEqual([]);
});
