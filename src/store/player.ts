import type { Submission } from '../contests/entry.ts';
import { type Difficulty, type RulesChoice, rulesFor } from '../engine/rules.ts';
import type { Game } from '../game/game.ts';
import type { GameSetup } from '../game/move-log.ts';
import type { PositionSource } from '../game/origin.ts';
import { type Career, NEW_CAREER } from '../ranking/career.ts';
import type { PuzzleTotals } from '../ranking/puzzle-level.ts';
import type { Win } from '../ranking/win.ts';
import { DEFAULT_LOOK, type Look } from '../render/look.ts';

export interface Settings extends Look {
  readonly rules: RulesChoice;
  readonly autoPlay: boolean;
  readonly textTable: boolean;
  readonly private: boolean;
  readonly coach: boolean;
  /** A tag from the catalogue, in place of the language of their Discord. */
  readonly language?: string;
}

/** The ways of asking for a game. */
export type DealRequest =
  | { readonly kind: 'random'; readonly rules?: Partial<RulesChoice>; readonly difficulty?: Difficulty }
  | { readonly kind: 'number'; readonly rules?: Partial<RulesChoice>; readonly number: number }
  | { readonly kind: 'position'; readonly setup: GameSetup; readonly source?: PositionSource }
  /** Without a day, today's. */
  | { readonly kind: 'daily'; readonly day?: number }
  /** A challenge's deal, or the player's next in a tournament. */
  | { readonly kind: 'contest'; readonly id: string }
  /** The cards of one of the player's own games. */
  | { readonly kind: 'again'; readonly id: string }
  /** A random deal with the rules, difficulty and privacy of one of the player's own games, or the next number after it. */
  | { readonly kind: 'another' | 'next'; readonly id: string };

/** A change to another record that follows from a finished game. Each is safe to repeat. */
export type PendingUpdate =
  | { readonly kind: 'history'; readonly game: Game; readonly ordinal: number }
  /** `place` is where a win can be told, should the contest have no channel of its own. */
  | { readonly kind: 'contest'; readonly contest: string; readonly submission: Submission; readonly place?: ChannelRef }
  /** Any contest that is open on its deal at the venue where it finished. */
  | { readonly kind: 'venue'; readonly venue: string; readonly rules: RulesChoice; readonly submission: Submission }
  | { readonly kind: 'boards'; readonly server: string; readonly win: Win }
  | { readonly kind: 'run'; readonly server: string; readonly rules: RulesChoice; readonly length: number }
  | { readonly kind: 'puzzleSolved'; readonly server: string; readonly day: number };

export interface ChannelRef {
  readonly channel: string;
  readonly locale?: string;
}

/** All that a move can change is in this one record, because one key is all that can be written atomically. */
export interface Player extends Career {
  readonly settings: Settings;
  /** The one seen last comes first. */
  readonly unfinished: readonly Game[];
  /** The latest lesson and the latest puzzle from each source, finished or not. */
  readonly exercises: readonly Game[];
  readonly puzzles?: PuzzleTotals;
  /** The last few days whose puzzles they have opened. */
  readonly puzzleDays?: readonly number[];
  /** The game whose table they saw last, finished or not. */
  readonly current?: string;
  readonly gamesDealt: number;
  /** How many games their history holds. */
  readonly gamesFinished: number;
  readonly pendingUpdates: readonly PendingUpdate[];
  /** Where they have joined a contest, and until when it is open. The spoiler check looks there wherever they ask. */
  readonly contestVenues: readonly { readonly venue: string; readonly until: number }[];
  /** The last action applied from each of their latest live tables, so that none is applied twice. */
  readonly pages: readonly { readonly page: string; readonly sequence: number }[];
  /** A deal that waits for them to make room for it, or to agree to what it costs. */
  readonly waiting?: { readonly id: string; readonly request: DealRequest; readonly private?: boolean };
  /** They asked to be forgotten, and that is not finished yet. */
  readonly forgetting?: boolean;
}

export const NEW_PLAYER: Player = {
  ...NEW_CAREER,
  unfinished: [],
  gamesDealt: 0,
  gamesFinished: 0,
  exercises: [],
  pendingUpdates: [],
  contestVenues: [],
  pages: [],
  settings: {
    ...DEFAULT_LOOK,
    rules: { variant: 'freecell', cells: rulesFor('freecell').cells },
    autoPlay: true,
    textTable: false,
    private: false,
    coach: false,
  },
};
