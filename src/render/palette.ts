import {
  BETTER,
  BLACK,
  BLUE,
  BRONZE,
  CARD_EDGE,
  type Colour,
  CRIMSON,
  GOLD,
  MISTAKE,
  NAVY,
  ORANGE,
  PALE_NAVY,
  PAPER,
  RED,
  SHADOW,
  SILVER,
  SKIN,
  TABLE_COLOURS,
  WARM_PAPER,
} from './colours.ts';

/** No pixel has this index, so it can mean "unchanged" in a GIF and "not computed yet" in a lookup table. */
export const NO_COLOUR = 0;
/** Opacity runs from 0 to this. More steps would smooth no edge visibly, and would make the PNG larger. */
export const OPAQUE = 4;

export const rgbOf = (colour: Colour): number => Number.parseInt(colour.slice(1), 16);

export const channelsOf = (rgb: number): number[] => [rgb >> 16, (rgb >> 8) & 255, rgb & 255];

function mix(under: number, over: number, share: number): number {
  const channel = (shift: number) =>
    Math.round(((under >> shift) & 255) * (1 - share) + ((over >> shift) & 255) * share) << shift;
  return channel(16) | channel(8) | channel(0);
}

/** The shades from one colour to each of the others, one for each step of opacity. */
function ramps(from: Colour, others: readonly Colour[]): number[] {
  return others.flatMap((to) =>
    Array.from({ length: OPAQUE + 1 }, (_, step) => mix(rgbOf(from), rgbOf(to), step / OPAQUE)),
  );
}

/** Every pair of colours that meet at an edge. */
const shades = new Set([
  ...ramps(PAPER, [BLACK, RED, BLUE, NAVY, CARD_EDGE, MISTAKE, BETTER]),
  ...ramps(WARM_PAPER, [BLACK, CRIMSON, ORANGE, GOLD, CARD_EDGE]),
  ...ramps(GOLD, [PAPER, BLACK, RED, BLUE, NAVY]),
  ...ramps(BLACK, [SKIN, SILVER, BRONZE]),
  ...ramps(NAVY, [PALE_NAVY]),
  ...Object.values(TABLE_COLOURS).flatMap(({ felt, rail, faint, label, lastMove, hint }) => [
    ...ramps(felt, [SHADOW, CARD_EDGE, GOLD, faint, label, lastMove, hint]),
    ...ramps(rail, [SHADOW, GOLD, MISTAKE, faint, label, lastMove, hint]),
    ...ramps(PAPER, [lastMove, hint]),
  ]),
]);

/** 0xRRGGBB by index. All looks share one palette, and so share their sprites. */
export const PALETTE: readonly number[] = [0, ...shades];

const nearest = new Map<number, number>();

/** The index of the palette's closest colour. */
export function indexOf(rgb: number): number {
  let best = nearest.get(rgb);
  if (best !== undefined) return best;

  best = NO_COLOUR;
  let least = Number.POSITIVE_INFINITY;
  for (let index = 1; index < PALETTE.length; index++) {
    const shade = PALETTE[index]!;
    const red = (shade >> 16) - (rgb >> 16);
    const green = ((shade >> 8) & 255) - ((rgb >> 8) & 255);
    const blue = (shade & 255) - (rgb & 255);
    const distance = 3 * red * red + 4 * green * green + 2 * blue * blue;
    if (distance < least) {
      least = distance;
      best = index;
    }
  }
  nearest.set(rgb, best);
  return best;
}

/** A palette index and an opacity, in one number. */
export const paintOf = (index: number, opacity: number): number => (opacity << 8) | index;

/** The index that results from laying a paint over another index. */
export const blend = (paint: number, under: number): number =>
  indexOf(mix(PALETTE[under]!, PALETTE[paint & 255]!, (paint >> 8) / OPAQUE));
