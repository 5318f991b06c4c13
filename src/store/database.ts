import { randomUUID } from 'node:crypto';
import { Keyv, type KeyvStoreAdapter } from 'keyv';

/** Text by key, and locks by name. */
export interface Rows {
  get(key: string): Promise<string | undefined>;
  set(key: string, text: string): Promise<unknown>;
  /** In one write, however many there are. */
  delete(keys: readonly string[]): Promise<unknown>;
  /** The next batch of keys that begin with `prefix`, in order. It reads the table's index, and is no scan. */
  keys(prefix: string, after?: string): Promise<string[]>;
  /** Runs `work` alone among holders of the name. Writes to the rows it is given fail if the lock has been lost. */
  lock<T>(name: string, work: (locked: Rows) => Promise<T>): Promise<T>;
}

/** Carries word of a change to the other processes that share a database. A notice may be lost. */
export interface Notices {
  send(topic: string): void;
  /** `hear` is called with no topic whenever listening begins, since anything may have been missed. */
  listen(hear: (topic?: string) => void): void;
}

export interface Database extends Rows {
  /** Absent where only one process can use the database. */
  readonly notices?: Notices;
  /** For upkeep only. Rows are in the table `keyv`, with the columns `key` and `value`. */
  query<Row>(sql: string, values?: readonly string[]): Promise<Row[]>;
  /** Clears deleted rows out of the database's log: at once, or as soon as another reader has let go. */
  purge(): Promise<void>;
  /** Rejects if the database's own file is damaged. A server looks after its own. */
  checkFile(): Promise<void>;
  close(): Promise<void>;
}

export interface OpenOptions {
  /** Refuses a database that no bot has used, and leaves it as it was. */
  readonly mustExist?: boolean;
  /** Unsaid, it is opened for a bot. Upkeep either only reads, `beside` any bots, or is refused unless it is `alone`. */
  readonly upkeep?: 'beside' | 'alone';
}

/** Why a database was refused, where its driver saw nothing wrong. */
export type Unfit =
  | 'NO_TABLE'
  | 'NO_RECORDS'
  | 'HAS_RECORDS'
  | 'EMPTY_FILE'
  | 'IN_USE'
  | 'SQLITE_CORRUPT'
  | 'SHARED_SESSIONS'
  | 'HALF_COPIED'
  | 'NEWER_FORMAT'
  | 'NOT_UPGRADED';

export const unfit = (code: Unfit, message: string): Error => Object.assign(new Error(message), { code });
export const noTable = (): Error => unfit('NO_TABLE', 'it holds no FreeCell data');

export const KEYS_A_BATCH = 200;
export const PROBE_KEY = 'probe';
/** As long as a busy player's record, since a nearly full disk still takes short ones. */
const PROBE_TEXT = ' '.repeat(16_000);

/** Takes a lock and writes, as a move does, and leaves nothing behind. */
export function probeWriting(rows: Rows): Promise<unknown> {
  // Each process has a lock of its own, so that one which is frozen makes no other look unwell.
  return rows.lock(`${PROBE_KEY}:${randomUUID()}`, async (locked) => {
    await locked.set(PROBE_KEY, PROBE_TEXT);
    return locked.delete([PROBE_KEY]);
  });
}

type Query = <Row>(sql: string, values: string[]) => Promise<Row[]>;

/**
 * A prefix is a stem and a colon, and the stem ends in a digit or a small letter before z. So do the bounds, because
 * some of PostgreSQL's collations pass over punctuation.
 */
async function keysUnder(query: Query, prefix: string, after?: string): Promise<string[]> {
  const stem = prefix.slice(0, -1);
  const beyond = stem.slice(0, -1) + (Number.parseInt(stem.slice(-1), 36) + 1).toString(36);
  const rows = await query<{ key: string }>(
    `SELECT key FROM keyv WHERE key > $1 AND key < $2 AND key LIKE $3 ORDER BY key LIMIT ${KEYS_A_BATCH}`,
    [after ?? stem, beyond, `${prefix}%`],
  );
  return rows.map(({ key }) => key);
}

export class DatabaseFailure extends Error {
  override readonly name = 'DatabaseFailure';
}

export function failed(cause: Error): never {
  // A refused connection to a name with two addresses has a code but no message.
  throw new DatabaseFailure(cause.message || (cause as NodeJS.ErrnoException).code, { cause });
}

/** Keyv, set up so that neither a failure nor a damaged row can pass for a missing one. */
export function keyvRows(store: KeyvStoreAdapter, query: Query): Omit<Rows, 'lock'> {
  const get = store.get.bind(store);
  // Keyv takes a NULL or a blob for no row.
  store.get = <Value>(key: string) => get(key).then((value) => (value === undefined ? value : String(value)) as Value);
  const keyv = new Keyv<string>({
    store,
    throwOnErrors: true,
    useKeyPrefix: false,
    serialize: ({ value }) => value as string,
    deserialize: <Value>(text: string) => ({ value: text as Value }),
  });
  // Each failure also rejects the call that met it, which is where it is dealt with.
  keyv.on('error', () => {});
  return {
    get: (key) => keyv.get(key).catch(failed),
    set: (key, text) => keyv.set(key, text).catch(failed),
    delete: (keys) =>
      query(`DELETE FROM keyv WHERE key IN (${keys.map((_, at) => `$${at + 1}`)})`, [...keys]).catch(failed),
    keys: (prefix, after) => keysUnder(query, prefix, after).catch(failed),
  };
}
