import { FEATURES, PROGRESS_FEATURES, type Weights } from '../src/solver/estimate.ts';

export interface Problem<Case> {
  readonly cases: readonly Case[];
  /** How many cases each generation is judged on. */
  readonly sample: number;
  readonly generations: number;
  /** The total cost of some weights on some cases. Lower is better. */
  readonly cost: (weights: Weights, cases: readonly Case[]) => number;
}

const PAIRS = 16;
const SURVIVORS = 10;

/** Progress features run to larger counts than the others, so their weights take smaller steps. */
const STEP_SIZES = FEATURES.map((name) => (PROGRESS_FEATURES.some((progress) => progress === name) ? 8 : 26));

/**
 * An evolution strategy: try mirrored random changes on one sample of cases, and move to the mean of the best. A new
 * sample each generation keeps the weights from fitting particular deals.
 */
export function evolve<Case>(start: Weights, problem: Problem<Case>, random: () => number): Weights {
  const { cases, sample, generations, cost } = problem;
  const gaussian = () => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  let mean = start;
  for (let generation = 0; generation < generations; generation++) {
    const batch = Array.from({ length: sample }, () => cases[Math.floor(random() * cases.length)] as Case);
    const cooling = 1 - (0.6 * generation) / generations;
    const best = Array.from({ length: PAIRS }, () => STEP_SIZES.map((size) => gaussian() * size * cooling))
      .flatMap((change) => [change, change.map((by) => -by)])
      .map((change) => ({ change, cost: cost(shifted(mean, change).map(Math.round), batch) }))
      .sort((a, b) => a.cost - b.cost)
      .slice(0, SURVIVORS);
    mean = best.reduce((sum, { change }) => shifted(sum, change, 1 / SURVIVORS), mean);
  }
  return mean.map(Math.round);
}

const shifted = (weights: Weights, change: readonly number[], scale = 1): Weights =>
  weights.map((weight, index) => weight + scale * (change[index] ?? 0));
