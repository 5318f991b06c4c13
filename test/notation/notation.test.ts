import { expect, test } from 'vitest';
import { formatMove, parseMove } from '../../src/notation/standard.ts';
import { position, SUPERMOVE } from '../support/positions.ts';

test('a bare move to an empty column carries what the cells alone allow', () => {
  expect(parseMove(SUPERMOVE, '13').count).toBe(2);
});

test('a count is written only where there is a choice', () => {
  const written = ['13', '13v1', '23', '12'].map((word) => formatMove(SUPERMOVE, parseMove(SUPERMOVE, word)));
  expect(written).toEqual(['13v2', '13v1', '23', '12']);
});

test('ten cards is va or v10, the tenth column is 0, and the eighth cell is i', () => {
  const table = position({ columns: [] });
  expect([parseMove(table, '12va').count, parseMove(table, '12v10').count]).toEqual([10, 10]);
  expect(parseMove(table, '0i')).toMatchObject({ from: { kind: 'column', index: 9 }, to: { kind: 'cell', index: 7 } });
});
