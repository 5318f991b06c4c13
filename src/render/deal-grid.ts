import { digits, tile } from './art.ts';
import { BLACK, type Colour, CRIMSON, GOLD, NAVY, PAPER, TABLE_COLOURS, type TableColours } from './colours.ts';
import { ALT_BADGE } from './geometry.ts';
import type { Theme } from './look.ts';
import { centred, type Picture, type Stamp, WIDTH } from './picture.ts';
import { drawPng } from './png.ts';
import { type SymbolName, symbol } from './symbols.ts';

/** The mark that each state has in the picture, as a character for a legend. */
export const DEAL_MARKS = { won: '★', practice: '☆', givenUp: '✕', unfinished: '▸', untried: '·' } as const;
export type DealState = keyof typeof DEAL_MARKS;

const PER_ROW = 10;
const PITCH = { x: 86, y: 76 };
const GAP = 6;
const MARGIN = (WIDTH - PER_ROW * PITCH.x) / 2;
/** What fits in a cell at a size that a phone can show. The footer has the whole numbers. */
const DIGITS_SHOWN = 3;
const FOOTER_HEIGHT = ALT_BADGE.height + 8;

interface CellStyle {
  readonly background: Colour;
  readonly ink: Colour;
  readonly mark: SymbolName;
}

const stylesOf = ({ felt, label }: TableColours): Record<DealState, CellStyle> => ({
  won: { background: GOLD, ink: BLACK, mark: 'star' },
  practice: { background: PAPER, ink: BLACK, mark: 'hollowStar' },
  givenUp: { background: CRIMSON, ink: PAPER, mark: 'cross' },
  unfinished: { background: NAVY, ink: PAPER, mark: 'play' },
  untried: { background: felt, ink: label, mark: 'dot' },
});

function gridCell(number: number, index: number, { background, ink, mark }: CellStyle): Stamp[] {
  const x = MARGIN + ((index % PER_ROW) + 0.5) * PITCH.x;
  const y = MARGIN + (Math.floor(index / PER_ROW) + 0.5) * PITCH.y;
  return [
    centred(tile(background, PITCH.x - GAP, PITCH.y - GAP, 9), x, y),
    ...digits(String(number).slice(-DIGITS_SHOWN), ink, 24, x, y - 15),
    centred(symbol(mark, ink, mark === 'cross' ? 22 : 28), x, y + 17),
  ];
}

/** Spaces, because a comma or a full stop is a decimal point in some languages. */
const grouped = (number: number): string => String(number).replace(/\B(?=(\d{3})+$)/g, ' ');

export function composeDealGrid(first: number, states: readonly DealState[], theme: Theme): Picture {
  const colours = TABLE_COLOURS[theme];
  const styles = stylesOf(colours);
  const footer = MARGIN + Math.ceil(states.length / PER_ROW) * PITCH.y;
  const range = `${grouped(first)} – ${grouped(first + states.length - 1)}`;
  return {
    height: footer + FOOTER_HEIGHT,
    bands: [{ top: 0, colour: colours.rail }],
    stamps: [
      ...states.flatMap((state, index) => gridCell(first + index, index, styles[state])),
      ...digits(range, colours.label, 30, WIDTH / 2, footer + FOOTER_HEIGHT / 2 - 2),
    ],
  };
}

/** Up to 100 deals from number `first` on, ten to a row, as a PNG file. */
export function drawDealGrid(first: number, states: readonly DealState[], theme: Theme): Buffer {
  return drawPng(composeDealGrid(first, states, theme));
}
