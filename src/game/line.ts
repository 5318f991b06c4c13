import { checkMove, type MoveRefusal } from '../engine/moves.ts';
import { formatMove, parseMove, splitLine } from '../engine/notation.ts';
import { play } from '../engine/play.ts';
import { isWon, type Position } from '../engine/position.ts';

/** The most that Discord lets anyone type into a command. */
export const MAX_LINE_LENGTH = 6000;

export type LineRefusal =
  | { kind: 'emptyLine' }
  | { kind: 'lineTooLong' }
  | { kind: 'badMove'; word: string; ordinal: number; total: number; reason: MoveRefusal | { kind: 'notNotation' } };

/** Checks a typed line whole, and gives its moves as we write them. Whatever follows a win is left out. */
export function readLine(start: Position, text: string, autoPlay: boolean): string[] | LineRefusal {
  if (text.length > MAX_LINE_LENGTH) return { kind: 'lineTooLong' };
  const words = splitLine(text);
  if (words.length === 0) return { kind: 'emptyLine' };

  const line: string[] = [];
  let position = start;
  for (const word of words) {
    if (isWon(position)) break;
    const where = { kind: 'badMove', word, ordinal: line.length + 1, total: words.length } as const;
    const move = parseMove(position, word);
    if (!move) return { ...where, reason: { kind: 'notNotation' } };
    const reason = checkMove(position, move);
    if (reason) return { ...where, reason };
    line.push(formatMove(position, move));
    position = play(position, move, autoPlay).after;
  }
  return line;
}
