import { randomUUID } from 'node:crypto';
import pg from 'pg';
import type { Notices } from './database.ts';

const CHANNEL = 'freecell_changes';
const RECONNECT_MS = 1000;

/** LISTEN needs a connection of its own, which is made only once something listens. */
export function postgresNotices(connectionString: string, pool: pg.Pool): Notices & { close(): Promise<void> } {
  const sender = `${randomUUID()} `;
  let listener: pg.Client | undefined;
  let isClosed = false;

  function listen(hear: (topic?: string) => void): void {
    if (isClosed) return;
    const client = new pg.Client({ connectionString, keepAlive: true });
    listener = client;
    client.on('notification', ({ payload = '' }) => payload.startsWith(sender) || hear(payload.slice(sender.length)));
    client.on('error', () => void client.end());
    client.once('end', () => setTimeout(listen, RECONNECT_MS, hear).unref());
    client
      .connect()
      .then(() => client.query(`LISTEN ${CHANNEL}`))
      .then(
        () => hear(),
        () => client.end(),
      );
  }

  return {
    listen,
    // A failure here also fails the next write, which is where it is reported.
    send: (topic) => void pool.query('SELECT pg_notify($1, $2)', [CHANNEL, sender + topic]).catch(() => {}),
    async close() {
      isClosed = true;
      await listener?.end();
    },
  };
}
