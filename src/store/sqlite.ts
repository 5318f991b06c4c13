import { statSync } from 'node:fs';
import { mkdir, open, realpath, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { KeyvSqlite } from '@keyv/sqlite';
import { type Database, failed, keyvRows, noTable, type OpenOptions, unfit } from './database.ts';
import { createQueues } from './queues.ts';
import { type Connection, connect } from './sqlite-connection.ts';
import { watchPages } from './sqlite-pages.ts';
import { rememberingWrites } from './written-rows.ts';

const BUSY_TIMEOUT_MS = 5000;
/** Long enough for a bot that has just been killed to let go. */
const CLAIM_TIMEOUT_MS = 1000;
const PURGE_AGAIN_MS = 1000;

/** The adapter makes the table and writes the SQL. Its own connection lacks the care that `connect` takes. */
async function adapterOver(connection: Connection, path: string): Promise<KeyvSqlite> {
  // A failure to connect also rejects `close`.
  const adapter = new KeyvSqlite({ uri: `sqlite://${path}`, busyTimeout: BUSY_TIMEOUT_MS }).on('error', () => {});
  await adapter.close();
  return Object.assign(adapter, connection);
}

/**
 * Our locks hold within one process, so a second must be kept out. The system frees a file lock however its holder
 * dies. It is taken on a side file, because on the database it would block backups.
 */
async function claim(path: string): Promise<Connection> {
  const sideFile = await connect(`${await realpath(path)}.lock`, CLAIM_TIMEOUT_MS);
  try {
    await sideFile.query('PRAGMA journal_mode = MEMORY');
    await sideFile.query('BEGIN EXCLUSIVE');
    return sideFile;
  } catch (error) {
    await sideFile.close();
    if ((error as NodeJS.ErrnoException).code !== 'SQLITE_BUSY') throw error;
    throw unfit('IN_USE', 'another freecell-bot is using it, and two on one SQLite file would undo each other’s moves');
  }
}

const sizeOf = (path: string): number | undefined => statSync(path, { throwIfNoEntry: false })?.size;

/** SQLite would take a file that has been cut to nothing for a new one, and throw away the log beside it. */
async function connectTo(path: string, { mustExist }: OpenOptions): Promise<Connection> {
  if (sizeOf(path) === 0) throw unfit('EMPTY_FILE', 'the file is empty (0 bytes)');
  if (mustExist && sizeOf(path) === undefined) throw noTable();
  const sqlite = await connect(path, BUSY_TIMEOUT_MS);
  try {
    const tables = await sqlite.query("SELECT 1 FROM sqlite_master WHERE name = 'keyv'");
    if (mustExist && tables.length === 0) throw noTable();
    return sqlite;
  } catch (error) {
    await sqlite.close();
    throw error;
  }
}

/** Whether it could. It waits for no reader, such as a backup, because every move would wait behind it. */
async function emptyLog(sqlite: Connection): Promise<boolean> {
  // Asked for together, so that no write takes its turn in between.
  const [, [checkpoint]] = await Promise.all([
    sqlite.query('PRAGMA busy_timeout = 0'),
    sqlite.query<{ busy: number }>('PRAGMA wal_checkpoint(TRUNCATE)'),
    sqlite.query(`PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}`),
  ]);
  return checkpoint?.busy === 0;
}

export async function openSqlite(path: string, options: OpenOptions = {}): Promise<Database> {
  const writes = options.upkeep !== 'beside';
  await mkdir(dirname(path), { recursive: true });
  const sqlite = await connectTo(path, options);
  const pages = watchPages(path, BUSY_TIMEOUT_MS);
  let sideFile: Connection | undefined;
  let isClosed = false;
  async function close(): Promise<void> {
    isClosed = true;
    await pages.interrupt();
    await sqlite.close();
    await sideFile?.close();
  }

  /** The write-ahead log keeps old pages, and so deleted rows, until it is emptied. */
  let isPurgeOwed = false;
  async function purge(): Promise<void> {
    const isDone = await emptyLog(sqlite).catch(() => false);
    if (isDone || isPurgeOwed) return;
    isPurgeOwed = true;
    setTimeout(() => {
      isPurgeOwed = false;
      if (!isClosed) void purge();
    }, PURGE_AGAIN_MS).unref();
  }

  let adapter: KeyvSqlite;
  try {
    if (writes) await sqlite.query('PRAGMA journal_mode = WAL');
    await sqlite.query('PRAGMA synchronous = FULL');
    // What a player asks us to forget should not linger in the file's free pages.
    await sqlite.query('PRAGMA secure_delete = ON');
    if (writes) sideFile = await claim(path);
    adapter = await adapterOver(sqlite, path);
    // The last bot may have been killed before it could.
    if (writes) await purge();
  } catch (error) {
    await close();
    // We have just made it, and the next start would refuse it.
    if (sizeOf(path) === 0) await rm(path);
    throw error;
  }

  const inTurn = createQueues();
  const query: Database['query'] = (sql, values = []) => sqlite.query(sql, ...values);
  const rows = { ...keyvRows(adapter, query), query };
  const database: Database = {
    ...(writes ? rememberingWrites(rows) : rows),
    lock: (name, work) => inTurn(name, () => work(database)),
    purge,
    checkFile: () => pages.check().catch(failed),
    close,
  };
  return database;
}

/** Writes a consistent copy to a new file, while a bot goes on using the original. It is on disk on return. */
export async function backUpSqlite(path: string, copyPath: string): Promise<void> {
  const sqlite = await connectTo(path, { mustExist: true });
  await sqlite.query('VACUUM INTO ?', copyPath).finally(sqlite.close);
  const copy = await open(copyPath, 'r+');
  await copy.sync().finally(() => copy.close());
}
