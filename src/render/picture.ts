import type { SKRSContext2D } from '@napi-rs/canvas';
import type { Colour } from './colours.ts';

/** Every picture is this wide. A phone scales a picture to a fixed width, so only its height is worth varying. */
export const WIDTH = 880;
export const MAX_HEIGHT = 1040;

export type Pen = SKRSContext2D;

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export type Box = Point & Size;

/** A piece of vector art. Each object becomes a sprite once, so make one that recurs through `memoize`. */
export interface Drawing extends Size {
  draw(pen: Pen): void;
}

/** A drawing placed at whole pixels. It may run off the bottom of a picture, but not off another side. */
export interface Stamp extends Point {
  readonly drawing: Drawing;
  /** How many of its rows show. */
  readonly rows: number;
}

/** Painted in order: the bands, then the stamps. */
export interface Picture {
  readonly height: number;
  /** Stripes across the whole width, top first. Each runs down to the next. */
  readonly bands: readonly { readonly top: number; readonly colour: Colour }[];
  readonly stamps: readonly Stamp[];
}

export function stamp(drawing: Drawing, x: number, y: number, rows = drawing.height): Stamp {
  return { drawing, x: Math.round(x), y: Math.round(y), rows };
}

export function centred(drawing: Drawing, x: number, y: number): Stamp {
  return stamp(drawing, x - drawing.width / 2, y - drawing.height / 2);
}

export const middleOf = (drawing: Drawing, { x, y, width, height }: Box): Stamp =>
  centred(drawing, x + width / 2, y + height / 2);

/** Draws stamps as vectors, under whatever transform the pen has. */
export function drawStamps(pen: Pen, stamps: readonly Stamp[]): void {
  for (const { drawing, x, y, rows } of stamps) {
    pen.save();
    pen.translate(x, y);
    if (rows < drawing.height) {
      pen.beginPath();
      pen.rect(0, 0, drawing.width, rows);
      pen.clip();
    }
    drawing.draw(pen);
    pen.restore();
  }
}

/** The cache never evicts, so the arguments must come from small fixed sets. */
export function memoize<Args extends (string | number | undefined)[], Result>(
  make: (...args: Args) => Result,
): (...args: Args) => Result {
  interface Node {
    next?: Map<Args[number], Node>;
    result?: Result;
  }
  // A tree with a level for each argument, since joining them into a key would cost more than drawing the sprite.
  const root: Node = {};
  return (...args) => {
    let node = root;
    for (const arg of args) {
      node.next ??= new Map();
      if (!node.next.has(arg)) node.next.set(arg, {});
      node = node.next.get(arg)!;
    }
    node.result ??= make(...args);
    return node.result;
  };
}
