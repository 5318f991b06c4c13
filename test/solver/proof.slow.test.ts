import { expect, test } from 'vitest';
import { wins } from '../../src/engine/play.ts';
import type { Position } from '../../src/engine/position.ts';
import { solve } from '../../src/solver/solve.ts';
import { bruteForce, EVERY_SETTING, randomDeal, randomEndgame, randomGame, seededDice } from './games.ts';

/** Checks each win with the engine and each loss by brute force, and returns how many losses that confirmed. */
function confirmedLosses(positions: readonly Position[], autoPlay: boolean): number {
  let confirmed = 0;
  for (const position of positions) {
    const verdict = solve(position, { autoPlay, budget: 3_000 });
    if (verdict.kind === 'winnable') expect(wins(position, verdict.line, autoPlay)).toBe(true);
    if (verdict.kind !== 'lost') continue;
    const truth = bruteForce(position, autoPlay, 300);
    expect(truth).not.toBe('winnable');
    if (truth === 'lost') confirmed++;
  }
  return confirmed;
}

test.each(EVERY_SETTING)('brute force agrees after poor play: $name', ({ rules, autoPlay }) => {
  const roll = seededDice(2);
  const positions = Array.from({ length: 20 }, () => randomGame(randomDeal(rules, roll), 25, autoPlay, roll).at(-1));
  expect(confirmedLosses(positions as Position[], autoPlay)).toBeGreaterThan(2);
});

// On a full-size table nearly every endgame is won, so these have fewer places.
test.each(EVERY_SETTING)('brute force agrees on cramped endgames: $name', ({ rules, autoPlay }) => {
  const roll = seededDice(3);
  const cramped = { ...rules, columns: rules.columns - 4, cells: Math.ceil(rules.cells / 2) };
  const positions = Array.from({ length: 40 }, () => randomEndgame(cramped, roll));
  expect(confirmedLosses(positions, autoPlay)).toBeGreaterThan(2);
});
