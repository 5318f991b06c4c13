import { DAY_MS } from '../../game/calendar.ts';
import { JOINED_PREFIX, serverKey } from '../../store/keys.ts';
import { addTask } from '../../store/tasks.ts';
import type { App } from '../core/app.ts';
import { readServer } from '../services/contest-records.ts';
import { deleteServer } from '../services/delete-server.ts';
import { changeServer } from './daily-post.ts';

// The bot joining and leaving servers. A server's records are deleted some time after it has left.

const KEPT_AFTER_LEAVING_MS = 30 * DAY_MS;

/** Joinings, removals and deletions are dealt with in the order in which they came. */
export const inMembershipTurn = (app: App, work: () => Promise<void>): Promise<void> => app.inTurn('servers', work);

export async function serverJoined({ store }: App, id: string): Promise<void> {
  if (await store.hasFlag(JOINED_PREFIX + id)) return;
  await store.update(serverKey(id), (server) => (server.leftAt ? { ...server, leftAt: undefined } : server));
  await store.flag(JOINED_PREFIX + id);
}

export async function serverLeft(app: App, id: string): Promise<void> {
  const leftAt = app.now();
  await addTask(app.store, { dueAt: leftAt + KEPT_AFTER_LEAVING_MS, kind: 'deleteServer', owner: id });
  await changeServer(app, id, (server) => ({ ...server, leftAt }));
  await app.store.delete(JOINED_PREFIX + id);
  // So that the next visitor there reads the record, and finds that it is to be kept.
  app.serverLanguages.delete(id);
}

/** Catches up with removals that came while the bot was stopped. */
export async function noticeRemovals(app: App, hasLeft: (id: string) => boolean): Promise<void> {
  for await (const keys of app.store.keys(JOINED_PREFIX)) {
    for (const id of keys.map((key) => key.slice(JOINED_PREFIX.length)).filter(hasLeft)) await serverLeft(app, id);
  }
}

export function deleteIfStillLeft(app: App, id: string): Promise<void> {
  return inMembershipTurn(app, async () => {
    const { leftAt } = await readServer(app.store, id);
    if (leftAt && app.now() >= leftAt + KEPT_AFTER_LEAVING_MS) await deleteServer(app, id);
  });
}
