import { createCanvas, loadImage } from '@napi-rs/canvas';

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
