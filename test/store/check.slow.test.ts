import { expect, test } from 'vitest';
import { removeScores } from '../../src/app/contests/moderation.ts';
import { runDueTasks } from '../../src/app/jobs.ts';
import { start } from '../../src/app/play/dealing.ts';
import { dailyId } from '../../src/contests/contest.ts';
import { standingsOf } from '../../src/contests/standings.ts';
import { utcDayOf } from '../../src/game/calendar.ts';
import { surveyRows } from '../../src/store/check-survey.ts';
import { boardKeyAt, contestKey, playerKey } from '../../src/store/keys.ts';
import { Store } from '../../src/store/store.ts';
import { intercepted } from '../support/intercepted.mjs';
import {
  ADA,
  appOn,
  at,
  BEN,
  checked,
  community,
  cutShort,
  MODERATOR,
  NORTH,
  NOW,
  oneOfEachForm,
  openScratch,
  release1,
  restore,
  rowsOf,
  viewOf,
  win,
} from './community.ts';

const today = async () => community(await openScratch());
const FORMATS = [
  { format: 'today’s format', open: today },
  { format: 'release 1', open: release1 },
];
const BEST = `board:${NORTH}:best:freecell:4`;
const keysIn = (findings) => findings.map(({ key, state }) => `${key} ${state}`);

test.each(FORMATS)(
  '$format: nothing is found in a sound database, before or after its pending updates',
  async ({ open }) => {
    const database = await open();
    expect(await checked(database)).toEqual([]);
    await runDueTasks(appOn(database));
    expect(await checked(database)).toEqual([]);
  },
);

test.each(FORMATS)(
  '$format: each form of row in turn is damaged, named and repaired, and its text is kept',
  async ({ open }) => {
    const database = await open();
    const rows = await rowsOf(database);
    for (const key of oneOfEachForm([...rows.keys()])) {
      const text = rows.get(key);
      const damaged = new Map(rows).set(key, cutShort(text));
      await restore(database, damaged);
      expect(keysIn(await checked(database))).toContain(`${key} damaged`);
      expect(await rowsOf(database)).toEqual(damaged);

      await checked(database, { repairs: true });
      expect(await database.get(`damaged:${NOW}:${key}`)).toBe(cutShort(text));
      expect(keysIn(await checked(database)), key).toEqual([]);
    }
  },
);

test.each([
  { fault: 'damaged', spoil: (database, key) => database.set(key, '{') },
  { fault: 'deleted', spoil: (database, key) => database.delete([key]) },
])('a $fault row that follows from others is rebuilt as it was', async ({ fault, spoil }) => {
  const database = await today();
  const rows = await rowsOf(database);
  const derived =
    fault === 'deleted'
      ? /^(board|history|deals|days|link|held|open):/
      : /^(board|history|deals|days|link|held|open|member|daily|task|tried|unfinished|joined|solved):/;
  // A member with no wins has only a name, which their next visit brings back.
  for (const [key, text] of [...rows].filter((row) => derived.test(row[0]) && !row[1].includes('"wins":[]'))) {
    await restore(database, rows);
    await spoil(database, key);
    await checked(database, { repairs: true });
    const inOrder = ({ data }) => (key.startsWith('open:') ? new Set(data) : data);
    expect(inOrder(JSON.parse((await database.get(key)) ?? '{}')), key).toEqual(inOrder(JSON.parse(text)));
  }
});

test('with every board of release 1 deleted, the best and streak boards come back from members’ rows', async () => {
  const database = await release1();
  const keys = [...(await rowsOf(database)).keys()].filter((key) => /^board:\d+:(best|streak)/.test(key));
  const read = () => Promise.all(keys.map((key) => new Store(database).read(boardKeyAt(key))));
  const before = await read();
  await database.query("DELETE FROM keyv WHERE key LIKE 'board:%'");
  await checked(database, { repairs: true });
  expect(await read()).toEqual(before);
});

test('a board that was deleted, and begun again by a later win, gets its entries back', async () => {
  const database = await today();
  await database.delete([BEST]);
  await win(appOn(database), at(NORTH, { id: '700000000000000005', name: 'Cleo' }), 1);
  expect(keysIn(await checked(database, { repairs: true }))).toEqual([`${BEST} short`]);
  const wins = await new Store(database).read(boardKeyAt(BEST));
  expect(wins.map(({ player }) => player.name).sort()).toEqual(['Ada', 'Ben', 'Cleo']);
});

test('a rebuilt board leaves out whom a moderator removed', async () => {
  const database = await today();
  await viewOf(removeScores(appOn(database), MODERATOR, BEN.id));
  await database.query("UPDATE keyv SET value = '' WHERE key LIKE 'board:%'");
  await checked(database, { repairs: true });
  expect((await new Store(database).read(boardKeyAt(BEST))).map(({ player }) => player.name)).toEqual(['Ada']);
});

test('a damaged daily contest gets its wins back from the board of its deal', async () => {
  const database = await today();
  const record = contestKey(dailyId(NORTH, utcDayOf(NOW)));
  const standings = async () => standingsOf(await new Store(database).read(record));
  const before = await standings();
  await database.set(record.key, '{');
  expect(keysIn(await checked(database, { repairs: true }))).toEqual([`${record.key} damaged`]);
  expect((await standings()).map(({ player, score }) => [player, score])).toEqual(
    before.map(({ player, score }) => [player, score]),
  );
  expect(before).toHaveLength(2);
});

test('a damaged player gets their totals and streak back from their games, and can play', async () => {
  const database = await today();
  const read = () => new Store(database).read(playerKey(ADA.id));
  const { totals, streaks, gamesFinished } = await read();
  await database.set(playerKey(ADA.id).key, '{');
  await checked(database, { repairs: true });
  const anywhere = totals.map(({ run, ...rest }) => ({ ...rest, run: run && { ...run, servers: [] } }));
  expect(await read()).toMatchObject({ totals: anywhere, streaks, gamesFinished });
  await viewOf(start(appOn(database), ADA, { kind: 'number', number: 2 }));
});

test.each(['NULL', "''", "x'00ff'", "'null'", `'{"version":3,"data":{}}'`])(
  'a value of %s is damage, and no missing row',
  async (value) => {
    const database = await today();
    await database.query(`UPDATE keyv SET value = ${value} WHERE key = $1`, [BEST]);
    await expect(new Store(database).read(boardKeyAt(BEST))).rejects.toThrow('is damaged');
    expect(keysIn(await checked(database, { repairs: true }))).toEqual([`${BEST} damaged`]);
  },
);

test('a newer record and a stranger’s row are told apart from damage', async () => {
  const database = await today();
  await database.set(BEST, '{"version":99,"data":[]}');
  await database.set('constructor:1', 'text');
  expect(await surveyRows(database, () => {})).toMatchObject({
    newer: [BEST],
    unknown: ['constructor:1'],
    damaged: new Map(),
  });
});

test('three times the players take no more than three times the reads', async () => {
  async function readsFor(players) {
    const database = await openScratch();
    const app = appOn(database);
    for (let index = 0; index < players; index++)
      await win(app, at(NORTH, { id: `${1000 + index}`, name: 'P' }), 28527);
    await database.delete([BEST]);
    let reads = 0;
    expect(await checked(intercepted(database, () => reads++))).toHaveLength(1);
    return reads;
  }
  expect(await readsFor(30)).toBeLessThanOrEqual(3 * (await readsFor(10)));
});
