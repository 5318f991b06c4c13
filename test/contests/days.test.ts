import fc from 'fast-check';
import { expect, test } from 'vitest';
import { endOfDay, todayAt } from '../../src/contests/server.ts';
import { dayAt } from '../app/contest-model.ts';

const dayOf = (date) => Date.parse(date) / 86_400_000;

test.each([
  ['America/Chicago', 18, '2030-03-09', '2030-03-10T00:00Z'],
  ['America/Chicago', 18, '2030-03-10', '2030-03-10T23:00Z'],
  // An hour that is skipped, and one that is repeated.
  ['America/Chicago', 2, '2030-03-10', '2030-03-10T08:00Z'],
  ['America/Chicago', 1, '2030-11-03', '2030-11-03T06:00Z'],
  ['America/Santiago', 0, '2030-09-08', '2030-09-08T04:00Z'],
  ['Australia/Lord_Howe', 9, '2030-10-06', '2030-10-05T22:00Z'],
  ['Asia/Kathmandu', 7, '2030-01-01', '2030-01-01T01:15Z'],
  ['Pacific/Kiritimati', 0, '2030-01-01', '2029-12-31T10:00Z'],
  ['Pacific/Pago_Pago', 23, '2030-01-01', '2030-01-02T10:00Z'],
])('in %s at %i:00, %s begins at %s', (timeZone, hour, date, moment) => {
  const [server, day, begins] = [{ schedule: { timeZone, hour } }, dayOf(date), Date.parse(moment)];
  expect(endOfDay(server, day - 1)).toBe(begins);
  expect([todayAt(server, begins - 1), todayAt(server, begins)]).toEqual([day - 1, day]);
});

test('in any zone, a day turns when a wall clock there says so', () => {
  const zones = fc.constantFrom(...Intl.supportedValuesOf('timeZone'));
  const schedules = fc.record({ timeZone: zones, hour: fc.integer({ min: 0, max: 23 }) });
  // Most clocks change on one of these Sundays.
  const sundays = fc.constantFrom('2030-03-10', '2030-03-31', '2030-04-07', '2030-10-06', '2030-10-27', '2030-11-03');
  const turnsOnTime = fc.property(schedules, sundays, fc.integer({ min: -2, max: 0 }), (schedule, sunday, offset) => {
    const day = dayOf(sunday) + offset;
    const end = endOfDay({ schedule }, day);
    for (const dayThen of [(time) => dayAt(time, schedule), (time) => todayAt({ schedule }, time)]) {
      expect([dayThen(end - 1), dayThen(end)]).toEqual([day, day + 1]);
    }
  });
  fc.assert(turnsOnTime, { seed: 1, numRuns: 300 });
});
