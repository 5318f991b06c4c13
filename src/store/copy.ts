import type { Database } from './database.ts';

const PAGE_SIZE = 400;

export async function countRows(database: Database): Promise<number> {
  const [row] = await database.query<{ count: string | number }>('SELECT count(*) AS count FROM keyv');
  return Number(row?.count);
}

/** Copies every row unread, and yields how many are done. It pages by key, as the adapters' iterators cannot. */
export async function* copyRows(from: Database, to: Database): AsyncGenerator<number> {
  const select = `SELECT key, value FROM keyv WHERE key > $1 ORDER BY key LIMIT ${PAGE_SIZE}`;
  for (let after = '', copied = 0; ; ) {
    const page = await from.query<{ key: string; value: string }>(select, [after]);
    const last = page.at(-1);
    if (!last) return;
    const slots = page.map((_, index) => `($${2 * index + 1}, $${2 * index + 2})`);
    const values = page.flatMap(({ key, value }) => [key, value]);
    await to.query(`INSERT INTO keyv (key, value) VALUES ${slots}`, values);
    after = last.key;
    copied += page.length;
    yield copied;
  }
}
