import { SUITS } from '../engine/cards.ts';
import type { Place } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';
import type { Layout } from './look.ts';
import { type Box, MAX_HEIGHT, memoize, WIDTH } from './picture.ts';

const MARGIN = 12;
const GAP = 8;
/** The gap between the cells and the foundations. */
const GROUP_GAP = 24;
/** The row above the places that holds their names. */
export const LABEL_HEIGHT = 34;
/** iOS lays this over the bottom-left corner: 32 × 18 pt and its inset, in a picture 309 pt wide. */
export const ALT_BADGE = { width: 100, height: 62 };
/** A long column tightens to this step to keep its last card whole. Beyond that, the last card runs off the bottom. */
const TIGHT_STEP = 37;

const PROPORTIONS = {
  landscape: { height: 700, railCardShape: 1.2, cardShape: 1.36, widestStep: 52 },
  portrait: { height: MAX_HEIGHT, railCardShape: 1.36, cardShape: 1.44, widestStep: 72 },
} as const satisfies Record<Layout, unknown>;

export interface Geometry {
  readonly height: number;
  readonly railHeight: number;
  readonly widestStep: number;
  /** Where each place's first card lies. */
  readonly places: Readonly<Record<Place['kind'], readonly Box[]>>;
}

/** `count` cards side by side, each centred in a share of the row `pitch` wide. */
function row(count: number, left: number, y: number, pitch: number, shape: number): Box[] {
  const width = pitch - GAP;
  const height = Math.round(width * shape);
  return Array.from({ length: count }, (_, index) => ({ x: left + index * pitch, y, width, height }));
}

const measure = memoize((layout: Layout, cells: number, columns: number): Geometry => {
  const { height, railCardShape, cardShape, widestStep } = PROPORTIONS[layout];
  const room = WIDTH - 2 * MARGIN + GAP;
  const pitch = Math.floor(room / columns);
  const left = (WIDTH + GAP - columns * pitch) >> 1;

  const railPitch = Math.min(pitch, Math.floor((room - GROUP_GAP) / (cells + SUITS.length)));
  // Narrow cards would otherwise be too short for their picture.
  const shape = railPitch < 80 ? 1.44 : railCardShape;
  const cell = row(cells, left, LABEL_HEIGHT, railPitch, shape);
  const home = row(SUITS.length, WIDTH - left + GAP - SUITS.length * railPitch, LABEL_HEIGHT, railPitch, shape);

  const railHeight = LABEL_HEIGHT + home[0]!.height + MARGIN;
  const column = row(columns, left, railHeight + LABEL_HEIGHT, pitch, cardShape);
  return { height, railHeight, widestStep, places: { cell, home, column } };
});

export const geometryOf = (rules: Rules, layout: Layout): Geometry => measure(layout, rules.cells, rules.columns);

export const boxOf = (geometry: Geometry, { kind, index }: Place): Box => geometry.places[kind][index]!;

/** How far each card of a column of `length` cards lies below the one before. */
function stepOf({ height, widestStep }: Geometry, box: Box, length: number): number {
  const withLastCardWhole = (height - MARGIN - box.y - box.height) / Math.max(1, length - 1);
  const bottom = height - (box.x < ALT_BADGE.width ? ALT_BADGE.height : GAP);
  const withLastIndexClear = (bottom - box.y) / length;
  return Math.floor(Math.min(widestStep, Math.max(withLastCardWhole, TIGHT_STEP), withLastIndexClear));
}

/** Where a card lies in its place. */
export interface Spot extends Box {
  /** The rows that show when another card covers it. */
  readonly step: number;
  readonly isCovered: boolean;
}

/** The spot at a depth, the buried card's being 0, in a place that holds `length` cards. */
export function spotOf(geometry: Geometry, place: Place, depth: number, length: number): Spot {
  const box = boxOf(geometry, place);
  const isColumn = place.kind === 'column';
  const step = isColumn ? stepOf(geometry, box, length) : geometry.widestStep;
  const y = isColumn ? box.y + depth * step : box.y;
  return { x: box.x, y, width: box.width, height: box.height, step, isCovered: depth < length - 1 };
}
