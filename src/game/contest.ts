import { type RulesChoice, rulesFor } from '../engine/rules.ts';
import { DAY_MS, dayOf } from './calendar.ts';

export interface ChallengeRef {
  readonly id: string;
  /** The server or DM where its card was posted. */
  readonly venue: string;
}

/** A shared deal. Its games are private and run on wall time. */
export type Contest =
  | { readonly kind: 'daily'; readonly day: number }
  /** A `secret` number was picked by the bot, and is shown only to those who have finished. */
  | ({ readonly kind: 'challenge'; readonly secret: boolean } & ChallengeRef);

export const DAILY_RULES: RulesChoice = { variant: 'freecell', cells: rulesFor('freecell').cells };

/** A daily game counts for the day on which it was dealt, if it is won within 24 hours. */
export function countsForDay(day: number, dealtAt: number, wonAt: number): boolean {
  return dayOf(dealtAt) === day && wonAt - dealtAt <= DAY_MS;
}

/** A day's last games can still be won on the next. */
export const isDayOpen = (day: number, now: number): boolean => day >= dayOf(now) - 1;

export function hidesNumber(contest: Contest | undefined, readerHasFinished: boolean, now: number): boolean {
  if (!contest) return false;
  return contest.kind === 'daily' ? isDayOpen(contest.day, now) : contest.secret && !readerHasFinished;
}
