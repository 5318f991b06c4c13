// These fixtures are what release 2 stored and posted. Never make them again.
import { copyFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { standingsOf } from '../../src/contests/standings.ts';
import { secretUntil } from '../../src/store/daily-secrecy.ts';
import { contestKey, DAY_TURNS_KEY, openContestsKey } from '../../src/store/keys.ts';
import { readSanction } from '../../src/store/sanctions.ts';
import { Store } from '../../src/store/store.ts';
import { dueTasks } from '../../src/store/tasks.ts';
import { checked } from '../store/community.ts';
import { DATABASES, fixtureFile, openFixture, readFixture, rowsOfFixture } from '../support/fixtures.ts';
import { DAY, startWorld } from '../support/world.ts';
import { expectControlsAnswered, expectIdsKept, unaskedPosts, whatIsShown } from './shown.ts';

const { people, servers, contests, shown } = readFixture('release-2');
const mixed = readFixture('release-1-then-2');

test('each custom id means what it did', () => expectIdsKept('release-2'));
test('each control is answered', { timeout: 300_000 }, () => expectControlsAnswered('release-2'));

/** Release 2 counted every win in a row, and let Ada's and Cat's practice wins set records. None was a random deal. */
const withFigures = (who, figures) => ({ ...shown[who], figures: figures.split(' ') });

test('a server that had a daily post and removed the bot before the upgrade is deleted 30 days after it', async () => {
  const world = await startWorld({ startsAt: readFixture('release-2').clock });
  await world.stop();
  world.discord.server(servers.north).removeBot();
  copyFileSync(fixtureFile('release-2.sqlite'), world.databaseUrl.replace('sqlite://', ''));
  await world.start();
  const isKept = async () => (await world.rows()).some(({ key }) => key.startsWith(`board:${servers.north}`));
  await world.pass(30 * DAY - 60);
  expect(await isKept()).toBe(true);
  await world.pass(120);
  expect(await isKept()).toBe(false);
});

describe.each(DATABASES)('on %s', (database) => {
  test('it opens whole, posts nothing again, and its tasks fall due', async () => {
    const world = await openFixture('release-2', database);
    const cast = Object.keys(people).map((who) => world.person(who));
    expect(await whatIsShown(cast, contests)).toEqual({
      ...shown,
      Ada: withFigures('Ada', '3 3 100% 2 1 0 0 1 1 1365 55 1:30'),
      Ben: withFigures('Ben', '5 5 100% 4 1 0 0 1 1 1376 51 1:20'),
      Cat: withFigures('Cat', '1 1 100% 0 1 0 0 0 0'),
    });
    await world.pass(3600);
    expect(unaskedPosts(world)).toEqual([]);

    await world.pass(8 * DAY);
    expect(unaskedPosts(world)).toEqual([
      expect.stringContaining('FreeCell daily, 19 Mar'),
      expect.stringContaining('**Ben** wins the duel'),
    ]);
    expect([await checked(world.database, { now: world.clock.now() }), world.errors()]).toEqual([[], []]);
  });

  test('open contests are listed and known to their players, and a removal is kept under a hash', async () => {
    const world = await openFixture('release-2', database);
    const store = new Store(world.database);
    const listed = await store.read(openContestsKey(servers.north));
    expect(listed.map(({ id }) => id).sort()).toEqual(['J8yFBaBB', 'p2nIhXz6', 'xy5ys0rP']);
    for (const who of ['ada', 'ben']) {
      expect((await world.player(who)).contestVenues).toEqual([{ venue: servers.north, until: 1900066346000 }]);
    }
    expect(await store.read(DAY_TURNS_KEY)).toEqual({ 360: 21984 });
    expect(await readSanction(store, servers.north, people.cat.id)).toEqual({
      removal: { at: 1899375140000, lastDay: 0 },
    });
  });

  describe('with rows of release 1 still in it', () => {
    const open = () => openFixture('release-1-then-2', database);

    test('practice wins set no record, and end a run', async () => {
      const world = await open();
      const rows = await rowsOfFixture('release-1-then-2');
      const [old] = JSON.parse(rows.find(({ key }) => key === `player:${mixed.people.pia.id}`).value).data.totals;
      expect(old).toMatchObject({ played: 7, winStreak: 7, records: { seconds: 0 } });

      const [totals] = (await world.player('pia')).totals;
      expect(totals).toMatchObject({ played: 7, won: 7, practice: 2, run: { length: 1 }, longestRun: 2 });
      expect(totals.records).toMatchObject({ seconds: 10, win: { seconds: 60 } });
      expect(totals.records.score).toBeLessThan(old.records.score);
    });

    test('an open contest takes each game’s own score, and an announced result stands', async () => {
      const world = await open();
      async function scoresIn({ id }) {
        const contest = await new Store(world.database).read(contestKey(id));
        return standingsOf(contest).map(({ player, score }) => `${player.name} ${score}`);
      }
      // Quin copied Pia's line both times, which only the contest knew.
      const { challenge, duel } = mixed;
      expect(await scoresIn(challenge)).toEqual([`Pia ${challenge.pia}`, `Quin ${challenge.quin}`]);
      expect(await scoresIn(duel)).toEqual(['Pia 520', `Quin ${duel.quin}`]);
      await world.pass(3600);
      expect([unaskedPosts(world), await checked(world.database), world.errors()]).toEqual([[], [], []]);
    });

    test('the daily post is still due its edit, and an unfinished daily game keeps its day secret', async () => {
      const world = await open();
      const store = new Store(world.database);
      const due = [];
      for await (const task of dueTasks(store, world.clock.now() + 60_000)) due.push(task);
      expect(due).toMatchObject([{ kind: 'card', contest: `daily.21983.${servers.north}` }]);

      const { dealtAt } = (await world.player('ben')).unfinished.find(({ origin }) => origin?.kind === 'daily');
      expect(await secretUntil(store, 21983)).toBe(dealtAt + DAY * 1000 + 1);
    });
  });
});
