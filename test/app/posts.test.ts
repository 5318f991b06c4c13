import { expect, test, vi } from 'vitest';
import { greet, markTold } from '../../src/app/account/greeting.ts';
import { setUp, stopPosts } from '../../src/app/contests/set-up.ts';
import { refuse } from '../../src/engine/result.ts';
import { ADA, at, BEN, CAT, MODERATOR, NORTH, refusalOf, SOUTH, viewOf } from '../support/app.ts';
import {
  DAY,
  dayOf,
  finish,
  HOUR,
  openContests,
  pass,
  playToday,
  postsOf,
  reopen,
  winToday,
} from '../support/contests.ts';

const CHICAGO = { channel: 'daily', hour: 18, timeZone: 'America/Chicago', role: 'players' };
const datesPosted = (app) => postsOf(app, 'daily').map(({ view }) => new Date(view.day * DAY * 1000).getUTCDate());
const tasksIn = ({ texts }) => [...texts.keys()].filter((key) => /^task:\d+:(post|card):/.test(key));

/** Set up at noon on Sunday 10 March. Wins are told only on the card. */
async function withPosts() {
  const app = openContests();
  await viewOf(setUp(app, MODERATOR, { channel: 'daily', quiet: true }));
  return app;
}

/** Counts the calls of one of the channels' methods. Each throws while `failing` says so. */
function watch(app, method) {
  const [original, watched] = [app.channels[method], { calls: 0, failing: false }];
  app.channels[method] = (...given) => {
    watched.calls++;
    return watched.failing ? Promise.reject(new Error('503')) : original(...given);
  };
  return watched;
}

test.each([
  { from: '2030-03-08T12:00Z', times: ['03-10T00:00', '03-10T23:00', '03-11T23:00'] },
  { from: '2030-11-01T12:00Z', times: ['11-02T23:00', '11-04T00:00', '11-05T00:00'] },
])(
  'from $from there is a post at once, and then one at 18:00 in Chicago as the clocks change',
  async ({ from, times }) => {
    const app = openContests();
    app.clock.set(from);
    const { nextPostAt } = await viewOf(setUp(app, MODERATOR, CHICAGO));
    const postedAt = [];
    for (let hours = 0; hours < 4 * 24; hours++) {
      await pass(app, HOUR);
      if (app.channels.posts.length > postedAt.length + 1) postedAt.push(app.now());
    }
    expect(postedAt).toEqual(times.map((time) => Date.parse(`2030-${time}Z`)));
    expect(nextPostAt).toBe(postedAt[0]);
    const posts = app.channels.posts.map(({ view, role }) => [view.day - dayOf(from.slice(0, 10)), role]);
    expect(posts).toEqual([0, 1, 2, 3].map((day) => [day, 'players']));
  },
);

test("the post has the server's streak and yesterday's finishers, and Monday's alone crowns the week", async () => {
  const app = await withPosts();
  await winToday(app, ADA, 900);
  await winToday(app, BEN, 1100);
  await pass(app, DAY);
  await winToday(app, CAT, 1200);
  await pass(app);
  await pass(app, DAY);
  await pass(app, DAY);
  const shown = app.channels.posts
    .slice(1)
    .map(({ view: { server } }) => [
      server.streak,
      server.champion?.player.name,
      server.yesterday.best?.score,
      server.yesterday.others,
    ]);
  expect(shown).toEqual([
    [2, 'Ben', 1100, [ADA.id]],
    [2, undefined, 1200, []],
    [0, undefined, undefined, []],
  ]);
});

test('thirty finishers in a minute are three edits, and the last shows them all', async () => {
  const app = await withPosts();
  for (let index = 1; index <= 30; index++) {
    const visitor = { ...ADA, id: `${index}01` };
    await playToday(app, visitor);
    await finish(app, visitor, 0);
    await pass(app, 2);
  }
  await pass(app);
  expect(app.channels.posts).toMatchObject([{ edits: 3, view: { server: { today: { total: 30 } } } }]);
});

test('edits that pile up while Discord is down are tried as one, ever less often', async () => {
  const app = await withPosts();
  const edit = Object.assign(watch(app, 'edit'), { failing: true });
  for (let index = 1; index <= 10; index++) {
    await playToday(app, { ...ADA, id: `${index}01` });
    await finish(app, { ...ADA, id: `${index}01` }, 0);
    await pass(app);
  }
  edit.failing = false;
  await pass(app, 600);
  expect([edit.calls, app.channels.posts[0].edits, tasksIn(app).length]).toEqual([7, 1, 1]);
});

test("restarts make no second post, and after downtime there is today's only", async () => {
  const app = await withPosts();
  for (const hours of [0, 12, 0, 1, 5 * 24, 0, 24]) await pass(reopen(app), hours * HOUR);
  expect([datesPosted(app), tasksIn(app).length]).toEqual([[10, 11, 16, 17], 1]);
});

test.each([
  { history: 'can', dates: [10, 11, 12] },
  { history: 'cannot', dates: [10, 12] },
])('after a long outage, a bot that $history read the channel posts on $dates', async ({ history, dates }) => {
  const app = await withPosts();
  if (history === 'cannot') app.channels.find = async () => refuse('cannotTell');
  const post = Object.assign(watch(app, 'post'), { failing: true });
  await pass(app, 12 * HOUR);
  await pass(app, 5);
  expect(post.calls).toBe(1);
  post.failing = false;
  await pass(app, HOUR);
  await pass(app, DAY);
  expect(datesPosted(app)).toEqual(dates);
});

test('each shard posts for its own servers, and leaves the work of one that is down', async () => {
  const app = await withPosts();
  await setUp(app, at(SOUTH, MODERATOR), { channel: 'south' });
  const [north, south] = [NORTH, SOUTH].map((own) => reopen(app, { serves: (venue) => venue === own }));
  const posted = () => app.channels.posts.slice(2).map(({ channel }) => channel);
  await pass(north, DAY);
  expect(posted()).toEqual(['daily']);
  await Promise.all([pass(north), pass(south)]);
  await Promise.all([pass(north, DAY), pass(south)]);
  expect(posted().sort()).toEqual(['daily', 'daily', 'south', 'south']);
});

test.each([
  { why: 'channelGone', method: 'post' },
  { why: 'cannotSend', method: 'post' },
  { why: 'cannotView', method: 'edit' },
])(
  '$why on a $method stops the posts, and is told to the next moderator until they have heard',
  async ({ why, method }) => {
    const app = await withPosts();
    const [post, edit] = [watch(app, 'post'), watch(app, 'edit')];
    app.channels.block = why;
    if (method === 'edit') await winToday(app, ADA).then(() => pass(app));
    for (const _ of [1, 2, 3]) await pass(app, DAY);
    await winToday(app, BEN);
    await pass(app);
    expect(post.calls + edit.calls).toBe(1);

    const told = async (visitor) => (await greet(reopen(app), visitor)).value.events;
    const warning = [{ kind: 'postsStopped', why, channel: 'daily' }];
    expect([await told(ADA), await told(at(SOUTH, MODERATOR)), await told(MODERATOR), await told(MODERATOR)]).toEqual([
      [],
      [],
      warning,
      warning,
    ]);
    await markTold(app, MODERATOR, warning[0]);
    expect(await told(MODERATOR)).toEqual([]);

    app.channels.block = undefined;
    await setUp(app, MODERATOR, { channel: 'daily' });
    await pass(app, DAY);
    expect(datesPosted(app)).toEqual([10, 13, 14]);
  },
);

test.each([
  { why: 'threadArchived', method: 'edit' },
  { why: 'temporary', method: 'edit' },
  { why: 'temporary', method: 'post' },
  { why: 'objected', method: 'post' },
])('one $method refused as $why stops nothing, and troubles no moderator', async ({ why, method }) => {
  const app = await withPosts();
  const refusing = vi.spyOn(app.channels, method).mockResolvedValueOnce(refuse(why));
  await winToday(app, ADA);
  for (const seconds of [30, DAY, 30, DAY]) await pass(app, seconds);
  expect(refusing).toHaveBeenCalled();
  expect([datesPosted(app), (await greet(app, MODERATOR)).value.events]).toEqual([[10, 11, 12], []]);
});

test('a day whose post could not be made is told to the next moderator, even after the next has been', async () => {
  const app = await withPosts();
  app.channels.block = 'temporary';
  await pass(app, DAY);
  app.channels.block = undefined;
  await pass(app, DAY);
  const warning = { kind: 'postMissed', day: dayOf('2030-03-11'), channel: 'daily' };
  expect([datesPosted(app), (await greet(app, MODERATOR)).value.events]).toEqual([[10, 12], [warning]]);
  await markTold(app, MODERATOR, warning);
  expect((await greet(app, MODERATOR)).value.events).toEqual([]);
});

test("a deleted post is edited no more, and tomorrow's comes as usual", async () => {
  const app = await withPosts();
  let edits = 0;
  app.channels.edit = async () => ++edits && refuse('messageGone');
  for (const visitor of [ADA, BEN]) await winToday(app, visitor).then(() => pass(app));
  await pass(app, DAY);
  expect([edits, datesPosted(app)]).toEqual([1, [10, 11]]);
});

test('a set-up that is refused changes nothing, and one that is repeated posts nothing twice', async () => {
  const app = await withPosts();
  const stored = new Map(app.texts);
  expect(await refusalOf(setUp(app, ADA, CHICAGO))).toBe('notModerator');
  expect(await refusalOf(stopPosts(app, ADA))).toBe('notModerator');
  expect(await refusalOf(setUp(app, MODERATOR, { ...CHICAGO, timeZone: 'Mars' }))).toBe('noSuchTimeZone');
  app.channels.block = 'cannotAttach';
  expect((await setUp(app, MODERATOR, CHICAGO)).refusal).toEqual({
    kind: 'blocked',
    why: 'cannotAttach',
    channel: 'daily',
  });
  expect(app.texts).toEqual(stored);

  app.channels.block = undefined;
  await Promise.all([9, 9].map((hour) => setUp(app, MODERATOR, { channel: 'daily', hour })));
  await pass(app, 20 * HOUR);
  expect(datesPosted(app)).toEqual([10]);
  await pass(app, HOUR);
  expect([datesPosted(app), tasksIn(app).length]).toEqual([[10, 11], 1]);

  await stopPosts(app, MODERATOR);
  await pass(app, 2 * DAY);
  expect([datesPosted(app), tasksIn(app), await refusalOf(stopPosts(app, MODERATOR))]).toEqual([
    [10, 11],
    [],
    'notSetUp',
  ]);
});

test('a set-up just after a post whose answer was lost makes no second', async () => {
  const app = await withPosts();
  const { post } = app.channels;
  app.channels.post = (...given) => post(...given).then(() => Promise.reject(new Error('timed out')));
  await pass(app, 12 * HOUR);
  app.channels.post = post;
  await viewOf(setUp(app, MODERATOR, { channel: 'daily' }));
  await pass(app, HOUR);
  expect(datesPosted(app)).toEqual([10, 11]);
});
