import { expect, test } from 'vitest';
import { addWonDay, daysThrough, excuseDay, liveDays, withoutDay } from '../../src/ranking/streak.ts';

test.each([
  { days: [1, 2, 3], streak: { days: 3, lastDay: 3 } },
  { days: [1, 2, 2], streak: { days: 2, lastDay: 2 } },
  { days: [1, 2, 4], streak: { days: 1, lastDay: 4 } },
  { days: [1, 2, 4, 3], streak: { days: 4, lastDay: 4 } },
])('winning days $days is a streak of $streak.days', ({ days, streak }) => {
  expect(days.reduce(addWonDay, [])[0]).toEqual(streak);
});

test('a streak lives while the day after it can be won', () => {
  expect([10, 11, 12].map((openDay) => liveDays({ days: 3, lastDay: 10 }, openDay))).toEqual([3, 3, 0]);
});

test('an excused day neither breaks a streak nor adds to it, and mends none that was broken', () => {
  const streaks = [{ days: 3, lastDay: 10 }];
  expect(addWonDay(excuseDay(streaks, 11), 12)).toEqual([{ days: 4, lastDay: 12, excused: [11] }]);
  expect([excuseDay(streaks, 10), excuseDay(streaks, 12)]).toEqual([streaks, streaks]);
});

test.each([[[11, 12]], [[12, 11]]])('an excused day counts if it is won after all, in the order %j', (days) => {
  const streaks = days.reduce(addWonDay, excuseDay([{ days: 3, lastDay: 10 }], 11));
  expect([streaks, daysThrough(streaks, 11)]).toEqual([[{ days: 5, lastDay: 12 }], 4]);
});

test.each([
  { day: 10, left: [{ days: 2, lastDay: 9 }] },
  {
    day: 9,
    left: [
      { days: 1, lastDay: 10 },
      { days: 1, lastDay: 8 },
    ],
  },
  { day: 7, left: [{ days: 3, lastDay: 10 }] },
])('taking day $day back from days 8 to 10 leaves $left', ({ day, left }) => {
  expect(withoutDay([{ days: 3, lastDay: 10 }], day)).toEqual(left);
});
