/** Each drawing is turned into a sprite of palette indexes once, and a frame is only copies of sprites. */
import { createCanvas } from '@napi-rs/canvas';
import { blend, indexOf, OPAQUE, PALETTE, paintOf, rgbOf } from './palette.ts';
import { type Drawing, MAX_HEIGHT, type Picture, WIDTH } from './picture.ts';

/** A frame's row: the byte that PNG puts before each row, then the pixels. */
export const STRIDE = 1 + WIDTH;

/** Runs are painted at least four pixels at a time. */
const SHORTEST_RUN = 4;

/** Both lists go top row first, with offsets as within a frame. */
interface Sprite {
  /** Stretches of one solid colour: offset, length, palette index. */
  readonly runs: Int32Array;
  /** All other pixels that show: offset, paint. */
  readonly dots: Int32Array;
}

const MAX_DRAWING_HEIGHT = 560;

// One canvas serves every drawing, because a dropped canvas keeps its native memory until a full collection.
const scratch = createCanvas(WIDTH, MAX_DRAWING_HEIGHT).getContext('2d');
/** Weak, so that a drawing made for one picture, such as a chart's line, is freed with it. */
const sprites = new WeakMap<Drawing, Sprite>();
let bytesMade = 0;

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
  bytesMade += Int32Array.BYTES_PER_ELEMENT * (runs.length + dots.length);
  return { runs: new Int32Array(runs), dots: new Int32Array(dots) };
}

function spriteOf(drawing: Drawing): Sprite {
  if (!sprites.has(drawing)) sprites.set(drawing, makeSprite(drawing));
  return sprites.get(drawing)!;
}

/** The size of all the sprites made so far. */
export const spriteBytes = (): number => bytesMade;

/** Palette indexes in rows of `STRIDE` bytes, each led by a zero: just what a PNG compresses. */
export type Frame = Uint8Array;

const bytes = new Uint8Array(MAX_HEIGHT * STRIDE);
const words = new DataView(bytes.buffer);

/** The results of `blend`, by paint and then by the index under it. Each entry is computed when first needed. */
const blends = new Uint8Array(paintOf(0, OPAQUE + 1) << 8);

/** Each palette index eight times over, as a float because no plain integer is that wide. Only 255 would be a NaN. */
const REPEATED_INDEX = new Float64Array(Uint8Array.from({ length: 8 * PALETTE.length }, (_, at) => at >> 3).buffer);

/** Several pixels a write, which for the width of a card is quicker than a call to `fill`. The last may overlap. */
function paintRuns(words: DataView, runs: Int32Array, origin: number, limit: number): void {
  for (let run = 0; run < runs.length && runs[run]! < limit; run += 3) {
    const start = origin + runs[run]!;
    const end = start + runs[run + 1]!;
    if (end - start < 8) {
      const four = Math.imul(runs[run + 2]!, 0x01010101);
      words.setInt32(start, four, true);
      words.setInt32(end - 4, four, true);
    } else {
      const eight = REPEATED_INDEX[runs[run + 2]!]!;
      for (let at = start; at < end - 8; at += 8) words.setFloat64(at, eight, true);
      words.setFloat64(end - 8, eight, true);
    }
  }
}

function paintDots(frame: Frame, dots: Int32Array, origin: number, limit: number): void {
  for (let dot = 0; dot < dots.length && dots[dot]! < limit; dot += 2) {
    const at = origin + dots[dot]!;
    const pair = (dots[dot + 1]! << 8) | frame[at]!;
    frame[at] = blends[pair] ||= blend(pair >> 8, pair & 255);
  }
}

/** The frame is valid until the next call, which reuses its memory. */
export function paintFrame({ height, bands, stamps }: Picture): Frame {
  const frame = bytes.subarray(0, height * STRIDE);

  bands.forEach(({ top, colour }, index) => {
    frame.fill(indexOf(rgbOf(colour)), top * STRIDE, (bands[index + 1]?.top ?? height) * STRIDE);
  });
  for (let row = 0; row < frame.length; row += STRIDE) frame[row] = 0;

  for (const { drawing, x, y, rows } of stamps) {
    const { runs, dots } = spriteOf(drawing);
    const origin = y * STRIDE + 1 + x;
    const limit = Math.min(rows, height - y) * STRIDE;
    paintRuns(words, runs, origin, limit);
    paintDots(frame, dots, origin, limit);
  }
  return frame;
}
