import { dailyId } from '../../contests/contest.ts';
import { type Block, type Delivery, postingOf } from '../../contests/posting.ts';
import { endOfDay, isPosting, postFor, type Server, todayAt, withPost } from '../../contests/server.ts';
import { noteDayTurn } from '../../store/daily-secrecy.ts';
import { contestKey, remindersKey, serverKey } from '../../store/keys.ts';
import { addTask } from '../../store/tasks.ts';
import type { App } from '../core/app.ts';
import type { Post } from '../core/channels.ts';
import { queueRedraw, readServer, whenSaved } from '../services/contest-records.ts';
import { PROGRESS_EVERY_MS } from './contest-summary.ts';
import { dailyOf } from './daily.ts';
import { bookReminder } from './reminders.ts';
import { editPost, sendOnce } from './sending.ts';
// The one card a day that the bot posts on each server that has set it up.

/** Work on one server's posts takes turns. */
export const inPostTurn = <T>(app: App, id: string, work: () => Promise<T>): Promise<T> =>
  app.inTurn(`post:${id}`, work);

/** A damaged record is started afresh, which only a set-up can meet: a damaged one has no schedule to act on. */
export function changeServer(app: App, id: string, change: (server: Server) => Server): Promise<void> {
  const record = serverKey(id);
  return app.store.lock(record, async (store) => store.write(record, change(await store.readOrDefault(record))));
}

/** The same for every try at one day's post. `after` is a post that this one is meant to follow. */
export const postName = (id: string, channel: string, day: number, after?: string): string =>
  [id, channel, day, after].join();

export async function dailyPost(app: App, id: string, server: Server, day: number): Promise<Post & { kind: 'daily' }> {
  const { language = server.schedule?.locale } = server;
  return { kind: 'daily', view: await dailyOf(app, id, server, day), role: server.schedule?.role, language };
}

/** Books what a server's day needs: its reminder, and the next day's post. */
export async function bookDay(app: App, id: string, server: Server, day: number): Promise<void> {
  await noteDayTurn(app.store, server, day);
  await addTask(app.store, { dueAt: endOfDay(server, day), kind: 'post', owner: id });
  if ((await app.store.readOrDefault(remindersKey(id))).players.length > 0) await bookReminder(app, id, server, day);
}

const stopPosting = (app: App, id: string, why: Block) =>
  changeServer(app, id, (server) => ({ ...server, stopped: { why, told: false } }));

/** Makes today's post, unless it has been made. However late this runs, it never posts for an earlier day. */
export function postToday(app: App, id: string): Promise<void> {
  return inPostTurn(app, id, async () => {
    const server = await app.store.read(serverKey(id));
    if (!server.schedule) return;
    const day = todayAt(server, app.now());
    await bookDay(app, id, server, day);
    const earlier = postFor(server, day);
    if (!isPosting(server) || earlier?.state === 'sent') return;

    const { channel } = server.schedule;
    const noteMissed = () => changeServer(app, id, (kept) => ({ ...kept, missedDay: day }));
    const save = (delivery?: Delivery) =>
      changeServer(app, id, (kept) => {
        const isMadeUp = delivery?.message && kept.missedDay === day;
        return withPost(isMadeUp ? { ...kept, missedDay: undefined } : kept, day, delivery);
      });
    const post = await dailyPost(app, id, server, day);
    const sent = await sendOnce(app, { channel, post, name: postName(id, channel, day), earlier, save }).catch(
      async (error) => {
        if (server.missedDay !== day) await noteMissed();
        throw error;
      },
    );
    if (!sent.ok) await (sent.refusal === 'cannotTell' ? noteMissed() : stopPosting(app, id, sent.refusal));
  });
}

export function redrawPost(app: App, id: string, day: number): Promise<void> {
  return inPostTurn(app, id, async () => {
    await whenSaved(app.store, serverKey(id));
    const server = await readServer(app.store, id);
    const sent = postFor(server, day);
    const posting = postingOf(sent);
    if (!sent || !posting || !isPosting(server)) return;
    await whenSaved(app.store, contestKey(dailyId(id, day - 1)));
    const post = await dailyPost(app, id, server, day);
    if (post.view.server?.playing.length)
      await queueRedraw(app, { id: dailyId(id, day), venue: id }, PROGRESS_EVERY_MS);

    const edited = await editPost(app, posting, post);
    if (edited.ok) return;
    // An older card may be in a channel that the posts have since left.
    if (edited.refusal !== 'messageGone' && posting.channel === server.schedule?.channel)
      return stopPosting(app, id, edited.refusal);
    await changeServer(app, id, (kept) => withPost(kept, day, { ...sent, message: undefined }));
  });
}
