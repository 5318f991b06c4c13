import { ACE, type Card, rankName, rankOf, SUITS, suitOf } from '../engine/cards.ts';
import { art, fill, lettering, letteringMargin, stroke, traceRounded } from './art.ts';
import { CARD_EDGE, type Colour, GOLD, NAVY, PAPER, SHADOW, SUIT_COLOURS } from './colours.ts';
import type { Spot } from './geometry.ts';
import type { Deck } from './look.ts';
import { centred, type Drawing, memoize, type Stamp, stamp } from './picture.ts';

export const CORNER_RADIUS = 9;
/** The room around a blank card for its shadow. */
const SHADOW_ROOM = 4;
/** The heights that a rank and suit come in, so that a few sprites serve every length of column. */
const INDEX_SIZES = [34, 31, 28, 25, 23, 21, 19];
const COURTS = ['jack', 'queen', 'king'] as const;
const JACK = 11;

const blank = memoize(
  (paper: Colour, width: number, height: number): Drawing => ({
    width: width + 2 * SHADOW_ROOM,
    height: height + 2 * SHADOW_ROOM,
    draw(pen) {
      pen.translate(SHADOW_ROOM, SHADOW_ROOM);
      pen.beginPath();
      pen.roundRect(0, -1, width, height + 4, CORNER_RADIUS + 1);
      fill(pen, SHADOW, 0.25);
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
const rowsShown = ({ height, step, isCovered }: Spot): number =>
  isCovered ? step + CORNER_RADIUS : height + SHADOW_ROOM;

function blankAt(paper: Colour, spot: Spot): Stamp {
  const { x, y, width, height } = spot;
  return stamp(blank(paper, width, height), x - SHADOW_ROOM, y - SHADOW_ROOM, SHADOW_ROOM + rowsShown(spot));
}

const indexLayout = memoize((width: number, step: number) => {
  const size = INDEX_SIZES.find((size) => size <= width * 0.37 && size * 1.28 <= step) ?? INDEX_SIZES.at(-1)!;
  return {
    size,
    top: Math.min(Math.round(size / 4), Math.floor((step - size) / 2)),
    left: Math.round(width * 0.07),
    // A long column leaves less height but the same width, and wider characters are easier to tell apart.
    stretch: size <= 23 && size < width * 0.3 ? 1.25 : 1,
  };
});

/** A portrait for a court card, and otherwise one large pip, in the space under the rank and suit. */
function illustration(card: Card, ink: Colour, { x, y, width, height, step }: Spot): Stamp[] {
  const { top, size } = indexLayout(width, step);
  const room = Math.min(width - 12, height - top - size - 6);
  const middle = x + width / 2;
  const court = COURTS[rankOf(card) - JACK];
  if (court) return [stamp(art(court, ink, room, room), middle - room / 2, y + height - 1 - room)];

  const pip = (share: number) => art(SUITS[suitOf(card)]!, ink, Math.round(room * share), Math.round(room * share));
  const pieces = rankOf(card) === ACE ? [aceRing(Math.round(room * 0.9)), pip(0.52)] : [pip(0.68)];
  return pieces.map((piece) => centred(piece, middle, y + (top + size + height) / 2));
}

/** A face-up card without its rank and suit. */
export function cardBody(card: Card, deck: Deck, spot: Spot): Stamp[] {
  const { ink, paper } = SUIT_COLOURS[deck][suitOf(card)]!;
  return spot.isCovered ? [blankAt(paper, spot)] : [blankAt(paper, spot), ...illustration(card, ink, spot)];
}

/** A card's rank and suit, side by side in the strip that always shows. */
export function cardIndex(card: Card, deck: Deck, { x, y, width, step }: Spot): [rank: Stamp, suit: Stamp] {
  const { ink } = SUIT_COLOURS[deck][suitOf(card)]!;
  const { size, top, left, stretch } = indexLayout(width, step);
  const rank = lettering(rankName(rankOf(card)), ink, size, stretch);
  const suit = art(SUITS[suitOf(card)]!, ink, Math.round(size * stretch), size);
  return [
    stamp(rank, x + left, y + top - letteringMargin(size)),
    stamp(suit, x + left + Math.max(rank.width + 1, suit.width * 0.94), y + top),
  ];
}

export function cardBack(spot: Spot): Stamp[] {
  return [blankAt(PAPER, spot), stamp(art('back', NAVY, spot.width, spot.height), spot.x, spot.y, rowsShown(spot))];
}
