// The upgrade under faults. What it makes of each release's data is tested in test/release.
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { forget } from '../../src/app/account/settings.ts';
import { FORMAT, FORMAT_KEY, HASH_KEY } from '../../src/store/keys.ts';
import { isUpgraded, upgrade } from '../../src/store/migrations/upgrade.ts';
import { openDatabase } from '../../src/store/open.ts';
import { DATABASES, fixtureOn, readFixture } from '../support/fixtures.ts';
import { POSTGRES_BIN } from '../support/postgres.ts';
import { ADA, appOn, checked, cutShort, NORTH, oneOfEachForm, restore, rowsOf, viewOf } from './community.ts';

/** It has rows of both older formats. */
const FIXTURE = 'release-1-then-2';
const NOW = Date.parse(readFixture(FIXTURE).clock);

async function connect(url) {
  const database = await openDatabase(url);
  onTestFinished(() => database.close());
  if (url.startsWith('sqlite')) await database.query('PRAGMA synchronous = OFF');
  return database;
}

/** With a hash key of its own, so that every upgrade of it gives the same rows. */
async function open(kind) {
  const url = await fixtureOn(FIXTURE, kind);
  const database = await connect(url);
  await database.set(HASH_KEY.key, '{"version":1,"data":"key"}');
  return { url, database, before: await rowsOf(database) };
}

/** Calls `beforeWrite` before each write, whichever way it is made. */
function watched(rows, beforeWrite) {
  const write = async (name, ...values) => {
    await beforeWrite();
    return rows[name](...values);
  };
  return {
    ...rows,
    set: (key, text) => write('set', key, text),
    delete: (keys) => write('delete', keys),
    query: (sql, values) => (sql.startsWith('SELECT') ? rows.query(sql, values) : write('query', sql, values)),
    lock: (name, work) => rows.lock(name, (locked) => work(watched(locked, beforeWrite))),
  };
}

describe.each(DATABASES)('on %s', (kind) => {
  test('killed before any one write, it goes on from there to the same rows', { timeout: 300_000 }, async () => {
    const { database } = await open(kind);
    const states = [];
    await upgrade(
      watched(database, async () => states.push(await rowsOf(database))),
      NOW,
    );
    const after = await rowsOf(database);
    expect(states.length).toBeGreaterThan(25);

    // Before the first write, nothing has happened.
    for (const [writes, state] of [...states.entries()].slice(1)) {
      await restore(database, state);
      expect(await isUpgraded(database)).toBe(false);
      // The host may take its time to start it again.
      await upgrade(database, NOW + 30 * 86_400_000);
      expect(await rowsOf(database), `after ${writes} writes`).toEqual(after);
    }
  });

  test('it runs once, and would change nothing if its version row were lost', async () => {
    const { database } = await open(kind);
    await upgrade(database, NOW);
    const [after, write] = [await rowsOf(database), vi.fn()];
    await upgrade(watched(database, write), NOW);
    expect(write).not.toHaveBeenCalled();

    await database.set(FORMAT_KEY.key, '{');
    await upgrade(database, NOW);
    expect(await rowsOf(database)).toEqual(after);
  });
});

test.each([
  { row: { version: 1, data: { format: FORMAT + 1, more: true } }, words: `format ${FORMAT + 1}` },
  { row: { version: 2, data: [] }, words: 'newer format' },
])('a newer database is refused, and left as it is: $words', async ({ row, words }) => {
  const { database } = await open();
  await database.set(FORMAT_KEY.key, JSON.stringify(row));
  const before = await rowsOf(database);
  await expect(upgrade(database, NOW)).rejects.toThrow(words);
  expect(await rowsOf(database)).toEqual(before);
});

test('an empty board is dropped', async () => {
  const { database } = await open();
  const keys = [1, 2].map((deal) => `board:${NORTH}:deal:bakers:4:${deal}`);
  await database.set(keys[0], '{"version":1,"data":{"wins":[]}}');
  await database.set(keys[1], '{"version":2,"data":[]}');
  await upgrade(database, NOW);
  expect(await database.keys(`board:${NORTH}:deal:bakers:4:`)).toEqual([]);
});

test('whichever row is damaged, it is left for check, and forget still reaches it', { timeout: 300_000 }, async () => {
  const { database, before } = await open();
  const namesAda = ([key, value]) => (key + value).includes(ADA.id);
  const keys = oneOfEachForm([...[...before].filter(namesAda), ...before].map(([key]) => key));
  for (const key of keys.filter((other) => !/^(hashkey|link|task)/.test(other))) {
    const text = cutShort(before.get(key));
    await restore(database, new Map(before).set(key, text));
    await upgrade(database, NOW);

    // These hold nothing that the upgrade does not make again.
    const left = /^(index|challenged|deals):/.test(key) ? [] : [key.replace(/^challenge:/, 'contest:')];
    const damaged = (await checked(database, { now: NOW })).filter(({ state }) => state === 'damaged');
    expect(damaged.map((finding) => finding.key)).toEqual(left);
    for (const kept of left) expect(await database.get(kept)).toBe(text);

    await viewOf(forget(appOn(database), ADA));
    expect([...(await rowsOf(database))].filter(namesAda), key).toEqual([]);
  }
});

describe.skipIf(!POSTGRES_BIN)('with two processes', () => {
  test('one waits for the other, for longer than any one query may take', async () => {
    const { url, database } = await open('PostgreSQL');
    const [other, otherWrite] = [await connect(url), vi.fn()];
    let [waiting, tries] = [undefined, 0];
    const counted = { ...other, lock: (...values) => ++tries && other.lock(...values) };
    async function holdUp() {
      waiting ??= upgrade(watched(counted, otherWrite), NOW);
      await vi.waitFor(() => expect(tries).toBe(2), 30_000);
    }
    await upgrade(watched(database, holdUp), NOW);
    await waiting;
    expect([otherWrite.mock.calls, await checked(other, { now: NOW })]).toEqual([[], []]);
  });

  test('one that has lost its lock cannot undo what came after', async () => {
    const { url, database } = await open('PostgreSQL');
    const other = await connect(url);
    let [writes, after] = [0, undefined];
    async function takeOver() {
      if (++writes !== 2) return;
      await other.query("SELECT pg_terminate_backend(pid) FROM pg_locks WHERE locktype = 'advisory'");
      await upgrade(other, NOW);
      after = await rowsOf(other);
    }
    await expect(upgrade(watched(database, takeOver), NOW)).rejects.toThrow();
    expect(await rowsOf(other)).toEqual(after);
  });
});
