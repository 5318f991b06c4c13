import { formatLine, formatMove } from '../engine/notation.ts';
import { canAutoFinish, finishingMoves, type Turn } from '../engine/play.ts';
import { isWon } from '../engine/position.ts';
import { tick } from './clock.ts';
import { type Game, isFinished, MAX_MOVES } from './game.ts';
import { positionOf, spliceMoves, turnsOf } from './history.ts';
import { type LineRefusal, readLine } from './line.ts';
import { aimOf, corrections, tapMoves } from './taps.ts';

export type Action =
  | { kind: 'tap'; aim: string }
  | { kind: 'move' | 'correct'; word: string }
  | { kind: 'line'; text: string }
  | { kind: 'undo'; count: number }
  /** A hint is given. `plan` is the solver's win from here, where there is a new one. */
  | { kind: 'takeHint'; plan?: readonly string[] }
  | { kind: 'redo' | 'autoFinish' | 'pause' | 'resume' | 'giveUp' };

/** What an action did, where the table alone does not show it. */
export type Event = { kind: 'playedLine'; count: number } | { kind: 'undid'; turns: readonly Turn[] };

const REBUFFS = ['stale', 'gameOver', 'paused', 'nothingToUndo', 'noPauseInContest', 'gameTooLong'] as const;

/** A refusal that is about the state of the game, and so is best said on its table. */
export interface Rebuff {
  kind: (typeof REBUFFS)[number];
}

export const isRebuff = (refusal: { kind: string }): refusal is Rebuff => REBUFFS.some((kind) => kind === refusal.kind);

export type Outcome = { game: Game; event?: Event } | { refusal: Rebuff | LineRefusal };

const STALE: Outcome = { refusal: { kind: 'stale' } };

/** `seen` is the revision that the player was looking at, where that is known. */
export function act(game: Game, action: Action, now: number, seen = game.revision): Outcome {
  if (isFinished(game)) return { refusal: { kind: 'gameOver' } };
  // A quick second tap leaves before the first is drawn. Its aim shows whether it still means the same.
  const isQuickTap = action.kind === 'tap' && seen === game.revision - 1;
  if (seen !== game.revision && !isQuickTap) return STALE;
  if (game.status === 'paused' && action.kind !== 'resume' && action.kind !== 'giveUp') {
    return { refusal: { kind: 'paused' } };
  }
  return apply({ ...tick(game, now), revision: game.revision + 1 }, action);
}

function apply(game: Game, action: Action): Outcome {
  switch (action.kind) {
    case 'tap': {
      const position = positionOf(game);
      const move = tapMoves(position).find((tap) => aimOf(position, tap) === action.aim);
      return move ? advance(game, [formatMove(position, move)], { correctable: true }) : STALE;
    }
    case 'move': {
      const line = readLine(positionOf(game), action.word, game.autoPlay);
      return Array.isArray(line) ? advance(game, line, { correctable: true }) : STALE;
    }
    case 'line': {
      const line = readLine(positionOf(game), action.text, game.autoPlay);
      if (!Array.isArray(line)) return { refusal: line };
      const outcome = advance(game, line);
      return 'game' in outcome ? { ...outcome, event: { kind: 'playedLine', count: line.length } } : outcome;
    }
    case 'correct':
      return correct(game, action.word);
    case 'undo':
      return undo(game, action.count);
    case 'redo':
      return game.undone.length > 0 ? advance(game, game.undone.slice(0, 1), { undone: game.undone.slice(1) }) : STALE;
    case 'autoFinish':
      return autoFinish(game);
    case 'takeHint': {
      const plan = action.plan ? { start: game.moves.length, line: action.plan } : game.plan;
      return { game: { ...game, plan, helped: game.helped ?? 'hint', correctable: false } };
    }
    case 'pause':
      return game.contest ? { refusal: { kind: 'noPauseInContest' } } : { game: { ...game, status: 'paused' } };
    case 'resume':
      return { game: { ...game, status: 'playing' } };
    case 'giveUp':
      return { game: end(game, 'givenUp') };
  }
}

function end(game: Game, status: 'won' | 'givenUp'): Game {
  return { ...game, status, undone: [], plan: undefined, correctable: false };
}

function rewrite(game: Game, kept: number, added: readonly string[]): Game {
  const plan = game.plan && game.plan.start <= kept ? game.plan : undefined;
  const next = { ...game, plan, moves: spliceMoves(game, kept, added) };
  return isWon(positionOf(next)) ? end(next, 'won') : next;
}

function advance(game: Game, line: readonly string[], changes: Partial<Game> = {}): Outcome {
  if (game.moves.length + line.length > MAX_MOVES) return { refusal: { kind: 'gameTooLong' } };
  const counted = { ...game, moveCount: game.moveCount + line.length, undone: [], correctable: false, ...changes };
  return { game: rewrite(counted, game.moves.length, line) };
}

function correct(game: Game, word: string): Outcome {
  const last = turnsOf(game).at(-1);
  const isOffered =
    game.correctable && last && corrections(last).some((move) => formatMove(last.before, move) === word);
  return isOffered ? { game: rewrite(game, game.moves.length - 1, [word]) } : STALE;
}

function undo(game: Game, count: number): Outcome {
  const kept = Math.max(game.moves.length - count, 0);
  const turns = turnsOf(game).slice(kept);
  if (turns.length === 0) return { refusal: { kind: 'nothingToUndo' } };
  const undone = [...game.moves.slice(kept), ...game.undone];
  return {
    game: rewrite({ ...game, undone, moveCount: game.moveCount + turns.length, correctable: false }, kept, []),
    event: { kind: 'undid', turns },
  };
}

function autoFinish(game: Game): Outcome {
  const position = positionOf(game);
  if (!canAutoFinish(position)) return STALE;
  const line = formatLine(position, finishingMoves(position, game.autoPlay), game.autoPlay);
  return { game: rewrite(game, game.moves.length, line) };
}
