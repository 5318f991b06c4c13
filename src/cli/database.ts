// Opening a database, and telling the operator why it would not open.
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { isEmpty, requireWhole } from '../store/copy.ts';
import { type Database, DatabaseFailure, type OpenOptions, probeWriting } from '../store/database.ts';
import { isUpgraded, upgrade } from '../store/migrations/upgrade.ts';
import { openDatabase, sqlitePath } from '../store/open.ts';
import { SetupError } from './setup-error.ts';

const RETRY_MS = { first: 500, most: 15_000 };

const PROGRESS_EVERY_MS = 5000;

const RESTORE_ADVICE = 'Restore it from a backup, as docs/upkeep.md describes';
const SERVER_DOWN = 'Check that the server is running, and its host and port';

/** The first to match an error's code and message applies. PgBouncer gives all of its errors one code. */
const ADVICE: readonly (readonly [RegExp, string])[] = [
  [/^NO_TABLE/, 'Check the address: no bot has used this database'],
  [/^NO_RECORDS/, 'The database to copy from comes first'],
  [/^HAS_RECORDS/, 'Copy to an empty one'],
  [/^EMPTY_FILE/, `${RESTORE_ADVICE}, or delete it to start with no data`],
  [/^IN_USE/, 'Stop that bot first'],
  [/^HALF_COPIED/, 'Run the same freecell-bot copy again, which starts over'],
  [/^NEWER_FORMAT/, 'Use that release, or restore a backup from before it'],
  [/^NOT_UPGRADED/, 'Back it up, and then start the bot once, which upgrades it'],
  [/^SHARED_SESSIONS/, 'Put the pooler in session mode (pool_mode = session), or connect to the server itself'],
  [
    /^SQLITE_NOTADB/,
    `It is some other kind of file, or its start is damaged. If it is the right file: ${RESTORE_ADVICE}`,
  ],
  [/^SQLITE_CORRUPT/, `The file is damaged. ${RESTORE_ADVICE}`],
  [/^(SQLITE_FULL|ENOSPC|EDQUOT|53100)/, 'The disk is full. Make room on it'],
  [/^SQLITE_IOERR/, 'The disk is full or failing, or a quota or a limit on file size has been reached'],
  [/^SQLITE_BUSY/, 'Another program has the file locked. Close it'],
  [
    /^(SQLITE_(CANTOPEN|READONLY|PERM)|EROFS|EEXIST|ENOTDIR)|, (mkdir|stat) /,
    'This user must be able to write the file and its folder',
  ],
  [/, open '/, 'Check the path of the certificate or key in the address, and that this user may read it'],
  [/^ERR_INVALID_URL|URI malformed/, 'Check the port, and write any # / ? % in the password as %23 %2F %3F %25'],
  [/^ERR_TLS_CERT_ALTNAME/, 'Use the host name that the server’s certificate was made for'],
  [/^CERT_(HAS_EXPIRED|NOT_YET_VALID)/, 'Renew the server’s certificate, or check this machine’s clock'],
  [
    /SELF_SIGNED|^UNABLE_TO_(GET|VERIFY)/,
    'The server’s certificate is from an authority that this machine does not know. End the address with ?sslmode=verify-full&sslrootcert=/path/to/ca.pem',
  ],
  [/does not support SSL/, 'Switch TLS on in the server, or take sslmode out of the address'],
  [
    /pg_hba\.conf|SSL required/,
    'The server does not admit this user from here. If it wants TLS, end the address with ?sslmode=verify-full',
  ],
  [/^28|password|authentication|no such user/i, 'Check the user name and password'],
  [/^3D000|no such database/, 'Check the database’s name, or create it with createdb'],
  [/^42501.*schema/, 'Let this user make the table: GRANT USAGE, CREATE ON SCHEMA public TO the user'],
  [/^42501/, 'Grant this user the use of the database, and SELECT, INSERT, UPDATE and DELETE on its table keyv'],
  [/^25006/, 'The database is read-only. Use the primary server'],
  [
    /^(ECONN|ETIMEDOUT|EHOST|ENET|ENOTFOUND|EAI_AGAIN|EPIPE|57P0|53300|08)|connect ENOENT|terminated|timeout/,
    SERVER_DOWN,
  ],
];

/** A server that cannot be reached just now. */
class ServerDown extends SetupError {}

/** Safe to print. A password can be in an address's query too, and one with a `/` or `#` in it upsets a URL parser. */
export function databaseName(url: string): string {
  const bare = url.replace(/[?&]\w*password=.*/i, '').replace(/^\w+:\/\/(.*@)?/, '');
  const [, place] = /^((?:[\w.-]+|\[[\w:]+])(?::\d+)?(?:\/[^?]*)?)(?:\?|$)/.exec(bare) ?? [];
  return sqlitePath(url) ?? (place ? `PostgreSQL at ${place}` : 'PostgreSQL');
}

/** A relative path says nothing under a service manager, whose working folder is not the operator's. */
export function fullDatabaseName(url: string): string {
  const path = sqlitePath(url);
  return path ? resolve(path) : databaseName(url);
}

export function explain(doing: string, error: Error): SetupError {
  const { code = '', message } = (error instanceof DatabaseFailure ? error.cause : error) as NodeJS.ErrnoException;
  const advice = ADVICE.find(([cause]) => cause.test(`${code} ${message}`))?.[1];
  const words = `${doing}: ${(message || code).replace(/\.$/, '')}.${advice ? `\n${advice}.` : ''}`;
  return advice === SERVER_DOWN ? new ServerDown(words) : new SetupError(words);
}

/** `vet` rejects if the database will not do. */
export async function openOrExplain(url: string, options: OpenOptions, vet?: (database: Database) => Promise<unknown>) {
  let database: Database | undefined;
  try {
    database = await openDatabase(url, options);
    await vet?.(database);
    return database;
  } catch (error) {
    await database?.close();
    throw explain(`Cannot open the database (${databaseName(url)})`, error as Error);
  }
}

/** Opens a bot's database, and waits for a server that is down: after a power cut the bot is often up first. */
export async function openWhenUp(url: string, log: Logger): Promise<{ database: Database; isNew: boolean }> {
  let isNew = false;
  async function vet(database: Database): Promise<void> {
    await requireWhole(database);
    await isUpgraded(database);
    await probeWriting(database);
    isNew = await isEmpty(database);
  }

  for (let waitMs = RETRY_MS.first; ; waitMs = Math.min(2 * waitMs, RETRY_MS.most)) {
    try {
      return { database: await openOrExplain(url, {}, vet), isNew };
    } catch (error) {
      if (!(error instanceof ServerDown)) throw error;
      log.error({ reason: error.message, waitMs }, 'Waiting for the database');
      await sleep(waitMs);
    }
  }
}

/** Upgrades an older release's data, and logs its progress. */
export async function upgradeOrExplain(database: Database, now: number, log: Logger): Promise<void> {
  let loggedAt: number | undefined;
  await upgrade(database, now, (progress) => {
    if (loggedAt !== undefined && performance.now() - loggedAt < PROGRESS_EVERY_MS) return;
    log.info(progress, 'Upgrading the database. It is safe to stop, and goes on at the next start');
    loggedAt = performance.now();
  }).catch((error) => {
    const explained = explain('Cannot upgrade the database', error);
    // A service manager tries again after any other error, as it should once the server is back.
    throw explained instanceof ServerDown ? new Error(explained.message) : explained;
  });
  if (loggedAt !== undefined) log.info('The database is upgraded');
}
