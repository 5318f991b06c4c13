import { expect, test } from 'vitest';
import { deal } from '../../src/engine/deal.ts';
import { rulesFor } from '../../src/engine/rules.ts';
import { solve } from '../../src/solver/solve.ts';
import { NEEDS_TAKE_BACK, NO_MOVES, position, SHUFFLE_ONLY } from '../support/positions.ts';

test.each([true, false])('a position that needs a take-back is winnable (auto-play %s)', (autoPlay) => {
  expect(solve(NEEDS_TAKE_BACK, { autoPlay })).toMatchObject({
    kind: 'winnable',
    line: expect.arrayContaining([expect.objectContaining({ from: expect.objectContaining({ kind: 'home' }) })]),
  });
});

test('a safe move that would set off losing auto-play is not taken for granted', () => {
  const columns = ['QC QS QD 8C KH JD', '9C 7C KS QH', 'JC 9S 8S', 'TH TC KC JH JS TS'];
  const table = position({ home: [6, 10, 9, 7], cells: 'KD', columns });
  const narrow = { ...table, rules: { ...table.rules, columns: 4 }, columns: table.columns.slice(0, 4) };
  expect(solve(narrow, { autoPlay: true }).kind).toBe('winnable');
});

test.each([
  { name: 'a position with no moves', position: NO_MOVES },
  { name: 'a position where one card shuttles', position: SHUFFLE_ONLY },
  { name: 'deal 11982', position: deal(11982, rulesFor('freecell')) },
  { name: 'deal 781948', position: deal(781948, rulesFor('freecell')) },
  { name: 'deal 6 with two cells', position: deal(6, rulesFor('freecell', 2)) },
])('$name is lost', ({ position }) => {
  expect(solve(position, { autoPlay: true })).toEqual({ kind: 'lost' });
  expect(solve(position, { autoPlay: false })).toEqual({ kind: 'lost' });
});

test('a search that runs out of budget proves nothing', () => {
  expect(solve(deal(11982, rulesFor('freecell')), { autoPlay: true, budget: 5_000 })).toEqual({ kind: 'unknown' });
});
