import { promisify } from 'node:util';
import sqlite3, { type Statement } from 'sqlite3';
import { createQueues } from './queues.ts';

export interface Connection {
  query<Row>(sql: string, ...values: unknown[]): Promise<Row[]>;
  /** Makes the pending queries fail. */
  interrupt(): void;
  /** Finishes the pending queries first. */
  close(): Promise<void>;
}

/** What `start` makes, once it has called back to say that it is ready. */
function whenReady<T>(start: (done: (error: Error | null) => void) => T): Promise<T> {
  return new Promise((resolve, reject) => {
    const made = start((error) => (error ? reject(error) : resolve(made)));
  });
}

// Made once, because promisifying is slow enough to show in the cost of a move.
const allRows = promisify<unknown[], unknown[]>(sqlite3.Statement.prototype.all);
const finalize = (statement: Statement): Promise<unknown> => promisify(statement.finalize).call(statement);

/**
 * Statements are kept for reuse, because preparing one is a second trip to the thread pool and back, and each trip can
 * wait behind someone's picture.
 */
export async function connect(path: string, busyTimeoutMs: number): Promise<Connection> {
  const database = await whenReady((done) => new sqlite3.Database(path, done));
  database.configure('busyTimeout', busyTimeoutMs);
  const idle = new Map<string, Statement[]>();
  const pending = new Set<Promise<unknown>>();
  const inTurn = createQueues();

  async function run<Row>(sql: string, values: unknown[]): Promise<Row[]> {
    const statement = idle.get(sql)?.pop() ?? (await whenReady((done) => database.prepare(sql, done)));
    try {
      const rows = (await allRows.call(statement, values)) as Row[];
      idle.set(sql, [...(idle.get(sql) ?? []), statement]);
      return rows;
    } catch (error) {
      await finalize(statement);
      throw error;
    }
  }

  return {
    query<Row>(sql: string, ...values: unknown[]) {
      // Writes take turns. One that gave up on a locked file stays open until it is finalized, and would then roll
      // back any that had succeeded in the meantime.
      const rows = sql.startsWith('SELECT') ? run<Row>(sql, values) : inTurn('write', () => run<Row>(sql, values));
      pending.add(rows);
      return rows.finally(() => pending.delete(rows));
    },
    interrupt: () => database.interrupt(),
    async close() {
      while (pending.size > 0) await Promise.allSettled(pending);
      const statements = [...idle.values()].flat();
      idle.clear();
      await Promise.all(statements.map(finalize));
      await promisify(database.close).call(database);
    },
  };
}
