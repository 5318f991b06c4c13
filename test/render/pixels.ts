import { createCanvas, loadImage } from '@napi-rs/canvas';
import { ALT_BADGE } from '../../src/render/geometry.ts';
import { type Box, drawStamps, type Picture, WIDTH } from '../../src/render/picture.ts';

export interface Pixels {
  width: number;
  height: number;
  /** Red, green, blue and alpha. */
  data: Uint8ClampedArray;
}

/** Reads a PNG with Skia's decoder, which shares no code with the writer under test. */
export async function decodePng(png: Buffer): Promise<Pixels> {
  const image = await loadImage(png);
  const pen = createCanvas(image.width, image.height).getContext('2d');
  pen.drawImage(image, 0, 0);
  return pen.getImageData(0, 0, image.width, image.height);
}

/** The share of pixels in which some channel differs by more than `tolerance`. */
export function shareUnlike(a: Pixels['data'], b: Pixels['data'], tolerance: number): number {
  let unlike = 0;
  for (let at = 0; at < a.length; at += 4) {
    const red = Math.abs(a[at] - b[at]);
    const green = Math.abs(a[at + 1] - b[at + 1]);
    const blue = Math.abs(a[at + 2] - b[at + 2]);
    if (Math.max(red, green, blue) > tolerance) unlike++;
  }
  return unlike / (a.length / 4);
}

export function colourAt({ data, width }: Pixels, x: number, y: number): string {
  const at = (y * width + x) * 4;
  return `#${Buffer.from(data.subarray(at, at + 3)).toString('hex')}`;
}

/** The colours in the corner that iOS covers. */
export function underAltBadge(pixels: Pixels): string[] {
  const { width, height } = ALT_BADGE;
  const colourOf = (_, at) => colourAt(pixels, at % width, pixels.height - 1 - Math.floor(at / width));
  return [...new Set(Array.from({ length: width * height }, colourOf))];
}

/** The stamps that run off the top or a side, where they would wrap around. */
export const offPicture = ({ stamps }: Picture) =>
  stamps.filter(({ x, y, drawing }) => !(x >= 0 && y >= 0 && x + drawing.width <= WIDTH));

/** All the lettering of a picture, in the order drawn and without spaces. */
export function textOf({ stamps }: Picture): string {
  const pen = createCanvas(1, 1).getContext('2d');
  let text = '';
  pen.fillText = (words) => {
    text += words;
  };
  drawStamps(pen, stamps);
  return text.replaceAll(' ', '');
}

/** Takes each picture's box as background or not, ignoring colour, and counts the pixels that set the closest two apart. */
export async function leastShapeDifference(pngs: Buffer[], { x, y, width, height }: Box): Promise<number> {
  const shapes = (await Promise.all(pngs.map(decodePng))).map((pixels) =>
    Array.from(
      { length: width * height },
      (_, at) => colourAt(pixels, x + (at % width), y + Math.floor(at / width)) === colourAt(pixels, x, y),
    ),
  );
  const differences = shapes.flatMap((shape, index) =>
    shapes.slice(index + 1).map((other) => shape.filter((isBackground, at) => isBackground !== other[at]).length),
  );
  return Math.min(...differences);
}
