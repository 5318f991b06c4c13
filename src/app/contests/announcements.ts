import type { Contest } from '../../contests/contest.ts';
import type { Block, Delivery } from '../../contests/posting.ts';
import { isUnannounced, needsResultPlace } from '../../contests/standings.ts';
import { ok, type Result, refuse } from '../../engine/result.ts';
import { MINUTE_MS } from '../../game/calendar.ts';
import { channelKey } from '../../store/keys.ts';
import { addTask } from '../../store/tasks.ts';
import type { App, Visitor } from '../core/app.ts';
import type { Post } from '../core/channels.ts';
import type { CardView } from '../core/views.ts';
import { queueRedraws, readContest, updateContest } from '../services/contest-records.ts';
import { cardViewOf } from './contest-summary.ts';
import { sendOnce } from './sending.ts';

// Announcing the result of a duel or a tournament, once.

/** One win can decide many duels on its deal. A channel hears one of those results in this time. */
const RESULT_GAP_MS = 10 * MINUTE_MS;

/** Takes the channel's next turn for a result, or gives the time at which one will be free. */
async function takeTurn(
  app: App,
  { id, venue, deals: [deal = 1] }: Contest,
  channel: string,
): Promise<number | undefined> {
  const record = channelKey(venue, channel);
  return app.store.lock(record, async (store) => {
    const news = await store.readOrDefault(record);
    const results = news.results.filter(({ at, contest }) => contest !== id && app.now() < at + RESULT_GAP_MS);
    const latest = results.find((result) => result.deal === deal);
    if (latest) return latest.at + RESULT_GAP_MS;
    await store.write(record, { ...news, results: [...results, { contest: id, deal, at: app.now() }] });
    return undefined;
  });
}

const saveAnnouncement = (app: App, id: string, announcement: Delivery | undefined) =>
  updateContest(app, id, (contest) => ({ ...contest, announcement }));

export async function postResult(
  app: App,
  contest: Contest,
  channel: string,
  post: Post,
): Promise<Result<void, Block>> {
  const { id, venue, announcement: earlier } = contest;
  if (!isUnannounced(contest, app.now())) return ok(undefined);
  const dueAt = earlier ? undefined : await takeTurn(app, contest, channel);
  if (dueAt) return ok(await addTask(app.store, { dueAt, kind: 'card', owner: venue, contest: id }));
  const sent = await sendOnce(app, {
    channel,
    post,
    name: id,
    earlier,
    save: (delivery) => saveAnnouncement(app, id, delivery),
  });
  return sent.ok || sent.refusal === 'cannotTell' ? ok(undefined) : refuse(sent.refusal);
}

const isDueAt = (app: App, { venue }: Visitor, contest: Contest): boolean =>
  contest.venue === venue && needsResultPlace(contest, app.now());

/** Has the bot post a result where the visitor is, if it knows of nowhere better. */
export async function announceInChannel(from: App, visitor: Visitor, id: string): Promise<void> {
  await updateContest(from, id, async (contest, app) => {
    if (!visitor.place || !isDueAt(from, visitor, contest)) return contest;
    const placed = { ...contest, resultPlace: visitor.place };
    await queueRedraws(app, placed);
    return placed;
  });
}

/**
 * The same, but where the bot cannot post it has `say` give the result. Such a message cannot be recognised if it is
 * repeated, so it is marked as sent first, and unmarked if `say` reports that it was not.
 */
export async function announceHere(
  app: App,
  visitor: Visitor,
  id: string,
  say: (card: CardView) => Promise<boolean>,
): Promise<void> {
  const isDue = (contest: Contest) => isDueAt(app, visitor, contest);
  const { place, venue, privateOnly } = visitor;
  const found = await readContest(app.store, id);
  if (privateOnly || !found || !isDue(found)) return;
  // If Discord does not say, the post finds out, and is tried again if need be.
  if (place && (await app.channels.canSend(place.channel).catch(() => true)))
    return announceInChannel(app, visitor, id);

  const channel = place?.channel ?? venue;
  if (await takeTurn(app, found, channel)) return;
  const announcement = { channel, startedAt: app.now(), state: 'sent' } as const;
  const claimed = await updateContest(app, id, (contest) => (isDue(contest) ? { ...contest, announcement } : contest));
  if (claimed?.after.announcement !== announcement) return;
  if (!(await say(await cardViewOf(app, claimed.after)))) await saveAnnouncement(app, id, undefined);
}
