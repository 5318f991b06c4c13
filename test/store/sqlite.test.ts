import { expect, onTestFinished, test } from 'vitest';
import { DatabaseFailure } from '../../src/store/database.ts';
import { createQueues } from '../../src/store/queues.ts';
import { PENDING } from '../../src/store/slots.ts';
import { openSqlite } from '../../src/store/sqlite.ts';
import { Store } from '../../src/store/store.ts';
import { scratchFolder } from '../support/world.ts';

async function open() {
  const database = await openSqlite(`${scratchFolder()}/new/folder/test.sqlite`);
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
  for (const call of ['get', 'set', 'delete'])
    await expect(database[call]('key', 'text')).rejects.toThrow(DatabaseFailure);
});

test('updates made at once all take effect, in order', async () => {
  const store = new Store(await open());
  const ids = Array.from({ length: 20 }, (_, index) => String(index));
  await Promise.all(ids.map((id) => store.update(PENDING, (before) => [...before, id])));
  expect(await store.read(PENDING)).toEqual(ids);
});

test('work that fails does not hold up the work behind it', async () => {
  const inTurn = createQueues();
  const results = await Promise.allSettled([inTurn('a', () => Promise.reject('no')), inTurn('a', async () => 'yes')]);
  expect(results).toEqual([
    { status: 'rejected', reason: 'no' },
    { status: 'fulfilled', value: 'yes' },
  ]);
});
