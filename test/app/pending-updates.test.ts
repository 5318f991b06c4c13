import { expect, test } from 'vitest';
import { forget } from '../../src/app/account/settings.ts';
import { removeScores } from '../../src/app/contests/moderation.ts';
import { setUp } from '../../src/app/contests/set-up.ts';
import { perform } from '../../src/app/play/moves.ts';
import { applyUpdate } from '../../src/app/services/pending-updates.ts';
import { readPlayer } from '../../src/app/services/player-lock.ts';
import { dailyId } from '../../src/contests/contest.ts';
import { playerKey } from '../../src/store/keys.ts';
import { ADA, at, BEN, CAT, dealNumber, MODERATOR, NORTH, SOUTH, viewOf } from '../support/app.ts';
import {
  board,
  cardOf,
  challenge,
  DAY,
  dayOf,
  finish,
  nearlyWin,
  openContests,
  pass,
  playToday,
  postsOf,
  rowsNaming,
  winToday,
} from '../support/contests.ts';

const isWrite = (operation) => operation === 'set' || operation === 'delete';

test('every pending update can be applied again, at once, in any order or after a removal, and changes nothing', async () => {
  const app = openContests();
  await playToday(app, ADA);
  app.intercept = (operation, key) => {
    if (operation === 'set' && !/^(player|task):/.test(key)) throw new Error('full');
  };
  await finish(app, ADA);
  const player = await readPlayer(app, ADA.id);
  const { pendingUpdates } = player;
  expect(pendingUpdates.map(({ kind }) => kind)).toEqual(['history', 'contest', 'venue', 'boards']);
  [app.intercept, app.errors.length] = [undefined, 0];
  await pass(app);
  expect(await board(app, 'daily')).toHaveLength(1);

  for (const between of [() => {}, () => removeScores(app, MODERATOR, ADA.id)]) {
    await between();
    const stored = new Map(app.texts);
    for (const update of [...pendingUpdates, ...pendingUpdates.toReversed()]) {
      expect(
        await app.store.lock(playerKey(ADA.id), (store) => applyUpdate({ ...app, store }, ADA.id, player, update)),
      ).toEqual([]);
    }
    expect(app.texts).toEqual(stored);
  }
});

test('wins on two servers write no row in common, and a frozen win holds up nobody elsewhere', async () => {
  const app = openContests();
  const written = [];
  for (const visitor of [ADA, at(SOUTH, BEN)]) {
    await playToday(app, visitor);
    const keys = new Set();
    app.intercept = (operation, key) => void (isWrite(operation) && keys.add(key));
    await finish(app, visitor);
    app.intercept = undefined;
    written.push([...keys]);
  }
  expect(written[0].length).toBeGreaterThan(10);
  expect(written[0].filter((key) => written[1].includes(key))).toEqual([]);

  await playToday(app, CAT);
  await new Promise((frozen) => {
    app.intercept = (operation, key) => operation === 'set' && key.startsWith(`board:${NORTH}`) && new Promise(frozen);
    void finish(app, CAT);
  });
  await winToday(app, at(SOUTH, { ...CAT, id: '404', name: 'Dee' }));
  expect(await board(app, 'daily', at(SOUTH, ADA))).toHaveLength(2);
});

test('a damaged board keeps a win off no other, and gets it once it has been cleared', async () => {
  const app = openContests();
  const key = `board:${NORTH}:best:freecell:4`;
  app.texts.set(key, '{"torn');
  expect((await winToday(app, ADA)).placing.place).toBe(1);
  expect([await board(app, 'month'), await board(app, 'streak'), app.errors.splice(0).length]).toEqual([
    [['Ada', 1000]],
    [['Ada', 1]],
    1,
  ]);
  app.texts.delete(key);
  await pass(app);
  expect([await board(app, 'best'), (await readPlayer(app, ADA.id)).pendingUpdates]).toEqual([[['Ada', 1000]], []]);
});

test('a damaged day is still played in private, stops neither the posts nor the week, and is not written over', async () => {
  const app = openContests();
  await setUp(app, MODERATOR, { channel: 'daily' });
  await winToday(app, ADA);
  const key = `contest:${dailyId(NORTH, dayOf('2030-03-10'))}`;
  const torn = app.texts.get(key).slice(0, -9);
  app.texts.set(key, torn);

  expect((await winToday(app, BEN, 1100)).game.private).toBe(true);
  await pass(app, DAY);
  const { yesterday } = postsOf(app, 'daily')[1].view.server;
  expect([yesterday, await board(app, 'week'), app.texts.get(key)]).toEqual([{ others: [] }, [], torn]);
  expect(await board(app, 'best')).toEqual([
    ['Ben', 1100],
    ['Ada', 1000],
  ]);
  await forget(app, ADA);
  expect([rowsNaming(app, ADA), app.errors.splice(0).length > 0]).toEqual([[], true]);
});

test('a winning line that arrives twice wins once, and eight who win at one instant are all listed', async () => {
  const app = openContests();
  const id = await challenge(app, ADA, { number: 24 });
  const people = Array.from({ length: 8 }, (_, index) => ({ ...ADA, id: `${index + 1}01` }));
  const presses = [];
  for (const visitor of people) {
    const { game } = await dealNumber(app, visitor, 24);
    const press = [visitor, await nearlyWin(app, visitor), { game: game.id }];
    presses.push(press, press);
  }
  const tables = await Promise.all(presses.map((press) => viewOf(perform(app, ...press))));
  expect(tables.map(({ game }) => game.status)).toEqual(Array(16).fill('won'));
  expect([(await board(app, 'best')).length, (await cardOf(app, id)).total]).toEqual([8, 8]);
  expect((await readPlayer(app, '101')).totals).toMatchObject([{ played: 1, won: 1 }]);
});
