import {
  BLACK,
  BLUE,
  CARD_EDGE,
  type Colour,
  GOLD,
  NAVY,
  ORANGE,
  PALE_NAVY,
  PAPER,
  RED,
  SHADOW,
  SKIN,
  TABLE_COLOURS,
  WARM_PAPER,
} from './colours.ts';

/** No pixel has this index, so it can mean "unchanged" in a GIF and "not worked out yet" in a table. */
export const NO_COLOUR = 0;
/** Opacity runs from 0 to this. */
export const OPAQUE = 16;

export const rgbOf = (colour: Colour): number => Number.parseInt(colour.slice(1), 16);

function mix(under: number, over: number, share: number): number {
  const channel = (shift: number) =>
    Math.round(((under >> shift) & 255) * (1 - share) + ((over >> shift) & 255) * share) << shift;
  return channel(16) | channel(8) | channel(0);
}

/** The shades from one colour to each of the others, in equal steps. */
function ramps(steps: number, from: Colour, others: readonly Colour[]): number[] {
  return others.flatMap((to) =>
    Array.from({ length: steps + 1 }, (_, step) => mix(rgbOf(from), rgbOf(to), step / steps)),
  );
}

/** Every pair of colours that meet at an edge. Few steps keep the PNG small; lettering gets the most. */
const shades = new Set([
  ...ramps(6, PAPER, [BLACK, RED, BLUE, CARD_EDGE]),
  ...ramps(6, WARM_PAPER, [RED, ORANGE]),
  ...ramps(4, WARM_PAPER, [BLACK, CARD_EDGE, GOLD]),
  ...ramps(4, GOLD, [PAPER, BLACK, RED, BLUE, NAVY]),
  ...ramps(4, SKIN, [BLACK]),
  ...ramps(3, NAVY, [PAPER, PALE_NAVY]),
  ...Object.values(TABLE_COLOURS).flatMap(({ felt, rail, faint, label, lastMove, hint }) => [
    ...ramps(8, felt, [SHADOW]),
    ...ramps(5, felt, [label]),
    ...ramps(5, rail, [label]),
    ...ramps(4, felt, [PAPER, GOLD, lastMove, hint]),
    ...ramps(3, felt, [rail, faint, RED]),
    ...ramps(3, rail, [faint, SHADOW]),
    ...ramps(3, PAPER, [lastMove, hint]),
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

const blends = new Uint8Array(paintOf(0, OPAQUE) << 8);

/** The index that results from laying a see-through paint over another index. */
export function blend(paint: number, under: number): number {
  const key = (paint << 8) | under;
  blends[key] ||= indexOf(mix(PALETTE[under]!, PALETTE[paint & 255]!, (paint >> 8) / OPAQUE));
  return blends[key]!;
}
