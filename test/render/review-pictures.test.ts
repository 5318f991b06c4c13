import { describe, expect, test } from 'vitest';
import { drawOnCanvas } from '../../bench/render-baseline.ts';
import { longestColumn, wander } from '../../bench/render-scenes.ts';
import { legalMoves } from '../../src/engine/moves.ts';
import { cell, column } from '../../src/engine/position.ts';
import { ALL_RULES } from '../../src/engine/rules.ts';
import { BETTER, GOLD, MISTAKE } from '../../src/render/colours.ts';
import { geometryOf, spotOf } from '../../src/render/geometry.ts';
import { DEFAULT_LOOK, THEMES } from '../../src/render/look.ts';
import { composeReviewChart, drawReviewChart } from '../../src/render/review-chart.ts';
import { symbol } from '../../src/render/symbols.ts';
import { compose, drawTable } from '../../src/render/table.ts';
import { SUPERMOVE as position } from '../support/positions.ts';
import { colourAt, decodePng, offPicture, shareUnlike, textOf, underAltBadge } from './pixels.ts';

describe('the marks of a review', () => {
  const played = { from: column(4), to: cell(3), count: 1 };
  const better = { from: column(0), to: column(1), count: 4 };
  const geometry = geometryOf(position.rules, 'landscape');
  const middleOf = (place, depth) => {
    const { x, y, width, height } = spotOf(geometry, place, depth, depth + 1);
    return [Math.round(x + width / 2), y + height - 34];
  };

  test('each arrow ends where its cards go', async () => {
    const pixels = await decodePng(drawTable({ position, played, better }, DEFAULT_LOOK));
    expect(colourAt(pixels, ...middleOf(cell(3), 0))).toBe(MISTAKE);
    expect(colourAt(pixels, ...middleOf(column(1), 1))).toBe(BETTER);
  });

  test.each([
    { scene: { played }, sign: 'cross', start: middleOf(column(4), 2) },
    { scene: { better }, sign: 'tick', start: middleOf(column(0), 4) },
  ])('one starts at a $sign on the card that moves', ({ scene, sign, start }) => {
    const signs = [symbol('cross', '#fffdf8', 30), symbol('tick', '#fffdf8', 30)];
    const found = compose({ position, ...scene }, DEFAULT_LOOK).stamps.filter(({ drawing }) => signs.includes(drawing));
    expect(found.map(({ drawing, x, y }) => [drawing, x + 15, y + 15])).toEqual([
      [symbol(sign, '#fffdf8', 30), ...start],
    ]);
  });

  test.each(ALL_RULES)('no arrow leaves the picture in $title with $cells cells', (rules) => {
    const positions = [
      wander(rules, 3, 8).at(-1).position,
      longestColumn(rules, 0),
      longestColumn(rules, rules.columns - 1),
    ];
    for (const position of positions) {
      for (const move of legalMoves(position)) {
        expect(offPicture(compose({ position, played: move, better: move }, DEFAULT_LOOK))).toEqual([]);
      }
    }
  });
});

describe('the chart of a review', () => {
  const steps = (moves, first, costs) =>
    Array.from({ length: moves + 1 }, (_, move) =>
      Object.entries(costs).reduce((total, [at, cost]) => total + (move >= Number(at) ? cost : 0), first),
    );
  const single = (...moves) => moves.map((at) => ({ at }));
  const won = { projected: steps(53, 41, { 14: 8, 33: 4 }), mistakes: single(14, 33) };
  const lost = { projected: [...steps(30, 41, { 9: 3 }), ...Array(10).fill(null)], mistakes: single(9), lostAt: 31 };
  const crowded = Array.from({ length: 20 }, (_, index) => 4970 + index);
  const drifted = {
    projected: steps(50, 41, { 14: 1, 16: 1, 19: 2, 22: 1, 33: 4 }),
    mistakes: [{ at: 14, through: 22 }, { at: 33 }],
  };
  const CHARTS = {
    drifted,
    'five late stretches': {
      projected: steps(5000, 40, { 4970: 5000 }),
      mistakes: [4950, 4960, 4970, 4980, 4990].map((at) => ({ at, through: at + 8 })),
    },
    won,
    lost,
    'no moves': { projected: [40], mistakes: [] },
    'never winnable': { projected: [null, null], mistakes: [], lostAt: 0 },
    undecided: { projected: [40, 41, null], mistakes: [] },
    'the longest': {
      projected: [...steps(4999, 40, { 4970: 5000 }), null],
      mistakes: single(...crowded),
      lostAt: 5000,
    },
    'early slips': { projected: steps(900, 40, { 1: 3, 2: 3, 3: 3 }), mistakes: single(1, 2, 3) },
  };

  test.each(Object.entries(CHARTS))('%s fits, clear of the ALT badge', async (_, chart) => {
    expect(offPicture(composeReviewChart(chart, 'dark'))).toEqual([]);
    expect(underAltBadge(await decodePng(drawReviewChart(chart, 'dark')))).toHaveLength(1);
  });

  test('it numbers the moments, then the first total and the last', () => {
    expect(textOf(composeReviewChart(won, 'dark'))).toMatch(/14334153$/);
    expect(textOf(composeReviewChart(lost, 'dark'))).toMatch(/93141$/);
  });

  test.each(THEMES)('the gold is as deep as the moves wasted so far (%s)', async (theme) => {
    const pixels = await decodePng(drawReviewChart(won, theme));
    const depth = (x) =>
      Array.from({ length: pixels.height }, (_, y) => colourAt(pixels, x, y)).filter((colour) => colour === GOLD)
        .length;
    expect(depth(200)).toBe(0);
    expect(depth(450) / depth(700)).toBeCloseTo(8 / 12, 1);
  });

  test('a stretch is labelled with its first and last moves, and shaded between them', async () => {
    expect(textOf(composeReviewChart(drifted, 'dark'))).toMatch(/14–22334150$/);
    const pixels = await decodePng(drawReviewChart(drifted, 'dark'));
    const above = (move) => colourAt(pixels, Math.round(116 + (708 * (move - 0.5)) / 50), 120);
    const shaded = Array.from({ length: 30 }, (_, index) => index + 1).filter((move) => above(move) !== above(1));
    expect(shaded).toEqual([14, 15, 16, 17, 18, 19, 20, 21, 22]);
  });

  test('only the moves after the losing one are striped', async () => {
    const pixels = await decodePng(drawReviewChart(lost, 'dark'));
    const shades = (left) => new Set(Array.from({ length: 60 }, (_, x) => colourAt(pixels, left + x, 440))).size;
    expect(shades(570)).toBe(1);
    expect(shades(690)).toBeGreaterThan(1);
  });

  test('the sprites give what a plain canvas does', async () => {
    const { data, width, height } = await decodePng(drawReviewChart(lost, 'light'));
    const expected = drawOnCanvas(composeReviewChart(lost, 'light')).getContext('2d').getImageData(0, 0, width, height);
    expect(shareUnlike(data, expected.data, 64)).toBeLessThan(0.001);
  });
});
