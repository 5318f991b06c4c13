/** Icons that replace words, so that one picture serves every language. */
import { Path2D } from '@napi-rs/canvas';
import type { Colour } from './colours.ts';
import { type Drawing, memoize } from './picture.ts';

/** SVG paths in a box of 100 by 100: what is filled, and what is drawn as a line `lineWidth` wide. */
interface Shape {
  readonly solid?: string;
  readonly line?: string;
  readonly lineWidth?: number;
}

const STAR = 'M50 9 62 37 93 40 70 61 77 91 50 75 23 91 30 61 7 40 38 37Z';

const SHAPES = {
  tick: { line: 'M12 54 39 80 88 22', lineWidth: 21 },
  cross: { line: 'M18 18 82 82M82 18 18 82', lineWidth: 21 },
  dot: { line: 'M50 50h.1', lineWidth: 26 },
  star: { solid: STAR, line: STAR, lineWidth: 10 },
  hollowStar: { line: STAR, lineWidth: 11 },
  play: { solid: 'M28 16 84 50 28 84Z', line: 'M28 16 84 50 28 84Z', lineWidth: 10 },
  pause: { line: 'M33 20v60M67 20v60', lineWidth: 21 },
  swords: {
    solid: 'M4 4 21 7 74 62 62 74 7 21ZM96 4 79 7 54 33 67 46 93 21ZM33 54 26 62 38 74 46 67Z',
    line: 'M57 82 82 57M70 70 91 91M43 82 18 57M30 70 9 91',
    lineWidth: 9,
  },
  trophy: {
    solid: 'M25 6h50v26c0 16-8 26-19 29v11c0 5 5 8 13 9v5H31v-5c8-1 13-4 13-9V61c-11-3-19-13-19-29ZM25 88h50v9H25Z',
    line: 'M26 17H9c0 18 6 28 22 32M74 17h17c0 18-6 28-22 32',
    lineWidth: 6.5,
  },
  flame: {
    solid: 'M48 1c3 22 37 34 37 64 0 20-15 34-35 34S15 85 15 65c0-12 6-22 14-29 1 7 4 12 9 14-3-18-1-36 10-49Z',
  },
} as const satisfies Record<string, Shape>;

export type SymbolName = keyof typeof SHAPES;

export const symbol = memoize(
  (name: SymbolName, ink: Colour, size: number): Drawing => ({
    width: size,
    height: size,
    draw(pen) {
      const { solid = '', line = '', lineWidth = 1 }: Shape = SHAPES[name];
      pen.scale(size / 100, size / 100);
      Object.assign(pen, { fillStyle: ink, strokeStyle: ink, lineWidth, lineCap: 'round', lineJoin: 'round' });
      pen.fill(new Path2D(solid));
      pen.stroke(new Path2D(line));
    },
  }),
);
