import type { Card } from '../engine/cards.ts';
import { finishLine } from '../engine/finish.ts';
import { checkMove } from '../engine/moves.ts';
import { canAutoFinish, finishingMoves, type Turn } from '../engine/play.ts';
import { cardsHome, isWon, piles } from '../engine/position.ts';
import { type PuzzleResult, rightMoves, solutionOf } from '../engine/puzzle.ts';
import { ok, type Result, refuse } from '../engine/result.ts';
import { formatLine, formatMove, parseMove, placeName } from '../notation/standard.ts';
import { readMoves, type TypedRefusal, type TypingOptions } from '../notation/typed-moves.ts';
import { asPractice, type Game, isFinished, liveContests, MAX_MOVES, MAX_UNMARKED_LINE, tick } from './game.ts';
import type { PuzzleGoal } from './goal.ts';
import { plannedLine } from './hints.ts';
import { countRightMoves, type LessonName, lessonLength } from './lessons.ts';
import { type MoveLog, positionOf, spliceMoves, startOf, turnsOf } from './move-log.ts';
import { corrections, tapMove } from './taps.ts';

/** The words, besides English ones, that typed moves may use. */
export type TypedWords = Pick<TypingOptions, 'vocabulary' | 'boardWords'>;

export type Action =
  /** `pile` is its name in notation. */
  | { readonly kind: 'tap'; readonly pile: string }
  | { readonly kind: 'move' | 'correct'; readonly word: string }
  | { readonly kind: 'line'; readonly text: string; readonly words?: TypedWords }
  | { readonly kind: 'undo'; readonly count: number }
  | { readonly kind: 'redo' | 'finish' | 'pause' | 'resume' | 'giveUp' | 'playProposed' | 'showSolution' };

/** A refusal that is about the state of the game, and so is best said on its table. */
export type StateRefusal =
  'stale' | 'repeated' | 'gameOver' | 'paused' | 'nothingToUndo' | 'noPause' | 'gameTooLong' | 'takeBackFirst';

export type ActionRefusal = TypedRefusal | { readonly kind: 'notNow'; readonly why: StateRefusal };
type Outcome = Result<Game, ActionRefusal>;

const notNow = (why: StateRefusal): Outcome => refuse({ kind: 'notNow', why });

/** Why a press that was drawn at revision `seen` can no longer act on the cards. */
export function staleness(game: Game, seen = game.revision): StateRefusal | undefined {
  if (isFinished(game)) return 'gameOver';
  return seen < game.movedAt || seen > game.revision ? 'stale' : undefined;
}

/** `seen` is the revision that the player was looking at. A command has none, and acts on the game as it stands. */
export function act(game: Game, action: Action, now: number, seen?: number): Outcome {
  const press = seen === undefined || action.kind === 'line' ? undefined : [seen, ...Object.values(action)].join(' ');
  const stale = staleness(game, seen);
  if (stale) return notNow(press && press === game.lastPress ? 'repeated' : stale);
  if (game.status === 'paused' && !['pause', 'resume', 'giveUp'].includes(action.kind)) return notNow('paused');
  const next = { ...tick(game, now), revision: game.revision + 1, lastPress: press };
  if (game.goal?.kind === 'puzzle') return applyInPuzzle(next, game.goal, action);
  return game.start.kind === 'lesson' ? applyInLesson(next, game.start.lesson, action) : apply(next, action);
}

/** Only moves and undoing make sense in a lesson. A wrong move is taken back, with any that were typed after it. */
function applyInLesson(game: Game, lesson: LessonName, action: Action): Outcome {
  if (!['tap', 'move', 'line', 'undo', 'redo'].includes(action.kind)) return notNow('stale');
  const outcome = apply(game, action);
  if (!outcome.ok) return outcome;
  const played = outcome.value;
  const right = countRightMoves(lesson, turnsOf(played));
  const word = played.moves[right];
  const kept = { ...(word ? rewrite(played, right, []) : played), correctable: false };
  if (right === lessonLength(lesson)) return ok(end(kept, 'won'));
  return ok(word ? { ...kept, news: { kind: 'wrongMove', word } } : kept);
}

/**
 * A wrong move stays on the table, and the puzzle waits. To correct it is free, as a tap cannot say where it was meant
 * to go. To take it back or to ask for the solution ends the first try.
 */
function applyInPuzzle(game: Game, goal: PuzzleGoal, action: Action): Outcome {
  const right = rightMoves(goal.wins, turnsOf(game));
  const isWrong = right < game.moves.length;
  const endingTry = (changed: Game, result: PuzzleResult): Game => ({
    ...changed,
    goal: { ...goal, firstTry: goal.firstTry ?? result },
  });

  if (action.kind === 'showSolution') {
    const start = startOf(game);
    const line = formatLine(start, solutionOf({ start, wins: goal.wins }, turnsOf(game)), game.autoPlay);
    const rewound = rewrite(game, right, [], { correctable: false });
    return ok(endingTry({ ...rewound, plan: { start: 0, line }, advice: { kind: 'hint' } }, 'missed'));
  }
  if (!['tap', 'move', 'line', 'correct', 'undo'].includes(action.kind)) return notNow('stale');
  if (isWrong && action.kind !== 'correct' && action.kind !== 'undo') return notNow('takeBackFirst');

  const outcome = apply(game, action);
  if (!outcome.ok) return outcome;
  const played = { ...outcome.value, undone: [] };
  if (action.kind === 'undo') return ok(isWrong ? endingTry(played, 'missed') : played);

  const firstWrong = rightMoves(goal.wins, turnsOf(played));
  if (firstWrong === goal.moves) return ok(endingTry(played, 'solved'));
  if (firstWrong === played.moves.length) return ok({ ...played, correctable: false });
  // A typed line stops at its first wrong move, even if it would have gone on to a longer win.
  return ok(rewrite(played, firstWrong + 1, [], { status: 'playing' }));
}

function apply(game: Game, action: Action): Outcome {
  const position = positionOf(game);
  switch (action.kind) {
    case 'tap': {
      const pile = piles(position).find((place) => placeName(place) === action.pile);
      const move = pile && tapMove(position, pile);
      return move ? advance(game, [formatMove(position, move)], { correctable: true }) : notNow('stale');
    }
    case 'move': {
      const move = parseMove(position, action.word);
      if (!move || checkMove(position, move)) return notNow('stale');
      return advance(game, [formatMove(position, move)], { correctable: true });
    }
    case 'line':
      return playLine(game, action.text, action.words);
    case 'playProposed':
      return game.proposed ? advanceByLine(game, game.proposed, []) : notNow('stale');
    case 'correct':
      return correct(game, action.word);
    case 'undo':
      return undo(game, action.count);
    case 'redo':
      if (game.undone.length === 0) return notNow('stale');
      return advance(game, game.undone.slice(0, 1), { undone: game.undone.slice(1) });
    case 'finish': {
      const line = (canAutoFinish(position) ? finishingMoves : finishLine)(position, game.autoPlay);
      return line ? advance(game, formatLine(position, line, game.autoPlay)) : notNow('stale');
    }
    case 'pause':
      return liveContests(game, game.touchedAt).length > 0 ? notNow('noPause') : ok({ ...game, status: 'paused' });
    case 'resume':
      return ok({ ...game, status: 'playing' });
    case 'showSolution':
      return notNow('stale');
    case 'giveUp':
      return ok(end(game, 'givenUp'));
  }
}

const end = (game: Game, status: 'won' | 'givenUp'): Game => ({
  ...game,
  status,
  undone: [],
  correctable: false,
  plan: undefined,
  advice: undefined,
});

/** The one place where cards move. What was said of the old position goes, but a followed hint leads to the next. */
function rewrite(game: Game, kept: number, added: readonly string[], changes: Partial<Game> = {}): Game {
  const plan = game.plan && game.plan.start <= kept ? game.plan : undefined;
  const moves = spliceMoves(game, kept, added);
  const position = positionOf({ ...game, moves });
  const moved = { plan, moves, cardsHome: cardsHome(position), movedAt: game.revision, sinceMoveMs: 0 };
  const next = { ...game, ...moved, news: undefined, proposed: undefined, ...changes };
  if (isWon(position)) return end(next, 'won');
  const followsHint = game.advice?.kind === 'hint' && added.length > 0 && plannedLine(next) !== undefined;
  return { ...next, advice: followsHint ? game.advice : undefined };
}

/** Once every column is in order, sending a card home is free, however it is done. */
const isFree = ({ before, move }: Turn): boolean => move.to.kind === 'home' && canAutoFinish(before);

/** How many of a game's moves the score counts, from one of them on. */
export const countedMoves = (moveLog: MoveLog, from = 0): number =>
  turnsOf(moveLog)
    .slice(from)
    .filter((turn) => !isFree(turn)).length;

function advance(game: Game, line: readonly string[], changes: Partial<Game> = {}): Outcome {
  const kept = game.moves.length;
  const next = rewrite(game, kept, line, { undone: [], correctable: false, ...changes });
  if (next.moves.length > MAX_MOVES && !isFinished(next)) return notNow('gameTooLong');
  return ok({ ...next, moveCount: game.moveCount + countedMoves(next, kept) });
}

function playLine(game: Game, text: string, words?: TypedWords): Outcome {
  const read = readMoves(positionOf(game), text, { ...words, autoPlay: game.autoPlay, tap: tapMove });
  if (!read.ok) return read;
  return advanceByLine(game, read.value.moves, read.value.alreadyMade);
}

function advanceByLine(game: Game, moves: readonly string[], alreadyMade: readonly Card[]): Outcome {
  const news = { kind: 'line', count: moves.length, alreadyMade } as const;
  if (moves.length === 0) return ok({ ...game, news });
  return advance(moves.length > MAX_UNMARKED_LINE ? asPractice(game, 'pasted') : game, moves, { news });
}

function correct(game: Game, word: string): Outcome {
  const last = game.correctable ? turnsOf(game).at(-1) : undefined;
  if (!last || !corrections(last).some((move) => formatMove(last.before, move) === word)) return notNow('stale');
  const next = rewrite(game, game.moves.length - 1, [word]);
  // A free move that is sent somewhere else is free no longer.
  return ok({ ...next, moveCount: game.moveCount - countedMoves(game, -1) + countedMoves(next, -1) });
}

function undo(game: Game, asked: number): Outcome {
  const count = Math.min(asked, game.moves.length);
  if (count === 0) return notNow('nothingToUndo');
  const kept = game.moves.length - count;
  return ok(
    rewrite(game, kept, [], {
      undone: [...game.moves.slice(kept), ...game.undone],
      moveCount: game.moveCount + count,
      correctable: false,
      news: { kind: 'undid', count },
    }),
  );
}
