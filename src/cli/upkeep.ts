import { existsSync } from 'node:fs';
import { copyRows, countRows } from '../store/copy.ts';
import { DATABASE_URL_FORM, sqlitePath } from '../store/open.ts';
import { backUpSqlite } from '../store/sqlite.ts';
import { databaseName, openOrExplain } from './database.ts';
import { SetupError } from './setup-error.ts';

const PROGRESS_EVERY_MS = 1000;

/** Opening a file that is not there would create it, and copy nothing. */
function mustExist(path: string | undefined): void {
  if (path && !existsSync(path)) throw new SetupError(`There is no database at ${path}.`);
}

export async function backUp(url: string, file: string): Promise<void> {
  const path = sqlitePath(url);
  if (!path) throw new SetupError('DATABASE_URL names PostgreSQL. Back that up with pg_dump.');
  mustExist(path);
  if (existsSync(file))
    throw new SetupError(`${file} already exists, and a backup overwrites nothing. Choose another name.`);
  await backUpSqlite(path, file).catch((error: Error) => {
    throw new SetupError(`Cannot back up ${path} to ${file}: ${error.message}.`);
  });
  console.log(`Backed up ${path} to ${file}.`);
}

export async function copy(fromUrl: string, toUrl: string): Promise<void> {
  if (![fromUrl, toUrl].every((url) => DATABASE_URL_FORM.test(url))) {
    throw new SetupError(
      'Give two addresses, like sqlite://data/freecell.sqlite or postgres://user:password@host/database.',
    );
  }
  if (fromUrl === toUrl) throw new SetupError('Those are the same database. Give a new one to copy to.');
  mustExist(sqlitePath(fromUrl));

  const from = await openOrExplain(fromUrl);
  const to = await openOrExplain(toUrl);
  if ((await countRows(to)) > 0) {
    throw new SetupError(`The destination (${databaseName(toUrl)}) already holds records. Copy to an empty one.`);
  }
  const total = await countRows(from);
  let shownAt = 0;
  for await (const copied of copyRows(from, to)) {
    if (Date.now() - shownAt < PROGRESS_EVERY_MS) continue;
    console.error(`${copied} of ${total} records`);
    shownAt = Date.now();
  }

  const counts = [await countRows(from), await countRows(to)];
  await Promise.all([from.close(), to.close()]);
  if (counts.some((count) => count !== total)) {
    throw new Error(
      `The source has ${counts[0]} records and the copy ${counts[1]}. Stop every bot, and copy to an empty database again.`,
    );
  }
  console.log(`Copied ${total} records. Both databases now hold ${total}.`);
}
