import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { DatabaseFailure } from '../../src/store/database.ts';
import { createQueues } from '../../src/store/queues.ts';
import { openSqlite } from '../../src/store/sqlite.ts';
import { Store } from '../../src/store/store.ts';
import { scratchFolder } from '../support/scratch.ts';
import { expectKeysListed, LIST } from './either-database.ts';

async function open(path = `${scratchFolder()}/new/folder/test.sqlite`) {
  const database = await openSqlite(path);
  onTestFinished(() => database.close());
  return database;
}

test('a write is on disk before it returns', async () => {
  const database = await open();
  const pragmas = [...(await database.query('PRAGMA journal_mode')), ...(await database.query('PRAGMA synchronous'))];
  expect(pragmas).toEqual([{ journal_mode: 'wal' }, { synchronous: 2 }]);
});

test('a failing read or write is never taken for a missing record', async () => {
  const database = await open();
  await database.query('DROP TABLE keyv');
  const calls = [database.get('key'), database.set('key', 'text'), database.delete(['key']), database.keys('key:')];
  await Promise.all(calls.map((call) => expect(call).rejects.toThrow(DatabaseFailure)));
});

test('a row reads as the file has it after any writes, deletions and failures', async () => {
  const database = await open();
  const inFile = async () => (await database.query('SELECT value FROM keyv WHERE key = $1', ['key']))[0]?.value;
  const changes = [() => database.set('key', 'one'), () => database.set('key', ''), () => database.delete(['key'])];
  for (const first of changes) {
    for (const second of changes) {
      await Promise.all([first(), second()]);
      expect(await database.get('key')).toBe(await inFile());
    }
  }

  await database.set('key', 'written');
  await database.query("UPDATE keyv SET value = 'repaired'");
  expect(await database.get('key')).toBe('repaired');

  // This kind of failure keeps what the statement has already changed.
  await database.query(
    "CREATE TRIGGER late AFTER UPDATE ON keyv WHEN new.value = 'unsure' BEGIN SELECT RAISE(FAIL, 'late'); END",
  );
  await database.set('key', 'sure');
  await expect(database.set('key', 'unsure')).rejects.toThrow(DatabaseFailure);
  expect(await database.get('key')).toBe('unsure');
});

test('a write that gives up on a locked file takes no other write with it', async () => {
  const path = `${scratchFolder()}/test.sqlite`;
  const database = await open(path);
  await database.query('PRAGMA busy_timeout = 1000');
  const holder = fork(new URL('../support/lock-holder.mjs', import.meta.url), [path]);
  await once(holder, 'message');

  const keys = [...'abcdefgh'];
  const writes = keys.map((key) => database.set(key, 'text'));
  // The lock ends while the second write is waiting.
  holder.send(1500);
  const outcomes = await Promise.allSettled([...writes, once(holder, 'exit')]);
  await database.set('later', 'text');

  const saved = keys.filter((_, index) => outcomes[index].status === 'fulfilled');
  const stored = await database.query('SELECT key FROM keyv ORDER BY key');
  expect(saved).not.toEqual(keys);
  expect(stored.map(({ key }) => key)).toEqual([...saved, 'later']);
});

test('a query that failed works again once the cause is gone', async () => {
  const database = await open();
  await database.set('key', 'old');
  await database.query('ALTER TABLE keyv RENAME TO away');
  // The first try meets a statement that was kept, and the second cannot prepare one.
  for (const _try of [1, 2]) await expect(database.set('key', 'lost')).rejects.toThrow('no such table');
  await database.query('ALTER TABLE away RENAME TO keyv');
  await database.set('key', 'new');
  expect(await database.get('key')).toBe('new');
});

test('closing finishes the writes under way, and refuses later ones', async () => {
  const path = `${scratchFolder()}/test.sqlite`;
  const database = await openSqlite(path);
  await database.set('key', 'old');
  await Promise.all([database.query("UPDATE keyv SET value = 'new'"), database.close()]);
  await expect(database.set('key', 'late')).rejects.toThrow(DatabaseFailure);
  expect(await (await open(path)).get('key')).toBe('new');
});

test('updates made at once all take effect, in order', async () => {
  const store = new Store(await open());
  const ids = Array.from({ length: 20 }, (_, index) => String(index));
  await Promise.all(ids.map((id) => store.update(LIST, (before) => [...before, id])));
  expect(await store.read(LIST)).toEqual(ids);
});

test('work that fails does not hold up the work behind it', async () => {
  const inTurn = createQueues();
  const results = await Promise.allSettled([inTurn('a', () => Promise.reject('no')), inTurn('a', async () => 'yes')]);
  expect(results).toEqual([
    { status: 'rejected', reason: 'no' },
    { status: 'fulfilled', value: 'yes' },
  ]);
});

test('keys are listed by prefix, across batches', async () => {
  await expectKeysListed(await open());
});

test('the log is emptied while others read and write', async () => {
  const path = `${scratchFolder()}/test.sqlite`;
  const database = await open(path);
  await database.set('key', 'secret');
  await database.delete(['key']);
  const others = () => Array.from({ length: 20 }, (_, at) => (at % 2 ? database.get('a') : database.set('a', 'b')));
  await Promise.all([...others(), database.purge(), ...others()]);
  expect(readFileSync(`${path}-wal`).includes('secret')).toBe(false);
  expect(await database.query('PRAGMA busy_timeout')).toEqual([{ timeout: 5000 }]);
});
