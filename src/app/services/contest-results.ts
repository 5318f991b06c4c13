import { type Contest, duelOf, enter, entryOf, isServer } from '../../contests/contest.ts';
import type { Submission } from '../../contests/entry.ts';
import { isPosting, type Server } from '../../contests/server.ts';
import { needsResultPlace } from '../../contests/standings.ts';
import { isRemoved } from '../../ranking/board.ts';
import { addWonDay, hasWonDay } from '../../ranking/streak.ts';
import { memberKey, serverKey } from '../../store/keys.ts';
import type { ChannelRef } from '../../store/player.ts';
import { readSanction } from '../../store/sanctions.ts';
import type { LockedStore } from '../../store/store.ts';
import type { AppEvent } from '../core/answer.ts';
import type { Records } from '../core/app.ts';
import { queueRedraws, readServer, updateContest } from './contest-records.ts';

// Entering a finished game in a contest.

/** Where a contest's wins are told: under its card, or else where they were made. A duel has its result instead. */
function newsPlace(contest: Contest, server: Server, place?: ChannelRef): ChannelRef | undefined {
  if (contest.format.kind === 'daily') return isPosting(server) ? server.schedule : place;
  return contest.format.kind === 'challenge' && !duelOf(contest) ? contest.card : undefined;
}

/**
 * Enters a game, unless a moderator there has removed it. `told` is given where the game has only just finished, and so
 * is news.
 */
export async function submit(
  app: Records<LockedStore>,
  { id, venue, format }: Contest,
  submission: Submission,
  told?: { place?: ChannelRef },
): Promise<AppEvent[]> {
  const { store } = app;
  const playerId = submission.player.id;
  // A DM shows no daily standings.
  if (format.kind === 'daily' && !isServer(venue)) return [];
  if (isRemoved(await readSanction(store, venue, playerId), submission.finishedAt)) return [];
  const { name = submission.player.name } = await store.read(memberKey(venue, playerId));
  const server = await readServer(store, venue);

  const changed = await updateContest(app, id, (contest) => {
    const entered = enter(contest, { ...submission, player: { id: playerId, name } });
    const isFirstNews = told && submission.win && !contest.news && entered.entries !== contest.entries;
    const place = isFirstNews && newsPlace(contest, server, told.place);
    return place
      ? { ...entered, news: { channel: place.channel, locale: place.locale, since: submission.finishedAt } }
      : entered;
  });
  if (!changed) return [];
  const { after } = changed;

  const hasWon = entryOf(after, playerId, submission.deal)?.win !== undefined;
  if (format.kind === 'daily' && hasWon && !hasWonDay(server.streaks, format.day)) {
    await store.lock(serverKey(venue), async (locked) => {
      await queueRedraws({ ...app, store: locked }, after);
      await locked.amend(serverKey(venue), (kept) => ({ ...kept, streaks: addWonDay(kept.streaks, format.day) }));
    });
  }
  return needsResultPlace(after, app.now()) ? [{ kind: 'decided', contest: id }] : [];
}
