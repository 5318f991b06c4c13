import { expect, test } from 'vitest';
import { viewCalendar } from '../../src/app/contests/calendar.ts';
import { viewDaily } from '../../src/app/contests/daily.ts';
import { setUp } from '../../src/app/contests/set-up.ts';
import { start } from '../../src/app/play/dealing.ts';
import { viewTable } from '../../src/app/play/moves.ts';
import { ADA, BEN, MODERATOR, viewOf } from '../support/app.ts';
import {
  board,
  DAY,
  dayOf,
  finish,
  finishWith,
  gameInHand,
  giveUp,
  openContests,
  pass,
  playToday,
  streakOf,
  winToday,
} from '../support/contests.ts';

const march = (date) => dayOf('2030-03-01') + date - 1;
const playDay = (app, visitor, date) => viewOf(start(app, visitor, { kind: 'daily', day: march(date) }));
const statesOf = async (app, from, to) =>
  (await viewOf(viewCalendar(app, ADA))).days.slice(from - 1, to).map(({ state }) => state);

test('each day is won, won late, tried, missed, open or yet to come, and keeps its best result', async () => {
  const app = openContests();
  await winToday(app, ADA);
  app.clock.advance(DAY);
  await playToday(app, ADA).then(() => giveUp(app, ADA));
  app.clock.advance(4 * DAY);
  await playDay(app, ADA, 12).then(() => finish(app, ADA));
  await playDay(app, ADA, 13);
  expect(await statesOf(app, 10, 16)).toEqual(['won', 'tried', 'late', 'tried', 'missed', 'open', undefined]);

  for (const date of [10, 11]) await playDay(app, ADA, date).then(() => finish(app, ADA));
  await playDay(app, ADA, 12).then(() => giveUp(app, ADA));
  expect(await statesOf(app, 10, 12)).toEqual(['won', 'late', 'late']);
});

test("a late win is of that day's cards, and changes no streak, standings or post", async () => {
  const app = openContests();
  await setUp(app, MODERATOR, { channel: 'daily' });
  await winToday(app, ADA);
  await pass(app, DAY);
  await playToday(app, BEN).then(() => giveUp(app, BEN));
  await pass(app, DAY);
  await winToday(app, ADA);
  async function shown() {
    await viewDaily(app, ADA);
    await pass(app);
    const boards = await Promise.all(
      ['best', 'month', 'week', 'daily', 'streak', 'run'].map((name) => board(app, name)),
    );
    return structuredClone([boards, await streakOf(app, ADA), app.channels.posts.map(({ view }) => view)]);
  }
  const before = await shown();
  await playDay(app, ADA, 11);
  expect((await gameInHand(app, ADA)).start.number).toBe(5002);
  expect(await finishWith(app, ADA, 1200)).toMatchObject({ streak: undefined, placing: undefined });
  expect([await shown(), await statesOf(app, 11, 11)]).toEqual([before, ['late']]);
});

test('a win in time gives its streak, as it stood on that day', async () => {
  const app = openContests();
  const wins = [];
  for (let day = 0; day < 7; day++) {
    wins.push(await winToday(app, ADA));
    app.clock.advance(DAY);
  }
  expect(wins.map(({ streak }) => streak)).toEqual([1, 2, 3, 4, 5, 6, 7]);
  expect((await viewOf(viewTable(app, ADA, wins[2].game.id))).streak).toBe(3);
});

test("the calendar opens at the server's own month, and turns back but not on", async () => {
  const app = openContests();
  await setUp(app, MODERATOR, { channel: 'daily', timeZone: 'Pacific/Auckland' });
  app.clock.set('2030-03-31T12:00Z');
  const april = await viewOf(viewCalendar(app, ADA));
  expect([april.days.length, april.days[0], april.hasLater]).toEqual([30, { day: march(32), state: 'open' }, false]);
  expect(await viewOf(viewCalendar(app, ADA, april.month + 1))).toEqual(april);
  expect(await viewOf(viewCalendar(app, ADA, april.month - 2))).toMatchObject({
    days: { length: 28 },
    hasEarlier: true,
    hasLater: true,
  });
});
