// Runs the tasks that have fallen due.

import { contestKey, TRIED_PREFIX, unfinishedPrefix } from '../store/keys.ts';
import { dropTask, dueTasks, type Task } from '../store/tasks.ts';
import { redrawCard } from './contests/cards.ts';
import { postToday, redrawPost } from './contests/daily-post.ts';
import { correctFinishes, tellFinishes } from './contests/finishes.ts';
import { deleteIfStillLeft } from './contests/membership.ts';
import { sendReminder } from './contests/reminders.ts';
import { type App, isRetryDue, retryLater } from './core/app.ts';
import { expireSessions } from './play/live-sessions.ts';
import { readContest, whenSaved } from './services/contest-records.ts';
import { withPlayer } from './services/player-lock.ts';

/** Enough to keep up with Discord's rate limit when each post takes half a second. */
const AT_ONCE = 20;

const nameOf = ({ kind, owner, contest }: Task): string => [kind, owner, contest].join();

/** Brings up to date all that the bot has posted about a contest. One message that fails holds up no other. */
async function redrawContest(app: App, id: string): Promise<void> {
  await whenSaved(app.store, contestKey(id));
  const contest = await readContest(app.store, id);
  if (!contest) return;
  const { format, venue } = contest;
  const card = format.kind === 'daily' ? redrawPost(app, venue, format.day) : redrawCard(app, contest);
  await card.finally(() => tellFinishes(app, contest));
}

const JOBS: Record<Exclude<Task['kind'], 'player'>, (app: App, task: Task) => Promise<void>> = {
  post: (app, { owner }) => postToday(app, owner),
  remind: (app, { owner }) => sendReminder(app, owner),
  card: (app, { contest = '' }) => redrawContest(app, contest),
  correctFinishes: (app, { contest = '' }) => correctFinishes(app, contest),
  deleteServer: (app, { owner }) => deleteIfStillLeft(app, owner),
  expireSessions: (app, { owner }) => expireSessions(app, owner),
  expireTry: ({ store }, { owner }) => store.delete(TRIED_PREFIX + owner),
  expireDay: ({ store }, { owner }) => store.deleteUnder(unfinishedPrefix(Number(owner))),
};

/** Those that any process may run. The others belong to a venue. */
const SHARED: readonly Task['kind'][] = ['player', 'expireTry', 'expireDay', 'expireSessions'];

async function runTask(app: App, task: Task, begun: Map<string, Promise<void>>): Promise<void> {
  const { kind, owner } = task;
  if (kind === 'player') {
    // Taking the lock applies their updates. The task is dropped under that lock, or a new finish could lose its own.
    return withPlayer(app, { id: owner }, async ({ player, store }) => {
      if (player.pendingUpdates.length === 0) await dropTask(store, task);
    });
  }
  // Redraws pile up during an outage, and one edit serves for them all.
  const work = begun.get(nameOf(task)) ?? JOBS[kind](app, task);
  begun.set(nameOf(task), work);
  await work;
  await dropTask(app.store, task);
  app.retries.delete(nameOf(task));
}

/** A task that fails stays, and is tried again a little later. */
export async function runDueTasks(foreground: App): Promise<void> {
  const app = { ...foreground, store: foreground.store.inBackground() };
  const due = dueTasks(app.store, app.now());
  const begun = new Map<string, Promise<void>>();
  const settling: Promise<void>[] = [];
  async function takeTurns(): Promise<void> {
    for await (const task of due) {
      if (app.stopping?.aborted) return;
      const name = nameOf(task);
      const isOurs = SHARED.includes(task.kind) || app.channels.serves(task.owner);
      if (!isOurs || !isRetryDue(app, name)) continue;
      // Players' tasks come first. A win that is still pending may change the result that a card announces.
      if (task.contest) await Promise.all(settling);
      const running = runTask(app, task, begun).catch((err) => {
        // Tasks that shared one try count as one failure.
        if (isRetryDue(app, name)) retryLater(app, name);
        app.log.warn({ err, task: task.kind }, 'A task failed, and will be tried again');
      });
      if (task.kind === 'player') settling.push(running);
      await running;
    }
  }
  const outcomes = await Promise.allSettled(Array.from({ length: AT_ONCE }, takeTurns));
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
}
