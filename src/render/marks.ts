// Outlines and marks on a table: the last move, a hint, a lesson's target and the cards due home.
import { type Card, suitOf } from '../engine/cards.ts';
import { cardsAt, type Place, type Position, piles } from '../engine/position.ts';
import { fill, stroke, traceRounded } from './art.ts';
import { CORNER_RADIUS } from './cards.ts';
import { BLACK, type Colour, GOLD, PAPER, type TableColours } from './colours.ts';
import { type Geometry, type Spot, spotOf } from './geometry.ts';
import { type Box, centred, type Drawing, memoize, type Stamp, stamp } from './picture.ts';
import type { Scene } from './scene.ts';

/** `reach` is how far outside the cards a line's outer edge lies. */
const LINES = {
  solid: { lineWidth: 5, reach: 5, dashes: [] },
  dotted: { lineWidth: 5, reach: 2, dashes: [0, 10] },
  heavy: { lineWidth: 7, reach: 6, dashes: [] },
  dashed: { lineWidth: 8, reach: 6, dashes: [12, 15] },
} satisfies Record<string, { lineWidth: number; reach: number; dashes: number[] }>;
type Line = keyof typeof LINES;

const outline = memoize((line: Line, colour: Colour, width: number, height: number): Drawing => {
  const { lineWidth, reach, dashes } = LINES[line];
  return {
    width: width + 2 * reach,
    height: height + 2 * reach,
    draw(pen) {
      pen.setLineDash(dashes);
      traceRounded(pen, this, lineWidth / 2, CORNER_RADIUS + reach - lineWidth / 2);
      stroke(pen, colour, lineWidth);
    },
  };
});

/** The top of the line sits low, to keep off the rank and suit of the card above. */
export function around({ x, y, width, height }: Box, line: Line, colour: Colour): Stamp {
  const { reach } = LINES[line];
  const drop = reach - 2;
  return stamp(outline(line, colour, width, height - drop), x - reach, y - reach + drop);
}

/** An arrow in a disc, pointing `eighths` of a turn clockwise from the right. */
const arrow = memoize(
  (colour: Colour, eighths: number): Drawing => ({
    width: 52,
    height: 52,
    draw(pen) {
      traceRounded(pen, this, 0, 26);
      fill(pen, PAPER);
      traceRounded(pen, this, 3, 23);
      fill(pen, colour);
      pen.translate(26, 26);
      pen.rotate((eighths * Math.PI) / 4);
      pen.beginPath();
      pen.moveTo(-12, 0);
      pen.lineTo(12, 0);
      pen.moveTo(2, -11);
      pen.lineTo(13, 0);
      pen.lineTo(2, 11);
      stroke(pen, PAPER, 6);
    },
  }),
);

const goldCorner = memoize(
  (size: number): Drawing => ({
    width: size,
    height: size,
    draw(pen) {
      pen.beginPath();
      pen.moveTo(0, 0);
      pen.arcTo(size, 0, size, size, CORNER_RADIUS);
      pen.lineTo(size, size);
      fill(pen, GOLD);
      pen.beginPath();
      pen.moveTo(1, 1);
      pen.lineTo(size - 1, size - 1);
      stroke(pen, BLACK, 1.5);
    },
  }),
);

/** A gold corner on a card that is next to go home. */
export function dueMark({ x, y, width, step }: Spot): Stamp {
  const corner = goldCorner(Math.min(step, Math.round(width * 0.29)));
  return stamp(corner, x + width - corner.width, y);
}

/** The box around `count` cards of a place from `depth` on, as far as they show. */
function boxAround(position: Position, geometry: Geometry, place: Place, depth: number, count: number): Box {
  const { length } = cardsAt(position, place);
  const first = spotOf(geometry, place, depth, length);
  const last = spotOf(geometry, place, depth + count - 1, length);
  return { ...first, height: last.y - first.y + (last.isCovered ? last.step : last.height) };
}

/** The box around the last `count` cards of a place, or around the place if it is empty. */
export const lastCards = (position: Position, geometry: Geometry, place: Place, count: number): Box =>
  boxAround(position, geometry, place, Math.max(0, cardsAt(position, place).length - count), count);

/** Where the cards that were moved lay. It goes under the cards, so in a column only its lower edge shows. */
export function originMark({ position, lastMove }: Scene, geometry: Geometry, colours: TableColours): Stamp[] {
  if (!lastMove) return [];
  const { length } = cardsAt(position, lastMove.from);
  return [around(spotOf(geometry, lastMove.from, length, length), 'dotted', colours.lastMove)];
}

/** Auto-play may have taken the end of a run home, or all of it, and so the cards can lie in several places. */
export function movedMarks({ position, lastMove }: Scene, geometry: Geometry, colours: TableColours): Stamp[] {
  const atHome = new Set<Card>(lastMove?.cards);
  const boxes: Box[] = [];
  for (const place of piles(position)) {
    const cards = cardsAt(position, place);
    const depth = cards.findIndex((card) => atHome.has(card));
    if (depth < 0) continue;
    const count = cards.filter((card) => atHome.delete(card)).length;
    boxes.push(boxAround(position, geometry, place, depth, count));
  }
  for (const suit of new Set([...atHome].map((card) => suitOf(card)))) boxes.push(geometry.places.home[suit]!);
  return boxes.map((box) => around(box, 'solid', colours.lastMove));
}

export function hintMarks({ position, hint }: Scene, geometry: Geometry, colours: TableColours): Stamp[] {
  if (!hint) return [];
  const [from, to] = [lastCards(position, geometry, hint.from, 1), lastCards(position, geometry, hint.to, 1)];
  const eighths = Math.round(Math.atan2(to.y - from.y, to.x - from.x) / (Math.PI / 4));
  return [
    around(to, 'dashed', colours.hint),
    around(lastCards(position, geometry, hint.from, hint.count), 'heavy', colours.hint),
    centred(arrow(colours.hint, eighths), from.x + from.width - 18, from.y + from.height - 18),
  ];
}

/** Where a lesson wants the next card. */
export function targetMark({ position, target }: Scene, geometry: Geometry, colours: TableColours): Stamp[] {
  return target ? [around(lastCards(position, geometry, target, 1), 'dashed', colours.hint)] : [];
}
