import { KEYS_A_BATCH, type Rows } from './database.ts';
import { createQueues, type Queues } from './queues.ts';
import { decode, encode, isDamage, type RecordKind } from './record.ts';

/** Where a record is kept, and what stands for it until it is first written. */
export interface RecordKey<T, Initial = T> {
  readonly key: string;
  readonly kind: RecordKind<T>;
  readonly initial: Initial;
}

/** The text of a row whose key says all that it has to say, and which therefore cannot be damaged. */
const FLAG = '{"version":1,"data":null}';

const oneAtATime = (rows: Rows, inTurn: Queues): Rows => ({
  get: (key) => inTurn('rows', () => rows.get(key)),
  keys: (prefix, after) => inTurn('rows', () => rows.keys(prefix, after)),
  set: (key, text) => inTurn('rows', () => rows.set(key, text)),
  delete: (keys) => inTurn('rows', () => rows.delete(keys)),
  lock: (name, work) => rows.lock(name, (locked) => work(oneAtATime(locked, inTurn))),
});

/** Checked records. Writing one needs a lock. */
export class Store {
  protected readonly rows: Rows;

  constructor(rows: Rows) {
    this.rows = rows;
  }

  /** For work that nobody is waiting on. It makes one query at a time, which is all that a move can wait behind. */
  inBackground(): Store {
    return new Store(oneAtATime(this.rows, createQueues()));
  }

  async read<T, Initial>({ key, kind, initial }: RecordKey<T, Initial>): Promise<T | Initial> {
    const text = await this.rows.get(key);
    return text === undefined ? initial : decode(kind, key, text);
  }

  /** For what can do without a record that is damaged. */
  readOrDefault<T, Initial>(record: RecordKey<T, Initial>): Promise<T | Initial> {
    return this.read(record).catch((error) => (isDamage(error) ? record.initial : Promise.reject(error)));
  }

  /** A row as it is stored, whole or not. */
  text(key: string): Promise<string | undefined> {
    return this.rows.get(key);
  }

  /** In order, a batch at a time. */
  async *keys(prefix: string): AsyncGenerator<string[]> {
    for (
      let batch = await this.rows.keys(prefix);
      batch.length > 0;
      batch = await this.rows.keys(prefix, batch.at(-1))
    ) {
      yield batch;
      if (batch.length < KEYS_A_BATCH) return;
    }
  }

  async hasFlag(key: string): Promise<boolean> {
    return (await this.rows.get(key)) !== undefined;
  }

  async deleteUnder(prefix: string): Promise<void> {
    for await (const keys of this.keys(prefix)) await this.delete(...keys);
  }

  async flag(key: string): Promise<void> {
    if (!(await this.hasFlag(key))) await this.rows.set(key, FLAG);
  }

  async delete(...keys: string[]): Promise<void> {
    await this.rows.delete(keys);
  }

  /** To avoid deadlock, take players' locks first, in the order of their ids, and then one other at a time. */
  lock<T>({ key }: { key: string }, work: (locked: LockedStore) => Promise<T>): Promise<T> {
    return this.rows.lock(key, (rows) => work(new LockedStore(rows)));
  }

  /** Changes a record under its own lock. Returning the record as it came writes nothing. */
  update<T>(record: RecordKey<T>, change: (data: T) => T): Promise<T> {
    return this.lock(record, (locked) => locked.amend(record, change));
  }
}

export class LockedStore extends Store {
  async write<T>({ key, kind }: RecordKey<T, unknown>, data: T): Promise<void> {
    await this.rows.set(key, encode(kind, key, data));
  }

  /** As `update`, for a record that the lock already held guards. One that is left empty is deleted. */
  async amend<T>(record: RecordKey<T>, change: (data: T) => T): Promise<T> {
    const before = await this.read(record);
    const after = change(before);
    const isEmpty = after === record.initial || (Array.isArray(after) && after.length === 0);
    if (after !== before) await (isEmpty ? this.delete(record.key) : this.write(record, after));
    return after;
  }

  /** For a damaged row, which cannot be decoded. */
  async editText(key: string, edit: (text: string) => string): Promise<void> {
    const text = await this.rows.get(key);
    const edited = text && edit(text);
    if (edited !== undefined && edited !== text) await this.rows.set(key, edited);
  }
}
