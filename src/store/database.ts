import { Keyv, type KeyvStoreAdapter } from 'keyv';

/** Text by key, and locks by name. */
export interface Rows {
  get(key: string): Promise<string | undefined>;
  set(key: string, text: string): Promise<unknown>;
  delete(key: string): Promise<unknown>;
  /** Runs `work` alone among holders of the name. Writes to the rows it is given fail if the lock has been lost. */
  lock<T>(name: string, work: (locked: Rows) => Promise<T>): Promise<T>;
}

export interface Database extends Rows {
  /** For upkeep only. Rows are in the table `keyv`, with the columns `key` and `value`. */
  query<Row>(sql: string, values?: readonly string[]): Promise<Row[]>;
  close(): Promise<void>;
}

export class DatabaseFailure extends Error {
  override readonly name = 'DatabaseFailure';
}

export function failed(cause: Error): never {
  // A refused connection to a name with two addresses has a code but no message.
  throw new DatabaseFailure(cause.message || (cause as NodeJS.ErrnoException).code, { cause });
}

/** Keyv, set up so that neither a failure nor a damaged row can pass for a missing one. */
export function keyvRows(store: KeyvStoreAdapter): Omit<Rows, 'lock'> {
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
    delete: (key) => keyv.delete(key).catch(failed),
  };
}
