import type { Deck, Theme } from './look.ts';

export type Colour = `#${string}`;

export const PAPER = '#fffdf8';
export const WARM_PAPER = '#ffe9d2';
export const CARD_EDGE = '#8b8f94';
export const SHADOW = '#10241f';

export const BLACK = '#1a1e2b';
export const RED = '#d01f33';
export const CRIMSON = '#b8142f';
export const BLUE = '#1260d6';
export const ORANGE = '#e06c00';

/** A review's two arrows, which must stand out on the cards and in both themes. */
export const MISTAKE = '#f2452f';
export const BETTER = '#12b557';
export const SILVER = '#a3afbd';
export const BRONZE = '#cf8650';

// The art in assets/ uses these too.
export const GOLD = '#e8ae35';
export const SKIN = '#f8d8b6';
export const NAVY = '#24407e';
export const PALE_NAVY = '#3a5ca6';

export interface TableColours {
  readonly felt: Colour;
  /** The strip that holds the cells and the foundations. */
  readonly rail: Colour;
  /** Empty places and other things that should barely show. */
  readonly faint: Colour;
  readonly label: Colour;
  readonly lastMove: Colour;
  readonly hint: Colour;
}

export const TABLE_COLOURS: Readonly<Record<Theme, TableColours>> = {
  dark: {
    felt: '#14503f',
    rail: '#0c362b',
    faint: '#37806a',
    label: '#b4dccb',
    lastMove: '#2bb3ff',
    hint: '#d23ff2',
  },
  light: {
    felt: '#cfe3d6',
    rail: '#b0cfbd',
    faint: '#7aa891',
    label: '#1f4d3c',
    lastMove: '#0b78d0',
    hint: '#a321c4',
  },
};

export interface SuitColours {
  readonly ink: Colour;
  readonly paper: Colour;
}

const on = (paper: Colour, ink: Colour): SuitColours => ({ ink, paper });

/**
 * In the order of `SUITS`. With four inks the red suits stay warm and get warm paper, so that they still alternate
 * with the others; there is no green, which colour blindness would merge with red, and the warm inks differ in
 * lightness as well as hue.
 */
export const SUIT_COLOURS: Readonly<Record<Deck, readonly SuitColours[]>> = {
  classic: [on(PAPER, BLACK), on(PAPER, RED), on(PAPER, RED), on(PAPER, BLACK)],
  fourColour: [on(PAPER, BLUE), on(WARM_PAPER, ORANGE), on(WARM_PAPER, CRIMSON), on(PAPER, BLACK)],
};
