// Where everything lies, in pixels from the board's top left. It follows from the size and the position alone.
import { type Card, cardOf, DECK_SIZE, KING, rankOf, suitOf } from '../../engine/cards.ts';
import { cardsAt, type Place, type Position } from '../../engine/position.ts';
import { allPlaces, type Grip } from './gestures.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export type Box = Point & Size;

export interface Placement extends Point {
  readonly scale: number;
}

export interface Spot extends Placement {
  /** How many cards of its pile lie under it. */
  readonly depth: number;
  /** The height of the strip that a card on top of it would leave showing. Its rank must fit there. */
  readonly strip: number;
  /** Only in the fan after a win. */
  readonly degrees?: number;
}

export interface Layout {
  readonly board: Size;
  readonly card: Size;
  /** Of the band behind the cells and home piles. It is 0 when they stand beside the columns. */
  readonly railHeight: number;
  /** A column's box reaches the foot of the board. */
  boxOf(place: Place): Box;
}

const CARD_SHAPE = 1.4;
/** An upright phone has height to spare, which gives a finger more of each card to hit. */
const TALL_CARD_SHAPE = 1.62;
/** From one pile to the next, in card widths. */
const PITCH = 1.08;
const MAX_CARD_WIDTH = 132;
/** A board this short and wide has its cells and home piles at the sides, which leaves the height to the columns. */
const isShort = ({ width, height }: Size) => height < 440 && width > height * 1.3;

export const layOut = (board: Size, position: Position): Layout =>
  (isShort(board) ? besideColumns : aboveColumns)(board, position.columns.length, position.cells.length);

const cardOfWidth = (width: number, shape = CARD_SHAPE): Size => ({ width, height: Math.round(width * shape) });

function aboveColumns(board: Size, columns: number, cells: number): Layout {
  const room = board.width - 4;
  // The height changes with the length of a message, so it must not decide the cards' shape.
  const isUpright = board.width < 520;
  const shape = isUpright ? TALL_CARD_SHAPE : CARD_SHAPE;
  const card = cardOfWidth(Math.floor(Math.min(room / columns / PITCH, board.height / 6.6, MAX_CARD_WIDTH)), shape);
  const pitch = Math.min(room / columns, card.width * 1.2);
  const margin = Math.round(Math.max(8, card.width * 0.14));
  const cellsAcross = isUpright ? Math.min(cells, 4) : cells;
  // The top row is wider than the columns where there is room, and has smaller cards where there is not.
  const rowWidth = Math.min(room, pitch * (Math.max(cellsAcross + 4, columns) + 0.6));
  const slotPitch = Math.min(pitch, rowWidth / (cellsAcross + 4.2));
  const slot = cardOfWidth(Math.min(card.width, Math.floor(slotPitch / 1.06)), shape);
  const railHeight = Math.ceil(cells / cellsAcross) * (slot.height + margin) + margin;
  return {
    board,
    card,
    railHeight,
    boxOf({ kind, index }) {
      if (kind === 'column') {
        const x = board.width / 2 + (index - (columns - 1) / 2) * pitch - card.width / 2;
        const y = railHeight + margin;
        return { x: Math.round(x), y, width: card.width, height: board.height - y };
      }
      const along = kind === 'cell' ? ((index % cellsAcross) + 0.5) * slotPitch : rowWidth - (3.5 - index) * slotPitch;
      const row = kind === 'cell' ? Math.floor(index / cellsAcross) : 0;
      const x = Math.round((board.width - rowWidth) / 2 + along - slot.width / 2);
      return { x, y: margin + row * (slot.height + margin), ...slot };
    },
  };
}

function besideColumns(board: Size, columns: number, cells: number): Layout {
  const margin = 4;
  const cellFiles = Math.ceil(cells / 4);
  const across = columns + cellFiles + 1.5;
  const card = cardOfWidth(Math.floor(Math.min(board.width / across / PITCH, board.height / 4.4)));
  const pitch = Math.min(board.width / across, card.width * 1.2);
  const rowPitch = Math.min((board.height - margin) / 4, card.height + margin);
  const slot = cardOfWidth(Math.min(card.width, Math.floor((rowPitch - margin) / CARD_SHAPE)));
  const left = (file: number, { width }: Size) =>
    Math.round(board.width / 2 + (file + 0.5 - across / 2) * pitch - width / 2);
  return {
    board,
    card,
    railHeight: 0,
    boxOf({ kind, index }) {
      if (kind === 'column') {
        return { x: left(cellFiles + 0.25 + index, card), y: margin, width: card.width, height: board.height - margin };
      }
      const file = kind === 'cell' ? Math.floor(index / 4) : across - 1;
      return { x: left(file, slot), y: Math.round(margin + (index % 4) * rowPitch), ...slot };
    },
  };
}

/** Any wider, and the top of each card's picture would show. */
const widestStep = ({ width, height }: Size): number => Math.floor(height - width * (width < 70 ? 0.9 : 0.98));

/** A long column closes up. Before its ranks get too small to read, its last card runs off the foot of the board. */
function stepIn({ card }: Layout, box: Box, count: number): number {
  const stepShowing = (lastCard: number) => (box.height - 4 - lastCard) / Math.max(count - 1, 1);
  const readable = Math.min(card.width * 0.36, stepShowing(card.height * 0.36));
  return Math.min(widestStep(card), Math.max(stepShowing(card.height), readable));
}

/** Pile by pile, each from the bottom up. */
export function spotsOf(layout: Layout, position: Position): Map<Card, Spot> {
  const spots = new Map<Card, Spot>();
  for (const place of allPlaces(position)) {
    const box = layout.boxOf(place);
    const cards =
      place.kind === 'home'
        ? Array.from({ length: position.home[place.index] ?? 0 }, (_, below) => cardOf(below + 1, place.index))
        : cardsAt(position, place);
    const step = place.kind === 'column' ? stepIn(layout, box, cards.length) : 0;
    const scale = box.width / layout.card.width;
    cards.forEach((card, depth) => {
      const strip = Math.floor(step || widestStep(layout.card));
      spots.set(card, { x: box.x, y: Math.round(box.y + depth * step), scale, depth, strip });
    });
  }
  return spots;
}

/** Where a pile's last card lies, or would lie if the pile is empty. */
export function topOf(layout: Layout, position: Position, place: Place): Placement {
  const box = layout.boxOf(place);
  const count = place.kind === 'column' ? cardsAt(position, place).length : 0;
  const y = Math.round(box.y + Math.max(count - 1, 0) * stepIn(layout, box, count));
  return { x: box.x, y, scale: box.width / layout.card.width };
}

/** After a win, each suit spreads into an arch over the result. Together they are one pile. */
export function victorySpots({ board, card }: Layout): Map<Card, Spot> {
  const radius = Math.min(board.width * 0.62, board.height * 0.95);
  const sweep = Math.asin(Math.min((board.width / 2 - card.width * 0.85) / radius, 0.8));
  const spotOf = (each: Card, depth: number): Spot => {
    const angle = ((rankOf(each) - 7) / 6) * sweep;
    const reach = radius - suitOf(each) * card.width * 0.5;
    const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
    const centre = { x: board.width / 2 + reach * sin, y: card.height * 0.7 + radius - reach * cos };
    return {
      x: centre.x - (card.width * cos - card.height * sin) / 2,
      y: centre.y - (card.width * sin + card.height * cos) / 2,
      degrees: (angle * 180) / Math.PI,
      scale: 1,
      depth,
      strip: widestStep(card),
    };
  };
  const bySuit = Array.from({ length: DECK_SIZE }, (_, depth) => cardOf((depth % KING) + 1, Math.floor(depth / KING)));
  return new Map(bySuit.map((each, depth) => [each, spotOf(each, depth)]));
}

export function overlap(a: Box, b: Box): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(width, 0) * Math.max(height, 0);
}

/** Of these places, the one that a box covers most. */
export function mostCovered(layout: Layout, places: readonly Place[], box: Box): Place | undefined {
  const areas = places.map((place) => overlap(layout.boxOf(place), box));
  const most = Math.max(...areas);
  return most > 0 ? places[areas.indexOf(most)] : undefined;
}

/**
 * What lies under a point once every card has landed, so that quick taps are not caught by a card in flight.
 * The count is 0 on an empty pile and below a column's last card.
 */
export function gripAt(layout: Layout, position: Position, { x, y }: Point): Grip | undefined {
  const from = mostCovered(layout, allPlaces(position), { x: x - 4, y: y - 4, width: 8, height: 8 });
  if (!from) return undefined;
  const { length } = cardsAt(position, from);
  if (from.kind !== 'column' || length === 0) return { from, count: length };
  const box = layout.boxOf(from);
  const step = stepIn(layout, box, length);
  if (y > box.y + (length - 1) * step + layout.card.height) return { from, count: 0 };
  return { from, count: Math.min(Math.max(length - Math.floor((y - box.y) / step), 1), length) };
}
