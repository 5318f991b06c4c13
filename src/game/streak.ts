import { isDayOpen } from './contest.ts';

/** Daily deals won in a row. */
export interface Streak {
  readonly days: number;
  readonly lastDay: number;
}

const firstDay = ({ days, lastDay }: Streak): number => lastDay - days + 1;

/**
 * Adds a won day to a player's streaks, latest first. Two are kept, because yesterday's deal can be won after today's
 * and so join them.
 */
export function addWonDay(streaks: readonly Streak[], day: number): Streak[] {
  const touches = (streak: Streak) => firstDay(streak) <= day + 1 && streak.lastDay >= day - 1;
  const joined = streaks.filter(touches);
  const lastDay = Math.max(day, ...joined.map((streak) => streak.lastDay));
  const days = lastDay - Math.min(day, ...joined.map(firstDay)) + 1;
  return [{ days, lastDay }, ...streaks.filter((streak) => !touches(streak))]
    .sort((a, b) => b.lastDay - a.lastDay)
    .slice(0, 2);
}

export function liveDays(streak: Streak | undefined, now: number): number {
  return streak && isDayOpen(streak.lastDay, now) ? streak.days : 0;
}
