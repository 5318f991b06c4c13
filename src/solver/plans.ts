/**
 * Steps with a purpose, for the fast searches. A card is parked only on the way to something: a card home, a run onto
 * a card, a column emptied. Most legal moves are left out, so running out of plans proves nothing.
 */
import { type Card, isRed } from '../engine/cards.ts';
import { board } from './board.ts';
import type { StepLister } from './step.ts';
import * as steps from './step.ts';

const { CARDS, FLOOR, CELL, HOME, NOTHING, stepOf } = steps;
const { FIRST_CELL, shape, under, over, pileOf, level, runHead, lowest, tops, due, cover, freeCells, emptyColumns } =
  board;

const FIRST_KING = 48;

/** A bit for each rank and colour, and none for the supports that are not cards. */
const KINDS = Int32Array.from({ length: 64 }, (_, card) =>
  card < CARDS ? (isRed(card) ? 2 : 1) << (2 * (card >> 2)) : 0,
);

/** The kinds of card near enough to the surface to build on. It spares most runs a closer look. */
function kindsWithinReach(room: number): number {
  const depth = shape.sameSuit ? room : Math.min(room, 1);
  let kinds = 0;
  for (let pile = 0; pile < shape.columns; pile++) {
    for (let card = tops[pile]!, dug = 0; dug <= depth; card = under[card]!, dug++) kinds |= KINDS[card]!;
  }
  if (spareColumns() === 0) return kinds;
  for (let pile = FIRST_CELL; pile < FIRST_CELL + shape.cells; pile++) kinds |= KINDS[tops[pile]!]!;
  return kinds;
}

/** Empty columns that can hold a card in passing. */
const spareColumns = (): number => (shape.kingsOnly ? 0 : emptyColumns());

/** The longest run that can move once this many cards are parked. */
function runLimit(parked: number): number {
  const free = freeCells() - parked;
  return free >= 0 ? (free + 1) << spareColumns() : 1 << (spareColumns() + free);
}

export const plans: StepLister = (list) => {
  const free = freeCells();
  const room = free + spareColumns();
  const hasFloor = emptyColumns() > 0;
  const targets = kindsWithinReach(room);
  const flip = shape.sameSuit ? 0 : 1;
  let count = 0;

  for (let suit = 0; suit < 4; suit++) {
    const card = due[suit]!;
    if (card < CARDS && cover(card) <= room) list[count++] = stepOf(card, HOME);
  }

  for (let pile = 0; pile < shape.columns; pile++) {
    const top = tops[pile]!;
    if (top === NOTHING) continue;
    // Down the column a run at a time, for as long as the cards above can be parked.
    for (let end = top, parked = 0; end !== FLOOR && parked <= room; ) {
      const head = runHead[end]!;
      const length = level[end]! - level[head]! + 1;
      if (targets & KINDS[(head + 4) ^ flip]!) count = addBuilds(list, count, head, length, parked, room);
      if (under[head] === FLOOR) {
        if (parked + length <= free && runHead[top] === top) list[count++] = stepOf(head, CELL);
      } else if (hasFloor && parked === 0 && (shape.kingsOnly ? head >= FIRST_KING : lowest[head]! < head >> 2)) {
        if (length <= runLimit(0) >> (shape.kingsOnly ? 0 : 1)) list[count++] = stepOf(head, FLOOR);
      }
      parked += length;
      end = under[head]!;
    }
  }

  for (let pile = FIRST_CELL; pile < FIRST_CELL + shape.cells; pile++) {
    const card = tops[pile]!;
    if (card === NOTHING) continue;
    if (targets & KINDS[(card + 4) ^ flip]!) count = addBuilds(list, count, card, 1, 0, room);
    if (hasFloor && card >= FIRST_KING) list[count++] = stepOf(card, FLOOR);
  }
  return count;
};

/** Adds the ways to get a run, which lies under `parked` cards, onto a card that it fits. */
function addBuilds(list: Uint16Array, from: number, head: Card, length: number, parked: number, room: number): number {
  const { sameSuit } = shape;
  let count = from;
  for (let flip = sameSuit ? 0 : 1; flip <= (sameSuit ? 0 : 2); flip++) {
    const onto = (head + 4) ^ flip;
    const dug = cover(onto);
    if (dug > room || under[onto] === HOME) continue;

    if (under[onto] === CELL) {
      if (spareColumns() > 0) list[count++] = stepOf(onto, FLOOR);
    } else if (pileOf[onto] === pileOf[head]) {
      if (level[onto]! < level[head]!) list[count++] = stepOf(head, onto);
    } else if (parked + dug <= room && length <= runLimit(parked + dug)) {
      // With two cards to build on, digging deep for one of them finds more dead ends than wins.
      const isShallow = parked + dug === 1 && under[head] !== CELL && runHead[over[onto]!] === over[onto];
      if (dug === 0 || sameSuit || isShallow) list[count++] = stepOf(head, onto);
    }
  }
  return count;
}
