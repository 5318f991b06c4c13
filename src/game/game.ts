import type { Card } from '../engine/cards.ts';
import { cardsHome } from '../engine/position.ts';
import type { Difficulty } from '../engine/rules.ts';
import type { Goal } from './goal.ts';
import type { MoveLog } from './move-log.ts';
import { startOf } from './move-log.ts';
import type { PositionSource } from './origin.ts';
import { type DealName, dealName, type Origin } from './origin.ts';

/** Far above real play, and what keeps a player's record bounded. */
export const MAX_MOVES = 5000;
/** A typed line with more moves than this makes its game practice. */
export const MAX_UNMARKED_LINE = 20;
/** The most that the time between two moves adds to the clock, so that a break or an outage costs little. */
const MAX_GAP_MS = 120_000;

/** Why a game is practice: the solver helped, the cards had been seen, or the line was pasted or copied from a rival. */
export const PRACTICE_REASONS = ['helped', 'seen', 'pasted', 'copied'] as const;
export type PracticeReason = (typeof PRACTICE_REASONS)[number];

/** A contest that a game is entered in, with what a move needs to know of it. */
export interface ContestEntry {
  readonly kind: Origin['kind'];
  readonly contest: string;
  readonly closesAt: number;
  /** A finish counts if it comes before this. */
  readonly countsUntil: number;
  readonly cancelled?: boolean;
}

/** What the solver has said of the present position. The indexes are of positions: 0 is the start. */
export type Advice =
  | { readonly kind: 'hint' | 'neverWinnable' | 'lostUntraced' }
  | { readonly kind: 'lost'; readonly lastWinnable: number; readonly exact: boolean }
  | { readonly kind: 'unknown'; readonly lastWinnable?: number };

/** What last happened, where that was not one move. It is told until the cards move again. */
export type News =
  | { readonly kind: 'line'; readonly count: number; readonly alreadyMade: readonly Card[] }
  | { readonly kind: 'undid'; readonly count: number }
  | { readonly kind: 'becamePractice' }
  /** A lesson took this move back. */
  | { readonly kind: 'wrongMove'; readonly word: string }
  /** It was dealt while another was being played, which is kept. */
  | { readonly kind: 'keptOther' };

export interface Game extends MoveLog {
  readonly id: string;
  /** Rises with every change, so that a press can say which table it was made on. */
  readonly revision: number;
  /** The revision at which a card last moved. A press drawn at it or later is still good. */
  readonly movedAt: number;
  /** The press that last changed the game, so that the second half of a double press is known for what it is. */
  readonly lastPress?: string;
  readonly status: 'playing' | 'paused' | 'won' | 'givenUp';
  readonly private: boolean;

  readonly origin?: Origin;
  readonly source?: PositionSource;
  readonly goal?: Goal;
  readonly contests: readonly ContestEntry[];
  /** Someone named the deal's number, where otherwise the bot picked it. */
  readonly chosen: boolean;
  /** As the player asked for it. */
  readonly difficulty?: Difficulty;
  /** The first reason stands. */
  readonly practice?: PracticeReason;
  /** Winning it extends its player's wins in a row, and anything else ends them. */
  readonly inRun?: boolean;
  /** The press that dealt this game, so that a double press deals once. */
  readonly dealtBy?: string;

  /** Moves to redo, next one first. */
  readonly undone: readonly string[];
  /** Moves as the score counts them, undone and redone ones included. */
  readonly moveCount: number;
  /** Kept so that a list of games, or a contest's card, need not replay each one. */
  readonly cardsHome: number;
  /** The last move may still be sent somewhere else for free. */
  readonly correctable: boolean;
  readonly news?: News;
  readonly advice?: Advice;
  /** The winning line that hints come from, and how many moves had been made where it starts. */
  readonly plan?: { readonly start: number; readonly line: readonly string[] };
  /** A pasted line that waits for its player to agree to a practice game. */
  readonly proposed?: readonly string[];

  readonly dealtAt: number;
  /** The last action, which in a finished game is the finish. */
  readonly touchedAt: number;
  readonly elapsedMs: number;
  /** How much of that has been added since the last move. */
  readonly sinceMoveMs: number;

  /** The length of the shortest known win. */
  readonly par?: number;
  readonly sharedAt?: number;
  readonly replaySharedAt?: { readonly player?: number; readonly solver?: number };
}

export type NewGame = Pick<Game, 'id' | 'start' | 'rules' | 'autoPlay' | 'private'> & Partial<Game>;

export function newGame(options: NewGame, now: number): Game {
  return {
    contests: [],
    chosen: false,
    revision: 0,
    movedAt: 0,
    status: 'playing',
    moves: [],
    undone: [],
    moveCount: 0,
    cardsHome: cardsHome(startOf(options)),
    correctable: false,
    dealtAt: now,
    touchedAt: now,
    elapsedMs: 0,
    sinceMoveMs: 0,
    ...options,
  };
}

export const isFinished = ({ status }: Pick<Game, 'status'>): boolean => status === 'won' || status === 'givenUp';

/** Nothing would be lost with it. */
export const isUntouched = (game: Game): boolean => game.moveCount === 0 && game.contests.length === 0 && !game.inRun;

/** The contests in which a finish at this time would count. */
export const liveContests = ({ contests }: Game, now: number): ContestEntry[] =>
  contests.filter(({ countsUntil }) => now < countsUntil);

export const contestIdsOf = ({ contests }: Game): string[] => contests.map(({ contest }) => contest);

/** A tournament gives one try at a deal, and no hints. */
export const isInTournament = (game: Game, now: number): boolean =>
  game.contests.some(({ kind, closesAt }) => kind === 'tournament' && now < closesAt);

export const asPractice = (game: Game, reason: PracticeReason): Game =>
  game.practice || game.start.kind !== 'deal' ? game : { ...game, practice: reason, news: { kind: 'becamePractice' } };

/** How much longer the clock will run if no move is made. */
export const clockLeftMs = (game: Game): number => (game.status === 'playing' ? MAX_GAP_MS - game.sinceMoveMs : 0);

/** Brings the clock up to an action made now. */
export function tick(game: Game, now: number): Game {
  if (isFinished(game)) return game;
  const gap = Math.min(Math.max(now - game.touchedAt, 0), clockLeftMs(game));
  return { ...game, elapsedMs: game.elapsedMs + gap, sinceMoveMs: game.sinceMoveMs + gap, touchedAt: now };
}

export const secondsOf = (game: Game): number => Math.floor(game.elapsedMs / 1000);

export function scoreOf(game: Game): number {
  const bonus = game.status === 'won' ? Math.floor(1000 - 2 * game.moveCount - secondsOf(game) / 2) : 0;
  return 10 * game.cardsHome + Math.max(bonus, 0);
}

/** What a game's own player may be told of its deal. Finishing a challenge earns them its number. */
export function ownDealName(game: Game, now: number): DealName {
  if (game.start.kind !== 'deal') return { kind: game.goal?.kind ?? 'position' };
  const isEarned = game.origin?.kind === 'challenge' && isFinished(game);
  return dealName(game.start.number, isEarned ? undefined : game.origin, game.dealtAt, now);
}

/** Others may still rank on its cards, whether or not it counts itself. A day that has ended here can be open elsewhere. */
export const isSpoiler = (game: Game, now: number): boolean =>
  ownDealName(game, now).kind === 'daily' ||
  game.contests.some(({ closesAt, countsUntil }) => now < Math.max(closesAt, countsUntil));
