import { expect, test } from 'vitest';
import { DatabaseFailure } from '../../src/store/database.ts';
import { fakeClock } from '../support/clock.ts';
import { ask, labels, lines, pressAll } from '../support/playing.ts';
import { ADA, BEN, DAY, HOUR, startWorld } from '../support/world.ts';
import { logged } from '../transport/helpers.ts';
import { CHANNEL, dailyCards, daysPosted, ROLE, setUp, THREAD, toldOf, winOwnWay } from './helpers.ts';

const STOPPED = 'The daily posts have stopped';

test('a server gets a card a day, which fills in as people finish, until a moderator stops it', async () => {
  const world = await startWorld();
  const { ada, ben } = world;
  const answer = await setUp(world, { hour: 6, timezone: 'America/Chicago', role: ROLE });
  const [sunday] = dailyCards(world);
  expect([sunday.pings, sunday.pictures.length, labels(sunday)]).toEqual([
    [`&${ROLE}`],
    1,
    ['Play this deal', 'Standings', "Today's puzzle", 'Calendar', 'Remind me'],
  ]);

  for (const [index, person] of [ada, ben].entries()) {
    expect((await pressAll(person, sunday, 'Play this deal')).private).toBe(true);
    world.clock.advance(index * 1000);
    await winOwnWay(world, person, index);
  }
  await world.pass(30);
  expect(dailyCards(world)).toMatchObject([
    { highlights: [`&${ROLE}`], text: expect.stringMatching(/\*\*Standings\*\*\n\*\*1\.\*\* Ada.*\*\*2\.\*\* Ben/s) },
  ]);

  await world.pass(DAY);
  const [, monday] = dailyCards(world);
  expect(
    lines(monday)
      .slice(0, -1)
      .map((line) => line.replace(/\*\*\d{3,}\*\*/, 'N')),
  ).toEqual([
    '### FreeCell daily, 11 Mar',
    `<@&${ROLE}>`,
    "This server's streak: **1 day**",
    '♛ **Ada** wins the week with N',
    '**Yesterday**',
    `★ <@${ADA.id}> won with N`,
    `-# Also won: <@${BEN.id}>`,
    '**Standings**',
    'Nobody has won it yet.',
  ]);
  expect([monday.pings, monday.highlights]).toEqual([[`&${ROLE}`], [`&${ROLE}`]]);
  const watched = await pressAll(ben, monday, "Watch yesterday's winner");
  expect([watched.private, watched.pictures[0].name]).toEqual([true, expect.stringMatching(/\.gif$/)]);
  const week = await ask(ben, 'leaderboard', { board: 'week' });
  expect((await pressAll(ben, week, 'Earlier')).text).toMatch(/Week of 4 Mar to 10 Mar\n\*\*1\.\*\* Ada/);

  await ada.press(answer, 'Stop the posts');
  await world.pass(2 * DAY);
  expect(daysPosted(world)).toEqual(['10 Mar', '11 Mar']);
});

test('a permission that is lost stops the posts after one try, and the next moderator is told once', async () => {
  const world = await startWorld();
  const { ada, ben, discord } = world;
  await setUp(world);
  discord.channel(CHANNEL).deny('AttachFiles');
  for (const _ of [1, 2, 3]) await world.pass(DAY);
  expect(discord.forbidden()).toBe(1);
  for (const person of [ben, ada, ada]) {
    await person.command('freecell stats');
    await world.restart();
  }
  expect(await toldOf(world, `**Attach Files** permission in <#${CHANNEL}>. ${STOPPED}`)).toEqual([ADA.id]);
});

test('an archived thread stops nothing, and a locked one stops the posts and is named', async () => {
  const world = await startWorld();
  const { ada, ben, discord } = world;
  const thread = discord.channel(CHANNEL).startThread(THREAD);
  await setUp(world, { channel: THREAD });
  await ben.press(dailyCards(world, THREAD)[0], 'Play this deal');
  thread.archive();
  await world.pass(30);
  await world.pass(DAY);
  await ada.command('freecell stats');
  expect([daysPosted(world, THREAD), await toldOf(world, STOPPED)]).toEqual([['10 Mar', '11 Mar'], []]);

  thread.lock();
  await world.pass(DAY);
  await ada.command('freecell stats');
  expect(await toldOf(world, `The thread <#${THREAD}> is locked. ${STOPPED}`)).toEqual([ADA.id]);
  thread.unlock();
  await ada.command('freecell-admin setup');
  expect(daysPosted(world, THREAD)).toEqual(['10 Mar', '11 Mar', '12 Mar']);
});

test('a day that Discord refuses with 40004 is missed and told to the next moderator once, and the posts go on', async () => {
  const world = await startWorld();
  await setUp(world);
  const enable = world.discord.channel(CHANNEL).disableSending();
  await world.pass(DAY);
  enable();
  await world.pass(DAY);
  for (const person of [world.ben, world.ada, world.ada]) {
    await person.command('freecell stats');
    await world.settled();
  }
  expect(daysPosted(world)).toEqual(['10 Mar', '12 Mar']);
  expect(await toldOf(world, `The daily post for 11 Mar may be missing from <#${CHANNEL}>`)).toEqual([ADA.id]);
});

test('a post that is made up later in its day is not reported as missed', async () => {
  const world = await startWorld();
  await setUp(world);
  const enable = world.discord.channel(CHANNEL).disableSending();
  await world.pass(DAY);
  enable();
  await world.pass(HOUR);
  await world.ada.command('freecell stats');
  expect([daysPosted(world), await toldOf(world, 'may be missing')]).toEqual([['10 Mar', '11 Mar'], []]);
});

test.each(['at the start', 'while it runs'])(
  "a host's clock that goes 30 days fast %s is warned of, posts no future day and closes no tournament",
  async (when) => {
    const discordClock = fakeClock();
    const world = await startWorld({ now: discordClock.now });
    await setUp(world);
    const card = await ask(world.ada, 'freecell-admin tournament', { deals: 2 });
    await world.settled();
    if (when === 'at the start') await world.stop();
    world.clock.advance(30 * DAY);
    if (when === 'at the start') await world.start();
    await world.tick();
    expect([daysPosted(world), world.discord.latest(card).text]).toEqual([['10 Mar'], card.text]);
    expect(logged(world, "clock differs from Discord's")).toMatchObject([
      { hostAheadSeconds: expect.closeTo(30 * DAY, -1) },
    ]);

    // The host's clock is put right, a day later.
    discordClock.advance(DAY);
    await world.pass(-29 * DAY);
    expect([daysPosted(world), world.discord.latest(card).text]).toEqual([['10 Mar', '11 Mar'], card.text]);
  },
);

test.each([
  { later: 10, reads: true },
  { later: HOUR, reads: true },
  { later: HOUR, reads: false },
])(
  'killed between sending and saving, and started $later s later, it posts once (reading history: $reads)',
  async ({ later, reads }) => {
    const world = await startWorld();
    await setUp(world);
    if (!reads) world.discord.channel(CHANNEL).deny('ReadMessageHistory');
    world.intercept = (operation) => {
      if (operation !== 'get' && daysPosted(world).length > 1) throw new DatabaseFailure('killed');
    };
    await world.pass(DAY).catch(() => {});
    await world.stop();
    world.intercept = undefined;
    world.clock.advance(later);
    await world.start();
    await world.pass(60);
    expect(daysPosted(world)).toEqual(['10 Mar', '11 Mar']);
    await world.pass(DAY);
    expect(daysPosted(world)).toEqual(['10 Mar', '11 Mar', '12 Mar']);
  },
);
