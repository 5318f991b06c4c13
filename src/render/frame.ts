import { blend, indexOf, rgbOf } from './palette.ts';
import type { Picture, Stamp } from './picture.ts';
import { STRIDE, spriteOf } from './sprite.ts';

/** Palette indexes in rows of `STRIDE` bytes, each led by a zero: just what a PNG compresses. */
export type Frame = Uint8Array;

let buffer = new Uint8Array(0);

function paintStamp(frame: Frame, { drawing, x, y, rows }: Stamp): void {
  const { runs, dots } = spriteOf(drawing);
  const origin = y * STRIDE + 1 + x;
  const limit = Math.min(frame.length, (y + rows) * STRIDE) - origin;
  for (let run = 0; run < runs.length && runs[run]! < limit; run += 3) {
    const start = origin + runs[run]!;
    frame.fill(runs[run + 2]!, start, start + runs[run + 1]!);
  }
  for (let dot = 0; dot < dots.length && dots[dot]! < limit; dot += 2) {
    const at = origin + dots[dot]!;
    frame[at] = blend(dots[dot + 1]!, frame[at]!);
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
