import type { Rules } from '../engine/rules.ts';
import { type Estimator, estimatorFor } from './estimate.ts';
import { WEIGHTS } from './weights.ts';

/** Games that play alike share their weights. */
export type Family = keyof typeof WEIGHTS;

export const familyOf = ({ build, emptyColumn }: Rules): Family => (emptyColumn === 'kingsOnly' ? emptyColumn : build);

/**
 * The positions that each hunt may hold. A search that has not won quickly has usually made an early mistake, and
 * starting again with other weights is cheaper than letting it find its way back.
 */
export const HUNT_BUDGETS = [450, 500, 600, 1_000, 2_500, 8_000];

export interface Strategy {
  readonly hunts: readonly { readonly estimator: Estimator; readonly budget: number }[];
  readonly proof: Estimator;
  readonly beam: Estimator;
}

const strategies: Partial<Record<Family, Strategy>> = {};

export function strategyFor(rules: Rules): Strategy {
  const family = familyOf(rules);
  const { hunts, proof, beam } = WEIGHTS[family];
  strategies[family] ??= {
    hunts: hunts.map((weights, index) => ({ estimator: estimatorFor(weights), budget: HUNT_BUDGETS[index]! })),
    proof: estimatorFor(proof),
    beam: estimatorFor(beam),
  };
  return strategies[family];
}
