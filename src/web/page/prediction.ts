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

export function finishOf(state: Prediction): Move[] | undefined {
  const position = positionIn(state);
  return (canAutoFinish(position) ? finishingMoves : finishLine)(position, state.autoPlay);
}

/** An action made on other cards is passed over: the server has either applied it already, or will refuse it. */
export function predict(game: LiveGame, pending: readonly ActionRequest[]): Prediction | undefined {
  if (!game.history) return undefined;
  const { start, autoPlay, moves, undone } = game.history;
  const dealt = { game: game.id, start: positionFromJson(start), autoPlay, turns: [], undone, moveCount: 0 };
  let state: Prediction = { ...advance(dealt, moves), undone, moveCount: game.moveCount };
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
  const turns = [...state.turns];
  for (const word of words) {
    const position = turns.at(-1)?.after ?? state.start;
    const move = parseMove(position, word);
    if (!move || checkMove(position, move)) break;
    turns.push(play(position, move, state.autoPlay));
  }
  return { ...state, turns, undone: [], moveCount: state.moveCount + cost(turns.slice(state.turns.length)) };
}

/** Once every column is in order, sending a card home is free. */
const cost = (turns: readonly Turn[]): number =>
  turns.filter(({ before, move }) => move.to.kind !== 'home' || !canAutoFinish(before)).length;
