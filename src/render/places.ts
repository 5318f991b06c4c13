// The table without its cards: the background, the names of the places, empty places and banners.
import { KING, rankName, SUITS } from '../engine/cards.ts';
import { homeOf, type Place, type Position } from '../engine/position.ts';
import { placeName } from '../notation/standard.ts';
import { art, fill, lettering, rule, stroke, traceRounded } from './art.ts';
import { CORNER_RADIUS } from './cards.ts';
import { BLACK, type Colour, GOLD, PAPER, SHADOW, type TableColours } from './colours.ts';
import { boxOf, type Geometry, LABEL_HEIGHT } from './geometry.ts';
import { centred, type Drawing, drawStamps, memoize, middleOf, type Picture, type Stamp, WIDTH } from './picture.ts';
import { type SymbolName, symbol } from './symbols.ts';

const LABEL_SIZE = 20;

const outline = memoize(
  (colour: Colour, width: number, height: number): Drawing => ({
    width,
    height,
    draw(pen) {
      traceRounded(pen, this, 2, CORNER_RADIUS - 1);
      stroke(pen, colour, 2);
    },
  }),
);

export function tableBands({ railHeight }: Geometry, { rail, faint, felt }: TableColours): Picture['bands'] {
  return [
    { top: 0, colour: rail },
    { top: railHeight - 2, colour: faint },
    { top: railHeight, colour: felt },
  ];
}

/** The name of each place as a typed move spells it. The foundations share theirs. */
export function labels(places: readonly Place[], geometry: Geometry, { label, faint }: TableColours): Stamp[] {
  const name = (place: Place, x: number) =>
    centred(lettering(placeName(place), label, LABEL_SIZE), x, boxOf(geometry, place).y - LABEL_HEIGHT / 2 - 1);

  const { x: left, y, width } = geometry.places.home[0]!;
  const right = geometry.places.home.at(-1)!.x + width;
  const middle = (left + right) / 2;
  const arm = rule(faint, Math.round(middle - left) - 32);
  return [
    ...places
      .filter((place) => place.kind !== 'home')
      .map((place) => name(place, boxOf(geometry, place).x + boxOf(geometry, place).width / 2)),
    name(homeOf(0), middle),
    ...[-1, 1].map((side) => centred(arm, middle + side * (arm.width / 2 + 20), y - LABEL_HEIGHT / 2)),
  ];
}

/** An outline, with a suit or a K in it if the place takes only those. */
export function emptyPlace({ rules }: Position, geometry: Geometry, place: Place, { faint }: TableColours): Stamp[] {
  const box = boxOf(geometry, place);
  const size = Math.round(box.width / 2);
  const pieces = [outline(faint, box.width, box.height)];
  if (place.kind === 'home') pieces.push(art(SUITS[place.index]!, faint, size, size));
  if (place.kind === 'column' && rules.emptyColumn === 'kingsOnly') pieces.push(lettering(rankName(KING), faint, size));
  return pieces.map((piece) => middleOf(piece, box));
}

const plaque = memoize((name: SymbolName): Drawing => {
  const sign = symbol(name, name === 'trophy' ? GOLD : PAPER, 92);
  const gem = art('diamonds', GOLD, 26, 26);
  return {
    width: sign.width + 200,
    height: 156,
    draw(pen) {
      traceRounded(pen, this, 0, 30);
      fill(pen, SHADOW, 0.25);
      traceRounded(pen, this, 6, 24);
      fill(pen, BLACK);
      traceRounded(pen, this, 15.5, 15);
      stroke(pen, GOLD, 3);
      const y = this.height / 2;
      drawStamps(pen, [centred(sign, this.width / 2, y), centred(gem, 60, y), centred(gem, this.width - 60, y)]);
    },
  };
});

export const banner = (name: SymbolName, y: number): Stamp => centred(plaque(name), WIDTH / 2, y);
