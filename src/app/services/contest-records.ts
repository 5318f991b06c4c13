import {
  type Contest,
  DAILY_RULES,
  dailyId,
  type ListedContest,
  namedIn,
  parseDailyId,
  resultPlaceOf,
} from '../../contests/contest.ts';
import { endOfDay, postFor, type Server, todayAt } from '../../contests/server.ts';
import { isUnannounced } from '../../contests/standings.ts';
import { type Game, isInTournament } from '../../game/game.ts';
import { contestKey, dailyKey, heldPrefix, linkKey, openContestsKey, serverKey } from '../../store/keys.ts';
import { isDamage } from '../../store/record.ts';
import type { LockedStore, Store } from '../../store/store.ts';
import { addTask } from '../../store/tasks.ts';
import type { Records } from '../core/app.ts';

// Reading and changing contests. A daily deal's has no record until someone plays it.

/** Changes to a card gather for up to this long, which keeps its edits to three a minute. */
const REDRAW_EVERY_MS = 20_000;
/** Allows for the clock of the process that redraws being ahead of this one's. */
const REDRAW_MARGIN_MS = 2000;

/** A DM has no record, and so keeps UTC like a server that has set nothing up. */
export const readServer = (store: Store, venue: string): Promise<Server> => store.readOrDefault(serverKey(venue));

/** Its closing time follows the server's set-up. A damaged one reads as empty, so that the day can still be played. */
export async function readDaily(store: Store, venue: string, day: number, server: Server): Promise<Contest> {
  const [id, closesAt] = [dailyId(venue, day), endOfDay(server, day)];
  const saved = await store.readOrDefault(contestKey(id));
  if (saved) return { ...saved, closesAt };
  const drawn = await store.readOrDefault(dailyKey(day));
  const deals = drawn ? [drawn.deal] : [];
  return { id, format: { kind: 'daily', day }, venue, rules: DAILY_RULES, deals, closesAt, entries: [] };
}

export async function readContest(store: Store, id: string): Promise<Contest | undefined> {
  const daily = parseDailyId(id);
  if (!daily) return store.read(contestKey(id));
  return readDaily(store, daily.venue, daily.day, await readServer(store, daily.venue));
}

/** Those of them that exist and are not damaged. */
export async function readContests(store: Store, ids: readonly string[]): Promise<Contest[]> {
  const contests: Contest[] = [];
  for (const id of new Set(ids)) {
    const contest = await readContest(store, id).catch((error) =>
      isDamage(error) ? undefined : Promise.reject(error),
    );
    if (contest) contests.push(contest);
  }
  return contests;
}

export async function openContestsAt({ store, now }: Records, venue: string): Promise<ListedContest[]> {
  return (await store.readOrDefault(openContestsKey(venue))).filter(({ closesAt }) => now() < closesAt);
}

/** A venue's contests on a deal number, under any rules. Some may have closed. */
export async function contestIdsOn({ store, now }: Records, venue: string, deal: number): Promise<string[]> {
  const listed = await store.readOrDefault(openContestsKey(venue));
  const ids = listed.filter(({ deals }) => deals.includes(deal)).map(({ id }) => id);
  const today = todayAt(await readServer(store, venue), now());
  for (const day of [today, today - 1]) {
    if ((await store.readOrDefault(dailyKey(day)))?.deal === deal) ids.push(dailyId(venue, day));
  }
  return ids;
}

/** An unfinished game as it stands if its tournament has been cancelled since it was saved. */
export async function withCancellation(app: Records, game: Game): Promise<Game> {
  const { origin } = game;
  if (origin?.kind !== 'tournament' || !isInTournament(game, app.now())) return game;
  // The list is much smaller than the tournament.
  if ((await openContestsAt(app, origin.venue)).some(({ id }) => id === origin.id)) return game;
  const [{ closesAt = app.now() } = {}] = await readContests(app.store, [origin.id]);
  if (app.now() < closesAt) return game;
  const contests = game.contests.map((entry) =>
    entry.contest === origin.id ? { ...entry, closesAt, countsUntil: closesAt, cancelled: true } : entry,
  );
  return { ...game, contests, origin: { ...origin, closesAt } };
}

export const nextRedrawAt = (time: number): number =>
  Math.ceil((time + REDRAW_MARGIN_MS) / REDRAW_EVERY_MS) * REDRAW_EVERY_MS;

/**
 * Queues an edit of what the bot has posted about a contest. Call it under the lock of what is about to change, so that
 * an edit which is already under way is never taken for the one that the change needs.
 */
export async function queueRedraw({ store, now }: Records, contest: Pick<Contest, 'id' | 'venue'>, afterMs = 0) {
  const dueAt = nextRedrawAt(now() + afterMs);
  await addTask(store, { dueAt, kind: 'card', owner: contest.venue, contest: contest.id });
}

/** Queues an edit of each message that shows a contest. A day's winners are on the next day's card too. */
export async function queueRedraws(app: Records, contest: Contest): Promise<void> {
  const { id, venue, format, news } = contest;
  const place = resultPlaceOf(contest);
  if (place && isUnannounced(contest, app.now())) {
    await addTask(app.store, { dueAt: app.now(), kind: 'card', owner: venue, contest: id });
  }
  if (place || news) await queueRedraw(app, contest);
  if (format.kind !== 'daily') return;
  const server = await readServer(app.store, venue);
  for (const day of [format.day, format.day + 1]) {
    if (postFor(server, day)) await queueRedraw(app, { id: dailyId(venue, day), venue });
  }
}

/** An edit is queued before its change is written, so on a slow database it must wait for that. */
export const whenSaved = (store: Store, record: { key: string }): Promise<void> => store.lock(record, async () => {});

/** Returning the contest as it came writes nothing. A change that shows queues the edits that it needs. */
export function updateContest(
  from: Records,
  id: string,
  change: (contest: Contest, app: Records<LockedStore>) => Contest | Promise<Contest>,
) {
  const record = contestKey(id);
  return from.store.lock(record, async (store) => {
    const app = { ...from, store };
    // This throws for a damaged one, which is kept for `check` and never written over.
    const saved = await store.read(record);
    const before = parseDailyId(id) ? await readContest(store, id) : saved;
    if (!before) return undefined;
    const after = await change(before, app);
    if (after === before) return { before, after };

    const linked = new Set(namedIn(before));
    for (const player of namedIn(after)) if (!linked.has(player)) await store.flag(linkKey(player, record));
    const shows = (['entries', 'format', 'playing'] as const).some((field) => after[field] !== before[field]);
    if (shows) await queueRedraws(app, after);

    const held = heldPrefix(after.venue) + id;
    if (after.format.kind === 'daily' && namedIn(after).length === 0 && !after.news) {
      await store.delete(record.key, held);
    } else {
      if (!saved) await store.flag(held);
      await store.write(record, after);
    }
    app.changes.publish(`contest:${id}`);
    return { before, after };
  });
}
