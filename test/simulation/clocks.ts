import { DAY_MS } from '../../src/game/calendar.ts';

/** A process learns Discord's time from headers that are rounded to a second, so its own can be a little off. */
export const CLOCK_ERROR_MS = 5000;

/** A server's day at some time, worked out apart from the bot's own calendar. */
export function dayOn({ hour, timezone: timeZone }, time) {
  const [date, clock] = new Date(time).toLocaleString('sv', { timeZone }).split(' ');
  return Date.parse(date) / DAY_MS - Number(Number.parseInt(clock, 10) < hour);
}
