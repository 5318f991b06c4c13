/**
 * Steps for the beam. A card is parked in a cell only on the way to another move: parking it any sooner never shortens
 * a line, and would fill the beam with positions that differ only in that. Steps that short wins hardly ever take are
 * left out: digging deep for a card to build on, and parking cards in order to split a run.
 */
import type { Card } from '../engine/cards.ts';
import { type Board, LAYOUT } from './board.ts';
import type { StepLister } from './legal-steps.ts';
import * as steps from './step.ts';

const { CARDS, FLOOR, CELL, HOME, stepOf } = steps;
const { FIRST_CELL } = LAYOUT;

export const beamSteps: StepLister = ({ board }, list) => {
  const { columns, cells, deepestDig } = board.tables;
  const free = board.room(CELL);
  let count = 0;
  for (let suit = 0; suit < 4; suit++) {
    const card = board.due(suit);
    list[count] = stepOf(card, HOME);
    count += +(card < CARDS) & +(board.cover(card) <= free);
  }
  for (let pile = 0; pile < columns; pile++) {
    const top = board.top(pile);
    if (top === FLOOR) continue;
    count = addSplits(board, list, count, top);
    const height = board.level(top);
    for (let end = top; end < CARDS && height - board.level(end) <= free; ) {
      const head = board.runHead(end);
      count = addMoves(
        board,
        list,
        count,
        head,
        board.level(end) - board.level(head),
        free - height + board.level(end),
      );
      end = board.under(head);
      if (end === FLOOR && height <= Math.min(free, deepestDig)) list[count++] = stepOf(head, CELL);
    }
  }
  for (let pile = FIRST_CELL; pile < FIRST_CELL + cells; pile++) {
    if (board.top(pile) !== CELL) count = addMoves(board, list, count, board.top(pile), 0, free);
  }
  return count;
};

/** Moves of a whole run, which has `carried` cards on its head, once `free` cells are left. */
function addMoves(board: Board, list: Uint16Array, listed: number, head: Card, carried: number, free: number): number {
  const { parents, runLimits, lowestOnFloor, deepestDig } = board.tables;
  const empty = board.room(FLOOR);
  const deepest = Math.min(free, deepestDig);
  let count = listed;
  for (let which = 0; which < 2; which++) {
    const onto = parents[2 * head + which]!;
    const dug = board.cover(onto);
    list[count] = stepOf(head, onto);
    count +=
      +(board.under(onto) <= FLOOR) &
      +(dug <= deepest) &
      +(board.pile(onto) !== board.pile(head)) &
      +(carried < runLimits[(empty << 4) | ((free - dug) & 15)]!);
  }
  if (empty === 0) return count;
  list[count] = stepOf(head, FLOOR);
  const canGo = +(head >= lowestOnFloor) & +(carried < runLimits[((empty - 1) << 4) | free]!);
  return count + (canGo & +(board.under(head) !== FLOOR));
}

/** Part of a column's last run: onto the twin of the card that it lies on, or as much as can go to an empty column. */
function addSplits(board: Board, list: Uint16Array, listed: number, top: Card): number {
  const { parents, runLimits, lowestOnFloor } = board.tables;
  const empty = board.room(FLOOR);
  const free = board.room(CELL);
  const head = board.runHead(top);
  const limit = runLimits[(empty << 4) | free]!;
  const floorLimit = empty > 0 ? runLimits[((empty - 1) << 4) | free]! : 0;
  let count = listed;
  for (let card = top, length = 1; card !== head && length <= limit; card = board.under(card), length++) {
    const twin = parents[2 * card]! ^ parents[2 * card + 1]! ^ board.under(card);
    list[count] = stepOf(card, twin);
    count += +(board.top(board.pile(twin)) === twin) & +(board.under(twin) <= FLOOR);
    if (length === floorLimit && card >= lowestOnFloor) list[count++] = stepOf(card, FLOOR);
  }
  return count;
}
