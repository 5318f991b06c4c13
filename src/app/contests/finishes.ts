import { isDeepStrictEqual } from 'node:util';
import { type Contest, originOf } from '../../contests/contest.ts';
import { type ChannelNews, type Finishes, type Posting, postingOf } from '../../contests/posting.ts';
import { todayAt } from '../../contests/server.ts';
import { HOUR_MS } from '../../game/calendar.ts';
import { dealName } from '../../game/origin.ts';
import { channelKey, contestKey } from '../../store/keys.ts';
import type { App } from '../core/app.ts';
import type { Post } from '../core/channels.ts';
import { withNames } from '../core/names.ts';
import type { FinishesView } from '../core/views.ts';
import { readContests, readServer, whenSaved } from '../services/contest-records.ts';
import { editPost, sendOnce } from './sending.ts';

// The one short message that tells a channel of the latest wins, and is edited as more come.

/** A channel gets at most one new message of wins in this time. */
const MESSAGE_EVERY_MS = 3 * HOUR_MS;
const MAX_LINES = 8;
const MAX_CONTESTS = 20;
/** With the latest, that is ten messages, and so more than a day's. */
const EARLIER_KEPT = 9;

const winsBetween = ({ entries, news }: Contest, from: number, until: number) =>
  entries.flatMap(({ win, ...entry }) =>
    win && win.at >= Math.max(from, news?.since ?? 0) && win.at < until ? { ...entry, win } : [],
  );

async function viewFinishes(app: App, venue: string, { from, until, contests }: Finishes): Promise<FinishesView> {
  // One win may be entered in several challenges on its deal.
  const wins = new Map<string, FinishesView['wins'][number]>();
  for (const contest of await readContests(app.store, contests)) {
    const [best] = contest.entries;
    for (const { player, deal, gameId, win } of winsBetween(contest, from, until)) {
      const name = dealName(deal, originOf(contest, deal), win.at, app.now());
      wins.set(gameId, { player, name, rules: contest.rules, win, leads: gameId === best?.gameId && !win.practice });
    }
  }
  const latest = [...wins.values()].sort((a, b) => a.win.at - b.win.at).slice(-MAX_LINES);
  return { wins: await withNames(app, venue, latest), earlier: wins.size - latest.length };
}

/** A channel's latest message, if a contest has a part in it. It is still corrected once its time has passed. */
function withContest(kept: Finishes, contest: Contest): Finishes | undefined {
  if (kept.contests.includes(contest.id)) return kept;
  const hasWins = winsBetween(contest, kept.from, kept.until).length > 0;
  return hasWins ? { ...kept, contests: [...kept.contests, contest.id].slice(-MAX_CONTESTS) } : undefined;
}

/** A new message, if a contest has wins from after the last one's time. */
function nextFinishes(kept: Finishes | undefined, contest: Contest, now: number): Finishes | undefined {
  const from = Math.max(kept?.until ?? 0, now - MESSAGE_EVERY_MS);
  const until = now + MESSAGE_EVERY_MS;
  return from <= now && winsBetween(contest, from, until).length > 0
    ? { from, until, contests: [contest.id] }
    : undefined;
}

/** The channel's record with this as its latest message. */
function withLatest(news: ChannelNews, finishes: Finishes): ChannelNews {
  const { finishes: last, earlierFinishes = [] } = news;
  if (!last?.delivery?.message || last.until === finishes.until) return { ...news, finishes };
  return { ...news, finishes, earlierFinishes: [last, ...earlierFinishes].slice(0, EARLIER_KEPT) };
}

async function editIfChanged(app: App, posting: Posting, post: Post): Promise<void> {
  if (!isDeepStrictEqual(post, app.lastFinishes.get(posting.message))) await editPost(app, posting, post);
  app.lastFinishes.set(posting.message, post);
}

export async function tellFinishes(app: App, contest: Contest): Promise<void> {
  const { venue, news, format } = contest;
  const server = await readServer(app.store, venue);
  // A game carried from further east can be won before its day begins here.
  if (!news || (format.kind === 'daily' && format.day > todayAt(server, app.now()))) return;
  const { channel, locale } = news;
  const record = channelKey(venue, channel);
  const save = (finishes: Finishes) =>
    app.store.lock(record, async (store) =>
      store.write(record, withLatest(await store.readOrDefault(record), finishes)),
    );

  async function tell(finishes: Finishes): Promise<unknown> {
    const post: Post = {
      kind: 'finishes',
      view: await viewFinishes(app, venue, finishes),
      language: server.language ?? locale,
    };
    const posting = postingOf(finishes.delivery);
    if (posting) return editIfChanged(app, posting, post);

    const name = [record.key, finishes.until].join();
    const sent = await sendOnce(app, {
      channel,
      post,
      name,
      earlier: finishes.delivery,
      save: (delivery) => save({ ...finishes, delivery }),
    });
    // Asking again at every win would count towards a ban.
    if (!sent.ok) await save({ ...finishes, delivery: { channel, startedAt: app.now(), state: 'sent' } });
    return sent;
  }

  await app.inTurn(record.key, async () => {
    const kept = (await app.store.readOrDefault(record)).finishes;
    const latest = kept && withContest(kept, contest);
    const next = server.quiet ? undefined : nextFinishes(kept, contest, app.now());
    // One that never went out gives way to the next.
    for (const finishes of [next && !latest?.delivery?.message ? undefined : latest, next]) {
      if (!finishes) continue;
      if (finishes !== kept) await save(finishes);
      await tell(finishes);
    }
  });
}

/** Discord rations edits of old messages, so these are made only when a player has been taken out of a contest. */
export async function correctFinishes(app: App, id: string): Promise<void> {
  await whenSaved(app.store, contestKey(id));
  const [contest] = await readContests(app.store, [id]);
  if (!contest?.news) return;
  const { venue, news } = contest;
  const { language = news.locale } = await readServer(app.store, venue);
  const record = channelKey(venue, news.channel);
  await app.inTurn(record.key, async () => {
    const { finishes, earlierFinishes = [] } = await app.store.readOrDefault(record);
    for (const kept of [finishes, ...earlierFinishes]) {
      const posting = postingOf(kept?.delivery);
      if (!posting || !kept?.contests.includes(id)) continue;
      await editIfChanged(app, posting, { kind: 'finishes', view: await viewFinishes(app, venue, kept), language });
    }
  });
}
