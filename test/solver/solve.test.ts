import { describe, expect, test } from 'vitest';
import { deal } from '../../src/engine/deal.ts';
import type { Move } from '../../src/engine/moves.ts';
import { play, wins } from '../../src/engine/play.ts';
import { positionKey } from '../../src/engine/position.ts';
import { rulesFor } from '../../src/engine/rules.ts';
import { FEATURES } from '../../src/solver/estimate.ts';
import { replay } from '../../src/solver/line.ts';
import { solve, solveShort, type Verdict } from '../../src/solver/solve.ts';
import { HOME, stepOf } from '../../src/solver/step.ts';
import { WEIGHTS } from '../../src/solver/weights.ts';
import { card, position } from '../support/positions.ts';

const freecell = (number: number) => deal(number, rulesFor('freecell'));

function lineOf(verdict: Verdict): Move[] {
  if (verdict.kind !== 'winnable') throw new Error(`Expected a win, not ${verdict.kind}`);
  return verdict.line;
}

function stopAfter(polls: number): () => boolean {
  let left = polls;
  return () => left-- <= 0;
}

describe.each([
  { name: 'solve', search: solve },
  { name: 'solveShort', search: solveShort },
])('$name', ({ search }) => {
  test.each([true, false])('wins a deal (auto-play %s)', (autoPlay) => {
    expect(wins(freecell(617), lineOf(search(freecell(617), { autoPlay })), autoPlay)).toBe(true);
  });

  test('a won table needs no moves', () => {
    expect(lineOf(search(position({ home: [13, 13, 13, 13], columns: [] }), { autoPlay: true }))).toEqual([]);
  });

  test('auto-play waits for a first move, and without it every move home is spelt out', () => {
    const kingsLeft = position({ home: [12, 12, 12, 12], cells: '- KC - -', columns: ['', 'KD KH', 'KS'] });
    expect(lineOf(search(kingsLeft, { autoPlay: true }))).toHaveLength(1);
    expect(lineOf(search(kingsLeft, { autoPlay: false }))).toHaveLength(4);
  });

  test('is undecided when stopped, and as good as new afterwards', () => {
    expect(search(freecell(1), { autoPlay: true, shouldStop: () => true })).toEqual({ kind: 'unknown' });
    expect(search(freecell(11982), { autoPlay: true, shouldStop: stopAfter(20) })).toEqual({ kind: 'unknown' });
    expect(search(freecell(11982), { autoPlay: true })).toEqual({ kind: 'lost' });
  });
});

test('a short search that is stopped in the beam gives the best line so far', () => {
  const stoppedAfter = (polls: number) =>
    lineOf(solveShort(freecell(1), { autoPlay: true, shouldStop: stopAfter(polls) }));
  expect(wins(freecell(1), stoppedAfter(1), true)).toBe(true);
  expect(stoppedAfter(8).length).toBeLessThan(stoppedAfter(1).length);
  expect(wins(freecell(1), stoppedAfter(8), true)).toBe(true);
});

test('a short line never comes back to a position, even where the beam finds nothing', () => {
  const repeats = (number: number, verdict: Verdict) => {
    const positions = [freecell(number)];
    for (const move of lineOf(verdict)) positions.push(play(positions.at(-1), move, true).after);
    return positions.length - new Set(positions.map(positionKey)).size;
  };
  const numbers = Array.from({ length: 100 }, (_, index) => index + 1);
  const looping = numbers.filter((number) => repeats(number, solve(freecell(number), { autoPlay: true })) > 0);
  expect(looping.length).toBeGreaterThan(0);
  for (const number of looping) expect(repeats(number, solveShort(freecell(number), { autoPlay: true }, 0))).toBe(0);
});

test('the engine lets through no line that is illegal or unfinished', () => {
  expect(() => replay(freecell(1), [stepOf(card('6S'), HOME)], true)).toThrow('notDueHome');
  expect(() => replay(freecell(1), [], true)).toThrow('does not win');
});

test('every row of weights covers every feature', () => {
  const rows = Object.values(WEIGHTS).flatMap(({ greedyRows, proof, beam }) => [...greedyRows, proof, beam]);
  for (const row of rows) expect(row).toHaveLength(Object.keys(FEATURES).length);
});
