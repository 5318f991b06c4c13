// The game as it will be once the server has saved what is on its way.
import { finishLine } from '../../engine/finish.ts';
import { checkMove, type Move } from '../../engine/moves.ts';
import { canAutoFinish, finishingMoves, play, type Turn } from '../../engine/play.ts';
import type { Position } from '../../engine/position.ts';
import { formatLine, formatMove, parseMove } from '../../notation/standard.ts';
import { type ActionRequest, fingerprint, type LiveGame, type PageAction, positionFromJson } from '../protocol.ts';

export interface Prediction {
  readonly game: string;
  readonly start: Position;
  readonly autoPlay: boolean;
  readonly turns: readonly Turn[];
  readonly undone: readonly string[];
  readonly moveCount: number;
}

export const positionIn = ({ start, turns }: Prediction): Position => turns.at(-1)?.after ?? start;

export const fingerprintOf = (state: Prediction): string => fingerprint(positionIn(state), state.turns.length);

/** The search can take most of a frame, and each answer from the server redraws the same position. */
const finishes = new WeakMap<Position, Move[] | undefined>();

export function finishOf(state: Prediction): Move[] | undefined {
  const position = positionIn(state);
  if (!finishes.has(position)) {
    finishes.set(position, (canAutoFinish(position) ? finishingMoves : finishLine)(position, state.autoPlay));
  }
  return finishes.get(position);
}

/**
 * An action made on other cards is passed over: the server has either applied it already, or will refuse it.
 * The turns that it shares with the `last` prediction are the same objects.
 */
export function predict(game: LiveGame, pending: readonly ActionRequest[], last?: Prediction): Prediction | undefined {
  if (!game.history) return undefined;
  const { autoPlay, moves, undone } = game.history;
  const sent = positionFromJson(game.history.start);
  // A watcher is sent only the last turn, so even one game's start can change.
  const isSameStart = last?.game === game.id && fingerprint(last.start, 0) === fingerprint(sent, 0);
  const start = isSameStart ? last.start : sent;
  const turns = playWords(start, moves, autoPlay);
  let state: Prediction = { game: game.id, start, autoPlay, turns, undone, moveCount: game.moveCount };
  for (const { game: id, seen, action } of pending) {
    if (id === game.id && seen === fingerprintOf(state)) state = apply(state, action);
  }
  return state;
}

function apply(state: Prediction, action: PageAction): Prediction {
  const { turns, undone, moveCount } = state;
  switch (action.kind) {
    case 'move':
      return advance(state, [action.word]);
    case 'correct': {
      const before = { ...state, turns: turns.slice(0, -1), moveCount: moveCount - cost(turns.slice(-1)) };
      return advance(before, [action.word]);
    }
    case 'redo':
      return { ...advance(state, undone.slice(0, 1)), undone: undone.slice(1) };
    case 'finish':
      return advance(state, formatLine(positionIn(state), finishOf(state) ?? [], state.autoPlay));
    case 'undo': {
      const taken = turns.slice(-action.count).map(({ before, move }) => formatMove(before, move));
      const kept = turns.slice(0, -action.count);
      return { ...state, turns: kept, undone: [...taken, ...undone], moveCount: moveCount + taken.length };
    }
    default:
      return state;
  }
}

function advance(state: Prediction, words: readonly string[]): Prediction {
  const added = playWords(positionIn(state), words, state.autoPlay);
  return { ...state, turns: [...state.turns, ...added], undone: [], moveCount: state.moveCount + cost(added) };
}

/** The turns played from each position, by word. Without it, every move would replay the whole game. */
const played = new WeakMap<Position, Map<string, Turn>>();

function playWords(start: Position, words: readonly string[], autoPlay: boolean): Turn[] {
  const turns: Turn[] = [];
  for (const word of words) {
    const position = turns.at(-1)?.after ?? start;
    const turn = played.get(position)?.get(word) ?? playWord(position, word, autoPlay);
    if (!turn) break;
    turns.push(turn);
  }
  return turns;
}

function playWord(position: Position, word: string, autoPlay: boolean): Turn | undefined {
  const move = parseMove(position, word);
  if (!move || checkMove(position, move)) return undefined;
  const turn = play(position, move, autoPlay);
  played.set(position, (played.get(position) ?? new Map()).set(word, turn));
  return turn;
}

/** Once every column is in order, sending a card home is free. */
const cost = (turns: readonly Turn[]): number =>
  turns.filter(({ before, move }) => move.to.kind !== 'home' || !canAutoFinish(before)).length;
