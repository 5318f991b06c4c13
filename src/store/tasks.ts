// Work that must be done at some time even if nobody presses anything. Each task is a row whose key says it all, so no
// row is shared, asking twice is the same as once, and those that are due come first in the table's index.
import type { Store } from './store.ts';

const PREFIX = 'task:';
const TIME_DIGITS = 14;

/**
 * - `player`: apply the pending updates of the player `owner`, or finish deleting them.
 * - `post`, `remind`: make the daily post of the server `owner`, or send its reminder.
 * - `card`: bring up to date all that the bot has said of a contest at `owner`.
 * - `correctFinishes`: edit the messages of wins in a contest at `owner`, from which a player has been taken out.
 * - `deleteServer`: delete the records of the server `owner`, if the bot is still gone from it.
 * - `expireTry`, `expireDay`: delete a forgotten player's used try, or the flags that keep a day's deal secret.
 * - `expireSessions`: delete the expired links and sessions of the player `owner`.
 */
const TASK_KINDS = [
  'player',
  'post',
  'remind',
  'card',
  'correctFinishes',
  'deleteServer',
  'expireTry',
  'expireDay',
  'expireSessions',
] as const;

export interface Task {
  readonly dueAt: number;
  readonly kind: (typeof TASK_KINDS)[number];
  readonly owner: string;
  readonly contest?: string;
}

export const playerTask = (playerId: string): Task => ({ dueAt: 0, kind: 'player', owner: playerId });

export const taskKey = ({ dueAt, kind, owner, contest = '' }: Task): string =>
  PREFIX + [String(dueAt).padStart(TIME_DIGITS, '0'), kind, owner, contest].join(':');

function parseKey(key: string): Task[] {
  const [, dueAt, name, owner = '', contest] = key.split(':');
  const kind = TASK_KINDS.find((known) => known === name);
  return kind ? [{ dueAt: Number(dueAt), kind, owner, contest: contest || undefined }] : [];
}

export const addTask = (store: Store, task: Task): Promise<void> => store.flag(taskKey(task));
export const dropTask = (store: Store, task: Task): Promise<void> => store.delete(taskKey(task));

/** Oldest first. */
export async function* dueTasks(store: Store, now: number): AsyncGenerator<Task> {
  for await (const keys of store.keys(PREFIX)) {
    for (const task of keys.flatMap(parseKey)) {
      if (task.dueAt > now) return;
      yield task;
    }
  }
}
