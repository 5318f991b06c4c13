import { expect, test, vi } from 'vitest';
import { greet } from '../../src/app/account/greeting.ts';
import { viewDaily } from '../../src/app/contests/daily.ts';
import { setUp } from '../../src/app/contests/set-up.ts';
import { start } from '../../src/app/play/dealing.ts';
import { readServer } from '../../src/app/services/contest-records.ts';
import { ADA, BEN, CAT, MODERATOR, NORTH, openApp, refusalOf, viewOf } from '../support/app.ts';
import {
  DAY,
  dayOf,
  finishWith,
  HOUR,
  openContests,
  pass,
  playToday,
  postsOf,
  reopen,
  winToday,
} from '../support/contests.ts';

const WHOLE = { channel: 'daily', hour: 9, timeZone: 'America/Chicago', role: 'players' };
const change = (app, request) => viewOf(setUp(app, MODERATOR, request));
const postedOn = (app) =>
  postsOf(app, 'daily').map(({ channel, view, role }) => [channel, view.day - dayOf('2030-03-01') + 1, role]);

test.each([
  { request: { hour: 18 }, schedule: { hour: 18 } },
  { request: { hour: 0 }, schedule: { hour: 0 } },
  { request: { timeZone: 'Mumbai' }, schedule: { timeZone: 'Asia/Kolkata' } },
  { request: { channel: 'other' }, schedule: { channel: 'other' } },
  { request: { role: null }, schedule: { role: undefined } },
  { request: { language: 'fr' }, rest: { language: 'fr' } },
  { request: { language: null }, rest: { language: undefined } },
  { request: { quiet: false }, rest: { quiet: false } },
  { request: {} },
])('$request changes only that, and the whole result is shown', async ({ request, schedule, rest }) => {
  const app = openApp();
  await change(app, { ...WHOLE, language: 'de', quiet: true });
  const result = { schedule: { ...WHOLE, ...schedule }, language: 'de', quiet: true, ...rest };
  expect(await change(app, request)).toEqual({ ...result, nextPostAt: expect.any(Number) });
  expect(await readServer(app.store, NORTH)).toMatchObject(JSON.parse(JSON.stringify(result)));
});

test('a language can be chosen without a daily post, but an hour needs a channel', async () => {
  const app = openContests();
  expect(await change(app, { language: 'pt' })).toEqual({ language: 'pt' });
  await pass(app, DAY);
  expect([app.channels.posts, (await viewOf(greet(reopen(app), ADA))).server]).toEqual([[], 'pt']);
  for (const request of [{}, { hour: 9 }, { language: 'de', role: 'players' }]) {
    expect(await refusalOf(setUp(app, MODERATOR, request))).toBe('needsChannel');
  }
});

test("posts are in the server's chosen language, or else in that of its first set-up", async () => {
  const app = openApp();
  for (const request of [{ channel: 'daily', locale: 'es-ES' }, { locale: 'fr' }, { language: 'de' }]) {
    await change(app, request);
    await pass(app, DAY);
  }
  expect(app.channels.posts.slice(-3).map(({ language }) => language)).toEqual(['es-ES', 'de', 'de']);
});

test("moving 09:00 to 18:00 after today's post makes today longer, and brings back no day", async () => {
  const app = openContests();
  await change(app, { channel: 'daily', hour: 9, role: 'players' });
  await winToday(app, ADA);
  await pass(app, DAY);
  expect((await change(app, { hour: 18 })).nextPostAt).toBe(Date.parse('2030-03-12T18:00Z'));

  expect((await playToday(app, BEN)).game.name.day).toBe(dayOf('2030-03-11'));
  await start(app, CAT, { kind: 'daily', day: dayOf('2030-03-10') }).then(() => finishWith(app, CAT, 1200));
  expect(await viewOf(viewDaily(app, ADA, dayOf('2030-03-10')))).toMatchObject({
    open: false,
    server: { today: { total: 1 } },
  });
  for (let hours = 0; hours < 30; hours += 3) await pass(app, 3 * HOUR);
  expect(postedOn(app)).toEqual([10, 11, 12].map((date) => ['daily', date, 'players']));
});

test("a new channel gets today's card without a second ping, and the next day's with one", async () => {
  const app = openApp();
  await change(app, { channel: 'old', role: 'players' });
  await change(app, { channel: 'new' });
  await pass(app, DAY);
  expect(postedOn(app)).toEqual([
    ['old', 10, 'players'],
    ['new', 10, undefined],
    ['new', 11, 'players'],
  ]);
});

test('a set-up long after a post whose answer was lost makes no second', async () => {
  const app = openApp();
  await change(app, { channel: 'daily', role: 'players' });
  const { post } = app.channels;
  vi.spyOn(app.channels, 'post').mockImplementationOnce((...given) =>
    post(...given).then(() => Promise.reject(new Error('timed out'))),
  );
  await pass(app, DAY);
  app.clock.advance(HOUR);
  await change(app, { hour: 1 });
  await pass(app);
  expect(postedOn(app)).toEqual([10, 11].map((date) => ['daily', date, 'players']));
});

test('a day that was posted by a set-up which was then cut short is not posted again', async () => {
  const app = openContests();
  await change(app, { channel: 'daily' });
  const post = (...what) => app.channels.post(...what).then(() => Promise.reject(new Error('No response')));
  await expect(change(reopen(app, { post }), { timeZone: 'Pacific/Auckland' })).rejects.toThrow('No response');
  await pass(app, 13 * HOUR);
  expect(postedOn(app).map(([, day]) => day)).toEqual([10, 11]);
});
