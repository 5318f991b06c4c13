import { expect, test } from 'vitest';
import { composeCalendar, DAY_MARKS, drawCalendar } from '../../src/render/calendar.ts';
import { MAX_HEIGHT } from '../../src/render/picture.ts';
import { decodePng, leastShapeDifference, offPicture, textOf, underAltBadge } from './pixels.ts';

const STATES = Object.keys(DAY_MARKS);
const weekdays = ['Mo', 'Tu', 'We', 'Th', 'Fr', 'Sa', 'Su'];
const legend = { won: 'won', late: 'won late', tried: 'tried', missed: 'missed', open: 'today' };

test('it shows the weekdays, the number of each day and the legend', () => {
  const picture = composeCalendar({ firstColumn: 0, days: ['won', 'open', undefined], weekdays, legend }, 'dark');
  expect(textOf(picture)).toBe('MoTuWeThFrSaSu123wonwonlatetriedmissedtoday');
});

test('the first day stands in its column, and the week wraps', () => {
  const { stamps } = composeCalendar({ firstColumn: 6, days: [undefined, undefined], weekdays, legend }, 'dark');
  const middles = stamps.map(({ x, drawing }) => x + drawing.width / 2);
  expect(Math.abs(middles[7] - middles[6])).toBeLessThan(2);
  expect(Math.abs(middles[8] - middles[0])).toBeLessThan(2);
  expect(stamps[8].y).toBeGreaterThan(stamps[7].y);
});

test('the states differ in shape, whatever their colours', async () => {
  const pictures = [...STATES, undefined].map((state) =>
    drawCalendar({ firstColumn: 0, days: [state], weekdays, legend }, 'dark'),
  );
  expect(await leastShapeDifference(pictures, { x: 50, y: 116, width: 48, height: 44 })).toBeGreaterThan(60);
});

test('six weeks and a long legend fit, clear of the ALT badge', async () => {
  const month = {
    firstColumn: 6,
    days: Array.from({ length: 31 }, (_, day) => STATES[day % STATES.length]),
    weekdays,
    legend: Object.fromEntries(STATES.map((state) => [state, 'nachträglich gewonnen'])),
  };
  const picture = composeCalendar(month, 'light');
  expect(picture.height).toBeLessThanOrEqual(MAX_HEIGHT);
  expect(offPicture(picture)).toEqual([]);
  expect(underAltBadge(await decodePng(drawCalendar(month, 'light')))).toHaveLength(1);
});

test('no mark can turn into an emoji', () => {
  expect(Object.values(DAY_MARKS).join('')).not.toMatch(/\p{Emoji}/u);
});
