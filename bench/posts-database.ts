// Servers whose daily post is due, but which the bot does not see as due until a benchmark says so.
import { KeyvSqlite } from '@keyv/sqlite';
import { setUp } from '../src/app/contests/set-up.ts';
import { runDueTasks } from '../src/app/jobs.ts';
import { start } from '../src/app/play/dealing.ts';
import { DAY_MS, utcDayOf } from '../src/game/calendar.ts';
import { dailyKey } from '../src/store/keys.ts';
import { range } from './figures.ts';
import { copyRows, fill, SHORT_WIN, type, viewOf, visitorAt } from './population.ts';

const FINISHERS = 5;

/** Each server posts in a channel that has its own id. */
export const serverIds = (count: number): string[] =>
  range(1, count).map((index) => String(9n * 10n ** 17n + BigInt(index) * 7919n));

async function run(path: string, ...statements: string[]): Promise<void> {
  const sqlite = new KeyvSqlite({ uri: `sqlite://${path}`, busyTimeout: 5000 });
  for (const statement of statements) await sqlite.query(statement);
  await sqlite.close();
}

/** One server really set up its post at this hour yesterday, and had some finishers. The rest are copies of it. */
export async function addServers(path: string, count: number): Promise<void> {
  const [server = '', ...copies] = serverIds(count);
  const yesterday = Date.now() - DAY_MS;
  const memberAt = (index: number) => ({ ...visitorAt(500_000 + index), server, venue: server });
  await fill(path, async (product) => {
    const app = { ...product, now: () => yesterday };
    const daily = dailyKey(utcDayOf(yesterday));
    await app.store.lock(daily, (store) => store.write(daily, { deal: SHORT_WIN.number }));
    const hour = new Date(yesterday).getUTCHours();
    await viewOf(setUp(app, { ...memberAt(0), moderates: true }, { channel: server, hour }));
    for (const member of range(1, FINISHERS).map(memberAt)) {
      await viewOf(start(app, member, { kind: 'daily' }));
      await type(app, member, SHORT_WIN.opening);
      await type(app, member, SHORT_WIN.last);
    }
    // Yesterday's edit of the card, and its message of wins.
    await runDueTasks({ ...app, now: () => yesterday + 60_000 });
  });
  await copyRows(path, server, copies);
  await run(
    path,
    "CREATE TABLE held AS SELECT key, value FROM keyv WHERE key LIKE 'task:%:post:%'",
    'DELETE FROM keyv WHERE key IN (SELECT key FROM held)',
  );
}

/** The hour comes for this many more of the servers. */
export function letFallDue(path: string, count: number): Promise<void> {
  const next = `SELECT rowid FROM held ORDER BY rowid LIMIT ${count}`;
  return run(
    path,
    `INSERT INTO keyv SELECT key, value FROM held WHERE rowid IN (${next})`,
    `DELETE FROM held WHERE rowid IN (${next})`,
  );
}
