import { createCanvas } from '@napi-rs/canvas';
import type { Look } from './look.ts';
import type { Scene } from './scene.ts';

export function drawTable(scene: Scene, _look: Look): Buffer {
  const canvas = createCanvas(88, 70);
  const context = canvas.getContext('2d');
  scene.position.columns.forEach((cards, index) => {
    context.fillRect(index * 8, 0, 6, cards.length * 3);
  });
  return canvas.toBuffer('image/png');
}
