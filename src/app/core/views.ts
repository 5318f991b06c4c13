import type { Contest } from '../../contests/contest.ts';
import type { Duellist, Outcome, Standing } from '../../contests/standings.ts';
import type { RulesChoice } from '../../engine/rules.ts';
import type { StateRefusal } from '../../game/actions.ts';
import type { DealName } from '../../game/origin.ts';
import type { GameSummary, GameView } from '../../game/view.ts';
import type { Board } from '../../ranking/board.ts';
import type { DealResult } from '../../ranking/career.ts';
import type { Person, Score } from '../../ranking/win.ts';
import type { Settings } from '../../store/player.ts';
// What several features show. A view holds nothing that its reader may not know.

/** The game that a press was made on, and its revision then. Without one, the player's current game is meant. */
export interface GameRef {
  readonly game: string;
  readonly revision?: number;
  /** From a live table, which sends an action again until it hears that it was saved. */
  readonly once?: { readonly page: string; readonly sequence: number };
}

/** What there is to say about a table just now. It is shown once and never stored. */
export type Note =
  | { readonly kind: 'notNow'; readonly why: Exclude<StateRefusal, 'repeated'> }
  | { readonly kind: 'noHints' | 'stillLooking' | 'tooBusyToLook' | 'resumed' | 'nothingToRestart' }
  | {
      readonly kind: 'dealt';
      readonly toBeat?: { readonly player: Person; readonly score: number };
      /** How the player did on this deal before. */
      readonly before?: DealResult;
      /** A game with no moves that made room for this one. */
      readonly dropped?: GameSummary;
    };

export interface Table {
  readonly game: GameView;
  readonly player: Person;
  readonly settings: Settings;
  readonly note?: Note;
  /** Until a first win, the table gives tips. It is also `simplified`, unless the player named or pasted its cards. */
  readonly beginner?: { readonly simplified: boolean; readonly hasDoneLessons: boolean };
  /** Present if the game can also be played on the live table. */
  readonly liveTable?: { readonly activity: boolean };
  /** How many wins in a row depend on this unfinished game. */
  readonly runAtStake: number;
  readonly puzzleLevel: number;
  readonly placing?: Placing;
  /** After a daily win, the days in a row that it made. */
  readonly streak?: number;
  /** After a win that extended a run: its length, and the nearest longer one on this server. */
  readonly run?: { readonly length: number; readonly ahead?: { readonly player: Person; readonly by: number } };
  /** After a finish, the game that naturally comes next. */
  readonly next?:
    | { readonly kind: 'number'; readonly number: number }
    | { readonly kind: 'contest'; readonly id: string };
}

/** An unfinished game in a list. */
export type ListedGame = GameSummary & Pick<Table, 'runAtStake'>;

/** Any list of standings at a venue. A week goes by its Monday. */
export type Ranking =
  | Board
  | { readonly kind: 'run'; readonly rules: RulesChoice }
  | { readonly kind: 'daily' | 'week'; readonly day: number }
  | { readonly kind: 'contest'; readonly id: string };

export interface Placing {
  /** A week, a streak or a run is made of several games, so no one game has a place there. */
  readonly ranking: Ranking & { readonly kind: Exclude<Ranking['kind'], 'week' | 'streak' | 'run'> };
  readonly place: number;
}

export interface Row extends Standing {
  /** From 1. Absent for a win that the board has no room for. */
  readonly place?: number;
  readonly deal?: DealName;
  readonly streak?: number;
  readonly run?: { readonly length: number; readonly best: number };
}

/** The top of a contest's standings. */
export interface Top {
  readonly rows: readonly Row[];
  /** How many stand in all. */
  readonly total: number;
}

/** How far an unfinished game has got, which gives away no move. */
export interface Progress {
  readonly player: Person;
  readonly cardsHome: number;
  /** They have moved in the last few minutes. */
  readonly active: boolean;
}

/** A challenge's or a tournament's card. */
export interface CardView extends Top {
  readonly id: string;
  readonly kind: Contest['format']['kind'];
  readonly rules: RulesChoice;
  /** One for each deal. A secret number is given once the contest has closed. */
  readonly deals: readonly DealName[];
  readonly closesAt: number;
  readonly open: boolean;
  readonly cancelled: boolean;
  /** The solver proved that the deal cannot be won. */
  readonly lost: boolean;
  readonly duellists: readonly Duellist[];
  readonly playing: readonly Progress[];
  readonly duelOff: boolean;
  /** Absent while it is undecided. */
  readonly outcome?: Outcome;
}

export interface DailyView {
  readonly day: number;
  readonly closesAt: number;
  readonly open: boolean;
  /** Absent in a DM. */
  readonly server?: {
    readonly today: Top;
    readonly playing: readonly Progress[];
    /** How many have started it, have not won, and are not playing now. */
    readonly tried: number;
    /** The best of the day before, and the ids of all its other winners. */
    readonly yesterday: { readonly best?: Row; readonly others: readonly string[] };
    /** Days in a row on which someone here has won. */
    readonly streak: number;
    /** On a Monday, the winner of the week that has just ended. */
    readonly champion?: Row;
    /** How many have solved the day's puzzle here at the first try. */
    readonly puzzleSolvers: number;
    /** The bot posts this card by itself. */
    readonly posted: boolean;
  };
  /** Only for a card that one player sees. */
  readonly own?: { readonly win?: Score; readonly streak: number };
}

/** The wins that a channel has lately seen, oldest first. */
export interface FinishesView {
  readonly wins: readonly {
    readonly player: Person;
    readonly name: DealName;
    readonly rules: RulesChoice;
    readonly win: Score;
    readonly leads: boolean;
  }[];
  /** How many earlier ones are left out. */
  readonly earlier: number;
}

/** One page of a list. Asking past its end gives the last. */
export function pageOf<T>(all: readonly T[], asked: number, size: number): { items: T[]; page: number; pages: number } {
  const pages = Math.max(Math.ceil(all.length / size), 1);
  const page = Math.min(asked, pages - 1);
  return { items: all.slice(page * size, (page + 1) * size), page, pages };
}
