// Rows that follow from others. An upgrade builds them, and a repair builds them again.
import { type Contest, DAILY_RULES, dailyId, enter, type ListedContest } from '../contests/contest.ts';
import { submissionOfWin } from '../contests/entry.ts';
import { endOfDay } from '../contests/server.ts';
import { DAY_MS, monthOf } from '../game/calendar.ts';
import type { Game } from '../game/game.ts';
import { dealOf } from '../game/move-log.ts';
import { betterDayResult, betterResult, type DayResult, type DealResult, dayOfWin } from '../ranking/career.ts';
import { scoreFor, type Win } from '../ranking/win.ts';
import { dayResultsKey, dealResultsKey, pageOfDeal, serverKey } from './keys.ts';
import type { Store } from './store.ts';

/** A player's `deals` rows, by key. The games come oldest first. */
export function dealResultsOf(playerId: string, games: readonly Game[]): Map<string, Record<string, DealResult>> {
  const pages = new Map<string, Record<string, DealResult>>();
  for (const game of games) {
    const deal = dealOf(game);
    if (deal === undefined) continue;
    const { key } = dealResultsKey(playerId, game.rules, pageOfDeal(deal));
    const results = pages.get(key) ?? {};
    const win = game.status === 'won' ? scoreFor(game) : undefined;
    results[deal] = betterResult(results[deal], { gameId: game.id, win });
    pages.set(key, results);
  }
  return pages;
}

/** A player's `days` rows, by key. `wonDays` are known to have been won in time, with or without their games. */
export function dayResultsOf(playerId: string, games: readonly Game[], wonDays: readonly number[] = []) {
  const months = new Map<string, Record<string, DayResult>>();
  function note(day: number, result: (kept?: DayResult) => DayResult): void {
    const { key } = dayResultsKey(playerId, monthOf(day * DAY_MS));
    const results = months.get(key) ?? {};
    results[day] = result(results[day]);
    months.set(key, results);
  }
  for (const day of wonDays) note(day, () => 'won');
  for (const game of games) {
    if (game.origin?.kind === 'daily') note(game.origin.day, (kept) => betterDayResult(kept, game));
  }
  return months;
}

/** A server's contest for a day, with those of these wins that were made in time. Nothing if there are none. */
export async function dailyFromWins(store: Store, venue: string, day: number, all: readonly Win[]) {
  const wins = all.filter((win) => win.streak && dayOfWin(win) === day);
  if (!wins[0]) return undefined;
  const empty: Contest = {
    id: dailyId(venue, day),
    format: { kind: 'daily', day },
    venue,
    rules: DAILY_RULES,
    deals: [wins[0].deal],
    closesAt: endOfDay(await store.readOrDefault(serverKey(venue)), day),
    entries: [],
  };
  const contest = wins.map(submissionOfWin).reduce(enter, empty);
  return contest.entries.length > 0 ? contest : undefined;
}

/** How a contest appears in its venue's `open` row, if it belongs there. */
export function listingOf({ id, format, rules, deals, closesAt }: Contest, now: number): ListedContest | undefined {
  const isListed = format.kind !== 'daily' && now < closesAt && !(format.kind === 'tournament' && format.cancelled);
  return isListed ? { id, kind: format.kind, rules, deals, closesAt } : undefined;
}
