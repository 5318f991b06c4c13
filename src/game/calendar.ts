// A day is a date, counted from 1 January 1970. When it begins depends on where it is played.
import { Temporal } from 'temporal-polyfill';

export const MINUTE_MS = 60_000;
export const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;

/** The local hour at which one day gives way to the next. */
export interface DayTurn {
  readonly hour: number;
  readonly timeZone: string;
}

export const UTC_MIDNIGHT: DayTurn = { hour: 0, timeZone: 'UTC' };

export const utcDayOf = (time: number): number => Math.floor(time / DAY_MS);
export const dateOf = (day: number): Date => new Date(day * DAY_MS);

const FIRST_DATE = new Temporal.PlainDate(1970, 1, 1);

/** An hour that summer time repeats counts the first time, and one that it skips counts an hour later. */
export const startOfDay = (day: number, { hour, timeZone }: DayTurn): number =>
  FIRST_DATE.add({ days: day }).toZonedDateTime({ timeZone, plainTime: { hour } }).epochMilliseconds;

export function dayAt(time: number, turn: DayTurn): number {
  const local = Temporal.Instant.fromEpochMilliseconds(time).toZonedDateTimeISO(turn.timeZone);
  const date = FIRST_DATE.until(local.toPlainDate()).days;
  return time < startOfDay(date, turn) ? date - 1 : date;
}

/** Day 4 was the first Monday. */
export const mondayOf = (day: number): number => day - ((day + 3) % 7);

/** Months since January 1970, in UTC. */
export function monthOf(time: number): number {
  const date = new Date(time);
  return (date.getUTCFullYear() - 1970) * 12 + date.getUTCMonth();
}

export const startOfMonth = (month: number): Date => new Date(Date.UTC(1970, month));
