import type { Block, Posting } from '../../contests/posting.ts';
import type { Result } from '../../engine/result.ts';
import type { CardView, DailyView, FinishesView } from './views.ts';
/** Something said to a whole channel. `language` is a locale, or a tag from the catalogue. */
export type Post = { readonly language?: string } & (
  | { readonly kind: 'daily'; readonly view: DailyView; readonly role?: string }
  | { readonly kind: 'card' | 'result'; readonly view: CardView }
  | { readonly kind: 'finishes'; readonly view: FinishesView }
  | { readonly kind: 'reminder'; readonly view: { day: number; closesAt: number; players: readonly string[] } }
);

/** How the bot posts by itself. Each call throws if it cannot tell what happened, and may then be repeated. */
export interface Channels {
  /** Gives the message's id. A repeat with the same `once` within `REPEAT_SAFE_MS` makes no second message. */
  post(channel: string, post: Post, once: string): Promise<Result<string, Block>>;
  edit(posting: Posting, post: Post): Promise<Result<void, Block | 'messageGone' | 'threadArchived'>>;
  /** Finds out without leaving a message. */
  canSend(channel: string): Promise<boolean>;
  /** Looks for a post among a channel's latest messages, which the bot may not be allowed to read. */
  find(channel: string, post: Post, since: number): Promise<Result<string | undefined, 'cannotTell'>>;
  /** Whether this process runs a venue's scheduled work. */
  serves(venue: string): boolean;
}

export const REPEAT_SAFE_MS = 120_000;
