// A month of daily deals, each day marked with how it went.
import { digits, lettering, tile } from './art.ts';
import { BLACK, type Colour, CRIMSON, GOLD, NAVY, PAPER, TABLE_COLOURS, type TableColours } from './colours.ts';
import { ALT_BADGE } from './geometry.ts';
import type { Theme } from './look.ts';
import { centred, type Picture, type Stamp, stamp, WIDTH } from './picture.ts';
import { drawPng } from './png.ts';
import { type SymbolName, symbol } from './symbols.ts';

/** Each state's mark as a character, for a calendar in text. `open` is today, while it is not yet won. */
export const DAY_MARKS = { won: '★', late: '☆', tried: '✕', missed: '·', open: '▸' } as const;
export type DayState = keyof typeof DAY_MARKS;

export interface CalendarMonth {
  /** The column of the month's first day, from 0 to 6. */
  readonly firstColumn: number;
  /** One for each day of the month. A day that cannot be played, such as one to come, has no state. */
  readonly days: readonly (DayState | undefined)[];
  /** The seven column headings, of up to four characters. */
  readonly weekdays: readonly string[];
  /** What each state is called, in up to about 20 characters. */
  readonly legend: Readonly<Record<DayState, string>>;
}

const DAYS_A_WEEK = 7;
const PITCH = { x: 122, y: 104 };
const GAP = 8;
const MARGIN = (WIDTH - DAYS_A_WEEK * PITCH.x) / 2;
const HEADING_HEIGHT = 64;
const TEXT_SIZE = 26;
/** The legend starts to the right of iOS's ALT badge, which covers more of the picture on a narrow phone. */
const LEGEND = { left: ALT_BADGE.width + 24, rowHeight: 60, keySize: 48, gap: 34 };

interface DayStyle {
  readonly background: Colour;
  readonly ink: Colour;
  readonly mark: SymbolName;
}

const stylesOf = ({ felt, label }: TableColours): Record<DayState, DayStyle> => ({
  won: { background: GOLD, ink: BLACK, mark: 'star' },
  late: { background: PAPER, ink: BLACK, mark: 'hollowStar' },
  tried: { background: CRIMSON, ink: PAPER, mark: 'cross' },
  missed: { background: felt, ink: label, mark: 'dot' },
  open: { background: NAVY, ink: PAPER, mark: 'play' },
});

const columnMiddle = (column: number): number => MARGIN + (column + 0.5) * PITCH.x;

function dayCell(day: number, slot: number, style: DayStyle | undefined, { faint }: TableColours): Stamp[] {
  const x = columnMiddle(slot % DAYS_A_WEEK);
  const y = HEADING_HEIGHT + (Math.floor(slot / DAYS_A_WEEK) + 0.5) * PITCH.y;
  const number = digits(day, style?.ink ?? faint, 30, x, y - 21);
  if (!style) return number;
  return [
    centred(tile(style.background, PITCH.x - GAP, PITCH.y - GAP, 12), x, y),
    ...number,
    centred(symbol(style.mark, style.ink, style.mark === 'cross' ? 32 : 40), x, y + 22),
  ];
}

/** The keys and their words, wrapped like a line of text. */
function legendFrom(top: number, words: CalendarMonth['legend'], colours: TableColours) {
  const { left, rowHeight, keySize, gap } = LEGEND;
  const stamps: Stamp[] = [];
  let [x, y] = [left, top + rowHeight / 2];
  for (const [state, { background, ink, mark }] of Object.entries(stylesOf(colours))) {
    const name = lettering(words[state as DayState], colours.label, TEXT_SIZE);
    const width = keySize + 12 + name.width;
    if (x + width > WIDTH - MARGIN) [x, y] = [left, y + rowHeight];
    stamps.push(
      centred(tile(background, keySize, keySize, 9), x + keySize / 2, y),
      centred(symbol(mark, ink, 32), x + keySize / 2, y),
      stamp(name, x + width - name.width, y - name.height / 2),
    );
    x += width + gap;
  }
  return { stamps, bottom: y + rowHeight / 2 };
}

export function composeCalendar({ firstColumn, days, weekdays, legend }: CalendarMonth, theme: Theme): Picture {
  const colours = TABLE_COLOURS[theme];
  const styles = stylesOf(colours);
  const weeks = Math.ceil((firstColumn + days.length) / DAYS_A_WEEK);
  const gridBottom = HEADING_HEIGHT + weeks * PITCH.y + GAP;
  const { stamps, bottom } = legendFrom(gridBottom + MARGIN, legend, colours);
  return {
    height: bottom + MARGIN,
    bands: [
      { top: 0, colour: colours.rail },
      { top: gridBottom, colour: colours.faint },
      { top: gridBottom + 2, colour: colours.rail },
    ],
    stamps: [
      ...weekdays.map((name, column) =>
        centred(lettering(name, colours.label, TEXT_SIZE), columnMiddle(column), HEADING_HEIGHT / 2 + 2),
      ),
      ...days.flatMap((state, index) => dayCell(index + 1, firstColumn + index, state && styles[state], colours)),
      ...stamps,
    ],
  };
}

/** The month as a PNG file. */
export const drawCalendar = (month: CalendarMonth, theme: Theme): Buffer => drawPng(composeCalendar(month, theme));
