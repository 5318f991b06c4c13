import { expect, test } from 'vitest';
import { viewSettings } from '../../src/app/account/settings.ts';
import { viewStats } from '../../src/app/account/stats.ts';
import { viewLeaderboard, viewRanking } from '../../src/app/contests/leaderboards.ts';
import { removeScores } from '../../src/app/contests/moderation.ts';
import { setUp } from '../../src/app/contests/set-up.ts';
import { share } from '../../src/app/contests/sharing.ts';
import { start } from '../../src/app/play/dealing.ts';
import { viewTable } from '../../src/app/play/moves.ts';
import { BOARD_SIZE } from '../../src/ranking/board.ts';
import { boardKey } from '../../src/store/keys.ts';
import {
  ADA,
  at,
  BEN,
  CAT,
  dealNumber,
  inDm,
  MODERATOR,
  NORTH,
  refusalOf,
  SOUTH,
  viewOf,
  win,
} from '../support/app.ts';
import {
  board,
  cardOf,
  challenge,
  DAY,
  dayOf,
  enter,
  finishWith,
  giveUp,
  ONLOOKER,
  openContests,
  scores,
  winToday,
} from '../support/contests.ts';

const RULES = { variant: 'freecell', cells: 4 };

const BEST = { kind: 'best', rules: RULES };

async function winNumber(app, visitor, number, seconds) {
  await dealNumber(app, visitor, number);
  return viewOf(win(app, visitor, { seconds }));
}

/** The board, and then those that Earlier turns to. */
async function turningBack(app, name, count) {
  const boards = [await viewOf(viewLeaderboard(app, ADA, name))];
  while (boards.length < count) boards.push(await viewOf(viewRanking(app, ADA, boards.at(-1).earlier)));
  expect(boards.map(({ later }) => later)).toEqual([undefined, ...boards.slice(0, -1).map(({ ranking }) => ranking)]);
  return boards.map(scores);
}

test('a board ranks by tier and then score, one row a player, with each game apart', async () => {
  const app = openContests();
  await winNumber(app, ADA, 617, 100);
  await winNumber(app, ADA, 28527, 10);
  await dealNumber(app, BEN, 28527, { cells: 3 });
  await winNumber(app, BEN, 28527, 2);
  await start(app, CAT, { kind: 'random' });
  await finishWith(app, CAT, 600);

  const { rows } = await viewOf(viewLeaderboard(app, ADA, 'best'));
  expect(rows.map(({ place, player, tier, deal }) => [place, player.name, tier, deal.number])).toEqual([
    [1, 'Cat', 'random', 5001],
    [2, 'Ada', 'chosen', 28527],
    [3, 'Ben', 'practice', 28527],
  ]);
  expect(rows.slice(1).map(({ score }) => score)).toEqual([1473, 1477]);
  for (const apart of [{ cells: 3 }, { variant: 'bakers' }]) {
    expect((await viewOf(viewLeaderboard(app, ADA, 'best', apart))).rows).toEqual([]);
  }
  expect((await dealNumber(app, CAT, 617)).note.toBeat).toMatchObject({ player: { name: 'Ada' }, score: 1386 });
});

test('a win counts where its last move is made, and a DM shows your own bests', async () => {
  const app = openContests();
  await dealNumber(app, ADA, 617);
  await win(app, at(SOUTH, ADA), { seconds: 0 });
  expect([await board(app, 'best'), await board(app, 'best', at(SOUTH, BEN))]).toEqual([[], [['Ada', 1436]]]);
  expect((await viewOf(viewLeaderboard(app, inDm(ADA), 'week'))).bests).toMatchObject([{ rules: RULES, score: 1436 }]);
});

test("a win's rank is on the first of its contest, the server, the month and its deal that it stands on", async () => {
  const app = openContests();
  app.clock.set('2030-03-31T23:59Z');
  const placings = [
    await winNumber(app, ADA, 28527, 10),
    await winNumber(app, ADA, 617, 60),
    await winNumber(app, ADA, 1, 120),
  ];
  const id = await challenge(app, BEN, { number: 24 });
  placings.push(await winNumber(app, ADA, 24, 120));
  expect(placings.map(({ placing }) => placing?.ranking.kind)).toEqual(['best', 'month', undefined, 'contest']);
  for (const { placing, game } of placings.filter(({ placing }) => placing)) {
    expect(scores(await viewOf(viewRanking(app, ADA, placing.ranking)))).toEqual([['Ada', game.score]]);
  }
  expect(await refusalOf(viewRanking(app, at(SOUTH, ADA), { kind: 'contest', id }))).toBe('noSuchContest');
  expect(await turningBack(app, 'month', 3)).toEqual([[['Ada', 1406]], [['Ada', 1473]], []]);

  // A deal has ranks only once someone else has won it too.
  await winNumber(app, BEN, 1, 120);
  const { placing } = await viewOf(viewTable(app, ADA, placings[2].game.id));
  expect(placing).toMatchObject({ ranking: { kind: 'deal' }, place: 1 });
});

test("a week is the best five of the server's Monday to Sunday, and Earlier turns back days and weeks", async () => {
  const app = openContests();
  await setUp(app, MODERATOR, { channel: 'daily', hour: 9, timeZone: 'America/Chicago' });
  // Sunday evening in Chicago, which is Monday in UTC.
  app.clock.set('2030-03-11T02:00Z');
  for (const score of [1111, 900, 1000, 600, 1100, 700, 1200, 800]) {
    await winToday(app, ADA, score);
    app.clock.advance(DAY);
  }
  await winToday(app, BEN, 555);
  expect((await viewOf(viewLeaderboard(app, ADA, 'week'))).ranking.day).toBe(dayOf('2030-03-18'));
  expect(await turningBack(app, 'week', 4)).toEqual([[['Ben', 555]], [['Ada', 5000]], [['Ada', 1111]], []]);
  expect(await turningBack(app, 'daily', 3)).toEqual([[['Ben', 555]], [['Ada', 800]], [['Ada', 1200]]]);
});

test('a full board pages, shows a player outside it their own best, and takes that in once there is room', async () => {
  const app = openContests();
  const record = boardKey(NORTH, BEST);
  await start(app, CAT, { kind: 'random' });
  await finishWith(app, CAT, 600);
  await app.store.update(record, ([first]) =>
    Array.from({ length: BOARD_SIZE }, (_, index) =>
      index === 0 ? first : { ...first, player: { id: `${index}`, name: 'P' } },
    ),
  );
  await winNumber(app, ADA, 617, 0);

  const { rows, page, pages, own } = await viewOf(viewRanking(app, ADA, BEST, 99));
  expect([rows[0].place, page, pages, own.score, own.place]).toEqual([91, 9, 10, 1436, undefined]);
  expect((await viewOf(viewRanking(app, CAT, BEST, 1))).own.place).toBe(1);
  await removeScores(app, MODERATOR, CAT.id);
  await winNumber(app, ADA, 1, 120);
  expect(scores(await viewOf(viewRanking(app, ONLOOKER, BEST, 9))).at(-1)).toEqual(['Ada', 1436]);
});

test('boards and cards show the name last used on that server, and never one from elsewhere', async () => {
  const app = openContests();
  const id = await challenge(app, BEN, { number: 24, opponent: ADA });
  await winToday(app, ADA);
  await enter(app, ADA, id);
  const away = at(SOUTH, { ...ADA, name: 'Nickname' });

  await finishWith(app, away, 900);
  async function names() {
    const boards = await Promise.all(['best', 'month', 'week', 'daily', 'streak'].map((name) => board(app, name)));
    const { rows, duellists } = await cardOf(app, id);
    return new Set([...boards.map(([[name]]) => name), rows[0].player.name, duellists[1].player.name]);
  }
  expect(await names()).toEqual(new Set(['Ada']));
  await viewSettings(app, { ...ADA, name: 'Countess' });
  expect([await names(), await board(app, 'best', away)]).toEqual([new Set(['Countess']), [['Nickname', 900]]]);
});

test('stats agree with the games played', async () => {
  const app = openContests();
  await winNumber(app, ADA, 617, 30);
  await winNumber(app, ADA, 28527, 100);
  await dealNumber(app, ADA, 5).then(() => giveUp(app, ADA));
  await winNumber(app, ADA, 2, 90);
  expect(await viewOf(viewStats(app, BEN, ADA))).toMatchObject({
    totals: { played: 4, won: 3, longestRun: 0, recentScores: [1421, 1428, 1415] },
    records: { score: 1428, moves: 21, seconds: 30 },
  });
  expect((await viewOf(viewStats(app, ADA, ADA, { variant: 'eightoff' }))).totals.played).toBe(0);
});

test('a shared win invites others to its cards, unless that would give a secret away, and is shared once a minute', async () => {
  const app = openContests({ searches: { pickDeal: () => 24 } });
  const { game } = await winNumber(app, ADA, 617, 30);
  expect(await viewOf(share(app, ADA, game.id))).toMatchObject({
    score: 1421,
    placing: { place: 1 },
    invitation: { number: 617 },
  });
  expect(await refusalOf(share(app, ADA, game.id))).toBe('justShared');

  const id = await challenge(app, ADA, {});
  await enter(app, ADA, id);
  const secret = (await finishWith(app, ADA, 900)).game.id;
  expect(await viewOf(share(app, ADA, secret))).toMatchObject({ name: { kind: 'challenge' }, invitation: { id } });
  app.clock.advance(60);
  expect(await viewOf(share(app, at(SOUTH, ADA), secret))).toMatchObject({
    name: { kind: 'challenge' },
    invitation: undefined,
  });
});
