// Messages that the bot sends by itself, and keeps up to date.

/** A message that the bot can edit. */
export interface Posting {
  readonly channel: string;
  readonly message: string;
  /** The language that it was posted in. */
  readonly locale?: string;
}

/** A message that must go out only once. This is saved before it is sent, so that a crash cannot make a second. */
export interface Delivery {
  readonly channel: string;
  readonly startedAt: number;
  /** `unsure` until Discord has answered. */
  readonly state: 'unsure' | 'sent';
  /** Absent if it is not known, or has been deleted. */
  readonly message?: string;
}

export const postingOf = (sent?: Delivery): Posting | undefined =>
  sent?.message ? { channel: sent.channel, message: sent.message } : undefined;

/** Why a channel did not take a message. These last until a moderator changes something. */
const LASTING_BLOCKS = ['channelGone', 'cannotView', 'cannotSend', 'cannotAttach', 'threadLocked'] as const;
export const BLOCKS = [...LASTING_BLOCKS, 'objected', 'temporary'] as const;
export type Block = (typeof BLOCKS)[number];

export const isLasting = (block: Block): boolean => LASTING_BLOCKS.some((lasting) => lasting === block);

/** The message that lists the wins made in these contests between these times. */
export interface Finishes {
  readonly from: number;
  readonly until: number;
  readonly contests: readonly string[];
  readonly delivery?: Delivery;
}

/** What the bot has lately said in one channel, which limits what it says next. */
export interface ChannelNews {
  readonly finishes?: Finishes;
  /** Those before it, latest first, which are edited only to take a player out. */
  readonly earlierFinishes?: readonly Finishes[];
  /** The latest results that were announced. */
  readonly results: readonly { readonly contest: string; readonly deal: number; readonly at: number }[];
}
