/**
 * Steps for the greedy searches. A card is parked only in order to send a card home, move a run onto a card or empty
 * a column. Most legal moves are left out, so running out of these steps proves nothing.
 */
import type { Card } from '../engine/cards.ts';
import { type Board, LAYOUT } from './board.ts';
import * as steps from './step.ts';

const { CARDS, FLOOR, CELL, HOME, stepOf, stepCard, stepSupport } = steps;
const { FIRST_CELL } = LAYOUT;

const FIRST_KING = 48;

// The loops write every candidate and count only the good ones, which is faster than branches that cannot be predicted.
export function greedySteps(board: Board, list: Uint16Array, deepestDig: number): number {
  const { columns, children, canParkInColumn } = board.tables;
  const free = board.room(CELL);
  const room = free + board.room(FLOOR) * canParkInColumn;
  const deepest = Math.min(room, deepestDig);

  let count = 0;
  for (let pile = 0; pile < columns; pile++) {
    for (let onto = board.top(pile), dug = 0; dug <= deepest; onto = board.under(onto), dug++) {
      const first = children[2 * onto]!;
      const second = children[2 * onto + 1]!;
      list[count] = stepOf(first, onto);
      count += headsRunWithin(board, first, room - dug);
      list[count] = stepOf(second, onto);
      count += headsRunWithin(board, second, room - dug);
    }
  }
  count = keepPossibleBuilds(board, list, count);

  for (let suit = 0; suit < 4; suit++) {
    const card = board.due(suit);
    list[count] = stepOf(card, HOME);
    count += +(card < CARDS) & +(board.cover(card) <= room);
  }
  for (let pile = 0; pile < columns; pile++) {
    // A column that is one short run can be emptied into the cells.
    const top = board.top(pile);
    const head = board.runHead(top);
    list[count] = stepOf(head, CELL);
    count += +(top < CARDS) & +(board.under(head) === FLOOR) & +(board.level(top) <= free);
  }
  return board.room(FLOOR) > 0 ? addColumnStarts(board, list, count, room) : count;
}

/** 1 if the card is the head of a run that has no more than so many cards on top of it. */
function headsRunWithin(board: Board, card: Card, cover: number): number {
  return +(board.runHead(card) === card) & +(board.cover(board.runEnd(card)) <= cover);
}

/** The longest run that can move once this many cards are parked and this many empty columns taken. */
function runLimit(board: Board, parked: number, taken: number): number {
  const free = board.room(CELL) - parked;
  const overflow = free & (free >> 31);
  return board.tables.runLimits[((board.room(FLOOR) + overflow - taken) << 4) | (free - overflow)]!;
}

function keepPossibleBuilds(board: Board, list: Uint16Array, listed: number): number {
  let count = 0;
  for (let index = 0; index < listed; index++) {
    const step = list[index]!;
    const head = stepCard(step);
    const onto = stepSupport(step);
    const end = board.runEnd(head);
    const fits = board.level(end) - board.level(head) < runLimit(board, board.cover(end) + board.cover(onto), 0);
    // Within one column, the run is parked too on the way down to its new place.
    const isApart = +(board.pile(head) !== board.pile(onto));
    list[count] = step;
    count += (isApart & +fits) | ((isApart ^ 1) & +(board.level(onto) < board.level(head)));
  }
  return count;
}

/** Into an empty column: a run that lies on a lower card, a king, or a card from a cell that a run can then go on. */
function addColumnStarts(board: Board, list: Uint16Array, listed: number, room: number): number {
  const { columns, cells, children, lowestOnFloor } = board.tables;
  const limit = runLimit(board, 0, 1);
  let count = listed;
  for (let pile = 0; pile < columns; pile++) {
    const top = board.top(pile);
    const head = board.runHead(top);
    const blocks = +(board.lowest(head) < head >> 2) | +(head >= FIRST_KING);
    const canGo = +(head >= lowestOnFloor) & +(board.cover(head) < limit);
    list[count] = stepOf(head, FLOOR);
    count += +(top < CARDS) & +(board.under(head) !== FLOOR) & blocks & canGo;
  }
  for (let pile = FIRST_CELL; pile < FIRST_CELL + cells; pile++) {
    const card = board.top(pile);
    const isWanted =
      +(card >= FIRST_KING) |
      headsRunWithin(board, children[2 * card]!, room) |
      headsRunWithin(board, children[2 * card + 1]!, room);
    list[count] = stepOf(card, FLOOR);
    count += +(card < CARDS) & +(card >= lowestOnFloor) & isWanted;
  }
  return count;
}
