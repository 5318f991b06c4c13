import { LRUCache } from 'lru-cache';
import type { Database } from './database.ts';

type Access = Pick<Database, 'get' | 'set' | 'delete' | 'keys' | 'query'>;

/**
 * Answers a read from the row's last write, which saves a move one of its two queries. It is only for a database that no
 * other process can write to.
 */
export function rememberingWrites(rows: Access): Access {
  const written = new LRUCache<string, string>({ maxSize: 4_000_000, sizeCalculation: (text) => text.length + 1 });
  return {
    keys: rows.keys,
    get: async (key) => written.get(key) ?? rows.get(key),
    // A write that fails may still have taken effect.
    async set(key, text) {
      await rows.set(key, text).finally(() => written.delete(key));
      written.set(key, text);
    },
    delete: (keys) =>
      rows.delete(keys).finally(() => {
        for (const key of keys) written.delete(key);
      }),
    query: <Row>(sql: string, values?: readonly string[]) =>
      rows.query<Row>(sql, values).finally(() => written.clear()),
  };
}
