import { compose } from './compose.ts';
import { paintFrame } from './frame.ts';
import type { Look } from './look.ts';
import { encodePng } from './png.ts';
import type { Scene } from './scene.ts';

/** The scene as a PNG file. */
export function drawTable(scene: Scene, look: Look): Buffer {
  return encodePng(paintFrame(compose(scene, look)));
}
