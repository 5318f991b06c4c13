import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import { createApp } from '../src/app/app.ts';
import { play } from '../src/app/playing.ts';
import { start } from '../src/app/starting.ts';
import { BOARD_SIZE } from '../src/game/standings.ts';
import type { Database } from '../src/store/database.ts';
import { openSqlite } from '../src/store/sqlite.ts';
import { Store } from '../src/store/store.ts';
import { startWorkers } from '../src/workers/pool.ts';

export const SERVER = '800000000000000000';
export const SHORT_WIN = { deal: 28527, line: '6a 86 8h 7h 1h 1h 1h 7b 71 17 3c 8d 48v2 41 47 64 6h 32 23v3 51 2h' };

/** Ids that are spread over the key space, as Discord's are. */
export const playerId = (index: number): string =>
  String(100_000_000_000_000_000n + ((BigInt(index) * 7919n) % 1_000_003n));

export const appOn = (database: Database) =>
  createApp({
    store: new Store(database),
    workers: startWorkers(new URL('../src/workers/tasks.js', import.meta.url)),
    log: pino({ level: 'error' }),
    now: Date.now,
  });

export async function inScratchFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), 'freecell-bench-'));
  return work(folder).finally(() => rmSync(folder, { recursive: true, force: true }));
}

/**
 * A database in which each player has won one game on one server and has another unfinished. Enough of them to fill
 * the boards really play. The rest are copies of the last one's records under other ids.
 */
export async function populate(path: string, players: number): Promise<void> {
  const database = await openSqlite(path);
  const app = appOn(database);
  for (let index = 0; index <= BOARD_SIZE; index++) {
    const visitor = { id: playerId(index), name: `Player ${index}`, server: SERVER, venue: SERVER };
    await start(app, visitor, { kind: 'number', number: SHORT_WIN.deal });
    await play(app, visitor, { kind: 'line', text: SHORT_WIN.line });
    await start(app, visitor, { kind: 'number', number: 617 });
  }
  await database.query(
    `WITH RECURSIVE n(i) AS (SELECT ${BOARD_SIZE + 1} UNION ALL SELECT i + 1 FROM n WHERE i + 1 < ${players}),
       ids(id) AS (SELECT 100000000000000000 + i * 7919 % 1000003 FROM n),
       model AS MATERIALIZED (SELECT key, value FROM keyv WHERE instr(key, $1))
     INSERT INTO keyv SELECT replace(key, $1, id), replace(value, $1, id) FROM ids, model`,
    [playerId(BOARD_SIZE)],
  );
  await app.workers.close();
  await database.close();
}
