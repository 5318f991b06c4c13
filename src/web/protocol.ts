// What the page and the server say to each other. Both import this, so it must stay small and free of libraries.
import type { Card } from '../engine/cards.ts';
import type { Place, Position } from '../engine/position.ts';
import { type RulesChoice, rulesFor } from '../engine/rules.ts';
import type { Look } from '../render/look.ts';
import type { liveText } from '../text/en/live.ts';

/** The page takes no more input while this many actions are unacknowledged. */
export const MAX_PENDING = 20;
export const HEARTBEAT_MS = 25_000;

/** Reasons for closing a socket after which the page must not reconnect. */
export const CLOSE_CODES = { sessionEnded: 4401, tooManyTables: 4429 } as const;

/** Each of these brings another game. */
export const DEAL_ACTIONS = [
  'newDeal',
  'nextDeal',
  'daily',
  'restart',
  'howToPlay',
  'nextLesson',
  'backToGame',
  'nextPuzzle',
  'dailyPuzzle',
] as const;
export const PLAIN_ACTIONS = [
  'redo',
  'finish',
  'pause',
  'resume',
  'giveUp',
  'hint',
  'showSolution',
  ...DEAL_ACTIONS,
] as const;

export type PageAction =
  /** `word` is a move in notation. `correct` sends the last move somewhere else, at no cost. */
  | { readonly kind: 'move' | 'correct'; readonly word: string }
  | { readonly kind: 'undo'; readonly count: number }
  | { readonly kind: (typeof PLAIN_ACTIONS)[number] };

export interface ActionRequest {
  readonly type: 'action';
  /** With `sequence`, this names the action, so that sending it again does no harm. */
  readonly page: string;
  readonly sequence: number;
  readonly game?: string;
  /** The `fingerprint` of the cards that the player saw. A page that is ahead of the server knows no revision. */
  readonly seen?: string;
  readonly action: PageAction;
  /** The id of a question to which the player has said yes. */
  readonly confirmed?: string;
}

/** The session goes in the first message, because proxies log addresses. */
export type ClientMessage = { readonly type: 'hello'; readonly session: string } | ActionRequest;

export type SessionRequest = { readonly link: string } | { readonly code: string; readonly instance: string };

export interface SessionGrant {
  readonly session: string;
  /** An Activity hands this to Discord's SDK. */
  readonly accessToken?: string;
}

export interface Button {
  readonly label: string;
  readonly action: PageAction;
  readonly primary?: boolean;
}

/** JSON has no `undefined`, so an empty cell is `null`. */
export interface PositionJson {
  readonly rules: RulesChoice;
  readonly columns: readonly (readonly Card[])[];
  readonly cells: readonly (Card | null)[];
  readonly home: readonly number[];
}

/** Enough to undo and redo without asking. It gives the cards, never the deal's number. */
export interface History {
  readonly start: PositionJson;
  readonly autoPlay: boolean;
  readonly moves: readonly string[];
  /** Next one first. */
  readonly undone: readonly string[];
}

/** Shown over the cards: a result, a pause, or why there is no game. */
export interface Panel {
  readonly heading: string;
  readonly score?: string;
  readonly lines: readonly string[];
  readonly buttons: readonly Button[];
}

export interface LiveGame {
  readonly id: string;
  readonly status: 'playing' | 'paused' | 'won' | 'givenUp';
  /** Absent while paused. */
  readonly history?: History;
  readonly moveCount: number;
  readonly score: number;
  readonly elapsedMs: number;
  /** How much longer the clock runs if no move is made. */
  readonly clockRunsMs: number;
  readonly canPause: boolean;
  readonly canHint: boolean;
  /** The last move may still be sent somewhere else for free. */
  readonly canCorrect: boolean;
  /** In notation. */
  readonly hint?: string;
  /** In a lesson or a puzzle. */
  readonly goal?: { readonly sentence: string; readonly marked: readonly Place[] };
}

/** Everything on the screen, in finished sentences. */
export interface LiveTable {
  readonly title: string;
  readonly subtitle?: string;
  readonly look: Pick<Look, 'theme' | 'deck'>;
  readonly watching: boolean;
  readonly game?: LiveGame;
  readonly message?: string;
  /** Beside the message. */
  readonly buttons: readonly Button[];
  readonly menu: readonly Button[];
  readonly panel?: Panel;
}

export interface Question {
  readonly id: string;
  readonly text: string;
  readonly yes: string;
  readonly no: string;
}

/** With a refusal or a question, nothing was changed. A yes sends the action again, confirmed. */
export interface Outcome {
  readonly table: LiveTable;
  readonly refusal?: string;
  readonly question?: Question;
  /** Something that the player is told only once. */
  readonly warning?: string;
}

export type PageWords = typeof liveText.live.page;

export interface Language {
  readonly tag: string;
  readonly words: PageWords;
}

export type ServerMessage =
  | { readonly type: 'welcome'; readonly language: Language; readonly table: LiveTable }
  | { readonly type: 'changed'; readonly table: LiveTable }
  | ({ readonly type: 'done'; readonly page: string; readonly sequence: number } & Outcome)
  | { readonly type: 'heartbeat' };

/** Written into the HTML. The language is the browser's, and serves until the player is known. */
export interface PageConfig {
  readonly language: Language;
  readonly applicationId?: string;
}

export function positionToJson({ rules: { variant, cells: count }, columns, cells, home }: Position): PositionJson {
  return { rules: { variant, cells: count }, columns, cells: cells.map((card) => card ?? null), home };
}

export function positionFromJson({ rules, columns, cells, home }: PositionJson): Position {
  return { rules: rulesFor(rules.variant, rules.cells), columns, cells: cells.map((card) => card ?? undefined), home };
}

/** Equal for two tables on which every card lies in the same place after the same number of moves. */
export const fingerprint = ({ cells, columns }: Position, movesMade: number): string =>
  [movesMade, cells, ...columns].join('|');
