import { expect, test } from 'vitest';
import { playSeed } from './contest-checks.ts';

test.each([1, 2, 3])('random play from seed %i agrees with the model', async (seed) => {
  await playSeed(seed, 35);
  expect.hasAssertions();
});
