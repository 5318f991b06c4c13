import { blend, indexOf, OPAQUE, paintOf, rgbOf } from './palette.ts';
import type { Picture, Stamp } from './picture.ts';
import { STRIDE, spriteOf } from './sprite.ts';

/** Palette indexes in rows of `STRIDE` bytes, each led by a zero: just what a PNG compresses. */
export type Frame = Uint8Array;

const FIRST_OPAQUE_PAINT = paintOf(0, OPAQUE);
/** Below this length a loop beats the call to `fill`. */
const LONG_RUN = 24;

let buffer = new Uint8Array(0);

function paintStamp(frame: Frame, { drawing, x, y, rows }: Stamp): void {
  const runs = spriteOf(drawing);
  const origin = y * STRIDE + 1 + x;
  const limit = Math.min(frame.length, (y + rows) * STRIDE);
  for (let run = 0; run < runs.length; run += 3) {
    const start = origin + runs[run]!;
    if (start >= limit) return;
    const length = runs[run + 1]!;
    const paint = runs[run + 2]!;
    const end = start + length;
    if (paint < FIRST_OPAQUE_PAINT) for (let at = start; at < end; at++) frame[at] = blend(paint, frame[at]!);
    else if (length < LONG_RUN) for (let at = start; at < end; at++) frame[at] = paint & 255;
    else frame.fill(paint & 255, start, end);
  }
}

/** The frame is good until the next call, which reuses its memory. */
export function paintFrame({ height, bands, stamps }: Picture): Frame {
  if (buffer.length < height * STRIDE) buffer = new Uint8Array(height * STRIDE);
  const frame = buffer.subarray(0, height * STRIDE);

  bands.forEach(({ top, colour }, index) => {
    frame.fill(indexOf(rgbOf(colour)), top * STRIDE, (bands[index + 1]?.top ?? height) * STRIDE);
  });
  for (let row = 0; row < frame.length; row += STRIDE) frame[row] = 0;
  for (const stamp of stamps) paintStamp(frame, stamp);
  return frame;
}
