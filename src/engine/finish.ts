// The Finish button: it sends cards home, and moves any that cover them to a free cell or an empty column.
import { type Card, cardOf, isRed, KING, rankOf, suitOf } from './cards.ts';
import { checkMove, type Move } from './moves.ts';
import { canAutoFinish, finishingMoves, play } from './play.ts';
import {
  cardsAt,
  cell,
  column,
  emptyColumns,
  freeCells,
  homeOf,
  isWon,
  type Place,
  type Position,
  runLength,
} from './position.ts';
import { fits, type Rules } from './rules.ts';

/** The most moves that Finish may cost a player, against the best ending there is. */
export const MAX_EXTRA_MOVES = 2;

/** The next card of its suit to go home. */
interface Due {
  readonly card: Card;
  readonly place: Place;
  /** How many cards lie on it. */
  readonly cover: number;
}

interface Line {
  readonly moves: Move[];
  readonly end: Position;
}

type Order = (a: Due, b: Due) => number;

const nearestFirst: Order = (a, b) => a.cover - b.cover || a.card - b.card;
/** Digging out the lowest card takes more room, but lets auto-play take cards that would each cost a move. */
const lowestFirst: Order = (a, b) => rankOf(a.card) - rankOf(b.card) || a.cover - b.cover;

function dueCards({ home, columns, cells }: Position): Due[] {
  const due: Due[] = [];
  for (const [suit, rank] of home.entries()) {
    if (rank === KING) continue;
    const card = cardOf(rank + 1, suit);
    const index = columns.findIndex((cards) => cards.includes(card));
    const cards = columns[index];
    if (cards) due.push({ card, place: column(index), cover: cards.length - 1 - cards.indexOf(card) });
    else due.push({ card, place: cell(cells.indexOf(card)), cover: 0 });
  }
  return due;
}

/** One move that takes cards off a due card: a run to an empty column, or else one card to wherever there is room. */
function park(position: Position, { place: from, cover }: Due): Move | undefined {
  const toColumn = column(position.columns.findIndex((cards) => cards.length === 0));
  const toCell = cell(position.cells.indexOf(undefined));
  const moves: Move[] = [];
  if (toColumn.index >= 0) {
    for (let count = Math.min(cover, runLength(position, from)); count > 0; count--) {
      moves.push({ from, to: toColumn, count });
    }
  }
  // Only a king stays parked to the end, so any other card leaves the columns free for runs.
  const isKing = rankOf(cardsAt(position, from).at(-1) as Card) === KING;
  if (toCell.index >= 0) moves.splice(isKing ? moves.length : -1, 0, { from, to: toCell, count: 1 });
  return moves.find((move) => !checkMove(position, move));
}

/** The moves that send one due card home, or nothing if there is no room for the cards on top of it. */
function digOut(start: Position, card: Card, autoPlay: boolean): Line | undefined {
  const moves: Move[] = [];
  let end = start;
  for (;;) {
    const due = dueCards(end).find((other) => other.card === card);
    if (!due || canAutoFinish(end)) return { moves, end };
    const top = cardsAt(end, due.place).at(-1) as Card;
    const home = { from: due.place, to: homeOf(top), count: 1 };
    const move = checkMove(end, home) ? park(end, due) : home;
    if (!move) return undefined;
    moves.push(move);
    end = play(end, move, autoPlay).after;
  }
}

/** The moves up to where Auto-finish takes over, if `limit` of them are enough. */
function digAll(start: Position, order: Order, autoPlay: boolean, limit: number): Line | undefined {
  const moves: Move[] = [];
  let end = start;
  while (!isWon(end) && !canAutoFinish(end)) {
    const hasRoom = freeCells(end) + emptyColumns(end) > 0;
    let dug: Line | undefined;
    for (const { card, cover } of dueCards(end).sort(order)) {
      if (hasRoom || cover === 0) dug ??= digOut(end, card, autoPlay);
    }
    if (!dug || moves.length + dug.moves.length > limit) return undefined;
    moves.push(...dug.moves);
    end = dug.end;
  }
  return { moves, end };
}

/** Whether auto-play leaves `card` alone until `lower`, a card of lower rank, has gone home. */
function waitsFor({ build }: Rules, card: Card, lower: Card): boolean {
  if (suitOf(card) === suitOf(lower)) return true;
  return build === 'alternateColours' && rankOf(card) > 2 && isRed(card) !== isRed(lower);
}

/**
 * A lower bound on the moves that count in any win. Auto-finish needs every card to be off all lower ones. Where
 * auto-play cannot take such a card, the player must move it, and one move starts no more than one of the present runs.
 */
export function fewestMoves(position: Position, autoPlay: boolean): number {
  if (isWon(position) || canAutoFinish(position)) return 0;
  const { rules, columns } = position;
  let runs = 0;
  for (const cards of columns) {
    let isCounted = false;
    for (let depth = 1; depth < cards.length; depth++) {
      const card = cards[depth] as Card;
      if (!fits(rules, card, cards[depth - 1] as Card)) isCounted = false;
      for (let below = 0; below < depth && !isCounted; below++) {
        const other = cards[below] as Card;
        isCounted = rankOf(other) < rankOf(card) && (!autoPlay || waitsFor(rules, card, other));
        if (isCounted) runs++;
      }
    }
  }
  return Math.max(runs, 1);
}

/** The moves of Finish, where they win and no win is more than `MAX_EXTRA_MOVES` shorter. A won game has none. */
export function finishLine(position: Position, autoPlay: boolean): Move[] | undefined {
  if (isWon(position)) return undefined;
  const limit = fewestMoves(position, autoPlay) + MAX_EXTRA_MOVES;
  const nearest = digAll(position, nearestFirst, autoPlay, limit);
  const best = digAll(position, lowestFirst, autoPlay, nearest ? nearest.moves.length - 1 : limit) ?? nearest;
  return best && [...best.moves, ...finishingMoves(best.end, autoPlay)];
}

/** How many of a line's moves count: those before Auto-finish would give the rest free. */
export function countedLength(start: Position, line: readonly Move[], autoPlay: boolean): number {
  let position = start;
  for (const [index, move] of line.entries()) {
    if (canAutoFinish(position)) return index;
    position = play(position, move, autoPlay).after;
  }
  return line.length;
}
