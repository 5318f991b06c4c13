/** A seeded stream of numbers from 0 up to 1, so that every run measures and tunes on the same games. */
export function seededRandom(seed: number): () => number {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}
