import { expect, test } from 'vitest';
import { deal } from '../../src/engine/deal.ts';
import { canAutoFinish, deadEnd, finishingMoves, play, wins } from '../../src/engine/play.ts';
import { rulesFor } from '../../src/engine/rules.ts';
import { parseMove } from '../../src/notation/standard.ts';
import { CELL_MOVES_ONLY, cards, NEEDS_TAKE_BACK, NO_MOVES, position, SHUFFLE_ONLY } from '../support/positions.ts';

const autoPlayed = (table, word, autoPlay = true) => play(table, parseMove(table, word), autoPlay).autoPlayed;

test.each([
  { why: 'aces and twos always go', home: [0, 0, 0, 0], column: '3H 2H AH', sent: 'AH 2H' },
  { why: 'a five waits for both fours of the other colour', home: [4, 0, 4, 3], column: '5H', sent: '' },
  { why: 'and goes once they are home', home: [4, 0, 4, 4], column: '5H', sent: '5H' },
  { why: 'in suit, all go', variant: 'bakers', home: [0, 0, 4, 0], column: '6H 5H', sent: '5H 6H' },
])('auto-play: $why', ({ variant, home, column, sent }) => {
  expect(autoPlayed(position({ variant, home, columns: [`${column} KS`] }), '1a')).toEqual(cards(sent));
});

test('auto-play does not run when it is off, or after a take-back', () => {
  const table = position({ home: [0, 0, 0, 2], columns: ['AH KS', '3D'] });
  expect([autoPlayed(table, '1a', false), autoPlayed(table, 'hs2')]).toEqual([[], []]);
});

test('auto-finish wins a table whose columns all descend, and is offered on no other', () => {
  const table = position({ home: [11, 11, 11, 11], cells: 'KH - - -', columns: ['KS QS QD', 'KD KC QC QH'] });
  expect([canAutoFinish(table), wins(table, finishingMoves(table, false), false)]).toEqual([true, true]);
  expect(canAutoFinish(position({ home: [13, 13, 13, 11], columns: ['QS KS'] }))).toBe(false);
});

test.each([
  { name: 'no move', table: NO_MOVES, end: 'noMoves' },
  { name: 'one card shuttling', table: SHUFFLE_ONLY, end: 'shuffleOnly' },
  { name: 'moves to a cell', table: CELL_MOVES_ONLY, end: undefined },
  { name: 'a take-back that helps', table: NEEDS_TAKE_BACK, end: undefined },
  { name: 'a fresh deal', table: deal(1, rulesFor('freecell')), end: undefined },
  { name: 'one king left', table: position({ home: [13, 13, 13, 12], columns: ['KS'] }), end: undefined },
])('with $name, the dead end is $end', ({ table, end }) => {
  expect([deadEnd(table, true), deadEnd(table, false)]).toEqual([end, end]);
});
