// A "Win in N" puzzle, and how a move in one is judged: by looking it up, with no search.
import type { Card } from './cards.ts';
import { leadCard, legalMoves, type Move } from './moves.ts';
import { play, type Turn } from './play.ts';
import { type Place, type Position, topCard } from './position.ts';

export const PUZZLE_LENGTHS = [2, 3, 4, 5, 6] as const;
export type PuzzleLength = (typeof PUZZLE_LENGTHS)[number];

export const isPuzzleLength = (moves: number | undefined): moves is PuzzleLength =>
  PUZZLE_LENGTHS.some((length) => length === moves);

/**
 * Every shortest win of a position, which is node 0. A node maps the key of each move that keeps a shortest win to the
 * node that it leads to. The won position has no moves.
 */
export type WinGraph = readonly Readonly<Record<string, number>>[];

/** With auto-play on, `start` can be won in `moves` moves and no fewer. */
export interface Puzzle {
  readonly start: Position;
  readonly moves: PuzzleLength;
  readonly wins: WinGraph;
}

/** How a first try ended. */
export const PUZZLE_RESULTS = ['solved', 'missed'] as const;
export type PuzzleResult = (typeof PUZZLE_RESULTS)[number];

/** Names a move by its highest card and what that lands on, so that all free cells are one, and all empty columns. */
export const moveKey = (card: Card, target: Card | Place['kind']): string => `${card}>${target}`;

export function keyOfMove(position: Position, move: Move): string {
  const onto = move.to.kind === 'column' ? topCard(position, move.to) : undefined;
  return moveKey(leadCard(position, move), onto ?? move.to.kind);
}

/** How many of these turns, played from the start, left a win in the moves that remained. */
export function rightMoves(wins: WinGraph, turns: readonly Turn[]): number {
  let node: number | undefined = 0;
  for (const [index, { before, move }] of turns.entries()) {
    node = wins[node]?.[keyOfMove(before, move)];
    if (node === undefined) return index;
  }
  return turns.length;
}

/** A whole winning line from the start. It begins with the player's own turns, as far as they were right. */
export function solutionOf({ start, wins }: Pick<Puzzle, 'start' | 'wins'>, turns: readonly Turn[] = []): Move[] {
  const line: Move[] = [];
  const own = turns.slice(0, rightMoves(wins, turns)).map(({ move }) => move);
  for (let [position, node] = [start, 0]; ; ) {
    const next = (move: Move) => wins[node]?.[keyOfMove(position, move)];
    const move = own[line.length] ?? legalMoves(position).find((legal) => next(legal) !== undefined);
    if (!move) return line;
    line.push(move);
    [position, node] = [play(position, move, true).after, next(move) as number];
  }
}
