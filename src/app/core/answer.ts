// What every use case returns: a refusal, or a view that is fit to show with the events that followed.
import type { Block } from '../../contests/posting.ts';
import { type Done, ok, type Result, refuse } from '../../engine/result.ts';
import type { Variant } from '../../engine/rules.ts';
import type { GameSetup } from '../../game/move-log.ts';
import type { GameSummary } from '../../game/view.ts';
import type { BoardRefusal } from '../../notation/board-text.ts';
import type { TypedRefusal } from '../../notation/typed-moves.ts';
import { RUN_WORTH_ASKING } from '../../ranking/runs.ts';
import type { TooFast } from './rate-limits.ts';
import type { CardView, ListedGame, Table } from './views.ts';

/** Refusals that have no facts to carry. */
export type PlainRefusal =
  | 'noGame'
  | 'gameGone'
  | 'stillPlaying'
  | 'noDealFound'
  | 'noSuchContest'
  | 'ownOpponent'
  | 'botOpponent'
  | 'nobodyToDuel'
  | 'cannotPost'
  | 'notYourDuel'
  | 'duelUndecided'
  | 'rematchPosted'
  | 'tooManyContests'
  | 'banned'
  | 'opponentBanned'
  | 'notPlayedHere'
  | 'remindersFull'
  | 'needsChannel'
  | 'notWon'
  | 'oneTry'
  | 'allPlayed'
  | 'tournamentFull'
  | 'tournamentOver'
  | 'wonAlready'
  | 'justShared'
  | 'scoreRemoved'
  | 'noSolverWin'
  | 'noShorterEnding'
  | 'notForExercises'
  | 'noWinToWatch'
  | 'replayOnItsWay'
  | 'alreadyWon'
  | 'promptUsed'
  | 'noLiveTable'
  | 'privateGame'
  | 'notModerator'
  | 'notSetUp';

/** What a player would lose by going ahead. */
export interface Cost {
  /** A game of a contest would be practice. */
  readonly contest?: boolean;
  /** So many wins in a row would end. */
  readonly run?: number;
  /** These other games would be practice. */
  readonly others?: readonly GameSummary[];
}

/** The same request goes through once the visitor has `confirmed` it. */
export interface Question {
  readonly kind: 'needsConfirmation';
  readonly asked: 'hint' | 'paste' | 'giveUp' | 'deal' | 'study' | 'coach';
  readonly cost: Cost;
  /** Names a deal that waits for the answer. */
  readonly prompt?: string;
  /** The position that was pasted. */
  readonly setup?: GameSetup;
}

/** Why something was not done, where there is no table to say it on. */
export type Refusal =
  | { readonly kind: PlainRefusal }
  | TooFast
  | Question
  | { readonly kind: 'invalidInput'; readonly problem: string }
  | { readonly kind: 'badLine'; readonly why: TypedRefusal }
  | { readonly kind: 'badBoard'; readonly why: BoardRefusal }
  | { readonly kind: 'noSuchCells'; readonly variant: Variant; readonly cells: number }
  /** `prompt` names the request that waits for one of these to be given up. */
  | { readonly kind: 'noRoom'; readonly prompt: string; readonly games: readonly ListedGame[] }
  /** A contest on these cards is still open. */
  | { readonly kind: 'withheld'; readonly until: number }
  | { readonly kind: 'tooLongToReview'; readonly limit: number }
  | { readonly kind: 'noSuchTimeZone'; readonly typed: string; readonly candidates: readonly string[] }
  | { readonly kind: 'blocked'; readonly why: Block; readonly channel: string };

/** Something for the front end to say or do once the view has been shown. */
export type AppEvent =
  /** Work is under way that may change the table: its par, the coach's warning, or a longer search for a hint. */
  | { readonly kind: 'tableMayChange'; readonly table: Promise<Table | undefined> }
  /** A contest has a result, and no card under which the bot could post it. */
  | { readonly kind: 'decided'; readonly contest: string }
  /** A card that is to be kept up to date. */
  | { readonly kind: 'cardShown'; readonly card: CardView }
  | Warning;

/** Each is repeated until the front end reports that it has been told. */
export type Warning =
  | { readonly kind: 'postsStopped'; readonly why: Block; readonly channel: string }
  | { readonly kind: 'postMissed'; readonly day: number; readonly channel: string }
  | { readonly kind: 'banned' };

export interface Shown<View> {
  readonly view: View;
  readonly events: readonly AppEvent[];
}

export type Answer<View> = Result<Shown<View>, Refusal>;

export const show = <View>(view: View, events: readonly AppEvent[] = []): Done<Shown<View>> => ok({ view, events });

/** Refuses, with a question, what would cost something that the visitor has not agreed to. */
export function askFirst(
  visitor: { readonly confirmed?: boolean },
  asked: Question['asked'],
  cost: Cost,
): Result<void, Question> {
  const run = (cost.run ?? 0) >= RUN_WORTH_ASKING ? cost.run : undefined;
  const isFree = !cost.contest && !run && !cost.others?.length;
  return isFree || visitor.confirmed
    ? ok(undefined)
    : refuse({ kind: 'needsConfirmation', asked, cost: { ...cost, run } });
}
