// Changing a player's links to the live table and their sessions, with the task that deletes them when they expire.

import { DAY_MS, MINUTE_MS } from '../../game/calendar.ts';
import { sessionsKey } from '../../store/keys.ts';
import { expiryTasks, type LiveToken } from '../../store/live-sessions.ts';
import { addTask, dropTask, dueTasks, taskKey } from '../../store/tasks.ts';
import type { Records } from '../core/app.ts';

export const LINK_MS = 10 * MINUTE_MS;
export const SESSION_MS = DAY_MS;

export type TokenChange = (tokens: readonly LiveToken[]) => readonly LiveToken[];

/** Those that have expired are dropped first. */
export function updateTokens(app: Records, playerId: string, change: TokenChange): Promise<void> {
  const record = sessionsKey(playerId);
  return app.store.lock(record, async (store) => {
    const before = await store.readOrDefault(record);
    const after = change(before.filter(({ expiresAt }) => app.now() < expiresAt));
    const [[oldTask], [newTask]] = [expiryTasks(playerId, before), expiryTasks(playerId, after)];
    if (newTask) await addTask(store, newTask);
    await (after.length > 0 ? store.write(record, after) : store.delete(record.key));
    if (oldTask && taskKey(oldTask) !== (newTask && taskKey(newTask))) await dropTask(store, oldTask);
  });
}

/**
 * Deletes a player's own, and others' unused links to watch them. Whoever holds a link has a task that is soon due. It
 * goes by tasks and by rows' text, because a damaged row cannot say which task is its own or whom it names.
 */
export async function deleteTokensNaming(app: Records, playerId: string): Promise<void> {
  await updateTokens(app, playerId, () => []);
  const isToWatchThem = ({ watched }: LiveToken) => watched?.owner === playerId;
  for await (const task of dueTasks(app.store, app.now() + SESSION_MS)) {
    const { kind, owner, dueAt } = task;
    if (kind !== 'expireSessions') continue;
    if (owner === playerId) await dropTask(app.store, task);
    if (dueAt > app.now() + LINK_MS || !(await app.store.text(sessionsKey(owner).key))?.includes(playerId)) continue;
    await updateTokens(app, owner, (tokens) => tokens.filter((token) => !isToWatchThem(token)));
  }
}
