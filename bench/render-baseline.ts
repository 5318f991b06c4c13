import { type Canvas, createCanvas } from '@napi-rs/canvas';
import { drawStamps, type Picture, WIDTH } from '../src/render/picture.ts';

/** The baseline for the palette renderer: the same picture, drawn as vectors on a fresh canvas. */
export function drawOnCanvas({ height, bands, stamps }: Picture): Canvas {
  const canvas = createCanvas(WIDTH, height);
  const pen = canvas.getContext('2d');
  for (const { top, colour } of bands) {
    pen.fillStyle = colour;
    pen.fillRect(0, top, WIDTH, height - top);
  }
  drawStamps(pen, stamps);
  return canvas;
}
