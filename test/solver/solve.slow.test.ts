import { describe, expect, test } from 'vitest';
import { deal } from '../../src/engine/deal.ts';
import type { Move } from '../../src/engine/moves.ts';
import { wins } from '../../src/engine/play.ts';
import { rulesFor } from '../../src/engine/rules.ts';
import { solve, solveShort, type Verdict } from '../../src/solver/solve.ts';
import { EVERY_SETTING } from './games.ts';

const freecell = (number: number) => deal(number, rulesFor('freecell'));

function lineOf(verdict: Verdict): Move[] {
  if (verdict.kind !== 'winnable') throw new Error(`Expected a win, not ${verdict.kind}`);
  return verdict.line;
}

test('the first thousand deals are all won', () => {
  const verdicts = Array.from({ length: 1_000 }, (_, index) => solve(freecell(index + 1), { autoPlay: true }).kind);
  expect(new Set(verdicts)).toEqual(new Set(['winnable']));
});

test('short lines are short', () => {
  const lengths = [1, 2, 3, 4, 5].map((number) => lineOf(solveShort(freecell(number), { autoPlay: true })).length);
  expect(lengths.reduce((sum, length) => sum + length) / lengths.length).toBeLessThan(36);
});

describe.each([
  { name: 'solve', search: solve },
  { name: 'solveShort', search: solveShort },
])('$name', ({ search }) => {
  test.each([1, 617, 1941, 10692, 57148])('wins deal %i with auto-play on and off', (number) => {
    for (const autoPlay of [true, false]) {
      expect(wins(freecell(number), lineOf(search(freecell(number), { autoPlay })), autoPlay)).toBe(true);
    }
  });

  test.each(EVERY_SETTING)('wins at $name', ({ rules, autoPlay }) => {
    for (let number = 1; ; number++) {
      const verdict = search(deal(number, rules), { autoPlay, budget: 20_000 });
      if (verdict.kind === 'winnable') return expect(wins(deal(number, rules), verdict.line, autoPlay)).toBe(true);
    }
  });
});
