import { ACE, cardOf, KING, SUITS } from '../engine/cards.ts';
import { art } from './art.ts';
import { cardBody, cardIndex } from './cards.ts';
import { type Colour, GOLD, TABLE_COLOURS } from './colours.ts';
import type { Geometry } from './geometry.ts';
import type { Deck, Look } from './look.ts';
import { centred, type Drawing, drawStamps, memoize, type Stamp, WIDTH } from './picture.ts';
import { banner } from './places.ts';

const FAN = [cardOf(KING - 2, 0), cardOf(KING - 1, 1), cardOf(KING, 3), cardOf(ACE, 2)];
/** Measured from the point that the fan turns about. */
const FAN_SPOT = { x: -50, y: -264, width: 100, height: 140, step: 52, isCovered: false };
const CONFETTI = 150;
const FAN_SCALE = 1.7;
/** In radians, from each card to the next. */
const FAN_SPREAD = 0.35;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

const fan = memoize(
  (deck: Deck): Drawing => ({
    width: 620,
    height: 340,
    draw(pen) {
      pen.translate(this.width / 2, 470);
      pen.scale(FAN_SCALE, FAN_SCALE);
      FAN.forEach((card, index) => {
        pen.save();
        pen.rotate((index - 1.5) * FAN_SPREAD);
        drawStamps(pen, [...cardBody(card, deck, FAN_SPOT), ...cardIndex(card, deck, FAN_SPOT)]);
        pen.restore();
      });
    },
  }),
);

export const tiltedPip = memoize((suit: number, colour: Colour, size: number, tilt: number): Drawing => {
  const side = Math.ceil(size * Math.SQRT2);
  return {
    width: side,
    height: side,
    draw(pen) {
      pen.translate(side / 2, side / 2);
      pen.rotate(tilt);
      drawStamps(pen, [centred(art(SUITS[suit]!, colour, size, size), 0, 0)]);
    },
  };
});

/** What fills the empty columns of a won game: a fan of cards in a burst of pips. */
export function celebration({ railHeight, height }: Geometry, { theme, deck }: Look): Stamp[] {
  const { faint, label } = TABLE_COLOURS[theme];
  const colours = [GOLD, faint, label, GOLD, faint] as const;
  const middle = (railHeight + height) / 2;

  // A golden-angle spiral scatters evenly without random numbers.
  const confetti = Array.from({ length: CONFETTI }, (_, index) => {
    const radius = 47 * Math.sqrt(index + 16);
    const pip = tiltedPip(index % 4, colours[index % 5]!, 22 + (index % 3) * 9, ((index % 7) - 3) / 4);
    const angle = index * GOLDEN_ANGLE;
    return centred(pip, WIDTH / 2 + radius * Math.cos(angle), middle + radius * Math.sin(angle));
  }).filter(
    ({ x, y, drawing }) => x > 0 && x + drawing.width < WIDTH && y > railHeight + 4 && y + drawing.height < height,
  );
  return [...confetti, centred(fan(deck), WIDTH / 2, middle - 50), banner('trophy', middle + 112)];
}
