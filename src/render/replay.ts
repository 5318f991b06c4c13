import { GifWriter } from 'omggif';
import type { Look } from './look.ts';
import type { Scene } from './scene.ts';

export function drawReplay(scenes: readonly Scene[], _look: Look): Buffer {
  const output = Buffer.alloc(1024 + scenes.length * 64);
  const gif = new GifWriter(output, 1, 1, { palette: [0, 0xffffff], loop: 0 });
  for (const _ of scenes) gif.addFrame(0, 0, 1, 1, [0]);
  return output.subarray(0, gif.end());
}
