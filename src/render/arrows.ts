import { type Place, type Position, samePlace } from '../engine/position.ts';
import { disc, fill, lettering, stroke } from './art.ts';
import { BETTER, BLUE, type Colour, MISTAKE, PAPER } from './colours.ts';
import { ALT_BADGE, type Geometry } from './geometry.ts';
import { around, lastCards } from './marks.ts';
import { centred, type Drawing, memoize, type Point, type Stamp } from './picture.ts';
import type { Scene } from './scene.ts';
import { symbol } from './symbols.ts';

/** `side` keeps the two arrows apart where they share a card, and `pitch` is the distance between a shaft's dots. */
const STYLES = {
  better: { colour: BETTER, sign: 'tick', line: 'heavy', side: 1, pitch: 2 },
  played: { colour: MISTAKE, sign: 'cross', line: 'dashed', side: -1, pitch: 19 },
} as const;
type ArrowStyle = (typeof STYLES)[keyof typeof STYLES];

const BADGE_SIZE = 52;
const SHAFT_WIDTH = 11;
/** The white edge that sets an arrow off from the cards and the felt alike. */
const EDGE_WIDTH = 6;
const HEAD_SIZE = 56;
const HEAD_DIRECTIONS = 48;

const arrowhead = memoize(
  (colour: Colour, direction: number): Drawing => ({
    width: HEAD_SIZE,
    height: HEAD_SIZE,
    draw(pen) {
      pen.translate(HEAD_SIZE / 2, HEAD_SIZE / 2);
      pen.rotate((direction * 2 * Math.PI) / HEAD_DIRECTIONS);
      pen.beginPath();
      pen.moveTo(22, 0);
      pen.lineTo(-14, 19);
      pen.lineTo(-14, -19);
      pen.closePath();
      stroke(pen, PAPER, EDGE_WIDTH);
      fill(pen, colour);
    },
  }),
);

interface ArrowEnd extends Point {
  /** Whether a long column has left no room for it but on the card's rank and suit. */
  readonly isCramped: boolean;
}

/** On the lower part of a place's last card. */
function arrowEnd(position: Position, geometry: Geometry, place: Place, side: number): ArrowEnd {
  const card = lastCards(position, geometry, place, 1);
  const floor = geometry.height - HEAD_SIZE / 2 - (card.x < ALT_BADGE.width ? ALT_BADGE.height : 0);
  const y = Math.min(card.y + card.height - 34, floor);
  return { x: card.x + card.width * (0.5 + 0.22 * side), y, isCramped: y === floor && y - card.y < BADGE_SIZE + 8 };
}

/** The shaft is made of dots, so that a few sprites serve every pair of places. `sign` goes in the disc at its tail. */
function moveArrow(
  from: ArrowEnd,
  to: Point,
  { colour, pitch }: { colour: Colour; pitch: number },
  sign: Drawing,
): Stamp[] {
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const along = (drawing: Drawing, distance: number) =>
    centred(drawing, from.x + distance * Math.cos(angle), from.y + distance * Math.sin(angle));
  const shaft = (dot: Drawing) =>
    Array.from({ length: (length - 12) / pitch }, (_, index) => along(dot, length - 12 - index * pitch));
  const badge = [disc(PAPER, BADGE_SIZE), disc(colour, BADGE_SIZE - EDGE_WIDTH), sign];
  return [
    ...shaft(disc(PAPER, SHAFT_WIDTH + EDGE_WIDTH)),
    along(arrowhead(colour, Math.round((angle * HEAD_DIRECTIONS) / (2 * Math.PI))), length),
    ...shaft(disc(colour, SHAFT_WIDTH)),
    ...badge.map((piece) => along(piece, from.isCramped ? Math.min(length / 2, 2 * BADGE_SIZE) : 0)),
  ];
}

/** The move that was played and the better one: each an outline around its cards, and an arrow to where they go. */
export function reviewMarks({ position, played, better }: Scene, geometry: Geometry): Stamp[] {
  const marked = [
    ...(better ? [{ move: better, style: STYLES.better }] : []),
    ...(played ? [{ move: played, style: STYLES.played }] : []),
  ];
  const ends = marked.flatMap(({ move }) => [move.from, move.to]);
  const endAt = (place: Place, { side }: ArrowStyle) =>
    arrowEnd(position, geometry, place, ends.filter((end) => samePlace(end, place)).length > 1 ? side : 0);
  return [
    ...marked.map(({ move, style }) =>
      around(lastCards(position, geometry, move.from, move.count), style.line, style.colour),
    ),
    ...marked.flatMap(({ move, style }) =>
      moveArrow(endAt(move.from, style), endAt(move.to, style), style, symbol(style.sign, PAPER, 30)),
    ),
  ];
}

export function exampleMarks({ position, examples = [] }: Scene, geometry: Geometry): Stamp[] {
  const endAt = (place: Place) => arrowEnd(position, geometry, place, 0);
  const style = { ...STYLES.better, colour: BLUE } as const;
  return examples.flatMap(({ from, to, count }, index) => [
    around(lastCards(position, geometry, from, count), style.line, BLUE),
    ...moveArrow(endAt(from), endAt(to), style, lettering(String(index + 1), PAPER, 30)),
  ]);
}
