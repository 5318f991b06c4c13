import { deal } from '../engine/deal.ts';
import { checkMove } from '../engine/moves.ts';
import { parseMove } from '../engine/notation.ts';
import { play, type Turn } from '../engine/play.ts';
import type { Position } from '../engine/position.ts';
import { rulesFor } from '../engine/rules.ts';
import type { Script } from './game.ts';

export const startOf = (script: Script): Position =>
  deal(script.deal, rulesFor(script.rules.variant, script.rules.cells));

/** Plays moves that were checked before they were saved. */
export function playSaved(start: Position, words: readonly string[], autoPlay: boolean): Turn[] {
  let position = start;
  return words.map((word) => {
    const move = parseMove(position, word);
    if (!move || checkMove(position, move)) throw new Error(`A saved move is not legal: ${word}`);
    const turn = play(position, move, autoPlay);
    position = turn.after;
    return turn;
  });
}

// Answering one press asks for the position many times. This makes it one replay, however long the game.
const replayed = new WeakMap<readonly string[], readonly Turn[]>();

export function turnsOf(script: Script): readonly Turn[] {
  const turns = replayed.get(script.moves) ?? playSaved(startOf(script), script.moves, script.autoPlay);
  replayed.set(script.moves, turns);
  return turns;
}

export const positionOf = (script: Script): Position => turnsOf(script).at(-1)?.after ?? startOf(script);

/** The deal, then the position after each move. */
export const positionsOf = (script: Script): Position[] => [
  startOf(script),
  ...turnsOf(script).map(({ after }) => after),
];

/** The first `kept` moves, followed by `added`, which are legal there. */
export function spliceMoves(script: Script, kept: number, added: readonly string[]): readonly string[] {
  const turns = turnsOf(script).slice(0, kept);
  const moves = script.moves.slice(0, kept).concat(added);
  replayed.set(moves, turns.concat(playSaved(turns.at(-1)?.after ?? startOf(script), added, script.autoPlay)));
  return moves;
}
