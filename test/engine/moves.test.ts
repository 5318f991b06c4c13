import { expect, test } from 'vitest';
import { checkMove, legalMoves } from '../../src/engine/moves.ts';
import { longestRun, rulesFor } from '../../src/engine/rules.ts';
import { formatMove, parseMove } from '../../src/notation/standard.ts';
import { CELL_MOVES_ONLY, card, position, SUPERMOVE } from '../support/positions.ts';

const check = (table, word) => checkMove(table, parseMove(table, word));

test.each([
  { variant: 'freecell', free: 4, empty: 0, limit: 5 },
  { variant: 'freecell', free: 2, empty: 1, limit: 6 },
  { variant: 'bakers', free: 4, empty: 2, limit: 20 },
  { variant: 'eightoff', free: 6, empty: 2, limit: 7 },
  { variant: 'seahaven', free: 0, empty: 3, limit: 1 },
])('in $variant, $free free cells and $empty empty columns move $limit cards', ({ variant, free, empty, limit }) => {
  expect(longestRun(rulesFor(variant), free, empty)).toBe(limit);
});

test('the empty column that a run moves to does not lengthen it', () => {
  expect(parseMove(SUPERMOVE, '12').count).toBe(4);
  expect([check(SUPERMOVE, '12'), check(SUPERMOVE, '13v2')]).toEqual([undefined, undefined]);
  expect(check(SUPERMOVE, '13v3')).toMatchObject({ kind: 'runTooLong', length: 3, limit: 2, emptyColumns: 0 });
});

test.each([
  ['92', { kind: 'noSuchPlace' }],
  ['1e', { kind: 'noSuchPlace' }],
  ['31', { kind: 'nothingThere' }],
  ['d1', { kind: 'nothingThere' }],
  ['11', { kind: 'alreadyThere' }],
  ['23v2', { kind: 'notARun', length: 1 }],
  ['1dv2', { kind: 'oneCardOnly' }],
  ['hsd', { kind: 'takeBackToCell' }],
  ['1a', { kind: 'cellTaken', occupant: card('KC') }],
  ['1h', { kind: 'notDueHome', due: card('7H') }],
  ['24', { kind: 'wrongRank', card: card('KD'), onto: card('QC') }],
  ['52', { kind: 'wrongSuit', card: card('QD'), onto: card('KD') }],
])('%s is refused with its reason', (word, refusal) => {
  expect(check(SUPERMOVE, word)).toMatchObject(refusal);
});

test('a card comes back from home onto a card that it fits, or to an empty column', () => {
  const table = position({ home: [0, 0, 0, 6], columns: ['7H', '7C', ''] });
  expect(['hs1', 'hs2', 'hs3', 'hh3'].map((word) => check(table, word)?.kind)).toEqual([
    undefined,
    'wrongSuit',
    undefined,
    'nothingThere',
  ]);
});

test('Seahaven builds in suit, and keeps empty columns for kings', () => {
  const table = position({ variant: 'seahaven', columns: ['2C KS QS', 'JS', 'JH', ''] });
  expect(['21', '31', '14', '24'].map((word) => check(table, word)?.kind)).toEqual([
    undefined,
    'wrongSuit',
    undefined,
    'kingsOnly',
  ]);
});

test('legal moves name only the first free cell', () => {
  const words = legalMoves(CELL_MOVES_ONLY).map((move) => formatMove(CELL_MOVES_ONLY, move));
  expect(words).toEqual(['1d', '2d', '3d', '4d', '5d', '6d', '7d', '8d']);
});
