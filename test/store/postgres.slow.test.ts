import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { forget } from '../../src/app/account/settings.ts';
import { copyRows } from '../../src/store/copy.ts';
import { DatabaseFailure } from '../../src/store/database.ts';
import { openPostgres, SILENCE_MS } from '../../src/store/postgres.ts';
import { Store } from '../../src/store/store.ts';
import { behindPgBouncer, PGBOUNCER, POSTGRES_BIN, startPostgres } from '../support/postgres.ts';
import { ADA, appOn, checked, community, NORTH, openScratch, rowsOf, viewOf } from './community.ts';
import { expectKeysListed, LIST } from './either-database.ts';

let postgres;
beforeAll(async () => {
  postgres = POSTGRES_BIN && (await startPostgres());
  return postgres?.remove;
});

async function open(url, options) {
  const database = await openPostgres(url, options);
  onTestFinished(() => database.close());
  return database;
}

for (const { route, isThere, via } of [
  { route: 'on PostgreSQL', isThere: POSTGRES_BIN, via: (url) => url },
  { route: 'behind PgBouncer', isThere: PGBOUNCER, via: behindPgBouncer },
]) {
  describe.skipIf(!isThere)(route, () => {
    const newDatabase = async () => via(await postgres.newDatabase());

    test('more nested locks than there are connections all finish, and no update is lost', async () => {
      const url = await newDatabase();
      const stores = (await Promise.all([open(url), open(url)])).map((database) => new Store(database));
      // PgBouncer's default pool has room for one process.
      const add = (_, id) =>
        stores[id % 10 === 0 ? 1 : 0].lock({ key: `player:${id}` }, (locked) =>
          locked.update(LIST, (ids) => [...ids, `${id}`]),
        );
      await Promise.all(Array.from({ length: 40 }, add));
      expect(await stores[0].read(LIST)).toHaveLength(40);
      expect(await postgres.advisoryLocks()).toEqual([]);
    });

    test('a write under a lock that has been lost fails', async () => {
      const url = await newDatabase();
      const [one, other] = [await open(url), await open(url)];
      const stale = one.lock('name', async (locked) => {
        const [{ pid }] = await postgres.advisoryLocks();
        await postgres.query(`SELECT pg_terminate_backend(${pid})`);
        await other.lock('name', (rows) => rows.set('key', 'newer'));
        await locked.set('key', 'older');
      });
      await expect(stale).rejects.toThrow(DatabaseFailure);
      expect(await one.lock('name', (rows) => rows.get('key'))).toBe('newer');
    });

    test('a frozen process loses its lock and cannot write on waking, while a slow one keeps its own', async () => {
      const url = await newDatabase();
      const database = await open(url);
      const holder = fork(new URL('holding.mjs', import.meta.url), [url]);
      onTestFinished(() => void holder.kill('SIGKILL'));
      await once(holder, 'message');
      holder.kill('SIGSTOP');

      await Promise.all([
        database.lock('name', (rows) => rows.set('key', 'newer')),
        database.lock('slow', (rows) => sleep(SILENCE_MS + 1000).then(() => rows.set('slow', 'written'))),
      ]);
      holder.kill('SIGCONT');
      holder.send('write');
      expect([(await once(holder, 'message'))[0], await database.get('key')]).toEqual(['DatabaseFailure', 'newer']);
    });

    test('games are played, checked, repaired and forgotten', async () => {
      const database = await community(await open(await newDatabase()));
      const key = `board:${NORTH}:streak`;
      const board = await database.get(key);
      await database.query('UPDATE keyv SET value = NULL WHERE key = $1', [key]);
      expect(await checked(database, { repairs: true })).toMatchObject([{ key, state: 'damaged' }]);
      expect(await database.get(key)).toBe(board);
      await viewOf(forget(appOn(database), ADA));
      expect([...(await rowsOf(database))].join()).not.toContain(ADA.id);
    });

    test('upkeep that must be alone is refused until the bot has stopped, and not beside other upkeep', async () => {
      const url = await newDatabase();
      const bot = await openPostgres(url);
      await expect(openPostgres(url, { upkeep: 'alone' })).rejects.toMatchObject({ code: 'IN_USE' });
      await open(url, { upkeep: 'beside' });
      await bot.close();
      await vi.waitFor(() => open(url, { upkeep: 'alone' }), 10_000);
    });

    test('a damaged row is copied in as a damaged row, whatever it holds', async () => {
      const [from, to] = [await openScratch(), await open(await newDatabase())];
      await from.query("INSERT INTO keyv VALUES ('daily:1', x'7b0000'), ('daily:2', NULL), ('daily:3', x'ff')");
      expect(await copyRows(from, to, () => {})).toBe(3);
      expect((await checked(to)).map(({ state }) => state)).toEqual(['damaged', 'damaged', 'damaged']);
    });
  });
}

test.skipIf(!PGBOUNCER)('a pooler in transaction mode is refused', async () => {
  const url = await behindPgBouncer(await postgres.newDatabase(), 'transaction');
  await expect(openPostgres(url)).rejects.toMatchObject({ code: 'SHARED_SESSIONS' });
});

test.skipIf(!POSTGRES_BIN).each(['C', 'en-US', 'en-US-u-ka-shifted'])(
  'keys are listed by prefix under the collation %s',
  async (name) => {
    const clauses = name === 'C' ? "LOCALE 'C'" : `LOCALE_PROVIDER icu ICU_LOCALE '${name}'`;
    await expectKeysListed(await open(await postgres.newDatabase(`TEMPLATE template0 ${clauses}`)));
  },
);
