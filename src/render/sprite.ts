import { createCanvas } from '@napi-rs/canvas';
import { indexOf, OPAQUE, paintOf } from './palette.ts';
import { type Drawing, WIDTH } from './picture.ts';

/** A frame's row: the byte that PNG puts before each row, then the pixels. */
export const STRIDE = 1 + WIDTH;

/** Runs of one paint, top row first, three numbers each: the offset within a frame, the length, and the paint. */
export type Sprite = Int32Array;

// One canvas serves every drawing, because a dropped canvas keeps its native memory until a full collection.
const scratch = createCanvas(WIDTH, 560).getContext('2d');
const sprites = new Map<Drawing, Sprite>();

function pixelsOf(drawing: Drawing): DataView {
  scratch.reset();
  drawing.draw(scratch);
  const { data } = scratch.getImageData(0, 0, drawing.width, drawing.height);
  return new DataView(data.buffer, data.byteOffset, data.byteLength);
}

function reduce(rgba: number): number {
  const opacity = Math.round(((rgba & 255) * OPAQUE) / 255);
  return opacity && paintOf(indexOf(rgba >>> 8), opacity);
}

function makeSprite(drawing: Drawing): Sprite {
  const { width, height } = drawing;
  const pixels = pixelsOf(drawing);
  const runs: number[] = [];
  for (let y = 0; y < height; y++) {
    for (let start = 0, end = 1; start < width; start = end++) {
      const rgba = pixels.getInt32((y * width + start) * 4);
      while (end < width && pixels.getInt32((y * width + end) * 4) === rgba) end++;
      const paint = reduce(rgba);
      if (paint) runs.push(y * STRIDE + start, end - start, paint);
    }
  }
  return Int32Array.from(runs);
}

export function spriteOf(drawing: Drawing): Sprite {
  if (!sprites.has(drawing)) sprites.set(drawing, makeSprite(drawing));
  return sprites.get(drawing)!;
}

export const spriteBytes = (): number => [...sprites.values()].reduce((sum, sprite) => sum + sprite.byteLength, 0);
