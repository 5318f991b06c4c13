import { expect, test } from 'vitest';
import { solutionOf } from '../../src/engine/puzzle.ts';
import { rulesFor } from '../../src/engine/rules.ts';
import { makePuzzle } from '../../src/solver/make-puzzle.ts';
import { ShortestWins } from '../../src/solver/shortest.ts';
import { position } from '../support/positions.ts';
import { linesOf, shortestByBruteForce } from './brute-force.ts';

const search = new ShortestWins(rulesFor('freecell'));

test.each([
  { name: 'a won table', bound: 0, moves: 0, home: [13, 13, 13, 13], columns: [] },
  { name: 'a table that auto-play clears', bound: 1, moves: 1, home: [11, 13, 13, 13], columns: ['KC QC'] },
  { name: 'a king on its own queen', bound: 1, moves: 1, home: [11, 13, 13, 13], columns: ['QC KC'] },
  { name: 'two kings on their queens', bound: 2, moves: 2, home: [11, 11, 13, 13], columns: ['QC KC', 'QD KD'] },
  { name: 'a run on a lower card', bound: 1, moves: 1, home: [11, 10, 13, 13], columns: ['JD KC QD', 'KD QC'] },
  // Auto-play does not wait for the other suit of a card's colour, so neither king has to be moved.
  { name: 'kings on their colour', bound: 1, moves: 1, home: [12, 12, 11, 12], columns: ['QH KD', 'KC KH KS'] },
])('$name: at least $bound, and exactly $moves', ({ bound, moves, ...table }) => {
  expect(search.start(position(table), 1_000)).toBe(bound);
  expect(search.length(6)).toBe(moves);
});

test('the shortest win may begin by taking a card back from home', () => {
  const columns = ['QC 8S KC 9H TC 9S', 'KD QD JC JD JH JS', 'QH TH TS', 'KH KS 7S'];
  const table = position({ home: [9, 10, 8, 5], cells: '6S QS', columns });
  const start = { ...table, rules: { ...table.rules, columns: 4 }, columns: table.columns.slice(0, 4) };
  const narrow = new ShortestWins(start.rules);
  narrow.start(start, 100_000);
  const wins = narrow.graph(narrow.length(6));
  expect(shortestByBruteForce(start, 6)).toEqual({ moves: 5, lines: linesOf(wins) });
  expect(solutionOf({ start, wins })[0].from.kind).toBe('home');
});

test('a limit that is too low is a proof, and a budget that is too small is not', () => {
  const { start } = makePuzzle(5, 'budget');
  search.start(start, 100_000);
  expect([search.length(4), search.gaveUp, search.length(5)]).toEqual([undefined, false, 5]);
  search.start(start, 3);
  expect([search.length(5), search.gaveUp, search.graph(5)]).toEqual([undefined, true, undefined]);
});
