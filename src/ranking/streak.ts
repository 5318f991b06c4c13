/** Daily deals won in a row. */
export interface Streak {
  readonly days: number;
  readonly lastDay: number;
  /** Days within it that were not won, and did not break it. */
  readonly excused?: readonly number[];
}

const firstDay = ({ days, lastDay, excused = [] }: Streak): number => lastDay - days - excused.length + 1;

function streakBetween(first: number, lastDay: number, allExcused: readonly number[] = []): Streak {
  const excused = allExcused.filter((day) => first <= day && day <= lastDay);
  return { days: lastDay - first + 1 - excused.length, lastDay, ...(excused.length > 0 && { excused }) };
}

/**
 * Adds a won day to some streaks, latest first. Two are kept, because yesterday's deal can be won after today's and so
 * join them.
 */
export function addWonDay(streaks: readonly Streak[], day: number): Streak[] {
  const touches = (streak: Streak) => firstDay(streak) <= day + 1 && streak.lastDay >= day - 1;
  const joined = streaks.filter(touches);
  const lastDay = Math.max(day, ...joined.map((streak) => streak.lastDay));
  const excused = joined.flatMap((streak) => streak.excused ?? []).filter((other) => other !== day);
  return [
    streakBetween(Math.min(day, ...joined.map(firstDay)), lastDay, excused),
    ...streaks.filter((streak) => !touches(streak)),
  ]
    .sort((a, b) => b.lastDay - a.lastDay)
    .slice(0, 2);
}

/** Takes back a won day, which splits its streak in two. */
export function withoutDay(streaks: readonly Streak[], day: number): readonly Streak[] {
  const split = streakThrough(streaks, day);
  if (!split || !hasWonDay(streaks, day)) return streaks;
  const parts = [
    streakBetween(day + 1, split.lastDay, split.excused),
    streakBetween(firstDay(split), day - 1, split.excused),
  ];
  return streaks.flatMap((streak) => (streak === split ? parts.filter(({ days }) => days > 0) : streak));
}

/** Carries the latest streak over a day that its owner had no fair chance to win. It grows no longer by that. */
export function excuseDay(streaks: readonly Streak[], day: number): readonly Streak[] {
  const [latest] = streaks;
  return latest?.lastDay === day - 1
    ? [{ ...latest, lastDay: day, excused: [...(latest.excused ?? []), day] }]
    : streaks;
}

export const streakThrough = (streaks: readonly Streak[], day: number): Streak | undefined =>
  streaks.find((streak) => firstDay(streak) <= day && day <= streak.lastDay);

export function hasWonDay(streaks: readonly Streak[], day: number): boolean {
  const streak = streakThrough(streaks, day);
  return streak !== undefined && !streak.excused?.includes(day);
}

/** How long a streak was on a day, or the day before. Later wins are left out. */
export function daysThrough(streaks: readonly Streak[], day: number): number {
  const streak = streakThrough(streaks, day) ?? streakThrough(streaks, day - 1);
  return streak ? streakBetween(firstDay(streak), Math.min(day, streak.lastDay), streak.excused).days : 0;
}

/** A streak lives while the day after it can still be won. `openDay` is the earliest day of which that is true. */
export const liveDays = (streak: Streak | undefined, openDay: number): number =>
  streak && streak.lastDay + 1 >= openDay ? streak.days : 0;
