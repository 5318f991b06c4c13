import { expect, test } from 'vitest';
import { viewStats } from '../../src/app/account/stats.ts';
import { viewCard } from '../../src/app/contests/cards.ts';
import { viewDaily } from '../../src/app/contests/daily.ts';
import { viewLeaderboard } from '../../src/app/contests/leaderboards.ts';
import { removeScores } from '../../src/app/contests/moderation.ts';
import { setUp, stopPosts } from '../../src/app/contests/set-up.ts';
import { resume, start } from '../../src/app/play/dealing.ts';
import { look, perform } from '../../src/app/play/moves.ts';
import { replay, viewLine, watchWinner } from '../../src/app/study/replays.ts';
import { viewReview, viewStep } from '../../src/app/study/reviews.ts';
import { dailyId } from '../../src/contests/contest.ts';
import {
  ADA,
  agreeing,
  at,
  BEN,
  CAT,
  dealNumber,
  inDm,
  MODERATOR,
  NO_PICTURES,
  NORTH,
  refusalOf,
  SOUTH,
  viewOf,
} from '../support/app.ts';
import {
  board,
  DAY,
  dayOf,
  finish,
  finishWith,
  gameInHand,
  giveUp,
  HOUR,
  ONLOOKER,
  openContests,
  ownLine,
  playToday,
  restart,
  streakOf,
  winToday,
} from '../support/contests.ts';

const MARCH_10 = dayOf('2030-03-10');
const serverCard = async (app, visitor = ONLOOKER) => (await viewOf(viewDaily(app, visitor))).server;
const moveTo = (app, timeZone, hour) => viewOf(setUp(app, MODERATOR, { channel: 'daily', timeZone, hour }));

/** Set up a week ago, so that its date is the one on its own clocks. */
async function withDaysAt(timeZone, hour) {
  const app = openContests();
  app.clock.advance(-7 * DAY);
  await moveTo(app, timeZone, hour);
  app.clock.advance(7 * DAY);
  return app;
}

/** A streak as the stats, the board and the daily card give it. */
const streaksOf = async (app, visitor) => [
  (await viewOf(viewStats(app, visitor, visitor))).streak,
  Object.fromEntries(await board(app, 'streak'))[visitor.name] ?? 0,
  await streakOf(app, visitor),
];

test('everyone everywhere gets one hidden deal, even when they ask at once, and the next day another', async () => {
  const app = openContests();
  const visitors = [ADA, at(SOUTH, BEN), inDm(CAT)];
  const tables = await Promise.all(visitors.map((visitor) => playToday(app, visitor)));
  const numbers = await Promise.all(visitors.map(async (visitor) => (await gameInHand(app, visitor)).start.number));
  expect(new Set(numbers).size).toBe(1);
  for (const { game } of tables) expect(game).toMatchObject({ private: true, name: { kind: 'daily', day: MARCH_10 } });

  await finish(app, ADA);
  const dealOnBoard = async () => (await viewOf(viewLeaderboard(app, ADA, 'best'))).rows[0].deal.number;
  app.clock.set('2030-03-13T23:59Z');
  expect([await dealOnBoard(), await refusalOf(viewCard(app, ADA, dailyId(NORTH, MARCH_10)))]).toEqual([
    undefined,
    'noSuchContest',
  ]);
  app.clock.advance(60);
  expect(await dealOnBoard()).toBe(numbers[0]);
  await playToday(app, ADA);
  expect((await gameInHand(app, ADA)).start.number).not.toBe(numbers[0]);
});

test("at 00:02 with yesterday's game unfinished the streak stands, for the 24 hours that the game has", async () => {
  const app = openContests();
  for (const visitor of [ADA, BEN, CAT]) await winToday(app, visitor);
  app.clock.set('2030-03-11T23:58Z');
  for (const visitor of [ADA, BEN]) await playToday(app, visitor);
  app.clock.set('2030-03-12T00:02Z');
  expect([await streaksOf(app, ADA), await streaksOf(app, CAT)]).toEqual([
    [1, 1, 1],
    [0, 0, 0],
  ]);

  app.clock.set('2030-03-12T23:58Z');
  expect((await finish(app, ADA, 0)).game.contest.counts).toBe(true);
  app.clock.advance(1);
  expect((await viewOf(look(app, BEN))).game.contest).toEqual({ kind: 'daily', counts: false });
  await finish(app, BEN, 0);
  expect([await streaksOf(app, ADA), await streaksOf(app, BEN)]).toEqual([
    [2, 2, 2],
    [0, 0, 0],
  ]);
  expect((await serverCard(app)).yesterday).toMatchObject({ best: { player: { name: 'Ada' } }, others: [] });
});

test("yesterday's deal won after today's joins the streak up, but restarted today it counts for neither day", async () => {
  const app = openContests();
  await winToday(app, ADA);
  app.clock.set('2030-03-11T23:00Z');
  const [{ game }, bens] = [await playToday(app, ADA), await playToday(app, BEN)];
  app.clock.set('2030-03-12T00:01Z');
  await winToday(app, ADA);
  await resume(app, ADA, game.id);
  await finish(app, ADA);
  await restart(app, BEN, bens.game.id);
  await finish(app, BEN);
  expect([await board(app, 'streak'), (await serverCard(app)).streak]).toEqual([[['Ada', 3]], 3]);
});

test('Play today still shows the win after six more games', async () => {
  const app = openContests();
  const won = await winToday(app, ADA);
  for (let number = 1; number <= 6; number++) await dealNumber(app, ADA, number).then(() => giveUp(app, ADA));
  const { game, placing } = await playToday(app, ADA);
  expect([game.id, placing]).toEqual([won.game.id, { ranking: { kind: 'daily', day: MARCH_10 }, place: 1 }]);
  expect((await viewOf(viewDaily(app, ADA))).own.win.score).toBe(1000);
});

test('a result reaches another server, and the boards of the one that dealt it, when its player asks there', async () => {
  const app = openContests();
  const south = at(SOUTH, { ...ADA, name: 'Ada of the South' });
  await playToday(app, ADA);
  await finishWith(app, inDm(ADA), 1000);
  const boardsAt = (server) =>
    Promise.all(['daily', 'streak', 'best'].map((name) => board(app, name, at(server, ONLOOKER))));
  expect([await boardsAt(NORTH), await boardsAt(SOUTH)]).toEqual([
    [[['Ada', 1000]], [], []],
    [[], [], []],
  ]);

  for (const visitor of [ADA, south]) {
    await viewDaily(app, visitor);
    expect(await boardsAt(visitor.server)).toEqual([1000, 1, 1000].map((figure) => [[visitor.name, figure]]));
  }
  const stored = new Map(app.texts);
  app.intercept = (operation, key) => expect(['get', 'keys'], key).toContain(operation);
  await viewDaily(app, south);
  expect(app.texts).toEqual(stored);
});

test('a removal sticks on that server alone, where the streak starts again', async () => {
  const app = openContests();
  await winToday(app, BEN);
  await viewDaily(app, at(SOUTH, BEN));
  expect(await refusalOf(removeScores(app, ADA, BEN.id))).toBe('notModerator');
  await removeScores(app, MODERATOR, BEN.id);
  await viewDaily(app, BEN);
  for (const name of ['best', 'month', 'week', 'daily', 'streak']) {
    expect([await board(app, name), (await board(app, name, at(SOUTH, ADA))).length], name).toEqual([[], 1]);
  }
  app.clock.advance(DAY);
  await winToday(app, BEN);
  expect(await streaksOf(app, BEN)).toEqual([2, 1, 2]);
});

test('an evening player in Chicago keeps a streak from before, whichever side of 18:00 they play', async () => {
  const app = openContests();
  app.clock.set('2030-01-07T17:00-06:00');
  await winToday(app, ADA);
  await moveTo(app, 'America/Chicago', 9);
  for (const evening of ['08T17:30', '09T18:30', '10T17:30', '11T23:30']) {
    app.clock.set(`2030-01-${evening}-06:00`);
    expect((await winToday(app, ADA)).game.name.day).toBe(dayOf(`2030-01-${evening.slice(0, 2)}`));
  }
  app.clock.set('2030-01-13T08:59-06:00');
  expect([await streaksOf(app, ADA), (await serverCard(app)).streak]).toEqual([[5, 5, 5], 5]);
  app.clock.advance(60);
  expect([await streaksOf(app, ADA), (await serverCard(app)).streak]).toEqual([[0, 0, 0], 0]);
});

test.each([
  { change: 'setting up further east', first: ['UTC', 0], move: (app) => moveTo(app, 'Pacific/Auckland', 0) },
  { change: 'stopping the posts', first: ['America/Chicago', 18], move: (app) => stopPosts(app, MODERATOR) },
  {
    change: 'skipping a whole day',
    first: ['Pacific/Honolulu', 23],
    move: (app) => moveTo(app, 'Pacific/Auckland', 0),
  },
])('$change ends a day early, which breaks no streak and voids no unfinished game', async ({ first, move }) => {
  const app = await withDaysAt(...first);
  await winToday(app, ADA);
  app.clock.advance(DAY);
  const { game } = await playToday(app, BEN);
  app.clock.advance(60);
  await move(app);
  await move(app);

  expect(await streaksOf(app, ADA)).toEqual([1, 1, 1]);
  expect((await winToday(app, ADA)).game.name.day).toBeGreaterThan(game.name.day);
  expect([await streaksOf(app, ADA), (await serverCard(app)).streak]).toEqual([[2, 2, 2], 2]);
  expect((await finish(app, BEN)).placing).toMatchObject({ ranking: game.name, place: 1 });
});

test('a server further west plays its own date, and keeps a win from the east for that day', async () => {
  const app = await withDaysAt('America/Chicago', 18);
  await playToday(app, at(SOUTH, ADA));
  await finishWith(app, ADA, 1000);
  expect(await board(app, 'daily', at(SOUTH, BEN))).toEqual([['Ada', 1000]]);
  expect((await viewOf(start(app, BEN, { kind: 'daily', day: MARCH_10 }))).game.name.day).toBe(MARCH_10 - 1);
  expect([await board(app, 'daily'), (await serverCard(app)).streak]).toEqual([[], 0]);
  app.clock.advance(12 * HOUR);
  expect([await board(app, 'daily'), (await serverCard(app)).streak]).toEqual([[['Ada', 1000]], 1]);
});

test('one line from twelve accounts is ranked once, whether it is pasted whole or typed in pieces', async () => {
  const app = openContests();
  await winToday(app, ADA, 600);
  for (let index = 1; index <= 11; index++) {
    const account = { ...BEN, id: `${index}` };
    await playToday(app, account);
    const text = (await ownLine(app, account, ADA)).join(' ');
    const { game } = await (index % 2
      ? viewOf(perform(app, agreeing(account), { kind: 'line', text }))
      : finish(app, account, 5, ADA));
    expect(game.practice).toBe(index % 2 ? 'pasted' : 'copied');
  }
  await winToday(app, CAT, 590);
  for (const name of ['daily', 'best', 'week']) {
    const { rows } = await viewOf(viewLeaderboard(app, ONLOOKER, name));
    expect(rows.map(({ tier, player }) => (tier === 'practice' ? tier : player.name))).toEqual([
      'Ada',
      'Cat',
      ...Array(8).fill('practice'),
    ]);
  }
});

test('nothing of the deal is given out until its day has closed everywhere, and no game can still count', async () => {
  const app = openContests({ searches: NO_PICTURES });
  await moveTo(app, 'America/Chicago', 6);
  const won = await winToday(app, ADA);
  const { game } = await playToday(app, BEN);
  await giveUp(app, BEN);
  const closesAt = Date.parse('2030-03-11T11:00Z');
  const asks = (visitor, id) => [
    viewLine(app, visitor, id),
    viewReview(app, visitor, id),
    viewStep(app, visitor, id, 0),
    replay(app, visitor, id, 'solver'),
    replay(app, visitor, id, 'player', true),
    watchWinner(app, at(NORTH, visitor), { day: MARCH_10 }),
  ];
  const untilOf = async (answers) => new Set((await Promise.all(answers)).map(({ refusal }) => refusal?.until));
  app.clock.set('2030-03-11T10:59Z');
  expect(await untilOf([...asks(ADA, won.game.id), ...asks(inDm(BEN), game.id)])).toEqual(new Set([closesAt]));

  await playToday(app, BEN);
  app.clock.advance(60);
  expect(await untilOf([...asks(ADA, won.game.id), ...asks(BEN, game.id)])).toEqual(
    new Set([closesAt - 60_000 + DAY * 1000 + 1]),
  );
  await giveUp(app, BEN);
  expect((await viewLine(app, ADA, won.game.id)).ok).toBe(true);

  expect((await viewOf(watchWinner(app, CAT, { day: MARCH_10 }))).player.name).toBe('Ada');
  expect((await viewOf(start(app, CAT, { kind: 'daily', day: MARCH_10 }))).game.practice).toBe('seen');
});
