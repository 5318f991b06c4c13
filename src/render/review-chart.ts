import { digits, disc, fill, rule, stroke, tile } from './art.ts';
import { BLACK, type Colour, GOLD, MISTAKE, PAPER, TABLE_COLOURS, type TableColours } from './colours.ts';
import type { Theme } from './look.ts';
import { centred, type Pen, type Picture, type Point, type Stamp, stamp, WIDTH } from './picture.ts';
import { drawPng } from './png.ts';
import { symbol } from './symbols.ts';

/** A move, from 1, or the first and last moves of a stretch. */
interface Span {
  readonly at: number;
  readonly through?: number;
}

export interface ReviewChart {
  /** The projected total after each number of moves, from 0; null where no win is known. */
  readonly projected: readonly (number | null)[];
  readonly mistakes: readonly Span[];
  /** The move that lost the game, or 0 for a game that was never winnable. */
  readonly lostAt?: number;
}

const HEIGHT = 520;
/** The first number under the plot stays to the right of iOS's ALT badge. */
const PLOT = { left: 116, right: WIDTH - 56, top: 112, bottom: 452 };
const TEXT_SIZE = 24;
/** The row of numbered flags above the plot. */
const FLAGS = { y: 50, height: 56, gap: 8 };
/** So that a move or two wasted does not look like a cliff. */
const LEAST_RANGE = 10;

interface Scale {
  readonly moves: number;
  readonly moveTicks: readonly number[];
  readonly totalTicks: readonly number[];
  x(move: number): number;
  y(total: number): number;
}

/** The multiples of 1, 2 or 5 times a power of ten from `low` to `high`, in at most `most` steps. */
function ticks(low: number, high: number, most: number): number[] {
  const power = 10 ** Math.max(0, Math.floor(Math.log10((high - low) / most)));
  const step = [1, 2, 5].map((unit) => unit * power).find((step) => step * most >= high - low) ?? 10 * power;
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, index) => (first + index) * step);
}

function scaleOf(totals: readonly number[], moves: number): Scale {
  const least = totals.length > 0 ? Math.min(...totals) : 0;
  const range = Math.max(LEAST_RANGE, Math.max(...totals) - least);
  // The first total has a plate on the axis, which the other numbers keep clear of.
  const [low, high] = [least - range * 0.25, least + range * 1.1];
  return {
    moves,
    moveTicks: ticks(0, moves, 7),
    totalTicks: totals.length > 0 ? ticks(least + range * 0.2, high, 4) : [],
    x: (move) => PLOT.left + ((PLOT.right - PLOT.left) * move) / Math.max(1, moves),
    y: (total) => PLOT.bottom - ((PLOT.bottom - PLOT.top) * (total - low)) / (high - low),
  };
}

/** Lines that belong to this chart alone, drawn in the picture's own coordinates. */
const sketch = (draw: (pen: Pen) => void): Stamp => stamp({ width: WIDTH, height: HEIGHT, draw }, 0, 0);

function trace(pen: Pen, points: readonly Point[]): void {
  pen.beginPath();
  for (const { x, y } of points) pen.lineTo(x, y);
}

function axes({ moveTicks, totalTicks, x, y }: Scale, { felt, faint, label }: TableColours): Stamp[] {
  const width = PLOT.right - PLOT.left;
  return [
    ...totalTicks.flatMap((total) => [
      stamp(rule(felt, width), PLOT.left, y(total) - 1),
      ...digits(total, label, TEXT_SIZE, PLOT.left / 2, y(total)),
    ]),
    stamp(rule(faint, width), PLOT.left, PLOT.bottom),
    ...moveTicks.flatMap((move) => [
      stamp(tile(faint, 2, 10, 0), x(move) - 1, PLOT.bottom),
      ...digits(move, label, TEXT_SIZE, x(move), PLOT.bottom + 34),
    ]),
  ];
}

/** Stripes over all that lies to the right of an edge, which runs from the foot of the plot to its top. */
function lostArea(edge: readonly Point[]): Stamp {
  const [right, height] = [WIDTH - 20, PLOT.bottom - PLOT.top];
  return sketch((pen) => {
    trace(pen, [...edge, { x: right, y: PLOT.top }, { x: right, y: PLOT.bottom }]);
    fill(pen, MISTAKE, 0.25);
    pen.clip();
    pen.beginPath();
    for (let x = PLOT.left - height; x < right; x += 28) {
      pen.moveTo(x, PLOT.bottom);
      pen.lineTo(x + height, PLOT.top);
    }
    pen.globalAlpha = 1 / 3;
    stroke(pen, MISTAKE, 6);
  });
}

/** The area under the line. The part above the first total is the wasted moves, and is gold. */
function areaUnder(line: readonly Point[], { faint }: TableColours): Stamp[] {
  const [first, last] = [line[0], line.at(-1)];
  if (!first || !last) return [];
  const areas = sketch((pen) => {
    pen.beginPath();
    pen.rect(first.x, first.y, last.x - first.x, PLOT.bottom - first.y);
    fill(pen, faint, 0.5);
    trace(pen, [...line, { x: last.x, y: first.y }]);
    fill(pen, GOLD);
  });
  return [areas];
}

/** A band behind the moves of each stretch, as tall as the plot. */
function bands(mistakes: readonly Span[], { x }: Scale): Stamp[] {
  const edges = mistakes.flatMap(({ at, through }) => (through ? { left: x(at - 1), right: x(through) } : []));
  const shade = sketch((pen) => {
    pen.beginPath();
    // The margins keep apart two stretches that touch.
    for (const { left, right } of edges)
      pen.rect(left + 2, PLOT.top, Math.max(right - left - 4, 2), PLOT.bottom - PLOT.top);
    fill(pen, MISTAKE, 0.25);
  });
  return edges.length > 0 ? [shade] : [];
}

interface Flag {
  readonly label: string;
  readonly isLoss: boolean;
  readonly width: number;
  /** Where its pole ends: on the line for a move, and on top of the band for a stretch. */
  readonly foot: Point;
  /** Its middle, which moves aside for its neighbours. */
  x: number;
}

/** The loss and the costliest mistakes, as many as fit in a row. */
function flagsOf({ projected, mistakes, lostAt }: ReviewChart, { x, y }: Scale): Flag[] {
  const rise = ({ at, through = at }: Span) => (projected[through] ?? 0) - (projected[at - 1] ?? 0);
  const spans: Span[] = [...(lostAt ? [{ at: lostAt }] : []), ...mistakes.toSorted((a, b) => rise(b) - rise(a))];
  const flags: Flag[] = [];
  let room = WIDTH - FLAGS.gap;
  for (const { at, through } of spans) {
    const [label, isLoss, total] = [through ? `${at}–${through}` : `${at}`, at === lostAt, projected[at]];
    const foot = through
      ? { x: (x(at - 1) + x(through)) / 2, y: PLOT.top }
      : { x: x(at), y: typeof total === 'number' ? y(total) : PLOT.top };
    const width = Math.max(FLAGS.height, 24 + 20 * label.length) + (isLoss ? 34 : 0);
    room -= width + FLAGS.gap;
    if (room >= 0) flags.push({ label, isLoss, width, foot, x: foot.x });
  }
  flags.sort((a, b) => a.x - b.x);
  let edge = 0;
  for (const flag of flags) {
    flag.x = Math.max(flag.x, edge + FLAGS.gap + flag.width / 2);
    edge = flag.x + flag.width / 2;
  }
  edge = WIDTH;
  for (const flag of flags.toReversed()) {
    flag.x = Math.min(flag.x, edge - FLAGS.gap - flag.width / 2);
    edge = flag.x - flag.width / 2;
  }
  return flags;
}

function flagStamps({ label, isLoss, width, x }: Flag): Stamp[] {
  const plate = (colour: Colour, inset: number) =>
    centred(tile(colour, width - 2 * inset, FLAGS.height - 2 * inset, FLAGS.height / 2 - inset), x, FLAGS.y);
  if (!isLoss) return [plate(MISTAKE, 0), plate(PAPER, 5), ...digits(label, BLACK, 26, x, FLAGS.y)];
  const cross = centred(symbol('cross', PAPER, 24), x - width / 2 + 28, FLAGS.y);
  return [plate(MISTAKE, 0), cross, ...digits(label, PAPER, 26, x + 15, FLAGS.y)];
}

const dot = ({ x, y }: Point): Stamp[] => [disc(PAPER, 26), disc(MISTAKE, 18)].map((piece) => centred(piece, x, y));

/** A total on a plate of its own. */
function plaque(total: number, { x, y }: Point): Stamp[] {
  return [centred(tile(PAPER, 24 + 20 * String(total).length, 52, 14), x, y), ...digits(total, BLACK, 28, x, y)];
}

export function composeReviewChart(chart: ReviewChart, theme: Theme): Picture {
  const { projected, mistakes, lostAt } = chart;
  const colours = TABLE_COLOURS[theme];
  // A win known after a move is one known before it, so the unknown totals all come at the end.
  const totals = projected.filter((total) => total !== null);
  const scale = scaleOf(totals, projected.length - 1);
  const line = totals.map((total, move) => ({ x: scale.x(move), y: scale.y(total) }));
  const flags = flagsOf(chart, scale);
  // The move that lost takes the line off the top of the plot.
  const fall = lostAt === undefined ? [] : [...line.slice(-1), { x: scale.x(lostAt), y: PLOT.top }];

  const strokes = sketch((pen) => {
    for (const { x, foot } of flags) {
      trace(pen, [{ x, y: FLAGS.y + FLAGS.height / 2 }, { x: foot.x, y: PLOT.top }, foot]);
      stroke(pen, MISTAKE, 3);
    }
    trace(pen, line);
    stroke(pen, colours.label, 8);
    for (const points of [fall, ...mistakes.map(({ at, through = at }) => line.slice(at - 1, through + 1))]) {
      trace(pen, points);
      stroke(pen, MISTAKE, 10);
    }
  });
  const [first, last] = [projected[0], projected.at(-1)];
  return {
    height: HEIGHT,
    bands: [{ top: 0, colour: colours.rail }],
    stamps: [
      ...axes(scale, colours),
      ...bands(mistakes, scale),
      ...areaUnder(line, colours),
      ...(fall[0] ? [lostArea([{ x: fall[0].x, y: PLOT.bottom }, ...fall])] : []),
      strokes,
      ...line.filter((_, move) => mistakes.some(({ at, through }) => at === move && !through)).flatMap(dot),
      ...flags.flatMap(flagStamps),
      ...(typeof first === 'number' ? plaque(first, { x: PLOT.left / 2, y: scale.y(first) }) : []),
      ...(typeof last === 'number' && line.length > 1 ? plaque(last, line.at(-1)!) : []),
    ],
  };
}

/** How the projected total grew over a game, as a PNG file. */
export function drawReviewChart(chart: ReviewChart, theme: Theme): Buffer {
  return drawPng(composeReviewChart(chart, theme));
}
