import { DAY_MS, type DayTurn, dayAt, startOfDay, utcDayOf } from '../game/calendar.ts';
import type { Game } from '../game/game.ts';
import { DAILY_LIFE_DAYS } from '../game/origin.ts';
import { openDayOf } from '../ranking/career.ts';
import { excuseDay, liveDays, type Streak } from '../ranking/streak.ts';
import type { Block, Delivery } from './posting.ts';

/** Stands for the role that all members have. */
export const EVERYONE = 'everyone';

export interface Schedule extends DayTurn {
  readonly channel: string;
  /** Pinged by each day's post. */
  readonly role?: string;
  /** The language in use when it was set up, which Discord tells only with an interaction. */
  readonly locale?: string;
}

export interface DailyPost extends Delivery {
  readonly day: number;
}

/** A recent day, as it stood when the server last moved its hour. */
export interface PastDay {
  readonly day: number;
  readonly openUntil: number;
  /** The move ended it early, or skipped it. */
  readonly cutShort: boolean;
}

/** What a server has set up, and what has come of it. */
export interface Server {
  readonly schedule?: Schedule;
  /** The last week's, latest first. */
  readonly posts: readonly DailyPost[];
  /** A day whose post could not be made, until a moderator has been told. */
  readonly missedDay?: number;
  /** Finishes are not told in the channel. */
  readonly quiet?: boolean;
  /** When the bot was removed, unless it has been used here since. */
  readonly leftAt?: number;
  /** The posts have stopped until the next set-up. The server's day still turns at its hour. */
  readonly stopped?: { readonly why: Block; readonly told: boolean };
  /** A tag from the catalogue, in place of the server's own language. */
  readonly language?: string;
  /** Days on which someone here won the daily deal. */
  readonly streaks: readonly Streak[];
  /** Oldest first. */
  readonly pastDays?: readonly PastDay[];
}

export const NEW_SERVER: Server = { posts: [], streaks: [] };
const POSTS_KEPT = 8;

export const postFor = ({ posts }: Server, day: number): DailyPost | undefined =>
  posts.find((post) => post.day === day);

export function withPost(server: Server, day: number, delivery: Delivery | undefined): Server {
  const others = server.posts.filter((post) => post.day !== day);
  const posts = delivery ? [{ ...delivery, day }, ...others].sort((a, b) => b.day - a.day) : others;
  return { ...server, posts: posts.slice(0, POSTS_KEPT) };
}

/** A later hour or a zone further west makes the present day longer. It never brings back one that has closed. */
export function todayAt({ schedule, pastDays }: Server, now: number): number {
  return Math.max(schedule ? dayAt(now, schedule) : utcDayOf(now), (pastDays?.at(-1)?.day ?? -1) + 1);
}

export const isPosting = ({ schedule, stopped }: Server): boolean => schedule !== undefined && !stopped;

/** A day that had closed when the hour was moved keeps the time at which it did. */
export function endOfDay({ schedule, pastDays }: Server, day: number): number {
  const closedAt = pastDays?.find((past) => past.day === day)?.openUntil;
  return closedAt ?? (schedule ? startOfDay(day + 1, schedule) : (day + 1) * DAY_MS);
}

/** Some streaks as they stand here, where none is broken by a day that the server cut short. */
export const streaksAt = ({ pastDays = [] }: Server, streaks: readonly Streak[]): readonly Streak[] =>
  pastDays.flatMap(({ day, cutShort }) => (cutShort ? day : [])).reduce(excuseDay, streaks);

/** How many days a player's streak has here, or none if it is broken. */
export function streakAt(
  server: Server,
  { streaks, unfinished }: { streaks: readonly Streak[]; unfinished: readonly Game[] },
  now: number,
): number {
  return liveDays(streaksAt(server, streaks)[0], openDayOf(unfinished, todayAt(server, now), now));
}

/** The server with its posts, and so its days, on a new schedule or on none. */
export function rescheduled(server: Server, schedule: Schedule | undefined, now: number): Server {
  const moved = { ...server, schedule, stopped: undefined };
  const was = todayAt(server, now);
  const today = Math.max(was, todayAt(moved, now));
  const pastDays = Array.from({ length: DAILY_LIFE_DAYS }, (_, index): PastDay => {
    const day = today - DAILY_LIFE_DAYS + index;
    const cutShort = day >= was || (server.pastDays?.some((past) => past.day === day && past.cutShort) ?? false);
    return { day, openUntil: Math.min(endOfDay(server, day), now), cutShort };
  });
  return { ...moved, pastDays, streaks: streaksAt({ ...moved, pastDays }, server.streaks) };
}

/** Those who have asked a server to remind them of the daily deal. */
export interface Reminders {
  readonly players: readonly Reminded[];
  readonly latest?: { readonly day: number; readonly delivery?: Delivery };
}

export interface Reminded {
  readonly id: string;
  /** How many reminders in a row, before the last, they have ignored. */
  readonly ignored: number;
  /** The day of the last reminder, until it is known whether they played. */
  readonly remindedOn?: number;
}
