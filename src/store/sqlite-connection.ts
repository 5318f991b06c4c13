import { promisify } from 'node:util';
import sqlite3, { type Statement } from 'sqlite3';
import { createQueues } from './queues.ts';

export interface Connection {
  query<Row>(sql: string, ...values: unknown[]): Promise<Row[]>;
  /** Finishes the queries in hand first. */
  close(): Promise<void>;
}

/** What `start` makes, once it has called back to say that it is ready. */
function whenReady<T>(start: (done: (error: Error | null) => void) => T): Promise<T> {
  return new Promise((resolve, reject) => {
    const made = start((error) => (error ? reject(error) : resolve(made)));
  });
}

/**
 * Statements are kept, because preparing one is a second trip to the thread pool and back, and each trip can wait
 * behind someone's picture. They run one at a time, because a write that gave up on a locked file stays open until it
 * is finalized, and then rolls back whatever was written in the meantime.
 */
export async function connect(path: string, busyTimeoutMs: number): Promise<Connection> {
  const database = await whenReady((done) => new sqlite3.Database(path, done));
  database.configure('busyTimeout', busyTimeoutMs);
  const statements = new Map<string, Statement>();
  const inTurn = createQueues();

  async function drop(sql: string, statement: Statement): Promise<void> {
    statements.delete(sql);
    await promisify(statement.finalize).call(statement);
  }

  async function run<Row>(sql: string, values: unknown[]): Promise<Row[]> {
    const statement = statements.get(sql) ?? (await whenReady((done) => database.prepare(sql, done)));
    statements.set(sql, statement);
    try {
      return await promisify<unknown[], Row[]>(statement.all).call(statement, values);
    } catch (error) {
      await drop(sql, statement);
      throw error;
    }
  }

  async function close(): Promise<void> {
    for (const [sql, statement] of statements) await drop(sql, statement);
    await promisify(database.close).call(database);
  }

  return {
    query: (sql, ...values) => inTurn(path, () => run(sql, values)),
    close: () => inTurn(path, close),
  };
}
