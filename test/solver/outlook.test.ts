import { expect, test } from 'vitest';
import { deal } from '../../src/engine/deal.ts';
import { play, wins } from '../../src/engine/play.ts';
import type { Position } from '../../src/engine/position.ts';
import { rulesFor } from '../../src/engine/rules.ts';
import { isProvedLost, outlook, parLine } from '../../src/solver/outlook.ts';
import { NO_MOVES } from '../support/positions.ts';
import { randomGame, seededDice } from './games.ts';

const freecell = (number: number) => deal(number, rulesFor('freecell'));
const coach = { autoPlay: true, effort: 'quick', short: false } as const;
const hint = { ...coach, short: true };

test.each([true, false])('a winnable game gets a line from its last position (short: %s)', (short) => {
  const positions = randomGame(freecell(2), 2, true, seededDice(1));
  const answer = outlook(positions, { ...coach, short });
  expect(answer.kind === 'winnable' && wins(positions.at(-1) as Position, answer.line, true)).toBe(true);
});

test('the longest history is bisected, as a walk would run out of work', () => {
  const positions = Array.from({ length: 5_001 }, (_, index) => (index <= 3_456 ? freecell(1) : NO_MOVES));
  expect(outlook(positions, coach)).toEqual({ kind: 'lost', lastWinnable: 3_456, exact: true });
});

test('hints keep to par when the player has used other cells and columns', () => {
  const start = freecell(617);
  const par = parLine(start, true);
  const reached = par.slice(0, 6).reduce((position, move) => play(position, move, true).after, start);
  const mirrored = { ...reached, cells: reached.cells.toReversed(), columns: reached.columns.toReversed() };
  const { line } = outlook([start, mirrored], hint);
  expect(line).toHaveLength(par.length - 6);
  expect(wins(mirrored, line, true)).toBe(true);
});

test('a lost start has no par, and only a lost one is proved lost', () => {
  expect(parLine(freecell(11982), true)).toBeUndefined();
  expect([11982, 617].map((number) => isProvedLost(freecell(number)))).toEqual([true, false]);
});
