/** The engine's legal moves, on the solver's board. Proofs rest on this list being complete. */
import { LAYOUT } from './board.ts';
import * as steps from './step.ts';
import type { Stepper } from './stepper.ts';

const { CARDS, FLOOR, CELL, HOME, stepOf } = steps;
const { FIRST_CELL } = LAYOUT;

/** Writes the steps to try into `list`, and returns how many. */
export type StepLister = (stepper: Stepper, list: Uint16Array) => number;

export const legalSteps: StepLister = (stepper, list) => addTakeBacks(stepper, list, forwardSteps(stepper, list));

/** Every legal move but the take-backs. */
function forwardSteps({ board }: Stepper, list: Uint16Array): number {
  const { columns, cells, children, runLimits, lowestOnFloor } = board.tables;
  let count = 0;
  for (let suit = 0; suit < 4; suit++) {
    const card = board.due(suit);
    if (board.isUncovered(card)) list[count++] = stepOf(card, HOME);
  }

  const free = board.room(CELL);
  const empty = board.room(FLOOR);
  const limit = runLimits[(empty << 4) | free]!;
  for (let pile = 0; pile < columns; pile++) {
    const top = board.top(pile);
    if (top === FLOOR) continue;
    if (free > 0) list[count++] = stepOf(top, CELL);
    for (let which = 0; which < 2; which++) {
      const card = children[2 * top + which]!;
      const end = board.top(board.pile(card));
      // Always written and counted only if legal, which is faster than a branch that cannot be predicted.
      list[count] = stepOf(card, top);
      count += +(end < CARDS) & +(board.runHead(card) === board.runHead(end)) & +(board.cover(card) < limit);
    }
  }
  if (empty === 0) return count;

  const floorLimit = runLimits[((empty - 1) << 4) | free]!;
  for (let pile = 0; pile < columns; pile++) {
    const top = board.top(pile);
    if (top === FLOOR) continue;
    const longest = Math.min(board.cover(board.runHead(top)) + 1, floorLimit);
    for (let card = top, length = 1; length <= longest; card = board.under(card), length++) {
      if (card >= lowestOnFloor && board.under(card) !== FLOOR) list[count++] = stepOf(card, FLOOR);
    }
  }
  for (let pile = FIRST_CELL; pile < FIRST_CELL + cells; pile++) {
    const card = board.top(pile);
    if (card !== CELL && card >= lowestOnFloor) list[count++] = stepOf(card, FLOOR);
  }
  return count;
}

function addTakeBacks(stepper: Stepper, list: Uint16Array, listed: number): number {
  const { board } = stepper;
  const { parents, lowestOnFloor } = board.tables;
  let count = listed;
  for (let suit = 0; suit < 4; suit++) {
    const card = board.due(suit) - 4;
    if (card < 0 || stepper.isSafe(card)) continue;
    if (board.room(FLOOR) > 0 && card >= lowestOnFloor) list[count++] = stepOf(card, FLOOR);
    for (let which = 0; which < 2; which++) {
      const onto = parents[2 * card + which]!;
      if (board.under(onto) <= FLOOR && board.isUncovered(onto)) list[count++] = stepOf(card, onto);
    }
  }
  return count;
}
