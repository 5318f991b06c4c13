import { SUIT_LETTERS } from '../engine/cards.ts';
import { checkMove, type Move, moveOnto } from '../engine/moves.ts';
import { play } from '../engine/play.ts';
import { cell, column, freeCells, homeOf, type Place, type Position, runLength, topCard } from '../engine/position.ts';

const COLUMN_NAMES = '1234567890';
/** `h` is taken by home. */
const CELL_NAMES = 'abcdefgi';
const MOVE = /^(?:h([cdhs])|([\da-gi]))([\da-i])(?:v(1[0-3]|[1-9a-d]))?$/;

/** The character that stands for a place in a move. */
export function placeName({ kind, index }: Place): string {
  return kind === 'home' ? 'h' : (kind === 'column' ? COLUMN_NAMES : CELL_NAMES).charAt(index);
}

/** A move from home says which suit. */
export const sourceName = (place: Place): string =>
  placeName(place) + (place.kind === 'home' ? SUIT_LETTERS.charAt(place.index) : '');

export const isNotation = (word: string): boolean => MOVE.test(word);

export function parsePile(name: string): Place {
  return COLUMN_NAMES.includes(name) ? column(COLUMN_NAMES.indexOf(name)) : cell(CELL_NAMES.indexOf(name));
}

export function formatMove(position: Position, move: Move): string {
  const { from, to, count } = move;
  const hasChoice =
    to.kind === 'column' &&
    topCard(position, to) === undefined &&
    (count > 1 || (runLength(position, from) > 1 && !checkMove(position, { ...move, count: 2 })));
  return sourceName(from) + placeName(to) + (hasChoice ? `v${count}` : '');
}

/** The move that a word names in this position, legal or not; nothing if the word is not notation. */
export function parseMove(position: Position, word: string): Move | undefined {
  const [, suit, source = '', target, count] = MOVE.exec(word) ?? [];
  if (!target) return undefined;
  const from: Place = suit ? { kind: 'home', index: SUIT_LETTERS.indexOf(suit) } : parsePile(source);
  const to = target === 'h' ? homeOf(topCard(position, from) ?? 0) : parsePile(target);

  if (count) return { from, to, count: Number.parseInt(count, count.length === 1 ? 16 : 10) };
  if (to.kind !== 'column') return { from, to, count: 1 };
  if (topCard(position, to) !== undefined) return moveOnto(position, from, to);
  return { from, to, count: Math.min(runLength(position, from), freeCells(position) + 1) || 1 };
}

export function formatLine(start: Position, line: readonly Move[], autoPlay: boolean): string[] {
  let position = start;
  return line.map((move) => {
    const word = formatMove(position, move);
    position = play(position, move, autoPlay).after;
    return word;
  });
}
