// A game as its player may see it. A front end is handed every move that it can offer, and works out none.

import type { Card } from '../engine/cards.ts';
import { countedLength, finishLine } from '../engine/finish.ts';
import { leadCard, type Move, movedCards } from '../engine/moves.ts';
import { canAutoFinish, deadEnd, type Turn } from '../engine/play.ts';
import { freeCells, maxRun, type Position, piles, topCard } from '../engine/position.ts';
import { rightMoves } from '../engine/puzzle.ts';
import type { RulesChoice } from '../engine/rules.ts';
import { formatMove, parseMove } from '../notation/standard.ts';
import {
  clockLeftMs,
  type Game,
  isFinished,
  isInTournament,
  liveContests,
  type News,
  ownDealName,
  type PracticeReason,
  scoreOf,
  secondsOf,
  tick,
} from './game.ts';
import { type Goal, type PuzzleGoal, puzzleOf } from './goal.ts';
import { type Purpose, shownHint } from './hints.ts';
import { expectedMove, type LessonMistake, type LessonName, lessonAfter, mistakeIn } from './lessons.ts';
import { positionOf, replaySaved, turnsOf } from './move-log.ts';
import { type DealName, dealName, type Origin } from './origin.ts';
import { type BlockedRun, blockedRun, corrections, otherMoves, tapMoves } from './taps.ts';

const LONGEST_POSSIBLE_RUN = 13;
const NO_NEW_MOVES = { taps: [], others: [] };

export interface MoveView extends Move {
  /** In notation. */
  readonly word: string;
  readonly cards: readonly Card[];
  /** The highest of them. */
  readonly card: Card;
  readonly onto?: Card;
}

export interface TurnView extends MoveView {
  readonly autoPlayed: readonly Card[];
}

export type AdviceView =
  | { readonly kind: 'hint'; readonly move: MoveView; readonly purpose?: Purpose; readonly movesToWin: number }
  | { readonly kind: 'lost'; readonly movesBack: number; readonly losingMove?: MoveView }
  | { readonly kind: 'unknown'; readonly movesBack?: number }
  | { readonly kind: 'neverWinnable' | 'lostUntraced' };

export type NewsView =
  Exclude<News, { kind: 'undid' }> | { readonly kind: 'undid'; readonly count: number; readonly move?: MoveView };

/** What can be done in a game that is being played. */
export interface Choices {
  readonly taps: readonly MoveView[];
  readonly others: readonly MoveView[];
  readonly corrections: readonly MoveView[];
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** How many moves it counts to finish in one press. */
  readonly finish?: number;
  readonly deadEnd?: 'noMoves' | 'shuffleOnly';
  readonly maxRun: number;
  /** The last move took the last free cell. */
  readonly filledLastCell: boolean;
  /** `missed` if it is the pile just moved, which its player may have meant to go there. */
  readonly blocked?: BlockedRun & { readonly missed: boolean };
  readonly news?: NewsView;
  readonly advice?: AdviceView;
}

export interface LessonView {
  readonly name: LessonName;
  readonly next?: LessonName;
  /** The move that it asks for, whose `to` is the place to mark. Absent once it is done. */
  readonly move?: MoveView;
  /** Why the last move was taken back. */
  readonly mistake?: LessonMistake;
}

export interface PuzzleView extends Pick<PuzzleGoal, 'moves' | 'source' | 'firstTry'> {
  readonly movesLeft: number;
  /** The last move left no win in time. It has to be corrected or taken back. */
  readonly isWrong: boolean;
}

/** Enough for a line in a list. */
export interface GameSummary {
  readonly id: string;
  readonly name: DealName;
  readonly rules: RulesChoice;
  readonly status: Game['status'];
  readonly private: boolean;
  readonly moveCount: number;
  readonly seconds: number;
  readonly score: number;
  readonly cardsHome: number;
  readonly practice?: PracticeReason;
  /** For a game from a position. Without a deal, it was pasted. */
  readonly source?: { readonly deal?: DealName; readonly made?: number };
  readonly par?: number;
  readonly touchedAt: number;
}

export interface GameView extends GameSummary {
  readonly revision: number;
  readonly autoPlay: boolean;
  readonly goal?: Pick<Goal, 'kind'>;
  readonly lesson?: LessonView;
  readonly puzzle?: PuzzleView;
  readonly canPause: boolean;
  readonly canHint: boolean;
  readonly canRestart: boolean;
  /** The time so far, and how much longer it will run if no move is made. */
  readonly clock: { readonly elapsedMs: number; readonly leftMs: number };
  /** The kind of contest that it is played for, and whether it can still count there. */
  readonly contest?: { readonly kind: Origin['kind']; readonly counts: boolean; readonly cancelled?: boolean };
  /** Lets a front end undo and redo without asking. Absent while paused. */
  readonly log?: { readonly start: Position; readonly moves: readonly string[]; readonly undone: readonly string[] };
  /** Absent while paused. */
  readonly position?: Position;
  readonly lastTurn?: TurnView;
  /** Absent unless it is being played. */
  readonly choices?: Choices;
}

function viewMove(position: Position, move: Move): MoveView {
  const onto = move.to.kind === 'column' ? topCard(position, move.to) : undefined;
  const [cards, card] = [movedCards(position, move), leadCard(position, move)];
  // Node 20 is slow to add fields after a spread, and each table has dozens of these.
  return { from: move.from, to: move.to, count: move.count, word: formatMove(position, move), cards, card, onto };
}

export const viewTurn = ({ before, move, autoPlayed }: Turn): TurnView => ({ autoPlayed, ...viewMove(before, move) });

function viewSource({ source, dealtAt }: Game, now: number): GameSummary['source'] {
  if (source?.kind !== 'deal') return source && {};
  return { deal: dealName(source.number, source.origin, dealtAt, now), made: source.made };
}

export function summarise(game: Game, now: number): GameSummary {
  const { id, rules, status, moveCount, cardsHome, practice, par, touchedAt } = game;
  return {
    id,
    name: ownDealName(game, now),
    rules,
    status,
    private: game.private,
    moveCount,
    seconds: secondsOf(game),
    score: scoreOf(game),
    cardsHome,
    practice,
    source: viewSource(game, now),
    par,
    touchedAt,
  };
}

export function viewGame(game: Game, now: number): GameView {
  const { revision, autoPlay, goal } = game;
  const [live] = liveContests(game, isFinished(game) ? game.touchedAt : now);
  const entry = live ?? game.contests[0];
  const ticked = tick(game, now);
  const view = {
    revision,
    autoPlay,
    goal: goal && { kind: goal.kind },
    lesson: viewLesson(game),
    puzzle: viewPuzzle(game),
    canPause: game.status === 'playing' && !live && !goal,
    canHint: game.status === 'playing' && !goal && !isInTournament(game, now),
    canRestart: game.moveCount > 0 && !goal && !isInTournament(game, now),
    clock: { elapsedMs: ticked.elapsedMs, leftMs: clockLeftMs(ticked) },
    contest: entry && { kind: entry.kind, counts: entry === live, cancelled: entry.cancelled },
    ...summarise(game, now),
  };
  if (game.status === 'paused') return view;

  const last = game.news?.kind === 'undid' ? undefined : turnsOf(game).at(-1);
  const open = isFinished(game) ? undefined : choicesIn(game);
  const choices = open && view.puzzle?.isWrong ? { ...open, ...NO_NEW_MOVES } : open;
  const log = { start: turnsOf(game)[0]?.before ?? positionOf(game), moves: game.moves, undone: game.undone };
  return { position: positionOf(game), log, lastTurn: last && viewTurn(last), choices, ...view };
}

function once<Value>(make: () => Value): () => Value {
  let made: { readonly value: Value } | undefined;
  return () => {
    made ??= { value: make() };
    return made.value;
  };
}

/** The searches that only buttons need are made when first read, since the live table makes its own. */
function choicesIn(game: Game): Choices {
  const position = positionOf(game);
  const advice = viewAdvice(game);
  const tapped = once(() => tapMoves(position, advice?.kind === 'hint' ? advice.move : undefined));
  const taps = once(() => tapped().map((move) => viewMove(position, move)));
  const others = once(() => otherMoves(position, tapped()).map((move) => viewMove(position, move)));
  const finish = once(() => movesToFinish(game));
  const last = game.correctable ? turnsOf(game).at(-1) : undefined;
  const missed = last && blockedRun(last.before, last.move.from);
  const blocked = missed ?? piles(position).flatMap((pile) => blockedRun(position, pile) ?? [])[0];
  return {
    get taps() {
      return taps();
    },
    get others() {
      return others();
    },
    get finish() {
      return finish();
    },
    corrections: last ? corrections(last).map((move) => viewMove(last.before, move)) : [],
    canUndo: game.moves.length > 0,
    canRedo: game.undone.length > 0,
    deadEnd: deadEnd(position, game.autoPlay),
    maxRun: Math.min(maxRun(position), LONGEST_POSSIBLE_RUN),
    filledLastCell:
      game.news?.kind !== 'undid' && turnsOf(game).at(-1)?.move.to.kind === 'cell' && freeCells(position) === 0,
    blocked: blocked && { ...blocked, missed: blocked === missed },
    news: viewNews(game),
    advice,
  };
}

function movesToFinish(game: Game): number | undefined {
  const position = positionOf(game);
  const line = game.goal ? undefined : canAutoFinish(position) ? [] : finishLine(position, game.autoPlay);
  return line && countedLength(position, line, game.autoPlay);
}

function viewLesson(game: Game): LessonView | undefined {
  const { start, moves, news } = game;
  if (start.kind !== 'lesson') return undefined;
  const position = positionOf(game);
  const expected = expectedMove(start.lesson, position, moves.length);
  const tried = news?.kind === 'wrongMove' ? parseMove(position, news.word) : undefined;
  return {
    name: start.lesson,
    next: lessonAfter(start.lesson),
    move: expected && viewMove(position, expected),
    mistake: expected && tried && mistakeIn(position, tried, expected),
  };
}

function viewPuzzle(game: Game): PuzzleView | undefined {
  const puzzle = puzzleOf(game);
  if (!puzzle) return undefined;
  const { moves, source, firstTry, wins } = puzzle;
  const made = game.moves.length;
  return { moves, source, firstTry, movesLeft: moves - made, isWrong: rightMoves(wins, turnsOf(game)) < made };
}

function viewNews(game: Game): NewsView | undefined {
  const { news } = game;
  if (news?.kind !== 'undid' || news.count > 1) return news;
  const [turn] = replaySaved(positionOf(game), game.undone.slice(0, 1), game.autoPlay);
  return { ...news, move: turn && viewTurn(turn) };
}

function viewAdvice(game: Game): AdviceView | undefined {
  const { advice, moves } = game;
  if (!advice) return undefined;
  switch (advice.kind) {
    case 'hint': {
      const hint = shownHint(game);
      return hint && { ...hint, kind: 'hint', move: viewMove(positionOf(game), hint.move) };
    }
    case 'lost': {
      const turn = advice.exact ? turnsOf(game)[advice.lastWinnable] : undefined;
      return { kind: 'lost', movesBack: moves.length - advice.lastWinnable, losingMove: turn && viewTurn(turn) };
    }
    case 'unknown': {
      const { lastWinnable } = advice;
      return { kind: 'unknown', movesBack: lastWinnable === undefined ? undefined : moves.length - lastWinnable };
    }
    default:
      return { kind: advice.kind };
  }
}
