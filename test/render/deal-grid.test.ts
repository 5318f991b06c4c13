import { expect, test } from 'vitest';
import { MAX_DEAL } from '../../src/engine/deal.ts';
import { composeDealGrid, DEAL_MARKS, drawDealGrid } from '../../src/render/deal-grid.ts';
import { decodePng, leastShapeDifference, offPicture, textOf, underAltBadge } from './pixels.ts';

const STATES = Object.keys(DEAL_MARKS);
const mixed = (count) => Array.from({ length: count }, (_, index) => STATES[index % STATES.length]);

test.each([
  { first: 9, text: '9 10 11 9–11' },
  { first: 999, text: '999 000 001 999–1001' },
  { first: MAX_DEAL - 2, text: '589 590 591 8589934589–8589934591' },
])('cells show three digits at most, and the footer the whole range, from $first', ({ first, text }) => {
  expect(textOf(composeDealGrid(first, mixed(3), 'dark'))).toBe(text.replaceAll(' ', ''));
});

test('the states differ in shape, whatever their colours', async () => {
  const pictures = STATES.map((state) => drawDealGrid(1, [state], 'dark'));
  expect(await leastShapeDifference(pictures, { x: 36, y: 50, width: 34, height: 30 })).toBeGreaterThan(40);
});

test('no mark of the legend can turn into an emoji', () => {
  expect(Object.values(DEAL_MARKS).join('')).not.toMatch(/\p{Emoji}/u);
});

test.each([
  { first: 601, count: 100 },
  { first: MAX_DEAL - 90, count: 91 },
])('$count deals from $first fit, clear of the ALT badge and under 50 KB', async ({ first, count }) => {
  const png = drawDealGrid(first, mixed(count), 'light');
  expect(offPicture(composeDealGrid(first, mixed(count), 'light'))).toEqual([]);
  expect(underAltBadge(await decodePng(png))).toHaveLength(1);
  expect(png.length).toBeLessThan(50_000);
});
