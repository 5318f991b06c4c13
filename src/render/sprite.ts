import { createCanvas } from '@napi-rs/canvas';
import { indexOf, OPAQUE, paintOf } from './palette.ts';
import { type Drawing, WIDTH } from './picture.ts';

/** A frame's row: the byte that PNG puts before each row, then the pixels. */
export const STRIDE = 1 + WIDTH;

/** Runs are painted at least four pixels at a time. */
const SHORTEST_RUN = 4;

/** Both lists go top row first, with offsets as within a frame. */
export interface Sprite {
  /** Stretches of one solid colour: offset, length, palette index. */
  readonly runs: Int32Array;
  /** All other pixels that show: offset, paint. */
  readonly dots: Int32Array;
}

/** Of any one drawing. */
const TALLEST = 560;

// One canvas serves every drawing, because a dropped canvas keeps its native memory until a full collection.
const scratch = createCanvas(WIDTH, TALLEST).getContext('2d');
const sprites = new Map<Drawing, Sprite>();

function pixelsOf(drawing: Drawing): DataView {
  scratch.reset();
  drawing.draw(scratch);
  const { data } = scratch.getImageData(0, 0, drawing.width, drawing.height);
  return new DataView(data.buffer, data.byteOffset, data.byteLength);
}

function makeSprite(drawing: Drawing): Sprite {
  const { width, height } = drawing;
  const pixels = pixelsOf(drawing);
  const runs: number[] = [];
  const dots: number[] = [];
  for (let y = 0; y < height; y++) {
    for (let start = 0, end = 1; start < width; start = end++) {
      const rgba = pixels.getInt32((y * width + start) * 4);
      while (end < width && pixels.getInt32((y * width + end) * 4) === rgba) end++;

      const opacity = Math.round(((rgba & 255) * OPAQUE) / 255);
      if (opacity === 0) continue;
      const index = indexOf(rgba >>> 8);
      if (opacity === OPAQUE && end - start >= SHORTEST_RUN) runs.push(y * STRIDE + start, end - start, index);
      else for (let x = start; x < end; x++) dots.push(y * STRIDE + x, paintOf(index, opacity));
    }
  }
  return { runs: new Int32Array(runs), dots: new Int32Array(dots) };
}

export function spriteOf(drawing: Drawing): Sprite {
  if (!sprites.has(drawing)) sprites.set(drawing, makeSprite(drawing));
  return sprites.get(drawing)!;
}

export function spriteBytes(): number {
  return [...sprites.values()].reduce((sum, { runs, dots }) => sum + runs.byteLength + dots.byteLength, 0);
}
