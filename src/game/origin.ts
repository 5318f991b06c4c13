// Where a deal came from, and so what it may be called. A number gives the cards away to anyone with a solver.
import { DAY_MS, utcDayOf } from './calendar.ts';

export type Origin =
  | { readonly kind: 'daily'; readonly day: number }
  /** A `secret` number was picked by the bot. */
  | { readonly kind: 'challenge'; readonly id: string; readonly venue: string; readonly secret: boolean }
  | {
      readonly kind: 'tournament';
      readonly id: string;
      readonly venue: string;
      /** From 1. */
      readonly round: number;
      readonly closesAt: number;
    };

export type DealName =
  | { readonly kind: 'number'; readonly number: number }
  | { readonly kind: 'daily'; readonly day: number }
  | { readonly kind: 'tournament'; readonly round: number }
  | { readonly kind: 'challenge' | 'position' | 'lesson' | 'puzzle' };

/** Where a game's starting position came from: pasted text, or so many moves into a game of a deal. */
export type PositionSource =
  | { readonly kind: 'pasted' }
  | { readonly kind: 'deal'; readonly number: number; readonly origin?: Origin; readonly made: number };

export const CHALLENGE_MS = 7 * DAY_MS;

/** A day that turns late in the far west ends two dates on in UTC, and its last games then have 24 hours. */
export const DAILY_LIFE_DAYS = 4;

/** What anyone may be told of a deal that was in play at `playedAt`. */
export function dealName(number: number, origin: Origin | undefined, playedAt: number, now: number): DealName {
  if (origin?.kind === 'daily' && utcDayOf(now) < origin.day + DAILY_LIFE_DAYS) return origin;
  if (origin?.kind === 'tournament' && now < origin.closesAt) return { kind: 'tournament', round: origin.round };
  if (origin?.kind === 'challenge' && origin.secret && now < playedAt + CHALLENGE_MS) return { kind: 'challenge' };
  return { kind: 'number', number };
}
