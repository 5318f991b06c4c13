import { expect, test } from 'vitest';
import { forget } from '../../src/app/account/settings.ts';
import { setReminder } from '../../src/app/contests/reminders.ts';
import { setUp, stopPosts } from '../../src/app/contests/set-up.ts';
import { ADA, at, BEN, CAT, inDm, MODERATOR, refusalOf, SOUTH, viewOf } from '../support/app.ts';
import { HOUR, openContests, pass, playToday, postsOf, reopen } from '../support/contests.ts';

const pings = (app) =>
  postsOf(app, 'reminder').map(({ sentAt, view }) => [new Date(sentAt).toISOString().slice(8, 16), ...view.players]);
const passHours = async (app, hours) => {
  for (let hour = 0; hour < hours; hour += 2) await pass(app, 2 * HOUR);
};

/** It is noon on 10 March, and the day ends at midnight. */
async function withReminders(...visitors) {
  const app = openContests();
  await setUp(app, MODERATOR, { channel: 'daily' });
  for (const visitor of visitors) expect(await viewOf(setReminder(app, visitor))).toBe(true);
  return app;
}

test('those who asked and have not played are pinged together, once, four hours before the day ends', async () => {
  const app = await withReminders(ADA, BEN, CAT);
  await playToday(app, inDm(CAT));
  await pass(app, 8 * HOUR - 1);
  for (const seconds of [1, 60, HOUR]) await pass(reopen(app), seconds);
  expect(pings(app)).toEqual([['10T20:00', ADA.id, BEN.id]]);
});

test('it turns itself off after three that are ignored in a row', async () => {
  const app = await withReminders(ADA, BEN);
  await passHours(app, 34);
  await playToday(app, BEN);
  await passHours(app, 5 * 24);
  const datesFor = ({ id }) =>
    pings(app).flatMap(([time, ...ids]) => (ids.includes(id) ? Number(time.slice(0, 2)) : []));
  expect([datesFor(ADA), datesFor(BEN)]).toEqual([
    [10, 11, 12],
    [10, 11, 12, 13, 14],
  ]);
  expect(await viewOf(setReminder(app, ADA))).toBe(true);
});

test.each([
  { event: 'it is switched off', happen: (app) => setReminder(app, ADA) },
  { event: 'its player is forgotten', happen: (app) => forget(app, inDm(ADA)) },
  { event: 'the posts are stopped', happen: (app) => stopPosts(app, MODERATOR) },
  { event: 'everyone has played', happen: (app) => playToday(app, ADA) },
  { event: 'the bot was down until the next day', happen: (app) => app.clock.advance(13 * HOUR) },
])('there is none once $event', async ({ happen }) => {
  const app = await withReminders(ADA);
  await happen(app);
  await passHours(app, 12);
  expect(pings(app)).toEqual([]);
});

test("one that is switched on after today's time begins tomorrow", async () => {
  const app = await withReminders();
  await passHours(app, 10);
  await setReminder(app, ADA);
  await passHours(app, 24);
  expect(pings(app)).toEqual([['11T20:00', ADA.id]]);
});

test.each([
  { when: 'before', hours: 2, times: ['11T02:00', '12T02:00'] },
  { when: 'after', hours: 10, times: ['10T20:00', '12T02:00'] },
])('moving the hour $when a reminder leaves that day one', async ({ hours, times }) => {
  const app = await withReminders(ADA);
  await passHours(app, hours);
  await setUp(app, MODERATOR, { hour: 6 });
  await passHours(app, 40 - hours);
  expect(pings(app)).toEqual(times.map((time) => [time, ADA.id]));
});

test('one that Discord did not take is sent later, and only to those who still have not played', async () => {
  const app = await withReminders(ADA, BEN);
  app.channels.block = 'temporary';
  await passHours(app, 8);
  app.channels.block = undefined;
  await playToday(app, BEN);
  await passHours(app, 2);
  expect(pings(app)).toEqual([['10T22:00', ADA.id]]);
});

test('it needs a daily post, and takes as many players as one message can ping', async () => {
  const app = await withReminders(...Array.from({ length: 150 }, (_, index) => ({ ...ADA, id: `${index}` })));
  const refusals = [inDm(ADA), at(SOUTH, ADA), ADA].map((visitor) => refusalOf(setReminder(app, visitor)));
  expect(await Promise.all(refusals)).toEqual(['notSetUp', 'notSetUp', 'remindersFull']);
});
