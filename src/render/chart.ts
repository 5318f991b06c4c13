import { createCanvas } from '@napi-rs/canvas';
import type { Theme } from './look.ts';

export function drawScoreChart(_scores: readonly number[], _theme: Theme): Buffer {
  return createCanvas(88, 40).toBuffer('image/png');
}
