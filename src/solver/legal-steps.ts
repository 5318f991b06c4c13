/** The engine's legal moves, on the solver's board. Proofs rest on this list being complete. */
import { board } from './board.ts';
import type { StepLister } from './step.ts';
import * as steps from './step.ts';
import { turn } from './turn.ts';

const { CARDS, FLOOR, CELL, HOME, NOTHING, stepOf } = steps;
const { FIRST_CELL, shape, under, over, pileOf, level, runHead, tops, due, freeCells, emptyColumns } = board;
const { isSafe } = turn;

const FIRST_KING = 48;

export const legalSteps: StepLister = (list) => listLegal(list, true);
export const forwardSteps: StepLister = (list) => listLegal(list, false);

function listLegal(list: Uint16Array, takeBacks: boolean): number {
  let count = 0;
  for (let suit = 0; suit < 4; suit++) {
    const card = due[suit]!;
    if (over[card] !== NOTHING) continue;
    // Only the starting position can still hold a safe card.
    if (isSafe(card)) {
      list[0] = stepOf(card, HOME);
      return 1;
    }
    list[count++] = stepOf(card, HOME);
  }

  const free = freeCells();
  const empty = emptyColumns();
  const limit = shape.kingsOnly ? free + 1 : (free + 1) << empty;
  const floorLimit = shape.kingsOnly ? limit : limit >> 1;
  const lowestOnFloor = empty === 0 ? CARDS : shape.kingsOnly ? FIRST_KING : 0;
  // A card's number XOR 1 or 2 is the same rank in the other colour.
  const firstFlip = shape.sameSuit ? 0 : 1;

  for (let pile = 0; pile < shape.columns; pile++) {
    const top = tops[pile]!;
    if (top === NOTHING) continue;
    if (free > 0) list[count++] = stepOf(top, CELL);

    for (let flip = firstFlip; top >= 4 && flip <= 2 * firstFlip; flip++) {
      const card = (top - 4) ^ flip;
      if (under[card] === HOME) {
        if (takeBacks && due[card & 3] === card + 4 && !isSafe(card)) list[count++] = stepOf(card, top);
        continue;
      }
      const end = tops[pileOf[card]!]!;
      const headsRun = level[card]! >= level[runHead[end]!]!;
      if (headsRun && level[end]! - level[card]! < limit) list[count++] = stepOf(card, top);
    }

    const longest = empty > 0 ? Math.min(level[top]! - level[runHead[top]!]! + 1, floorLimit) : 0;
    for (let card = top, length = 1; length <= longest; card = under[card]!, length++) {
      if (card >= lowestOnFloor && under[card] !== FLOOR) list[count++] = stepOf(card, FLOOR);
    }
  }

  if (empty === 0) return count;
  for (let pile = FIRST_CELL; pile < FIRST_CELL + shape.cells; pile++) {
    const card = tops[pile]!;
    if (card !== NOTHING && card >= lowestOnFloor) list[count++] = stepOf(card, FLOOR);
  }
  for (let suit = 0; takeBacks && suit < 4; suit++) {
    const card = due[suit]! - 4;
    if (card >= lowestOnFloor && !isSafe(card)) list[count++] = stepOf(card, FLOOR);
  }
  return count;
}
