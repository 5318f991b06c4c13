import { expect, test } from 'vitest';
import { findZone, suggestZones, zoneTitle } from '../../src/game/time-zones.ts';

const NOON_IN_JULY = Date.UTC(2030, 6, 1, 12);
const suggested = (typed) => suggestZones(typed, NOON_IN_JULY).map(({ name }) => name);

test.each([
  ['utc', 'UTC'],
  ['GMT', 'UTC'],
  ['EST', 'America/New_York'],
  ['pdt', 'America/Los_Angeles'],
  ['CET', 'Europe/Berlin'],
  ['India', 'Asia/Kolkata'],
  ['UK', 'Europe/London'],
  ['Mumbai', 'Asia/Kolkata'],
  ['Beijing', 'Asia/Shanghai'],
  ['UTC+2', 'Etc/GMT-2'],
  ['gmt - 05:00', 'Etc/GMT+5'],
  ['+5:30', 'Asia/Kolkata'],
  [' chicago ', 'America/Chicago'],
  ['New York', 'America/New_York'],
  ['São Paulo', 'America/Sao_Paulo'],
  ['Kyiv', 'Europe/Kyiv'],
  ['US/Central', 'America/Chicago'],
  ['Etc/GMT-2', 'Etc/GMT-2'],
])('"%s" means %s, which is also the first suggestion', (typed, zone) => {
  expect(findZone(typed)).toEqual({ ok: true, value: zone });
  expect(suggested(typed)[0]).toBe(zone);
});

test.each([
  ['CST', ['America/Chicago', 'America/Mexico_City', 'Asia/Shanghai']],
  ['IST', ['Asia/Kolkata', 'Asia/Jerusalem']],
  ['Portugal', ['Atlantic/Azores', 'Europe/Lisbon']],
])('"%s" is ambiguous', (typed, zones) => {
  expect(findZone(typed)).toEqual({ ok: false, refusal: { kind: 'ambiguousZone', zones } });
  expect(suggested(typed).slice(0, zones.length)).toEqual(zones);
});

test.each(['', ' ', 'Mars/Olympus', 'UTC+15', 'UTC+2:07', '+', 'constructor', '/'])('"%s" is no zone', (typed) => {
  expect(findZone(typed)).toEqual({ ok: false, refusal: { kind: 'unknownZone' } });
});

test('every zone that the runtime lists is found by its name and by its city', () => {
  for (const name of Intl.supportedValuesOf('timeZone')) {
    expect(findZone(name).value).toBe(name);
    const city = name.split('/').at(-1);
    expect(findZone(city).value.split('/').at(-1)).toBe(city);
  }
});

test('a part of a name is enough for a suggestion', () => {
  expect(suggested('new y')).toEqual(['America/New_York']);
  expect(suggested('mumb')).toEqual(['Asia/Kolkata']);
  expect(suggested('')[0]).toBe('UTC');
  expect(suggested('nowhere')).toEqual([]);
});

test('an offset also suggests the places that keep it in winter', () => {
  expect(suggested('GMT').slice(0, 2)).toEqual(['UTC', 'Europe/London']);
  expect(suggested('UTC+2')).toContain('Europe/Athens');
});

test('a label gives the local time, and an offset with its usual sign', () => {
  expect(suggestZones('London', NOON_IN_JULY)[0].label).toMatch(/^13:00 · Europe\/London · London, /);
  expect(suggestZones('UTC+2', NOON_IN_JULY)[0].label).toBe('14:00 · UTC+2');
  expect(zoneTitle('Etc/GMT+5')).toBe('UTC-5');
});

test.each(['', 'a', 'canary', 'utc-3'])('the suggestions for "%s" fit Discord, and each is accepted', (typed) => {
  const suggestions = suggestZones(typed, NOON_IN_JULY);
  expect(suggestions.length).toBeGreaterThan(0);
  expect(suggestions.length).toBeLessThanOrEqual(25);
  for (const { name, label } of suggestions) {
    expect(label.length).toBeLessThanOrEqual(100);
    expect(findZone(name).value).toBe(name);
  }
});
