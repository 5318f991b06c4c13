import { digits, rule, tile } from './art.ts';
import { GOLD, TABLE_COLOURS, type TableColours } from './colours.ts';
import type { Theme } from './look.ts';
import { type Picture, type Stamp, stamp, WIDTH } from './picture.ts';
import { drawPng } from './png.ts';

const HEIGHT = 460;
/** The bottom of the plot stays above iOS's ALT badge. */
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

function axes({ felt, faint, label }: TableColours): Stamp[] {
  return GRID.flatMap((score) => [
    stamp(rule(score === FLOOR ? faint : felt, PLOT.right - PLOT.left), PLOT.left, yOf(score)),
    ...digits(score, label, TEXT_SIZE, PLOT.left / 2, yOf(score) - (score === FLOOR ? 6 : 0)),
  ]);
}

/** The best bar is gold and shows its score. The others show theirs where there is room. */
function bars(scores: readonly number[], { faint, label }: TableColours): Stamp[] {
  const pitch = Math.min(WIDEST_PITCH, Math.floor((PLOT.right - PLOT.left) / scores.length));
  const left = (PLOT.left + PLOT.right - pitch * scores.length) / 2;
  const middleOf = (index: number) => left + (index + 0.5) * pitch;
  const best = scores.lastIndexOf(Math.max(...scores));
  const width = Math.round(pitch * 0.74);

  // Taller than any score, so that one sprite serves every bar.
  const bar = (index: number) => tile(index === best ? GOLD : faint, width, HEIGHT, 7);
  return scores.flatMap((score, index) => [
    stamp(bar(index), middleOf(index) - width / 2, yOf(score), PLOT.bottom - yOf(score)),
    ...(index === best || pitch >= SCORE_WIDTH
      ? digits(score, label, TEXT_SIZE, middleOf(index), yOf(score) - TEXT_SIZE)
      : []),
  ]);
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
  return drawPng(composeChart(scores, theme));
}
