import { describe, expect, test } from 'vitest';
import { greet } from '../../src/app/account/greeting.ts';
import { forget } from '../../src/app/account/settings.ts';
import { viewStats } from '../../src/app/account/stats.ts';
import { viewCard } from '../../src/app/contests/cards.ts';
import { noticeRemovals, serverJoined, serverLeft } from '../../src/app/contests/membership.ts';
import { removeScores } from '../../src/app/contests/moderation.ts';
import { setReminder } from '../../src/app/contests/reminders.ts';
import { setUp } from '../../src/app/contests/set-up.ts';
import { start } from '../../src/app/play/dealing.ts';
import { openActivity } from '../../src/app/play/live-sessions.ts';
import { viewHistory } from '../../src/app/study/history.ts';
import { ADA, at, BEN, CAT, dealNumber, inDm, MODERATOR, NORTH, refusalOf, SOUTH, viewOf } from '../support/app.ts';
import {
  board,
  cardOf,
  challenge,
  DAY,
  enter,
  finishWith,
  giveUp,
  ONLOOKER,
  openContests,
  pass,
  playToday,
  rowsNaming,
  scores,
  winRandom,
  winToday,
} from '../support/contests.ts';

describe('naming an opponent', () => {
  test('publishes no win of theirs until they press the card', async () => {
    const app = openContests();
    await dealNumber(app, inDm(BEN), 24).then(() => finishWith(app, inDm(BEN), 1000));
    const id = await challenge(app, ADA, { number: 24, opponent: BEN });
    expect(await cardOf(app, id)).toMatchObject({ rows: [], duellists: [{ state: 'waiting' }, { state: 'waiting' }] });
    expect(scores(await viewOf(viewCard(app, BEN, id)))).toEqual([['Ben', 1000]]);
  });

  test('enters no unfinished game of theirs, so that its end is not told', async () => {
    const app = openContests();
    await dealNumber(app, inDm(BEN), 24);
    const before = app.texts.get(`player:${BEN.id}`);
    const id = await challenge(app, ADA, { number: 24, opponent: BEN });
    expect([app.texts.get(`player:${BEN.id}`), (await cardOf(app, id)).playing]).toEqual([before, []]);
    await giveUp(app, inDm(BEN));
    expect((await cardOf(app, id)).duellists[1].state).toBe('waiting');
  });
});

test("someone's stats are shown only where they have played", async () => {
  const app = openContests();
  await winRandom(app, at(SOUTH, BEN));
  expect(await refusalOf(viewStats(app, ADA, BEN))).toBe('notPlayedHere');
  expect((await viewOf(viewStats(app, at(SOUTH, ADA), BEN))).totals.won).toBe(1);
});

test("when a duel's winner is forgotten the duel is off, and nothing names the loser as its winner", async () => {
  const app = openContests();
  const id = await challenge(app, ADA, { opponent: BEN });
  for (const [visitor, score] of [
    [ADA, 900],
    [BEN, 1100],
  ])
    await enter(app, visitor, id).then(() => finishWith(app, visitor, score));
  await pass(app);
  await forget(app, BEN);
  for (const seconds of [30, 8 * DAY]) {
    await pass(app, seconds);
    expect(app.channels.posts.map(({ kind, view }) => [kind, view.duelOff, view.outcome?.winner])).toEqual([
      ['card', true, undefined],
      ['result', true, undefined],
    ]);
  }
});

test('`forget` leaves no task for a session whose row was damaged', async () => {
  const app = openContests();
  await viewOf(openActivity(app, ADA, 'en'));
  app.texts.set(`sessions:${ADA.id}`, '{');
  await viewOf(forget(app, ADA));
  expect(rowsNaming(app, ADA)).toEqual([]);
});

describe("a server's records", () => {
  /** Every row that is the server's, or points to one. A player's own games remember where they were dealt. */
  const rowsOf = ({ texts }, server) =>
    [...texts].filter((row) => row.join().includes(server) && !/^(player|game|task):/.test(row[0])).map(([key]) => key);

  async function afterAWeek() {
    const app = openContests();
    for (const server of [NORTH, SOUTH]) {
      const [ada, ben, moderator] = [ADA, BEN, MODERATOR].map((person) => at(server, person));
      await serverJoined(app, server);
      await setUp(app, moderator, { channel: server });
      await playToday(app, ben);
      await removeScores(app, moderator, BEN.id, true);
      await pass(app, DAY);
      await winToday(app, ada).then(() => pass(app));
      await winRandom(app, ada);
      await challenge(app, ada, { opponent: CAT });
      await setReminder(app, at(server, ONLOOKER));
    }
    await pass(app, 7 * DAY);
    return app;
  }

  test('are deleted 30 days after the bot is removed, and its players keep their games', async () => {
    const app = await afterAWeek();
    await serverLeft(app, NORTH);
    app.channels.block = 'channelGone';
    await pass(app, 30 * DAY - 1);
    const south = rowsOf(app, SOUTH);
    expect(new Set(rowsOf(app, NORTH).map((key) => key.split(':')[0]))).toEqual(
      new Set([
        'board',
        'channel',
        'contest',
        'held',
        'link',
        'member',
        'open',
        'reminders',
        'runs',
        'sanction',
        'server',
      ]),
    );
    await pass(app, 1);
    await pass(app, DAY);
    expect([rowsOf(app, NORTH), rowsOf(app, SOUTH)]).toEqual([[], south]);
    expect((await viewOf(viewHistory(app, inDm(ADA)))).games).toHaveLength(4);

    // Her run was on its board, and ends without bringing that back.
    await start(app, inDm(ADA), { kind: 'random' }).then(() => giveUp(app, inDm(ADA)));
    expect([rowsOf(app, NORTH), [...app.texts.keys()].filter((key) => key.includes(NORTH))]).toEqual([[], []]);
  });

  test.each([
    { event: 'added again', happen: (app) => serverJoined(app, NORTH) },
    { event: 'used there', happen: (app) => greet(app, ADA) },
    { event: 'added and removed again', happen: (app) => serverJoined(app, NORTH).then(() => serverLeft(app, NORTH)) },
  ])('are kept past that day if the bot is $event', async ({ happen }) => {
    const app = openContests();
    await serverJoined(app, NORTH);
    await greet(app, ADA);
    await winRandom(app, ADA);
    await serverLeft(app, NORTH);
    await pass(app, 29 * DAY);
    await happen(app);
    await pass(app, 2 * DAY);
    expect(await board(app, 'best')).toHaveLength(1);
  });

  test('go too if the bot was removed while it was stopped, but only those', async () => {
    const app = openContests();
    for (const server of [NORTH, SOUTH]) await serverJoined(app, server).then(() => winRandom(app, at(server, ADA)));
    await noticeRemovals(app, (server) => server === NORTH);
    await pass(app, 30 * DAY);
    expect([rowsOf(app, NORTH), (await board(app, 'best', at(SOUTH, ADA))).length]).toEqual([[], 1]);
  });
});
