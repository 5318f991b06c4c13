import { expect, test } from 'vitest';
import { cell, column, homeOf, type Place } from '../../src/engine/position.ts';
import { TABLE_COLOURS } from '../../src/render/colours.ts';
import { geometryOf, spotOf } from '../../src/render/geometry.ts';
import { DEFAULT_LOOK } from '../../src/render/look.ts';
import { dueMark, hintMarks, movedMarks, originMark, targetMark } from '../../src/render/marks.ts';
import type { Stamp } from '../../src/render/picture.ts';
import { compose } from '../../src/render/table.ts';
import { card, cards, SUPERMOVE as position } from '../support/positions.ts';

const geometry = geometryOf(position.rules, 'landscape');
const colours = TABLE_COLOURS.dark;

/** Expects an outline to hug a place's cards from depth `first` to depth `last`. */
function expectAround({ x, y, drawing }: Stamp, place: Place, first = 0, last = first) {
  const length = place.kind === 'column' ? position.columns[place.index].length : 1;
  const [top, end] = [first, last].map((depth) => spotOf(geometry, place, depth, length));
  const bottom = end.y + (end.isCovered ? end.step : end.height);
  for (const reach of [top.x - x, top.y - y, x + drawing.width - top.x - top.width, y + drawing.height - bottom]) {
    expect(reach).toBeGreaterThan(0);
    expect(reach).toBeLessThan(8);
  }
}

const moved = (names: string) =>
  movedMarks({ position, lastMove: { from: cell(3), cards: cards(names) } }, geometry, colours);

test('a run that moved gets one outline', () => {
  const marks = moved('JH TS 9H');
  expect(marks).toHaveLength(1);
  expectAround(marks[0], column(0), 2, 4);
});

test('a card that moved is found in a cell, and buried at home', () => {
  expectAround(moved('KS')[0], cell(1));
  expectAround(moved('2H')[0], homeOf(card('2H')));
});

test('a run whose end went home is marked in both places', () => {
  const [inColumn, atHome] = moved('KD 6S');
  expectAround(inColumn, column(1), 1);
  expectAround(atHome, homeOf(card('6S')));
});

test('the spot that the cards left is marked', () => {
  const [mark] = originMark({ position, lastMove: { from: column(1), cards: cards('KS') } }, geometry, colours);
  expectAround(mark, column(1), 2);
});

test.each([
  { to: column(1), depth: 1 },
  { to: column(2), depth: 0 },
])('a hint outlines its run and its destination, column $to.index', ({ to, depth }) => {
  const [destination, run] = hintMarks({ position, hint: { from: column(0), to, count: 4 } }, geometry, colours);
  expectAround(run, column(0), 1, 4);
  expectAround(destination, to, depth);
});

test('only the cards due home have a gold corner', () => {
  const sevens = [0, 1, 3, 4].map((index) => dueMark(spotOf(geometry, column(index), 0, 3)));
  const { stamps } = compose({ position }, DEFAULT_LOOK);
  expect(stamps.filter(({ drawing }) => drawing === sevens[0].drawing)).toEqual(sevens);
});

test("a lesson's target is outlined, whether it is a card or an empty place", () => {
  expectAround(targetMark({ position, target: column(1) }, geometry, colours)[0], column(1), 1);
  expectAround(targetMark({ position, target: cell(3) }, geometry, colours)[0], cell(3));
});
