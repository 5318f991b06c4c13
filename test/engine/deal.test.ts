import { expect, test } from 'vitest';
import { deal } from '../../src/engine/deal.ts';
import { rulesFor } from '../../src/engine/rules.ts';
import { card, cards } from '../support/positions.ts';

test.each([
  { number: 24, first: '4C 2C 9C 8C QS 4S 2H', last: '7S 6C 7D 4D 8S 9D' },
  { number: 11982, first: 'AH 3D KD JC 6C JD KC', last: 'JS KS 3C 7C 7S 5H' },
  { number: 1234567, first: '2H 7S 4S 4D 8C KD QD', last: '2C 2D 4C 7H AH QS' },
  { number: 3000000000, first: '8D TS JS TD JH JD JC', last: '8C AH 2H 5H 2D 5S' },
  { number: 6000000000, first: '2D 2C QS 8D KD 8C 4C', last: '6D QC 8S TH 7D 8H' },
  { number: 100, variant: 'seahaven', first: 'AD 5C 9C 9H 2C', last: 'TS 8H 2S 3H KC' },
  { number: 314, variant: 'eightoff', first: '7C QD 8H AS AD 2S', last: '7D 6D 2D KH KS AC' },
])("deal $number is Microsoft's", ({ number, variant = 'freecell', first, last }) => {
  const { columns } = deal(number, rulesFor(variant));
  expect([columns[0], columns.at(-1)]).toEqual([cards(first), cards(last)]);
});

test.each([
  { number: 100, variant: 'seahaven', cells: '- 9S 5S -' },
  { number: 314, variant: 'eightoff', cells: 'TD - 8D - 5D - 6S -' },
])('$variant deals its last cards into cells', ({ number, variant, cells }) => {
  const expected = cells.split(' ').map((name) => (name === '-' ? undefined : card(name)));
  expect(deal(number, rulesFor(variant)).cells).toEqual(expected);
});
