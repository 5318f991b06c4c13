// CONTEST_SEEDS=500 makes a longer run.
import { expect, test } from 'vitest';
import { playSeed } from './contest-checks.ts';

const SEEDS = Array.from({ length: Number(process.env.CONTEST_SEEDS ?? 10) }, (_, index) => index + 1);
const reached = new Set();

test.each(SEEDS)('random play from seed %i agrees with the model', async (seed) => {
  for (const state of await playSeed(seed, 200)) reached.add(state);
});

test('those seeds reach every kind of contest, and the less common states', () => {
  const kinds = ['daily', 'challenge', 'duel', 'tournament'].map((kind) => `${kind} with rivals`);
  const others = ['duel announced', 'tournament announced', 'streak', 'server streak', 'run', 'late win', 'reminder'];
  expect([...reached]).toEqual(expect.arrayContaining([...kinds, ...others]));
});
