import { ACE, type Card, rankName, rankOf, SUITS, suitOf } from '../engine/cards.ts';
import { art, fill, lettering, letteringMargin, stroke, traceRounded } from './art.ts';
import { CARD_EDGE, type Colour, GOLD, NAVY, PAPER, SHADOW, SUIT_COLOURS } from './colours.ts';
import type { Deck } from './look.ts';
import { type Box, centred, type Drawing, memoize, type Stamp, stamp } from './picture.ts';

export const CORNER_RADIUS = 9;
/** The room around a blank card for its shadow. */
const SHADOW_ROOM = 4;
/** The heights that a rank and suit come in, so that a few sprites serve every length of column. */
const INDEX_SIZES = [36, 33, 29, 26, 23, 21, 19];
const COURTS = ['jack', 'queen', 'king'] as const;
const JACK = 11;

const blank = memoize(
  (paper: Colour, width: number, height: number): Drawing => ({
    width: width + 2 * SHADOW_ROOM,
    height: height + 2 * SHADOW_ROOM,
    draw(pen) {
      pen.translate(SHADOW_ROOM, SHADOW_ROOM);
      pen.beginPath();
      pen.roundRect(-1, -2, width + 2, height + 6, CORNER_RADIUS + 2);
      fill(pen, SHADOW, 0.125);
      traceRounded(pen, { width, height }, 0, CORNER_RADIUS);
      fill(pen, CARD_EDGE);
      traceRounded(pen, { width, height }, 1, CORNER_RADIUS - 1);
      fill(pen, paper);
    },
  }),
);

const aceRing = memoize(
  (size: number): Drawing => ({
    width: size,
    height: size,
    draw(pen) {
      traceRounded(pen, this, 2, size / 2);
      stroke(pen, GOLD, 3);
    },
  }),
);

/** The rows of a card worth painting: the next card hides the rest, except behind its own round corners. */
const rowsShown = ({ height }: Box, covered?: number): number =>
  covered === undefined ? height + SHADOW_ROOM : covered + CORNER_RADIUS;

function blankAt(paper: Colour, box: Box, rows: number): Stamp {
  return stamp(blank(paper, box.width, box.height), box.x - SHADOW_ROOM, box.y - SHADOW_ROOM, SHADOW_ROOM + rows);
}

/** The height of a rank and suit that fit a card's width and the `step` of it that shows, and the room above them. */
export function indexFor(width: number, step: number): { size: number; top: number } {
  const size = INDEX_SIZES.find((size) => size <= width * 0.37 && size * 1.2 <= step) ?? INDEX_SIZES.at(-1)!;
  return { size, top: Math.min(Math.round(size / 4), Math.ceil((step - size - 1) / 2)) };
}

/** A portrait for a court card, and otherwise one large pip, in what the rank and suit leave of the card. */
function illustration(card: Card, ink: Colour, { x, y, width, height }: Box, indexBottom: number): Stamp[] {
  const room = Math.min(width - 10, height - indexBottom - 5);
  const middle = x + width / 2;
  const court = COURTS[rankOf(card) - JACK];
  if (court) return [stamp(art(court, ink, room, room), middle - room / 2, y + height - 1 - room)];

  const pip = (share: number) => art(SUITS[suitOf(card)]!, ink, Math.round(room * share), Math.round(room * share));
  const pieces = rankOf(card) === ACE ? [aceRing(Math.round(room * 0.92)), pip(0.54)] : [pip(0.72)];
  return pieces.map((piece) => centred(piece, middle, y + (indexBottom + height) / 2));
}

/** A card face up. If it is covered, only its first `step` rows will show. */
export function cardFace(card: Card, deck: Deck, box: Box, step: number, isCovered: boolean): Stamp[] {
  const { ink, paper } = SUIT_COLOURS[deck][suitOf(card)]!;
  const { size, top } = indexFor(box.width, step);
  const rankWidth = Math.round(size * 1.12);
  const left = box.x + Math.round(box.width * 0.06);
  const rank = lettering(rankName(rankOf(card)), ink, size, rankWidth);
  const suitLeft = left + Math.max(rank.width + 1, Math.round(size * 0.92));
  return [
    blankAt(paper, box, rowsShown(box, isCovered ? step : undefined)),
    stamp(rank, left, box.y + top - letteringMargin(size)),
    stamp(art(SUITS[suitOf(card)]!, ink, size, size), suitLeft, box.y + top),
    ...(isCovered ? [] : illustration(card, ink, box, top + size)),
  ];
}

export function cardBack(box: Box, step: number, isCovered: boolean): Stamp[] {
  const rows = rowsShown(box, isCovered ? step : undefined);
  return [blankAt(PAPER, box, rows), stamp(art('back', NAVY, box.width, box.height), box.x, box.y, rows)];
}
