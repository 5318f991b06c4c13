// The rows that list a venue's contests, and daily contests, which their deal's board can stand in for.
import { type Contest, DAILY_RULES, namedIn, parseDailyId } from '../contests/contest.ts';
import { dealBoard } from '../ranking/board.ts';
import { type Finding, rebuilt, type Survey } from './check-survey.ts';
import { dailyFromWins, listingOf } from './derived.ts';
import { boardKey, contestKey, dailyKey, heldPrefix, keyAt, linkKey, openContestsKey } from './keys.ts';
import type { LockedStore, Store } from './store.ts';

export async function* listFindings(store: Store, survey: Survey, venue: string, now: number): AsyncGenerator<Finding> {
  const contests = survey.contests.get(venue) ?? [];
  for (const { id } of contests) {
    const key = heldPrefix(venue) + id;
    if (await store.hasFlag(key)) continue;
    yield { key, state: 'missing', rebuild: rebuilt('its contest', keyAt('held', key), null) };
  }

  const record = openContestsKey(venue);
  const listed = await store.readOrDefault(record);
  const unlisted = contests
    .flatMap((contest) => listingOf(contest, Math.max(now, survey.lastMoveAt)) ?? [])
    .filter(({ id }) => !listed.some((other) => other.id === id));
  if (unlisted.length === 0) return;
  const rebuild = rebuilt('the contests that are open', record, [...listed, ...unlisted]);
  yield { key: record.key, state: survey.stateOf(record.key), rebuild };
}

const writeContest = (contest: Contest) => async (store: LockedStore) => {
  const record = contestKey(contest.id);
  for (const playerId of namedIn(contest)) await store.flag(linkKey(playerId, record));
  await store.flag(heldPrefix(contest.venue) + contest.id);
  await store.write(record, contest);
};

export async function* dailyFindings(store: Store, survey: Survey): AsyncGenerator<Finding> {
  for (const key of survey.damaged.keys()) {
    const daily = key.startsWith('contest:') && parseDailyId(key.slice('contest:'.length));
    if (!daily) continue;
    const deal = (await store.readOrDefault(dailyKey(daily.day)))?.deal ?? survey.dailyDeals.get(daily.day);
    const wins = deal ? await store.readOrDefault(boardKey(daily.venue, dealBoard(deal, DAILY_RULES))) : [];
    const contest = await dailyFromWins(store, daily.venue, daily.day, wins);
    const rebuild = contest && { from: 'the board of the day’s deal', write: writeContest(contest) };
    yield { key, state: 'damaged', rebuild, lost: 'the entries that are not on the board of the day’s deal' };
  }
}
