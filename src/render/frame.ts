import { blend, indexOf, OPAQUE, PALETTE, paintOf, rgbOf } from './palette.ts';
import { MAX_HEIGHT, type Picture } from './picture.ts';
import { STRIDE, spriteOf } from './sprite.ts';

/** Palette indexes in rows of `STRIDE` bytes, each led by a zero: just what a PNG compresses. */
export type Frame = Uint8Array;

const bytes = new Uint8Array(MAX_HEIGHT * STRIDE);
const words = new DataView(bytes.buffer);

/** The results of `blend`, by paint and then by the index under it. It fills as pairs turn up. */
const blends = new Uint8Array(paintOf(0, OPAQUE + 1) << 8);

/** Each palette index eight times over, as a float because no plain integer is that wide. Only 255 would be a NaN. */
const EIGHTS = new Float64Array(Uint8Array.from({ length: 8 * PALETTE.length }, (_, at) => at >> 3).buffer);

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
      const eight = EIGHTS[runs[run + 2]!]!;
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

/** The frame is good until the next call, which reuses its memory. */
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
