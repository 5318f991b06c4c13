import { fill, lettering } from './art.ts';
import { type Colour, GOLD, TABLE_COLOURS, type TableColours } from './colours.ts';
import { paintFrame } from './frame.ts';
import { rule } from './furniture.ts';
import type { Theme } from './look.ts';
import { centred, type Drawing, memoize, type Picture, type Stamp, stamp, WIDTH } from './picture.ts';
import { encodePng } from './png.ts';

const HEIGHT = 460;
/** The foot of the plot stays above iOS's ALT badge. */
const PLOT = { left: 118, right: WIDTH - 24, top: 76, bottom: 384 };
/** A win scores at least 520, so bars from here show what the player earned beyond winning. */
const FLOOR = 500;
const CEILING = 1500;
const GRID = [FLOOR, 1000, CEILING];
const WIDEST_PITCH = 120;
const TEXT_SIZE = 24;
/** The room that a four-digit score needs to itself. */
const SCORE_WIDTH = 76;

const yOf = (score: number): number =>
  Math.round(PLOT.bottom - ((score - FLOOR) * (PLOT.bottom - PLOT.top)) / (CEILING - FLOOR));

/** Taller than any score. Each bar shows as much of it as it needs. */
const bar = memoize(
  (colour: Colour, width: number): Drawing => ({
    width,
    height: HEIGHT,
    draw(pen) {
      pen.beginPath();
      pen.roundRect(0, 0, width, HEIGHT, 7);
      fill(pen, colour);
    },
  }),
);

/** Set a digit at a time, so that ten sprites serve every number. */
function number(value: number, ink: Colour, middle: number, y: number): Stamp[] {
  const digits = [...String(value)].map((digit) => lettering(digit, ink, TEXT_SIZE));
  let x = middle - digits.reduce((sum, digit) => sum + digit.width, 0) / 2;
  return digits.map((digit) => {
    x += digit.width;
    return stamp(digit, x - digit.width, y - digit.height / 2);
  });
}

function axes({ felt, faint, label }: TableColours): Stamp[] {
  return GRID.flatMap((score) => [
    stamp(rule(score === FLOOR ? faint : felt, PLOT.right - PLOT.left), PLOT.left, yOf(score)),
    ...number(score, label, PLOT.left / 2, yOf(score) - (score === FLOOR ? 6 : 0)),
  ]);
}

/** The best bar is gold and bears its score. So do the others, where there is room. */
function bars(scores: readonly number[], { faint, label }: TableColours): Stamp[] {
  const pitch = Math.min(WIDEST_PITCH, Math.floor((PLOT.right - PLOT.left) / scores.length));
  const left = (PLOT.left + PLOT.right - pitch * scores.length) / 2;
  const middleOf = (index: number) => left + (index + 0.5) * pitch;
  const best = scores.lastIndexOf(Math.max(...scores));
  const width = Math.round(pitch * 0.74);

  const stamps = scores.flatMap((score, index) => [
    stamp(bar(index === best ? GOLD : faint, width), middleOf(index) - width / 2, yOf(score), PLOT.bottom - yOf(score)),
    ...(index === best || pitch >= SCORE_WIDTH ? number(score, label, middleOf(index), yOf(score) - TEXT_SIZE) : []),
  ]);
  const caption = scores.length === 1 ? 'Latest win' : `Last ${scores.length} wins, oldest first`;
  return [...stamps, centred(lettering(caption, label, TEXT_SIZE), (PLOT.left + PLOT.right) / 2, PLOT.bottom + 38)];
}

export function composeChart(scores: readonly number[], theme: Theme): Picture {
  const colours = TABLE_COLOURS[theme];
  return {
    height: HEIGHT,
    bands: [{ top: 0, colour: colours.rail }],
    stamps: [...axes(colours), ...bars(scores, colours)],
  };
}

/** The scores of up to 20 wins, oldest first, as a PNG file. */
export function drawScoreChart(scores: readonly number[], theme: Theme): Buffer {
  return encodePng(paintFrame(composeChart(scores, theme)));
}
