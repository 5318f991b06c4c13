/**
 * The one position that the searches work on, changed in place with no allocation.
 *
 * V8 compiles a module's private constants, down to the address of a typed array, into the code, but looks up fields
 * and imports at every use. So the board is not a class, and the hot modules copy what they import into constants.
 */
import type { Card } from '../engine/cards.ts';
import type { Position } from '../engine/position.ts';
import { fits } from '../engine/rules.ts';
import type { Support } from './step.ts';
import * as steps from './step.ts';

const { CARDS, FLOOR, CELL, HOME, NOTHING, stepOf } = steps;

/** Piles are numbered: the columns from 0, the cells from here. */
const FIRST_CELL = 16;

// All are views of one buffer, so that one copy saves or restores the position.
const buffer = new ArrayBuffer(704);
const state = new Int32Array(buffer);
/** Each card's support. */
const under = new Uint8Array(buffer, 0, 64);
/** The card on each card, or `NOTHING` if it is uncovered. A card at home keeps `NOTHING`. */
const over = new Uint8Array(buffer, 64, 64);
const pileOf = new Uint8Array(buffer, 128, 64);
/** 1 for a pile's buried card. */
const level = new Uint8Array(buffer, 192, 64);
/** The highest card of the run that ends in each card. */
const runHead = new Uint8Array(buffer, 256, 64);
/** The lowest rank, from 0, among a card and those beneath it; then the same for each suit, four bits apiece. */
const lowest = new Uint8Array(buffer, 320, 64);
const lowestBySuit = new Uint16Array(buffer, 384, 64);
const costs = new Int16Array(buffer, 512, 64);
const tops = new Uint8Array(buffer, 640, 24);
/** The next card that each foundation takes. */
const due = new Uint8Array(buffer, 664, 4);
const totals = new Int32Array(buffer, 668, 6);
const HASH = 0;
const COST = 1;
/** A bit for each empty pile. */
const VACANT = 2;
const FREE_CELLS = 3;
const EMPTY_COLUMNS = 4;
const CARDS_HOME = 5;

const shape = { columns: 0, cells: 0, sameSuit: false, kingsOnly: false };
const fitting = new Uint8Array(64 * 64);
const cardCosts = new Int16Array(1024);

// What `lowest` holds for the supports that are not cards.
const ON_FLOOR = 15;
const IN_CELL = 14;

/** Zobrist hashing: a position's hash is the XOR of one well-mixed number for each card and its support. */
const STEP_HASHES = Int32Array.from({ length: 64 * 64 }, (_, step) => {
  const mixed = Math.imul(step + 1, 0x9e3779b1);
  const remixed = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  return Math.imul(remixed ^ (remixed >>> 13), 0xc2b2ae35) ^ (remixed >>> 16);
});

export const board = {
  FIRST_CELL,
  shape,
  state,
  under,
  over,
  pileOf,
  level,
  runHead,
  lowest,
  tops,
  due,
  hash: (): number => totals[HASH]!,
  /** The sum of the cost table over the cards in play. */
  cost: (): number => totals[COST]!,
  freeCells: (): number => totals[FREE_CELLS]!,
  emptyColumns: (): number => totals[EMPTY_COLUMNS]!,
  isWon: (): boolean => totals[CARDS_HOME] === CARDS,
  /** How many cards lie on one that is not home. */
  cover: (card: Card): number => (card < CARDS ? level[tops[pileOf[card]!]!]! - level[card]! : 0),
  setUp,
  rebuild,
  move,
};

/** Where a card lies, as far as its cost may depend on it. Ranks count from 0. */
export interface Placing {
  rank: number;
  /** The lowest rank among the cards beneath, if there are any. */
  beneath: number | 'floor' | 'cell';
  /** A lower card of its own suit lies beneath, so it has to move before it can go home. */
  blocksSuit: boolean;
  inRun: boolean;
}

/** Tabulates a cost, for the board to keep summed as cards move. */
export function costTable(costOf: (placing: Placing) => number): Int16Array {
  return Int16Array.from(cardCosts, (_, index) => {
    const low = index >> 6;
    const beneath = low === ON_FLOOR ? 'floor' : low === IN_CELL ? 'cell' : low;
    return Math.round(costOf({ rank: (index >> 2) & 15, beneath, blocksSuit: !!(index & 2), inRun: !!(index & 1) }));
  });
}

function setUp({ rules, columns, cells }: Position, table: Int16Array): void {
  const sameSuit = rules.build === 'sameSuit';
  if (sameSuit !== shape.sameSuit || shape.columns === 0) {
    for (let card = 0; card < CARDS; card++) {
      for (let onto = 0; onto < CARDS; onto++) fitting[stepOf(card, onto)] = Number(fits(rules, card, onto));
    }
  }
  shape.columns = rules.columns;
  shape.cells = rules.cells;
  shape.sameSuit = sameSuit;
  shape.kingsOnly = rules.emptyColumn === 'kingsOnly';
  cardCosts.set(table);
  lowest[FLOOR] = ON_FLOOR;
  lowest[CELL] = IN_CELL;
  lowestBySuit.fill(0xffff);

  under.fill(HOME);
  for (const card of cells) if (card !== undefined) under[card] = CELL;
  for (const cards of columns) {
    let support = FLOOR;
    for (const card of cards) {
      under[card] = support;
      support = card;
    }
  }
  rebuild();
}

/** Works out everything else from `under`. */
function rebuild(): void {
  let hash = 0;
  let columns = 0;
  let cells = 0;
  let home = 0;
  for (let suit = 0; suit < 4; suit++) due[suit] = suit;
  for (let card = 0; card < CARDS; card++) over[card] = NOTHING;
  for (let pile = 0; pile < tops.length; pile++) tops[pile] = NOTHING;
  for (let card = 0; card < CARDS; card++) {
    const support = under[card]!;
    hash ^= STEP_HASHES[stepOf(card, support)]!;
    costs[card] = 0;
    if (support < CARDS) over[support] = card;
    else if (support === FLOOR) tops[columns++] = card;
    else if (support === CELL) tops[FIRST_CELL + cells++] = card;
    else {
      due[card & 3] = card + 4;
      home++;
    }
  }
  totals[HASH] = hash;
  totals[COST] = 0;
  totals[VACANT] = ~(((1 << columns) - 1) | (((1 << cells) - 1) << FIRST_CELL));
  totals[FREE_CELLS] = shape.cells - cells;
  totals[EMPTY_COLUMNS] = shape.columns - columns;
  totals[CARDS_HOME] = home;
  for (let pile = 0; pile < columns; pile++) stack(tops[pile]!, FLOOR, pile);
  for (let pile = FIRST_CELL; pile < FIRST_CELL + cells; pile++) stack(tops[pile]!, CELL, pile);
}

/** Moves a card, with whatever lies on it. The caller has made sure that it may. */
function move(card: Card, to: Support): void {
  const from = under[card]!;
  under[card] = to;
  totals[HASH]! ^= STEP_HASHES[stepOf(card, from)]! ^ STEP_HASHES[stepOf(card, to)]!;

  if (from < CARDS) {
    over[from] = NOTHING;
    tops[pileOf[card]!] = from;
  } else if (from === HOME) {
    due[card & 3] = card;
    totals[CARDS_HOME]!--;
  } else {
    tops[pileOf[card]!] = NOTHING;
    totals[VACANT]! |= 1 << pileOf[card]!;
    totals[from === CELL ? FREE_CELLS : EMPTY_COLUMNS]!++;
  }

  if (to === HOME) {
    due[card & 3] = card + 4;
    totals[CARDS_HOME]!++;
    totals[COST]! -= costs[card]!;
    costs[card] = 0;
    return;
  }
  let pile = pileOf[to]!;
  if (to < CARDS) over[to] = card;
  else {
    const vacant = totals[VACANT]! & (to === CELL ? -1 << FIRST_CELL : -1);
    pile = 31 - Math.clz32(vacant & -vacant);
    totals[VACANT]! ^= 1 << pile;
    totals[to === CELL ? FREE_CELLS : EMPTY_COLUMNS]!--;
  }
  stack(card, to, pile);
}

/** Updates the cards from `lead` up. Bit masks stand in for comparisons, whose outcomes the processor cannot guess. */
function stack(lead: Card, base: Support, pile: number): void {
  let support = base;
  let change = 0;
  for (let card = lead; card !== NOTHING; card = over[card]!) {
    const rank = card >> 2;
    const shift = (card & 3) << 2;
    const low = lowest[support]!;
    const lows = lowestBySuit[support]!;
    const suitGap = ((lows >> shift) & 15) - rank;
    const blocksSuit = suitGap >>> 31;
    const inRun = fitting[stepOf(card, support)]!;
    const cost = cardCosts[(low << 6) | (rank << 2) | (blocksSuit << 1) | inRun]!;
    change += cost - costs[card]!;
    costs[card] = cost;
    lowestBySuit[card] = lows - ((suitGap & (blocksSuit - 1)) << shift);
    lowest[card] = low + ((rank - low) & ((rank - low) >> 31));
    runHead[card] = card ^ ((card ^ runHead[support]!) & -inRun);
    level[card] = level[support]! + 1;
    pileOf[card] = pile;
    support = card;
  }
  tops[pile] = support;
  totals[COST]! += change;
}
