import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { forget } from '../../src/app/account/settings.ts';
import { removeScores } from '../../src/app/contests/moderation.ts';
import { runDueTasks } from '../../src/app/jobs.ts';
import { start } from '../../src/app/play/dealing.ts';
import { DAY_MS } from '../../src/game/calendar.ts';
import { RECORD_KINDS } from '../../src/store/keys.ts';
import { backUpSqlite } from '../../src/store/sqlite.ts';
import { connect } from '../../src/store/sqlite-connection.ts';
import { Store } from '../../src/store/store.ts';
import { intercepted } from '../support/intercepted.mjs';
import { scratchFolder } from '../support/scratch.ts';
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
  SOUTH,
  viewOf,
} from './community.ts';

const today = async (path) => community(await openScratch(path));
const CASES = [
  { format: 'today’s format', open: () => today(), player: ADA },
  { format: 'release 1', open: release1, player: ADA },
];

const names =
  ({ id, name }) =>
  ([key, value]) =>
    `${key} ${value}`.includes(id) || `${value}`.includes(`"${name}"`);
const kindOf = (key) => key.split(':')[0];

/** A row of every form, and where there is a choice, one that names the player. */
function worthDamaging(rows, player) {
  return oneOfEachForm([...[...rows].filter(names(player)), ...rows].map(([key]) => key));
}

async function* eachDamaged(database, player) {
  const rows = await rowsOf(database);
  for (const key of worthDamaging(rows, player)) {
    for (const text of [cutShort(rows.get(key)), '']) {
      await restore(database, new Map(rows).set(key, text));
      yield `${key} as "${text.slice(0, 10)}"`;
    }
  }
}

test('the database of these tests has every kind of record', async () => {
  const keys = worthDamaging(await rowsOf(await today()), ADA);
  expect(new Set(keys.map(kindOf))).toEqual(new Set(Object.keys(RECORD_KINDS)));
});

test.each(CASES)(
  '$format: whichever row is damaged, forget leaves no trace and they can play on',
  async ({ open, player }) => {
    const database = await open();
    for await (const damage of eachDamaged(database, player)) {
      const app = appOn(database);
      await viewOf(forget(app, player));
      // Only that row says when its task is due, so the task is left to delete itself.
      if (damage.startsWith('sessions:')) await runDueTasks(appOn(database, { now: () => NOW + DAY_MS }));
      expect([...(await rowsOf(database))].filter(names(player)), damage).toEqual([]);
      await viewOf(start(app, at(SOUTH, player), { kind: 'number', number: 2 }));
    }
  },
);

test.each(CASES)('$format: whichever row is damaged, a removal holds, after a repair too', async ({ open, player }) => {
  const database = await open();
  for await (const damage of eachDamaged(database, player)) {
    // A new key would lose every ban, so that waits for the repair.
    if (damage.startsWith('hashkey')) await checked(database, { repairs: true });
    await viewOf(removeScores(appOn(database), MODERATOR, player.id));
    await checked(database, { repairs: true });
    const wins = [...(await rowsOf(database))].filter(([key, value]) => {
      if (key.startsWith(`board:${NORTH}:`)) return value.includes(player.id);
      const { venue, entries } = kindOf(key) === 'contest' ? JSON.parse(value).data : {};
      return venue === NORTH && entries.some((entry) => entry.player.id === player.id && entry.win);
    });
    expect(wins, damage).toEqual([]);
  }
});

test('forget reaches the text that a repair has kept', async () => {
  const database = await today();
  for (const [key, value] of await rowsOf(database)) {
    if (/^(player|board|contest):/.test(key)) await database.set(key, cutShort(value));
  }
  await checked(database, { repairs: true });
  await viewOf(forget(appOn(database), ADA));
  const rows = [...(await rowsOf(database))];
  expect(rows.filter(names(ADA))).toEqual([]);
  expect(rows.filter(([key, value]) => key.startsWith('damaged:') && value.includes('"Ben"'))).not.toEqual([]);
});

test('a forget that is stopped at any write goes no further, and the next start finishes it', async () => {
  const database = await today();
  const rows = await rowsOf(database);
  let stops = 0;
  for (let isDone = false; !isDone; stops++) {
    await restore(database, rows);
    const stopping = new AbortController();
    let [writes, previous] = [0, undefined];
    const counted = intercepted(database, (operation) => {
      // A batch of deletions is one write, and is reported key by key.
      const isWrite = operation === 'set' || (operation === 'delete' && previous !== 'delete');
      previous = operation;
      if (isWrite && writes++ === stops) stopping.abort();
    });
    await forget(appOn(database, { store: new Store(counted), stopping: stopping.signal }), ADA).catch(() => {});
    isDone = !stopping.signal.aborted;
    // The used tries are kept, and the player is marked, before it can stop.
    expect(writes - stops).toBeLessThan(10);

    await runDueTasks(appOn(database));
    expect([...(await rowsOf(database))].filter(names(ADA))).toEqual([]);
  }
  expect(stops).toBeGreaterThan(20);
});

const holds = (file, { id, name }) => [id, `"${name}"`].some((text) => readFileSync(file).includes(text));

test('forget leaves nothing in the write-ahead log, or in a later backup', async () => {
  const path = `${scratchFolder()}/test.sqlite`;
  const database = await today(path);
  expect(holds(`${path}-wal`, ADA)).toBe(true);
  await viewOf(forget(appOn(database), ADA));
  await backUpSqlite(path, `${path}.backup`);
  expect([holds(`${path}-wal`, ADA), holds(`${path}.backup`, ADA), holds(`${path}.backup`, BEN)]).toEqual([
    false,
    false,
    true,
  ]);
});

test('a backup under way does not hold up forget, and the log is emptied after it', async () => {
  const path = `${scratchFolder()}/test.sqlite`;
  const database = await today(path);
  const reader = await connect(path, 0);
  onTestFinished(reader.close);
  await reader.query('BEGIN');
  await reader.query('SELECT count(*) FROM keyv');

  await viewOf(forget(appOn(database), ADA));
  expect(holds(`${path}-wal`, ADA)).toBe(true);
  await reader.query('COMMIT');
  await vi.waitFor(() => expect(holds(`${path}-wal`, ADA)).toBe(false), 10_000);
});
