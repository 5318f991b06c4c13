import type { Database } from '../store/database.ts';
import { openDatabase, sqlitePath } from '../store/open.ts';
import { SetupError } from './setup-error.ts';

/** Safe to print: a PostgreSQL address may hold a password. */
export const databaseName = (url: string): string => sqlitePath(url) ?? 'PostgreSQL';

export function openOrExplain(url: string): Promise<Database> {
  return openDatabase(url).catch((error: Error) => {
    const advice = sqlitePath(url)
      ? 'It must be a SQLite file that this user may write, and that no other bot has open'
      : 'Check that the server is running, and the address, name and password';
    throw new SetupError(`Cannot open the database (${databaseName(url)}): ${error.message}.\n${advice}.`);
  });
}
