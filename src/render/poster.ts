/** The banners over a daily post and a tournament's card. They show only card backs, so they give no deal away. */
import { LRUCache } from 'lru-cache';
import { digits, disc, tile } from './art.ts';
import { cardBack } from './cards.ts';
import {
  BLACK,
  BRONZE,
  type Colour,
  GOLD,
  MISTAKE,
  PAPER,
  RED,
  SILVER,
  TABLE_COLOURS,
  type TableColours,
} from './colours.ts';
import type { Theme } from './look.ts';
import { centred, type Drawing, drawStamps, memoize, type Picture, type Stamp, stamp, WIDTH } from './picture.ts';
import { drawPng } from './png.ts';
import { symbol } from './symbols.ts';
import { tiltedPip } from './victory.ts';

export type Poster =
  | { kind: 'daily'; dayOfMonth: number; streak: number }
  | { kind: 'tournament'; deals: number }
  /** Up to three scores, best first. */
  | { kind: 'podium'; scores: readonly number[] };

const HEIGHT = 300;
const MIDDLE = { x: WIDTH / 2, y: HEIGHT / 2 };
const BORDER = 6;

/** Measured from the point that the fan turns about. */
const FAN_SPOT = { x: -60, y: -330, width: 120, height: 163, step: 0, isCovered: false };

/** `spread` is in radians, from the first card to the last. */
const fanOfBacks = memoize(
  (count: number, spread: number): Drawing => ({
    width: 440,
    height: 240,
    draw(pen) {
      pen.translate(this.width / 2, 350);
      for (let index = 0; index < count; index++) {
        pen.save();
        pen.rotate(spread * ((index + 0.5) / count - 0.5));
        drawStamps(pen, cardBack(FAN_SPOT));
        pen.restore();
      }
    },
  }),
);

/** Pips down both sides, as far in as `reach`. */
function confetti({ faint }: TableColours, reach: number): Stamp[] {
  const spots = [
    [36, 48],
    [44, 176],
    [104, 104],
    [150, 40],
    [140, 236],
    [196, 150],
    [250, 52],
  ] as const;
  return spots
    .filter(([x]) => x <= reach)
    .flatMap(([x, y], index) =>
      [x, WIDTH - x].map((across, side) => {
        const pip = tiltedPip(
          (index + 2 * side) % 4,
          index % 3 === 2 ? GOLD : faint,
          40 - (index % 2) * 9,
          ((index % 3) - 1 + side) / 4,
        );
        return centred(pip, across, y);
      }),
    );
}

function calendarPage(day: number, x: number, { label }: TableColours): Stamp[] {
  const [width, height] = [190, 204];
  const [left, top] = [x - width / 2, MIDDLE.y - height / 2 + 6];
  return [
    stamp(tile(PAPER, width, height, 20), left, top),
    stamp(tile(RED, width, height, 20), left, top, 54),
    ...[-48, 48].flatMap((side) => [
      centred(disc(BLACK, 24), x + side, top + 24),
      centred(tile(label, 14, 46, 7), x + side, top + 8),
    ]),
    ...digits(day, BLACK, 100, x, top + 128),
  ];
}

function flame(streak: number, x: number, { label }: TableColours): Stamp[] {
  return [
    centred(symbol('flame', MISTAKE, 132), x, 106),
    centred(symbol('flame', GOLD, 68), x, 132),
    ...digits(streak, label, 54, x, 222),
  ];
}

function daily(day: number, streak: number, colours: TableColours): Stamp[] {
  const fan = fanOfBacks(4, 0.7);
  if (streak === 0) return [...confetti(colours, 104), ...calendarPage(day, 264, colours), centred(fan, 562, MIDDLE.y)];
  return [
    ...confetti(colours, 44),
    ...calendarPage(day, 206, colours),
    centred(fan, 486, MIDDLE.y),
    ...flame(streak, 730, colours),
  ];
}

const trophy = (metal: Colour, size: number, x: number, y: number): Stamp[] => [
  centred(symbol('trophy', metal, size), x, y),
  centred(symbol('star', PAPER, Math.round(size * 0.3)), x, y - size * 0.21),
];

/** A card for each deal. */
function tournament(deals: number, colours: TableColours): Stamp[] {
  return [
    ...confetti(colours, 104),
    ...trophy(GOLD, 210, 250, MIDDLE.y),
    centred(fanOfBacks(deals, Math.min(0.84, deals * 0.24)), 566, MIDDLE.y - 6),
    centred(disc(GOLD, 92), 566, 226),
    centred(disc(BLACK, 82), 566, 226),
    ...digits(deals, PAPER, 42, 566, 226),
  ];
}

const STEPS = [
  { x: MIDDLE.x, height: 150, metal: GOLD, cup: 116 },
  { x: MIDDLE.x - 196, height: 126, metal: SILVER, cup: 88 },
  { x: MIDDLE.x + 196, height: 108, metal: BRONZE, cup: 76 },
] as const;

/** A step that nobody reached has no trophy or score. */
function podium(scores: readonly number[], colours: TableColours): Stamp[] {
  const steps = STEPS.flatMap(({ x, height, metal, cup }, place) => {
    const score = scores[place];
    const top = HEIGHT - BORDER - height;
    const step = stamp(tile(score === undefined ? colours.faint : metal, 188, HEIGHT, 14), x - 94, top, height);
    if (score === undefined) return [step, ...digits(place + 1, colours.felt, 44, x, top + height / 2)];
    return [
      step,
      ...trophy(metal, cup, x, top - cup / 2 + 2),
      ...digits(place + 1, BLACK, 44, x, top + height / 2 - 22),
      ...digits(score, BLACK, 30, x, top + height / 2 + 28),
    ];
  });
  return [...confetti(colours, scores.length > 0 ? 104 : 0), ...steps];
}

function subject(poster: Poster, colours: TableColours): Stamp[] {
  switch (poster.kind) {
    case 'daily':
      return daily(poster.dayOfMonth, poster.streak, colours);
    case 'tournament':
      return tournament(poster.deals, colours);
    case 'podium':
      return podium(poster.scores, colours);
  }
}

export function composePoster(poster: Poster, theme: Theme): Picture {
  const colours = TABLE_COLOURS[theme];
  return {
    height: HEIGHT,
    bands: [
      { top: 0, colour: colours.felt },
      { top: HEIGHT - BORDER, colour: GOLD },
    ],
    stamps: subject(poster, colours),
  };
}

/** Thousands of servers post at the same hour, and their pictures differ only by their streaks. */
const drawn = new LRUCache<string, Buffer>({ max: 128 });

/** The poster as a PNG file. */
export function drawPoster(poster: Poster, theme: Theme): Buffer {
  const key = JSON.stringify([poster, theme]);
  const png = drawn.get(key) ?? drawPng(composePoster(poster, theme));
  drawn.set(key, png);
  return png;
}
