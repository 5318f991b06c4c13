import { z } from 'zod';
import type { Rows } from './database.ts';

export const FORMAT_VERSION = 1;

/** Where a record is kept, how it is checked, and what stands for it until it is first written. */
export interface Slot<T> {
  readonly key: string;
  readonly schema: z.ZodType<T>;
  readonly initial: T;
}

export class UnreadableRecord extends Error {
  override readonly name = 'UnreadableRecord';
  readonly isNewer: boolean;

  constructor(key: string, problem: string, isNewer = false) {
    super(`The record ${key} ${problem}`);
    this.isNewer = isNewer;
  }
}

const envelope = z.object({ version: z.int().positive(), data: z.unknown() });

function decode<T>({ key, schema }: Slot<T>, text: string): T {
  try {
    const { version, data } = envelope.parse(JSON.parse(text));
    if (version > FORMAT_VERSION) throw new UnreadableRecord(key, `has the newer format ${version}`, true);
    return schema.parse(data);
  } catch (error) {
    if (error instanceof UnreadableRecord) throw error;
    throw new UnreadableRecord(key, `is damaged: ${error instanceof z.ZodError ? z.prettifyError(error) : 'not JSON'}`);
  }
}

/** Checked records. Writing needs a lock. */
export class Store {
  protected readonly rows: Rows;

  constructor(rows: Rows) {
    this.rows = rows;
  }

  async read<T>(slot: Slot<T>): Promise<T> {
    const text = await this.rows.get(slot.key);
    return text === undefined ? slot.initial : decode(slot, text);
  }

  /** To avoid deadlock, take players' locks first, in the order of their ids, and then one other at a time. */
  lock<T>({ key }: { key: string }, work: (locked: LockedStore) => Promise<T>): Promise<T> {
    return this.rows.lock(key, (rows) => work(new LockedStore(rows)));
  }

  /** Changes a record under its own lock. Returning the record as it came writes nothing. */
  update<T>(slot: Slot<T>, change: (record: T) => T): Promise<{ before: T; after: T }> {
    return this.lock(slot, async (locked) => {
      const before = await locked.read(slot);
      const after = change(before);
      if (after !== before) await locked.write(slot, after);
      return { before, after };
    });
  }
}

export class LockedStore extends Store {
  async write<T>({ key }: Slot<T>, data: T): Promise<void> {
    await this.rows.set(key, JSON.stringify({ version: FORMAT_VERSION, data }));
  }

  async delete({ key }: { key: string }): Promise<void> {
    await this.rows.delete(key);
  }
}
