import { createRequire } from 'node:module';
import { type Frame, paintFrame, STRIDE } from './frame.ts';
import { geometryOf } from './geometry.ts';
import type { Look } from './look.ts';
import { channelsOf, NO_COLOUR, PALETTE } from './palette.ts';
import { WIDTH } from './picture.ts';
import type { Scene } from './scene.ts';
import { compose } from './table.ts';

interface FrameOptions {
  /** Red, green and blue by index. Given with the first frame, it serves them all. */
  palette?: number[][];
  /** In milliseconds. */
  delay: number;
  transparent: boolean;
  transparentIndex: number;
  dispose: number;
}

interface Gifenc {
  GIFEncoder(): {
    writeFrame(pixels: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytesView(): Uint8Array;
  };
}

// The library ships no types, and what an `import` of it yields differs between Node and vitest.
const { GIFEncoder }: Gifenc = createRequire(import.meta.url)('gifenc');

/** In milliseconds. A long game's frames shorten, down to `quickest`, so that it lasts about `whole`. */
const DELAYS = { first: 1500, last: 4000, usual: 700, quickest: 250, whole: 60_000 };
const KEEP_PREVIOUS_FRAME = 1;

function delayOf(index: number, count: number): number {
  if (index === count - 1) return DELAYS.last;
  if (index === 0) return DELAYS.first;
  return Math.max(DELAYS.quickest, Math.min(DELAYS.usual, DELAYS.whole / count));
}

/**
 * The next frame as far down as it differs, transparent where it does not: that compresses to almost nothing. A GIF
 * has no empty frame, so there is always one row.
 */
function changesBetween(shown: Frame, next: Frame, scratch: Uint8Array): Uint8Array {
  let end = WIDTH;
  scratch.fill(NO_COLOUR);
  for (let from = 1, to = 0; from < next.length; from += STRIDE, to += WIDTH) {
    if (Buffer.compare(shown.subarray(from, from + WIDTH), next.subarray(from, from + WIDTH)) === 0) continue;
    end = to + WIDTH;
    for (let x = 0; x < WIDTH; x++) {
      if (shown[from + x] !== next[from + x]) scratch[to + x] = next[from + x]!;
    }
  }
  return scratch.subarray(0, end);
}

/** One or more scenes of a game as a looping GIF file. */
export function drawReplay(scenes: readonly Scene[], look: Look): Buffer {
  if (!scenes[0]) throw new RangeError('A replay needs at least one scene');
  const { height } = geometryOf(scenes[0].position.rules, look.layout);
  const shown = new Uint8Array(STRIDE * height).fill(NO_COLOUR);
  const scratch = new Uint8Array(WIDTH * height);
  const gif = GIFEncoder();

  scenes.forEach((scene, index) => {
    const next = paintFrame(compose(scene, look));
    const changes = changesBetween(shown, next, scratch);
    shown.set(next);
    gif.writeFrame(changes, WIDTH, changes.length / WIDTH, {
      palette: index === 0 ? PALETTE.map(channelsOf) : undefined,
      delay: delayOf(index, scenes.length),
      transparent: true,
      transparentIndex: NO_COLOUR,
      dispose: KEEP_PREVIOUS_FRAME,
    });
  });
  gif.finish();
  return Buffer.from(gif.bytesView());
}
