import type { Database, Rows } from '../database.ts';

/** Both databases read a JSON object this way, so one statement serves for any number of rows. */
const READ = `SELECT key, COALESCE(CAST(value AS TEXT), '') AS value FROM keyv
  WHERE key IN (SELECT key FROM json_each($1))`;
const WRITE_IF = `INSERT INTO keyv (key, value) SELECT key, value ->> 0 FROM json_each($1)
  WHERE EXISTS (SELECT 1 FROM keyv AS guard WHERE guard.key = $2 AND guard.value = $3)
  ON CONFLICT (key) DO UPDATE SET value = excluded.value`;

/** Rows whose changes are held in memory, to be saved in one write. Its user must be alone in the database. */
export class Batch implements Rows {
  readonly #database: Database;
  readonly #read = new Map<string, string | undefined>();
  /** Without a text, the row is deleted. */
  readonly #changed = new Map<string, string | undefined>();
  /** How many characters have been read and written. */
  size = 0;

  constructor(database: Database) {
    this.#database = database;
  }

  async get(key: string): Promise<string | undefined> {
    if (this.#changed.has(key)) return this.#changed.get(key);
    if (!this.#read.has(key)) this.#remember(key, await this.#database.get(key));
    return this.#read.get(key);
  }

  #remember(key: string, text: string | undefined): void {
    this.#read.set(key, text);
    this.size += text?.length ?? 0;
  }

  async set(key: string, text: string): Promise<void> {
    this.#changed.set(key, text);
    this.size += text.length;
  }

  async delete(keys: readonly string[]): Promise<void> {
    for (const key of keys) this.#changed.set(key, undefined);
  }

  /** Lists saved rows only, and reads them ahead. */
  async keys(prefix: string, after?: string): Promise<string[]> {
    const keys = await this.#database.keys(prefix, after);
    if (keys.length === 0) return keys;
    const wanted = JSON.stringify(Object.fromEntries(keys.map((key) => [key, 0])));
    for (const { key, value } of await this.#database.query<{ key: string; value: string }>(READ, [wanted])) {
      this.#remember(key, value);
    }
    return keys;
  }

  lock<T>(_name: string, work: (locked: Rows) => Promise<T>): Promise<T> {
    return work(this);
  }

  /** The rows to delete once the rest is saved. */
  get deleted(): string[] {
    return [...this.#changed].flatMap(([key, text]) => (text === undefined ? key : []));
  }

  /** Saves every written row or none, and none unless the row `guard` still holds the text `expected`. */
  async save(guard: string, expected: string): Promise<void> {
    const written = [...this.#changed].flatMap(([key, text]) => (text === undefined ? [] : [[key, [text]]]));
    await this.#database.query(WRITE_IF, [JSON.stringify(Object.fromEntries(written)), guard, expected]);
  }
}
