import { expect, test } from 'vitest';
import { composeChart, drawScoreChart } from '../../src/render/chart.ts';
import { GOLD, TABLE_COLOURS } from '../../src/render/colours.ts';
import { THEMES } from '../../src/render/look.ts';
import { WIDTH } from '../../src/render/picture.ts';
import { decodePng, type Pixels } from './pixels.ts';

/** Each bar that stands on the row just above the axis, left to right. */
function readBars({ data, width }: Pixels, colours: string[]): { colour: string; height: number }[] {
  const foot = 383;
  const colourAt = (x: number, y: number) =>
    `#${Buffer.from(data.subarray((y * width + x) * 4, (y * width + x) * 4 + 3)).toString('hex')}`;
  const bars = [];
  for (let x = 120; x < width; x++) {
    const colour = colourAt(x, foot);
    if (!colours.includes(colour) || colourAt(x - 1, foot) === colour) continue;
    let height = 0;
    while (colourAt(x + 10, foot - height) === colour) height++;
    bars.push({ colour, height });
  }
  return bars;
}

test.each(THEMES)('bars rise with the score from 500, oldest first, and the best is gold (%s)', async (theme) => {
  const { faint } = TABLE_COLOURS[theme];
  const bars = readBars(await decodePng(drawScoreChart([750, 1500, 1000], theme)), [faint, GOLD]);
  expect(bars.map(({ colour }) => colour)).toEqual([faint, GOLD, faint]);
  expect(bars.map(({ height }) => height / bars[1].height)).toEqual([0.25, 1, 0.5]);
});

test('the highest and the lowest scores fit, however many there are', () => {
  for (let count = 1; count <= 20; count++) {
    for (const score of [520, 1520]) {
      const { stamps } = composeChart(Array(count).fill(score), 'dark');
      expect(stamps.filter(({ x, y, drawing }) => x < 0 || y < 0 || x + drawing.width > WIDTH)).toEqual([]);
    }
  }
});
