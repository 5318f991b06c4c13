/** How far the board seems from a win: a weighted sum of the features below. Lower is better. */
import { board, costTable, type Placing } from './board.ts';

const { due, cover, cost, freeCells, emptyColumns } = board;

/** Counted for each card in play. The board keeps their sum up to date. */
export const CARD_FEATURES = [
  'inPlay',
  'lowInPlay',
  'inCell',
  'highInCell',
  'kingInCell',
  'lowOnFloor',
  'outOfRun',
  // A blocker lies above a lower card.
  'blocker',
  'blockerInRun',
  'blockerRankGap',
  'suitBlocker',
  'suitBlockerInRun',
  'buriesLow',
  'buriesLowInRun',
] as const;

/** Room is free cells plus empty columns. */
export const ROOM_FEATURES = ['emptyColumn', 'noRoom', 'roomForOne', 'roomForTwo'] as const;

export const PROGRESS_FEATURES = [
  // Cards lying on those due home, on the ones after them, and on the lowest of all.
  'dueCover',
  'nextCover',
  'lowestCover',
  // How much more room it would take to dig out any due card.
  'dueOutOfReach',
  // The lead, in ranks, of one foundation over another and of one colour over the other.
  'suitLead',
  'colourLead',
  'stepTaken',
] as const;

export const FEATURES = [...CARD_FEATURES, ...ROOM_FEATURES, ...PROGRESS_FEATURES];

/** A whole number for each of `FEATURES`, in order. */
export type Weights = readonly number[];
type NamedWeights = Record<(typeof FEATURES)[number], number>;

export interface Estimator {
  readonly cardCosts: Int16Array;
  /** By empty columns × 16 + free cells. */
  readonly roomCosts: Int16Array;
  readonly weights: NamedWeights;
}

function cardCost(weights: NamedWeights, { rank, beneath, blocksSuit, inRun }: Placing): number {
  const height = (rank - 6) / 6;
  let cost = weights.inPlay - weights.lowInPlay * height;
  if (beneath === 'floor') return cost + weights.lowOnFloor * (1 - height);
  if (beneath === 'cell') {
    return cost + weights.inCell + weights.highInCell * height + (rank === 12 ? weights.kingInCell : 0);
  }
  if (!inRun) cost += weights.outOfRun;
  if (rank > beneath) {
    cost += inRun ? weights.blockerInRun : weights.blocker + (weights.blockerRankGap * (rank - beneath)) / 6;
  }
  if (blocksSuit) cost += inRun ? weights.suitBlockerInRun : weights.suitBlocker;
  return cost + (inRun ? weights.buriesLowInRun : weights.buriesLow) * (1 - beneath / 12);
}

function roomCost({ emptyColumn, noRoom, roomForOne, roomForTwo }: NamedWeights, empty: number, free: number): number {
  return ([noRoom, roomForOne, roomForTwo][empty + free] ?? 0) - emptyColumn * empty;
}

export function estimatorFor(values: Weights): Estimator {
  const weights = Object.fromEntries(FEATURES.map((name, index) => [name, values[index]])) as NamedWeights;
  return {
    cardCosts: costTable((placing) => cardCost(weights, placing)),
    roomCosts: Int16Array.from({ length: 256 }, (_, index) => roomCost(weights, index >> 4, index & 15)),
    // A copy, because V8 keeps an object that grew a key at a time as a slow dictionary.
    weights: { ...weights },
  };
}

/** The board must have been set up with this estimator's `cardCosts`. */
export function estimate({ roomCosts, weights }: Estimator, stepsTaken: number): number {
  const clubs = due[0]!;
  const diamonds = due[1]!;
  const hearts = due[2]!;
  const spades = due[3]!;
  const black = Math.min(clubs, spades);
  const red = Math.min(diamonds, hearts);
  const lowest = Math.min(black, red);
  const onClubs = cover(clubs);
  const onDiamonds = cover(diamonds);
  const onHearts = cover(hearts);
  const onSpades = cover(spades);
  const room = freeCells() + emptyColumns();
  return (
    cost() +
    roomCosts[(emptyColumns() << 4) | freeCells()]! +
    weights.dueCover * (onClubs + onDiamonds + onHearts + onSpades) +
    weights.nextCover * (cover(clubs + 4) + cover(diamonds + 4) + cover(hearts + 4) + cover(spades + 4)) +
    weights.lowestCover * cover(lowest) +
    weights.dueOutOfReach * Math.max(0, Math.min(onClubs, onDiamonds, onHearts, onSpades) - room) +
    weights.suitLead * ((Math.max(clubs, diamonds, hearts, spades) >> 2) - (lowest >> 2)) +
    weights.colourLead * Math.abs((black >> 2) - (red >> 2)) +
    weights.stepTaken * stepsTaken
  );
}
