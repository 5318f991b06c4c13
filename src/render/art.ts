import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { createCanvas, GlobalFonts, Image } from '@napi-rs/canvas';
import type { Suit } from '../engine/cards.ts';
import type { Colour } from './colours.ts';
import { type Drawing, memoize, type Pen, type Size, type Stamp, stamp } from './picture.ts';

export type ArtName = Suit | 'jack' | 'queen' | 'king' | 'back';

const { resolve } = createRequire(import.meta.url);

const FONT = 'FreeCell Barlow';
/** The height of the font's capitals and digits, as a share of its size. */
const CAP_HEIGHT = 0.7;

GlobalFonts.registerFromPath(
  resolve('@fontsource/barlow-semi-condensed/files/barlow-semi-condensed-latin-700-normal.woff2'),
  FONT,
);

const measuringPen = createCanvas(1, 1).getContext('2d');

const imageOf = memoize((name: ArtName, ink: Colour): Image => {
  const image = new Image();
  image.src = Buffer.from(readFileSync(resolve(`#assets/${name}.svg`), 'utf8').replaceAll('currentColor', ink));
  return image;
});

/** An SVG file from assets/, with `ink` as its `currentColor`. */
export const art = memoize(
  (name: ArtName, ink: Colour, width: number, height: number): Drawing => ({
    width,
    height,
    draw: (pen) => pen.drawImage(imageOf(name, ink), 0, 0, width, height),
  }),
);

/** The room above and below the capitals of a `lettering`, for accents and descenders. */
export const letteringMargin = (capHeight: number): number => Math.ceil(capHeight * 0.3);

/** A word whose capitals are `capHeight` tall and centred, `stretch` times as wide as the font has it. */
export const lettering = memoize((text: string, ink: Colour, capHeight: number, stretch: number = 1): Drawing => {
  const font = `${capHeight / CAP_HEIGHT}px "${FONT}"`;
  measuringPen.font = font;
  const margin = letteringMargin(capHeight);
  return {
    width: Math.ceil(measuringPen.measureText(text).width * stretch),
    height: capHeight + 2 * margin,
    draw(pen) {
      pen.scale(stretch, 1);
      pen.font = font;
      pen.fillStyle = ink;
      pen.fillText(text, 0, margin + capHeight);
    },
  };
});

/** A number centred on a point. It is drawn a digit at a time, so that ten sprites serve every number. */
export function digits(value: number | string, ink: Colour, capHeight: number, middle: number, y: number): Stamp[] {
  const glyphs = [...String(value)].map((glyph) => lettering(glyph, ink, capHeight));
  let x = middle - glyphs.reduce((sum, glyph) => sum + glyph.width, 0) / 2;
  return glyphs.map((glyph) => {
    x += glyph.width;
    return stamp(glyph, x - glyph.width, y - glyph.height / 2);
  });
}

/** A filled box with round corners. */
export const tile = memoize(
  (colour: Colour, width: number, height: number, radius: number): Drawing => ({
    width,
    height,
    draw(pen) {
      traceRounded(pen, this, 0, radius);
      fill(pen, colour);
    },
  }),
);

export const disc = (colour: Colour, size: number): Drawing => tile(colour, size, size, size / 2);

export const rule = (colour: Colour, width: number): Drawing => tile(colour, width, 2, 0);

/** Starts a path around a box at the origin, `inset` in from its sides. */
export function traceRounded(pen: Pen, { width, height }: Size, inset: number, radius: number): void {
  pen.beginPath();
  pen.roundRect(inset, inset, width - 2 * inset, height - 2 * inset, radius);
}

export function fill(pen: Pen, colour: Colour, opacity = 1): void {
  pen.fillStyle = colour;
  pen.globalAlpha = opacity;
  pen.fill();
  pen.globalAlpha = 1;
}

export function stroke(pen: Pen, colour: Colour, lineWidth: number): void {
  pen.strokeStyle = colour;
  pen.lineWidth = lineWidth;
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  pen.stroke();
}
