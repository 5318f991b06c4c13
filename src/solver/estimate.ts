/** How far the board seems from a win: a weighted sum of the features below. Lower is better. */
import { type Board, LAYOUT } from './board.ts';
import * as steps from './step.ts';

const { FLOOR, CELL, HOME, stepCard, stepSupport } = steps;
const { ON_FLOOR, IN_CELL, FIRST_CELL } = LAYOUT;

/** Each with the size of a small change to its weight, which is less for those that run to larger counts. */
export const FEATURES = {
  // Counted for each card in play. The board keeps their sum up to date.
  inPlay: 3,
  lowInPlay: 3,
  inCell: 3,
  highInCell: 3,
  kingInCell: 4,
  lowOnFloor: 3,
  outOfRun: 3,
  // A blocker lies above a lower card.
  blocker: 3,
  blockerInRun: 3,
  blockerRankGap: 3,
  suitBlocker: 3,
  suitBlockerInRun: 3,
  buriesLow: 3,
  buriesLowInRun: 3,

  // Room is free cells plus empty columns.
  emptyColumn: 3,
  noRoom: 4,
  roomForOne: 3,
  roomForTwo: 3,

  // Cards lying on those due home, on the ones after them, and on the lowest of all.
  dueCover: 1,
  nextCover: 1,
  lowestCover: 1,
  // How much more room it would take to dig out any due card.
  dueOutOfReach: 2,
  // The lead, in ranks, of one foundation over another and of one colour over the other.
  suitLead: 1,
  colourLead: 2,
  stepTaken: 1,
  // The square root of how many positions the search has already met with the same cards unmoved. Without it, a search can
  // spend its whole budget on rearranging one dead end.
  similar: 3,

  // The rest forecast what a step will change, without playing it.
  parked: 3,
  dug: 3,
  toHome: 4,
  toHomeLead: 2,
  toHomeNextCover: 2,
  toFloor: 4,
  toCell: 4,
  fromCell: 4,
  // For each card taken off, or put on, a pile that holds a card due home or the one after it.
  offDue: 1,
  offNext: 1,
  ontoDue: 1,
  ontoNext: 1,
  // The card that the step uncovers can go home, or onto another, or can take one.
  uncoversDue: 4,
  uncoversMovable: 4,
  uncoversTarget: 4,
  // The moved cards can take one.
  endsInTarget: 4,
};

/** A whole number for each of `FEATURES`, in order. */
export type Weights = readonly number[];
type NamedWeights = Readonly<typeof FEATURES>;

const NAMES = Object.keys(FEATURES);

/** `index` is as `Board.setUp` describes. */
function cardCost(weights: NamedWeights, index: number): number {
  const beneath = index >> 6;
  const rank = (index >> 2) & 15;
  const inRun = index & 1;
  const height = (rank - 6) / 6;
  let cost = weights.inPlay - weights.lowInPlay * height;
  if (beneath === ON_FLOOR) return cost + weights.lowOnFloor * (1 - height);
  if (beneath === IN_CELL) {
    return cost + weights.inCell + weights.highInCell * height + (rank === 12 ? weights.kingInCell : 0);
  }
  if (!inRun) cost += weights.outOfRun;
  if (rank > beneath) {
    cost += inRun ? weights.blockerInRun : weights.blocker + (weights.blockerRankGap * (rank - beneath)) / 6;
  }
  if (index & 2) cost += inRun ? weights.suitBlockerInRun : weights.suitBlocker;
  return cost + (inRun ? weights.buriesLowInRun : weights.buriesLow) * (1 - beneath / 12);
}

/** Free cells below zero stand for cards parked in empty columns. */
const roomIndex = (empty: number, free: number): number => (empty << 5) + free + 16;

function roomCost({ emptyColumn, noRoom, roomForOne, roomForTwo }: NamedWeights, index: number): number {
  const [empty, free] = [index >> 5, (index & 31) - 16];
  const room = empty + free;
  return (
    (room <= 0 ? noRoom : room === 1 ? roomForOne : room === 2 ? roomForTwo : 0) - emptyColumn * Math.min(empty, room)
  );
}

/** By two four-bit gaps, in ranks, between a pile's lowest card of a suit and the card due. */
function urgencies(due: number, next: number): Int16Array {
  const urgency = (gap: number) => (gap === 0 ? due : gap === 1 ? next : 0);
  return new Int16Array(256).map((_, gaps) => urgency(gaps & 15) + urgency(gaps >> 4));
}

// Arithmetic, because the processor cannot guess the branches of `Math.min`.
const min = (a: number, b: number): number => b + ((a - b) & ((a - b) >> 31));
const max = (a: number, b: number): number => a + b - min(a, b);

export class Estimator {
  readonly cardCosts: Int16Array;
  private readonly roomCosts: Int16Array;
  private readonly offUrgency: Int16Array;
  private readonly ontoUrgency: Int16Array;
  private readonly weights: NamedWeights;

  constructor(values: Weights) {
    // Copied over `FEATURES`, because V8 keeps an object that grew a key at a time as a slow dictionary.
    const weights = Object.assign(
      { ...FEATURES },
      Object.fromEntries(NAMES.map((name, at) => [name, (values[at] ?? 0) | 0])),
    );
    this.weights = weights;
    this.cardCosts = new Int16Array(1024).map((_, index) => Math.round(cardCost(weights, index)));
    this.roomCosts = new Int16Array(512).map((_, index) => roomCost(weights, index));
    this.offUrgency = urgencies(weights.offDue, weights.offNext);
    this.ontoUrgency = urgencies(weights.ontoDue, weights.ontoNext);
  }

  /** The board must have been set up with this estimator's `cardCosts`. */
  estimate(board: Board, stepsTaken: number, similar: number): number {
    return this.progress(board, stepsTaken, similar) + this.roomCosts[roomIndex(board.room(FLOOR), board.room(CELL))]!;
  }

  /** The estimate without the cost of room, which `forecast` adds. */
  progress(board: Board, stepsTaken: number, similar: number): number {
    const { weights } = this;
    const clubs = board.due(0);
    const diamonds = board.due(1);
    const hearts = board.due(2);
    const spades = board.due(3);
    const black = min(clubs, spades);
    const red = min(diamonds, hearts);
    const lowest = min(black, red);
    const onClubs = board.cover(clubs);
    const onDiamonds = board.cover(diamonds);
    const onHearts = board.cover(hearts);
    const onSpades = board.cover(spades);
    const onNext =
      board.cover(clubs + 4) + board.cover(diamonds + 4) + board.cover(hearts + 4) + board.cover(spades + 4);
    const shallowest = min(min(onClubs, onDiamonds), min(onHearts, onSpades));
    return (
      board.cost() +
      Math.imul(weights.dueCover, onClubs + onDiamonds + onHearts + onSpades) +
      Math.imul(weights.nextCover, onNext) +
      Math.imul(weights.lowestCover, board.cover(lowest)) +
      Math.imul(weights.dueOutOfReach, max(0, shallowest - board.room(CELL) - board.room(FLOOR))) +
      Math.imul(weights.suitLead, (max(max(clubs, spades), max(diamonds, hearts)) >> 2) - (lowest >> 2)) +
      Math.imul(weights.colourLead, (max(black, red) >> 2) - (lowest >> 2)) +
      Math.imul(weights.stepTaken, stepsTaken) +
      ((weights.similar * Math.sqrt(similar)) | 0)
    );
  }

  /** For each listed step, what to add to `progress` to guess the estimate after it, without playing it. */
  forecast(board: Board, list: Uint16Array, count: number, changes: Int32Array): void {
    const { weights, roomCosts, offUrgency, ontoUrgency } = this;
    const { columns, cells, kind, childKind } = board.tables;
    // The kinds of card that a column would take, and those that are free to move.
    let wanted = 0;
    let offered = 0;
    for (let pile = 0; pile < columns; pile++) {
      const top = board.top(pile);
      wanted |= childKind[top]!;
      offered |= kind[board.runHead(top)]!;
    }
    for (let pile = FIRST_CELL; pile < FIRST_CELL + cells; pile++) offered |= kind[board.top(pile)]!;
    let dueRanks = 0;
    for (let suit = 0; suit < 4; suit++) dueRanks |= (board.due(suit) >> 2) << (suit << 2);
    const emptyNow = board.room(FLOOR);
    const freeNow = board.room(CELL);

    for (let index = 0; index < count; index++) {
      const card = stepCard(list[index]!);
      const to = stepSupport(list[index]!);
      const from = board.under(card);
      const top = board.top(board.pile(card));
      const toTop = board.top(board.pile(to));
      const end = to <= FLOOR ? board.runEnd(board.runHead(card)) : card;
      const parked = board.level(top) - board.level(end);
      const dug = board.level(toTop) - board.level(to);
      const length = board.level(end) - board.level(from);
      const fromCell = +(from === CELL);
      const toCell = +(to === CELL);
      const toFloor = +(to === FLOOR);

      const empty = emptyNow + +(from === FLOOR) - toFloor;
      const free = freeNow + fromCell - toCell - parked - dug;
      const lifted = board.costUpTo(top) - board.costUpTo(end) + board.costUpTo(card) - board.costUpTo(from);
      const offGaps = (board.lowestBySuit(from) - dueRanks) & 0xffff;
      let change =
        roomCosts[roomIndex(empty, free) & 511]! -
        lifted +
        Math.imul(weights.parked, parked) +
        Math.imul(weights.fromCell, fromCell) -
        Math.imul(offUrgency[offGaps & 255]! + offUrgency[offGaps >> 8]!, parked + length) +
        Math.imul(weights.uncoversDue, +(board.due(from & 3) === from)) +
        Math.imul(weights.uncoversMovable, +((kind[from]! & wanted) !== 0)) +
        Math.imul(weights.uncoversTarget, +((childKind[from]! & offered) !== 0));

      if (to === HOME) {
        const lead = (card >> 2) - (min(board.due((card & 3) ^ 1), board.due((card & 3) ^ 2)) >> 2);
        change +=
          weights.toHome +
          Math.imul(weights.toHomeLead, lead) +
          Math.imul(weights.toHomeNextCover, board.cover(card + 4));
      } else {
        const ontoGaps = (board.lowestBySuit(to) - dueRanks) & 0xffff;
        change +=
          board.costOn(card, to) -
          (board.costUpTo(toTop) - board.costUpTo(to)) +
          Math.imul(weights.dug, dug) +
          Math.imul(weights.toCell, toCell) +
          Math.imul(weights.toFloor, toFloor) +
          Math.imul(ontoUrgency[ontoGaps & 255]! + ontoUrgency[ontoGaps >> 8]!, length - dug) +
          Math.imul(weights.endsInTarget, +((childKind[end]! & offered) !== 0) & (toCell ^ 1));
      }
      changes[index] = change;
    }
  }
}
