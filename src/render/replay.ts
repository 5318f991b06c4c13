import { GifWriter } from 'omggif';
import { compose } from './compose.ts';
import { type Frame, paintFrame } from './frame.ts';
import { geometryOf } from './geometry.ts';
import type { Look } from './look.ts';
import { NO_COLOUR, PALETTE } from './palette.ts';
import { type Box, WIDTH } from './picture.ts';
import type { Scene } from './scene.ts';
import { STRIDE } from './sprite.ts';

/** In hundredths of a second. A long game speeds up, as far as `quickest`, to fit into `whole`. */
const DELAYS = { first: 150, last: 400, usual: 70, quickest: 25, whole: 6000 };
const KEEP_PREVIOUS_FRAME = 1;
const GIF_PALETTE = Array.from({ length: 256 }, (_, index) => PALETTE[index] ?? 0);

function delayOf(index: number, count: number): number {
  if (index === count - 1) return DELAYS.last;
  if (index === 0) return DELAYS.first;
  return Math.max(DELAYS.quickest, Math.min(DELAYS.usual, Math.floor(DELAYS.whole / count)));
}

/** The smallest box around the pixels that differ; a GIF has no empty frame, so at least one pixel. */
function changedBox(shown: Frame, next: Frame): Box {
  let [left, right, top, bottom] = [WIDTH, 0, -1, 0];
  for (let y = 0, row = 1; row < next.length; y++, row += STRIDE) {
    if (Buffer.compare(shown.subarray(row, row + WIDTH), next.subarray(row, row + WIDTH)) === 0) continue;
    if (top < 0) top = y;
    bottom = y;
    for (let x = 0; x < left; x++) if (shown[row + x] !== next[row + x]) left = x;
    for (let x = WIDTH - 1; x > right; x--) if (shown[row + x] !== next[row + x]) right = x;
  }
  if (top < 0) return { x: 0, y: 0, width: 1, height: 1 };
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

/** The box's pixels, see-through where they have not changed, since long runs of that compress to almost nothing. */
function changesIn({ x, y, width, height }: Box, shown: Frame, next: Frame, scratch: Uint8Array): Uint8Array {
  let length = 0;
  for (let row = y; row < y + height; row++) {
    const start = row * STRIDE + 1 + x;
    for (let at = start; at < start + width; at++) scratch[length++] = shown[at] === next[at] ? NO_COLOUR : next[at]!;
  }
  return scratch.subarray(0, length);
}

/** One or more scenes of a game as a looping GIF file. */
export function drawReplay(scenes: readonly Scene[], look: Look): Buffer {
  if (!scenes[0]) throw new RangeError('A replay needs at least one scene');
  const { height } = geometryOf(scenes[0].position.rules, look.layout);
  const shown = new Uint8Array(STRIDE * height).fill(NO_COLOUR);
  const scratch = new Uint8Array(WIDTH * height);

  // The writer never checks for room, so it gets more than any one frame can need and is emptied after each.
  const output = Buffer.allocUnsafe(2 * WIDTH * height);
  const gif = new GifWriter(output, WIDTH, height, { palette: GIF_PALETTE, loop: 0 });
  const drain = (length: number) => {
    gif.setOutputBufferPosition(0);
    return Buffer.from(output.subarray(0, length));
  };

  const frames = scenes.map((scene, index) => {
    const next = paintFrame(compose(scene, look));
    const box = changedBox(shown, next);
    // The library's types ask for an array, but it only reads by index.
    const pixels = changesIn(box, shown, next, scratch) as unknown as number[];
    shown.set(next);
    const options = { delay: delayOf(index, scenes.length), transparent: NO_COLOUR, disposal: KEEP_PREVIOUS_FRAME };
    return drain(gif.addFrame(box.x, box.y, box.width, box.height, pixels, options));
  });
  return Buffer.concat([...frames, drain(gif.end())]);
}
