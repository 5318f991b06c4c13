// Every row at once, for upkeep.
import { type Database, unfit } from './database.ts';
import { FORMAT_KEY } from './keys.ts';

const PAGE_SIZE = 400;
/** The first row that a copy writes, and the last that it deletes. */
const HALF_COPIED_KEY = 'copying';

export interface StoredRow {
  readonly key: string;
  readonly value: string;
}

export async function countRows(database: Database): Promise<number> {
  const [row] = await database.query<{ count: string | number }>('SELECT count(*) AS count FROM keyv');
  return Number(row?.count);
}

export const isEmpty = async (database: Database): Promise<boolean> =>
  (await database.query('SELECT key FROM keyv WHERE key <> $1 LIMIT 1', [FORMAT_KEY.key])).length === 0;

/** It pages by key, as the adapters' iterators cannot. */
export async function* pagesOf(database: Database): AsyncGenerator<StoredRow[]> {
  const select = `SELECT key, COALESCE(CAST(value AS TEXT), '') AS value FROM keyv WHERE key > $1 ORDER BY key LIMIT ${PAGE_SIZE}`;
  for (let after = ''; ; ) {
    const page = await database.query<StoredRow>(select, [after]);
    const last = page.at(-1);
    if (!last) return;
    yield page;
    after = last.key;
  }
}

const isHalfCopied = async (database: Database): Promise<boolean> =>
  (await database.get(HALF_COPIED_KEY)) !== undefined;

export async function requireWhole(database: Database): Promise<void> {
  if (await isHalfCopied(database)) throw unfit('HALF_COPIED', 'it holds only part of a copy, which did not finish');
}

export async function requireRecords(source: Database): Promise<void> {
  await requireWhole(source);
  if (await isEmpty(source)) throw unfit('NO_RECORDS', 'it holds no records');
}

async function requireRoom(destination: Database): Promise<void> {
  if ((await isEmpty(destination)) || (await isHalfCopied(destination))) return;
  throw unfit('HAS_RECORDS', 'it already holds records');
}

/** Copies every row unread, over what an unfinished copy left. Gives their number, once both sides agree on it. */
export function copyRows(from: Database, to: Database, progress: (done: number, total: number) => void) {
  return to.lock(HALF_COPIED_KEY, async (locked) => {
    await requireRoom(to);
    await locked.set(HALF_COPIED_KEY, 'A copy into this database has not finished.');
    for await (const page of pagesOf(to)) {
      const left = page.map(({ key }) => key).filter((key) => key !== HALF_COPIED_KEY);
      if (left.length > 0) await locked.delete(left);
    }

    const total = await countRows(from);
    let done = 0;
    for await (const page of pagesOf(from)) {
      const slots = page.map((_, index) => `($${2 * index + 1}, $${2 * index + 2})`);
      // PostgreSQL takes no NUL in text, and only a damaged row holds one.
      const values = page.flatMap(({ key, value }) => [key, value.replaceAll('\0', '\uFFFD')]);
      await to.query(`INSERT INTO keyv (key, value) VALUES ${slots}`, values);
      done += page.length;
      progress(done, total);
    }

    const [source, copy] = [await countRows(from), (await countRows(to)) - 1];
    if (source !== total || copy !== total) {
      throw new Error(`the source has ${source} records and the copy ${copy}. Stop every bot, and copy again.`);
    }
    await locked.delete([HALF_COPIED_KEY]);
    return total;
  });
}
