import { GifReader } from 'omggif';
import { expect, test } from 'vitest';
import { withoutHint, wonGame } from '../../bench/render-scenes.ts';
import { DEFAULT_LOOK } from '../../src/render/look.ts';
import { drawReplay } from '../../src/render/replay.ts';
import { drawTable } from '../../src/render/table.ts';
import { decodePng, shareUnlike } from './pixels.ts';

const game = wonGame().map(withoutHint);

test('each frame shows exactly the picture of its scene, a repeated one too', async () => {
  const scenes = [game[0], game[1], game[1], game[2], ...game.slice(-2)];
  const gif = new GifReader(drawReplay(scenes, DEFAULT_LOOK));
  expect(gif.numFrames()).toBe(scenes.length);

  const screen = new Uint8ClampedArray(gif.width * gif.height * 4);
  for (const [index, scene] of scenes.entries()) {
    gif.decodeAndBlitFrameRGBA(index, screen);
    const { data } = await decodePng(drawTable(scene, DEFAULT_LOOK));
    expect(shareUnlike(screen, data, 0)).toBe(0);
    expect(gif.frameInfo(index).disposal).toBe(1);
  }
});

test('a replay loops, holds its first and last frames, and costs under 20 KB a move', () => {
  const scenes = game.slice(0, 12);
  const file = drawReplay(scenes, DEFAULT_LOOK);
  const gif = new GifReader(file);
  expect(gif.loopCount()).toBe(0);
  expect([0, 1, scenes.length - 1].map((index) => gif.frameInfo(index).delay)).toEqual([150, 70, 400]);
  expect(file.length / scenes.length).toBeLessThan(20_000);
});

test('a replay of nothing is a bug', () => {
  expect(() => drawReplay([], DEFAULT_LOOK)).toThrow(RangeError);
});
