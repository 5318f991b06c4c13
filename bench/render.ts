import { setImmediate } from 'node:timers/promises';
import { legalMoves } from '../src/engine/moves.ts';
import { ALL_RULES, type Rules, rulesFor } from '../src/engine/rules.ts';
import { type CalendarMonth, drawCalendar } from '../src/render/calendar.ts';
import { type DealState, drawDealGrid } from '../src/render/deal-grid.ts';
import { spriteBytes } from '../src/render/frame.ts';
import { DEFAULT_LOOK, type Look } from '../src/render/look.ts';
import { drawPoster } from '../src/render/poster.ts';
import { drawReplay } from '../src/render/replay.ts';
import { drawReviewChart } from '../src/render/review-chart.ts';
import type { Scene } from '../src/render/scene.ts';
import { compose, drawTable } from '../src/render/table.ts';
import { percentile, range } from './figures.ts';
import { drawOnCanvas } from './render-baseline.ts';
import { ALL_LOOKS, longestColumn, wander, withoutHint, wonGame, wonPosition } from './render-scenes.ts';

interface Figure {
  measured: string;
  target?: string;
  baseline?: string;
}
type Figures = Record<string, Figure>;

/** A round of the fast renderer is brief, so it takes several to sample a machine whose speed varies. */
const ROUNDS = 8;
/** V8 takes a few hundred pictures to finish optimising, as it has in a running bot. The baseline is native code. */
const WARM_UP_GAMES = 10;

const ms = (time: number) => `${time.toFixed(1)} ms`;
const kb = (bytes: number) => `${(bytes / 1e3).toFixed(1)} KB`;
const mb = (bytes: number) => `${(bytes / 1e6).toFixed(2)} MB`;
const median = (values: number[]) => percentile(values, 0.5);

function timed(draw: () => Buffer): { time: number; bytes: number } {
  const start = performance.now();
  const bytes = draw().length;
  return { time: performance.now() - start, bytes };
}

/** Must run before anything else is drawn. */
function firstPictures(): Figures {
  const scene = wonGame()[10] as Scene;
  const [first = 0, ...others] = ALL_LOOKS.map((look) => timed(() => drawTable(scene, look)).time);
  return {
    'First picture of the process': { measured: ms(first) },
    'First picture in another look, slowest': { measured: ms(Math.max(...others)) },
  };
}

/** The two renderers take turns, a whole game each, so that a busy machine slows both. */
async function againstCanvas(look: Look): Promise<Figures> {
  const scenes = wonGame().map(withoutHint);
  for (let game = 0; game < WARM_UP_GAMES; game++) {
    for (const scene of scenes) drawTable(scene, look);
  }

  const fast = [];
  const slow = [];
  for (let round = 0; round < ROUNDS; round++) {
    for (const scene of scenes) fast.push(timed(() => drawTable(scene, look)));
    for (const scene of scenes) {
      slow.push(timed(() => drawOnCanvas(compose(scene, look)).toBuffer('image/png')));
      // A canvas is freed only between turns of the event loop.
      await setImmediate();
    }
  }
  const fastTime = median(fast.map(({ time }) => time));
  const slowTime = median(slow.map(({ time }) => time));
  return {
    [`A ${look.layout} picture, median time`]: { measured: ms(fastTime), baseline: ms(slowTime) },
    [`A ${look.layout} picture, speed-up`]: { measured: `${(slowTime / fastTime).toFixed(1)}×`, target: '≥ 15×' },
    [`A ${look.layout} picture, median size`]: {
      measured: kb(median(fast.map(({ bytes }) => bytes))),
      target: '≤ 50 KB',
      baseline: kb(median(slow.map(({ bytes }) => bytes))),
    },
  };
}

/** Play with every mark, a column of every length, a pause and a win. */
function sampleScenes(rules: Rules): Scene[] {
  const long = longestColumn(rules, 0);
  const shortened = (long.columns[0] ?? []).map((_, depth, cards) => ({
    position: { ...long, columns: long.columns.with(0, cards.slice(depth)) },
  }));
  const paused: Scene = { position: long, faceDown: true, caption: 'paused' };
  return [...wander(rules, 5, 20), ...shortened, paused, { position: wonPosition(rules) }];
}

async function everyLookAndGame(): Promise<Figures> {
  const sizes = [];
  for (const look of ALL_LOOKS) {
    for (const scene of ALL_RULES.flatMap(sampleScenes)) sizes.push(drawTable(scene, look).length);
    await setImmediate();
  }
  return {
    [`Largest of ${sizes.length} pictures in all looks`]: { measured: kb(Math.max(...sizes)), target: '≤ 50 KB' },
    'Sprites for those pictures': { measured: mb(spriteBytes()), target: '< 40 MB' },
  };
}

function replay(moves: number, look: Look, targets: { time?: string; size: string }): Figures {
  const scenes = wander(rulesFor('freecell'), 5, moves).map(withoutHint);
  const { time, bytes } = timed(() => drawReplay(scenes, look));
  const name = `A ${scenes.length - 1}-move ${look.layout} replay`;
  return {
    [`${name}, time`]: { measured: ms(time), ...(targets.time && { target: targets.time }) },
    [`${name}, size`]: { measured: mb(bytes), target: targets.size },
  };
}

/** The other pictures, each once its sprites exist. */
function otherPictures(): Figures {
  const { position, hint } = wonGame()[10] as Scene;
  const projected = range(0, 60).map((move) => 38 + Math.floor(move / 3));
  const states = range(1, 100).map((number): DealState => (number % 3 === 0 ? 'untried' : 'won'));
  const month: CalendarMonth = {
    firstColumn: 4,
    days: range(1, 31).map((day) => (day % 3 === 0 ? 'missed' : 'won')),
    weekdays: ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'],
    legend: { won: 'won', late: 'won late', tried: 'tried', missed: 'missed', open: 'today' },
  };
  const pictures = {
    'A daily poster': (round: number) => drawPoster({ kind: 'daily', dayOfMonth: 26, streak: round }, 'dark'),
    'A grid of deals': () => drawDealGrid(601, states, 'dark'),
    "A review's chart": () => drawReviewChart({ projected, mistakes: [{ at: 15 }, { at: 28, through: 33 }] }, 'dark'),
    'A calendar': () => drawCalendar(month, 'dark'),
    "A table with a review's arrows": () =>
      drawTable({ position, played: legalMoves(position)[0], better: hint }, DEFAULT_LOOK),
  };
  return Object.fromEntries(
    Object.entries(pictures).map(([name, draw]) => {
      const runs = range(1, 100).map((round) => timed(() => draw(round)));
      const measured = `${ms(median(runs.map(({ time }) => time)))}, ${kb(median(runs.map(({ bytes }) => bytes)))}`;
      return [`${name}, median`, { measured }];
    }),
  );
}

export async function benchRender(): Promise<void> {
  const portrait: Look = { ...DEFAULT_LOOK, layout: 'portrait' };
  console.log('Pictures. The baseline draws the same table on a fresh canvas, with default PNG encoding.');
  console.table(
    {
      ...firstPictures(),
      ...(await againstCanvas(DEFAULT_LOOK)),
      ...(await againstCanvas(portrait)),
      ...(await everyLookAndGame()),
      ...otherPictures(),
      ...replay(60, DEFAULT_LOOK, { time: '< 1 s', size: '< 1.5 MB' }),
      ...replay(60, portrait, { time: '< 1 s', size: '< 1.5 MB' }),
      ...replay(400, portrait, { size: '< 10 MB' }),
    },
    ['measured', 'target', 'baseline'],
  );
}
