import { describe, expect, test } from 'vitest';
import { markTold } from '../../src/app/account/greeting.ts';
import { forget } from '../../src/app/account/settings.ts';
import { viewStats } from '../../src/app/account/stats.ts';
import { postChallenge } from '../../src/app/contests/challenges.ts';
import { viewDaily } from '../../src/app/contests/daily.ts';
import { askToRemove, liftBan, removeScores } from '../../src/app/contests/moderation.ts';
import { setReminder } from '../../src/app/contests/reminders.ts';
import { setUp } from '../../src/app/contests/set-up.ts';
import { share } from '../../src/app/contests/sharing.ts';
import { start } from '../../src/app/play/dealing.ts';
import { look } from '../../src/app/play/moves.ts';
import { replay } from '../../src/app/study/replays.ts';
import { ADA, at, BEN, dealNumber, inDm, MODERATOR, refusalOf, SOUTH, viewOf } from '../support/app.ts';
import {
  board,
  challenge,
  DAY,
  enter,
  finish,
  finishWith,
  giveUp,
  HOUR,
  ONLOOKER,
  openContests,
  pass,
  playToday,
  postsOf,
  tournament,
  winRandom,
  winToday,
} from '../support/contests.ts';

const BOARDS = ['best', 'month', 'week', 'daily', 'streak', 'run'];
const ban = (app, { id }) => viewOf(removeScores(app, MODERATOR, id, true));
const boardsNaming = async (app, { name }, onlooker = ONLOOKER) => {
  const boards = await Promise.all(BOARDS.map((kind) => board(app, kind, onlooker)));
  return BOARDS.filter((_, index) => boards[index].flat().includes(name));
};

async function winEverything(app, visitor) {
  await winToday(app, visitor);
  await winRandom(app, visitor);
}

test('a banned player can play, and appears on nothing of that server', async () => {
  const app = openContests();
  await setUp(app, MODERATOR, { channel: 'daily' });
  const [open, cup] = [await challenge(app, ADA, { number: 24 }), await tournament(app, { deals: 2 })];
  await winEverything(app, BEN);
  await enter(app, BEN, open).then(() => finish(app, BEN));
  await setReminder(app, BEN);
  await pass(app);
  expect([await boardsNaming(app, BEN), postsOf(app, 'finishes').length]).toEqual([BOARDS, 2]);

  const isShown = async () => {
    await pass(app);
    return [await boardsNaming(app, BEN), JSON.stringify(app.channels.posts).includes(BEN.id)];
  };
  await ban(app, BEN);
  expect(await isShown()).toEqual([[], false]);
  await pass(app, DAY);
  await playToday(app, BEN);
  expect(await isShown()).toEqual([[], false]);
  await winEverything(app, BEN);
  await pass(app, 8 * HOUR);
  expect(await isShown()).toEqual([[], false]);

  const { game, placing } = await viewOf(look(app, BEN));
  const attempts = [
    share(app, BEN, game.id),
    replay(app, BEN, game.id, 'player', true),
    postChallenge(app, BEN, {}),
    start(app, BEN, { kind: 'contest', id: cup }),
    setReminder(app, BEN),
    postChallenge(app, ADA, { opponent: BEN }),
    viewStats(app, ADA, BEN),
  ];
  expect([placing, ...(await Promise.all(attempts.map(refusalOf)))]).toEqual([
    undefined,
    ...Array(5).fill('banned'),
    'opponentBanned',
    'notPlayedHere',
  ]);

  app.clock.advance(DAY);
  await winEverything(app, at(SOUTH, BEN));
  expect(await boardsNaming(app, BEN, at(SOUTH, ADA))).toEqual(BOARDS);
});

test('a banned player is told at each deal there, until they have heard', async () => {
  const app = openContests();
  await ban(app, BEN);
  const told = async (visitor, number) => (await start(app, visitor, { kind: 'number', number })).value.events;
  expect([await told(inDm(BEN), 1), await told(BEN, 2), await told(BEN, 3)]).toEqual([
    [],
    [{ kind: 'banned' }],
    [{ kind: 'banned' }],
  ]);
  await markTold(app, BEN, { kind: 'banned' });
  expect(await told(BEN, 4)).toEqual([]);
});

test('once a ban is lifted, later wins count and earlier ones do not', async () => {
  const app = openContests();
  const isBanned = async () => (await viewOf(askToRemove(app, MODERATOR, BEN))).banned;
  await ban(app, BEN);
  await winToday(app, BEN);
  expect(await isBanned()).toBe(true);
  await liftBan(app, MODERATOR, BEN.id);
  await viewDaily(app, BEN);
  expect([await isBanned(), await boardsNaming(app, BEN)]).toEqual([false, []]);
  app.clock.advance(DAY);
  await winEverything(app, BEN);
  expect([await boardsNaming(app, BEN), await board(app, 'streak')]).toEqual([BOARDS, [['Ben', 1]]]);
});

test.each([{ banned: false }, { banned: true }])(
  "a removal (ban: $banned) corrects the server's streak and the announced winner",
  async ({ banned }) => {
    const app = openContests();
    await setUp(app, MODERATOR, { channel: 'daily' });
    const id = await tournament(app, { deals: 2, hours: 1 });
    for (const [visitor, score] of [
      [ADA, 900],
      [BEN, 1100],
    ])
      await enter(app, visitor, id).then(() => finishWith(app, visitor, score));
    for (const winners of [[ADA], [BEN], [ADA, BEN]]) {
      await pass(app, DAY);
      for (const visitor of winners) await winToday(app, visitor);
    }
    async function shown() {
      await pass(app);
      return [
        postsOf(app, 'daily').map(({ view }) => view.server.streak),
        postsOf(app, 'result').map(({ view }) => view.outcome.winner.name),
      ];
    }
    expect(await shown()).toEqual([[0, 1, 2, 3], ['Ben']]);
    await removeScores(app, MODERATOR, BEN.id, banned);
    expect(await shown()).toEqual([[0, 1, 1, 1], ['Ada']]);
  },
);

test("removing someone who only tried a day that was cut short leaves the server's streak whole", async () => {
  const app = openContests();
  await winToday(app, ADA);
  app.clock.advance(DAY);
  await playToday(app, BEN).then(() => giveUp(app, BEN));
  await setUp(app, MODERATOR, { channel: 'daily', timeZone: 'Pacific/Auckland' });
  await winToday(app, ADA);
  await removeScores(app, MODERATOR, BEN.id);
  expect((await viewOf(viewDaily(app, ADA))).server.streak).toBe(2);
});

describe('forget is no escape', () => {
  const forgetAll = async (app, visitor) => {
    await viewOf(forget(app, visitor));
    expect([...app.texts].filter((row) => row.join().includes(visitor.id))).toEqual([]);
  };

  test('from a ban', async () => {
    const app = openContests();
    await ban(app, BEN);
    await forgetAll(app, BEN);
    await winEverything(app, BEN);
    expect(await boardsNaming(app, BEN)).toEqual([]);
  });

  test('from a removal, since the same daily deal is then practice', async () => {
    const app = openContests();
    await winToday(app, ADA, 700);
    await winToday(app, BEN, 1100);
    await removeScores(app, MODERATOR, BEN.id);
    await forgetAll(app, BEN);
    expect((await winToday(app, BEN, 1100)).game.practice).toBe('seen');
    expect(await board(app, 'daily')).toEqual([
      ['Ada', 700],
      ['Ben', 1100],
    ]);
  });

  test.each(['given up', 'unfinished'])(
    'from a tournament try that is %s, which is kept only until the close',
    async (state) => {
      const app = openContests();
      const id = await tournament(app, { deals: 2, hours: 1 });
      await enter(app, BEN, id);
      if (state === 'given up') await giveUp(app, BEN);
      await forgetAll(app, inDm(BEN));
      await forgetAll(app, inDm(BEN));
      expect((await enter(app, BEN, id)).game.name.round).toBe(2);
      expect((await dealNumber(app, BEN, 5001)).game.practice).toBe('seen');
      await pass(app, HOUR);
      expect([...app.texts.keys()].filter((key) => key.startsWith('tried:'))).toEqual([]);
    },
  );
});
