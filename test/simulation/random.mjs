import { hash } from 'node:crypto';

/** Numbers from 0 up to 1, the same for the same seed. */
export function seededRandom(seed) {
  let drawn = 0;
  const random = () => Number.parseInt(hash('sha1', `${seed} ${drawn++}`).slice(0, 8), 16) / 2 ** 32;
  random.below = (limit) => Math.floor(random() * limit);
  random.pick = (choices) => choices[random.below(choices.length)];
  /** From pairs of a weight and a choice. */
  random.weighted = (pairs) => random.pick(pairs.flatMap(([weight, choice]) => Array(weight).fill(choice)));
  return random;
}
