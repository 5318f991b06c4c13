import { KeyvPostgres } from '@keyv/postgres';
import pg from 'pg';
import { type Database, failed, keyvRows, noTable, type OpenOptions, type Rows, unfit } from './database.ts';
import { postgresNotices } from './postgres-notices.ts';
import { createQueues } from './queues.ts';

const TIMEOUT_MS = 10_000;
/** The server ends a session that holds a lock and is silent for this long, which is less than a waiter's patience. */
export const SILENCE_MS = 8000;
const HEARTBEAT_MS = 2000;
const BOT_NAME = 'freecell-bot';

/** The setting came with PostgreSQL 14. */
const ALLOW_SILENCE = `CASE WHEN current_setting('idle_session_timeout', true) IS NOT NULL
  THEN set_config('idle_session_timeout', $2, false) END`;
const LOCK = `SELECT pg_advisory_lock(hashtextextended($1, 0)), ${ALLOW_SILENCE}`;
const UNLOCK = `SELECT pg_advisory_unlock(hashtextextended($1, 0)), ${ALLOW_SILENCE}`;

type Query = <Row>(sql: string, values?: readonly unknown[]) => Promise<Row[]>;

// A connection that drops also rejects whatever was using it, and the pool replaces it.
const ignore = () => {};

const queryOn =
  (connection: pg.Pool | pg.PoolClient): Query =>
  async (sql, values = []) =>
    (await connection.query(sql, [...values])).rows;

function createPool(connectionString: string, max: number, { upkeep }: OpenOptions): pg.Pool {
  // PgBouncer refuses the first two as start-up parameters.
  const settings = `SET statement_timeout = ${TIMEOUT_MS}; SET search_path = public;
    SET application_name = '${upkeep ? `${BOT_NAME} upkeep` : BOT_NAME}'`;
  return new pg.Pool({
    connectionString,
    max,
    keepAlive: true,
    idleTimeoutMillis: 60_000,
    connectionTimeoutMillis: TIMEOUT_MS,
    // For a server that has stopped answering. One that is merely slow gives up by itself first.
    query_timeout: TIMEOUT_MS + 2000,
    onConnect: (client) => client.on('error', ignore).query(settings),
  }).on('error', ignore);
}

/** The adapter only writes the SQL. Its own pool has no error listener, and it hides a failure to make the table. */
class Adapter extends KeyvPostgres {
  override async connect() {
    return async () => [];
  }
}

const keyvOver = (query: Query): Omit<Rows, 'lock'> => keyvRows(Object.assign(new Adapter(), { query }), query);

/** A lock ends silently with its connection. Writes go over that same connection, so they end with it. */
function sessionOn(client: pg.PoolClient): Rows {
  const inTurn = createQueues();
  const query: Query = <Row>(sql: string, values?: readonly unknown[]) =>
    inTurn('query', () =>
      queryOn(client)<Row>(sql, values).catch((error) => {
        // The server did not answer, and whatever came next would wait as long again.
        if (!(error instanceof pg.DatabaseError)) void client.end();
        throw error;
      }),
    );

  let held = 0;
  const session: Rows = {
    ...keyvOver(query),
    async lock(name, work) {
      const heartbeat = held++ === 0 ? setInterval(() => query('SELECT 1').catch(ignore), HEARTBEAT_MS) : undefined;
      try {
        await query(LOCK, [name, SILENCE_MS]).catch(failed);
        return await work(session);
      } finally {
        clearInterval(heartbeat);
        // A connection that may still hold a lock must not go back to the pool.
        await query(UNLOCK, [name, --held > 0 ? SILENCE_MS : 0]).catch(() => void client.end());
      }
    },
  };
  return session;
}

/** A pooler in transaction mode lends one idle session to both clients, and would lend our locks with it. */
async function requireOwnSessions(one: pg.Pool, other: pg.Pool): Promise<void> {
  const sessionOf = async (pool: pg.Pool) => (await pool.query('SELECT pg_backend_pid() AS pid')).rows[0].pid;
  if ((await sessionOf(one)) === (await sessionOf(other))) {
    throw unfit('SHARED_SESSIONS', 'a pooler is sharing sessions between connections, so no lock would hold');
  }
}

/** A running bot always has a connection, as it looks for due tasks more often than its pool lets one go. */
async function requireNoBots(query: Query): Promise<void> {
  const bots = 'SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND application_name = $1';
  if ((await query(bots, [BOT_NAME])).length > 0) throw unfit('IN_USE', 'another freecell-bot is using it');
}

/** It looks first, because a user who may use the table need not be allowed to make one. */
async function requireTable(query: Query, { mustExist }: OpenOptions): Promise<void> {
  const exists = async () => (await query("SELECT 1 WHERE to_regclass('public.keyv') IS NOT NULL")).length > 0;
  if (await exists()) return;
  if (mustExist) throw noTable();
  await query('CREATE TABLE public.keyv (key VARCHAR(255) PRIMARY KEY, value TEXT)').catch(async (error) => {
    // Another process may have been starting at the same moment.
    if (!(await exists())) throw error;
  });
}

export async function openPostgres(url: string, options: OpenOptions = {}): Promise<Database> {
  // Two pools, so that reads never wait behind connections that are waiting for a lock.
  const [readers, lockers] = [createPool(url, 4, options), createPool(url, 12, options)];
  const notices = postgresNotices(url, readers);
  const close = async () => void (await Promise.all([notices.close(), readers.end(), lockers.end()]));
  const query = queryOn(readers);
  try {
    await requireOwnSessions(readers, lockers);
    if (options.upkeep === 'alone') await requireNoBots(query);
    await requireTable(query, options);
  } catch (error) {
    await close();
    throw error;
  }

  const sessions = new WeakMap<pg.PoolClient, Rows>();
  async function lock<T>(name: string, work: (locked: Rows) => Promise<T>): Promise<T> {
    const client = await lockers.connect().catch(failed);
    const session = sessions.get(client) ?? sessionOn(client);
    sessions.set(client, session);
    return session.lock(name, work).finally(() => client.release());
  }

  // Queueing here first keeps a player's quick presses in order, and on one connection at a time.
  const inTurn = createQueues();
  return {
    ...keyvOver(query),
    lock: (name, work) => inTurn(name, () => lock(name, work)),
    query,
    notices,
    // The server's own vacuum and log recycling do this in their time.
    purge: async () => {},
    checkFile: async () => {},
    close,
  };
}
