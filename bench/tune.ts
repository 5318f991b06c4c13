/**
 * Tunes the solver's weights, starting from the present ones, and rewrites src/solver/weights.ts. It counts positions
 * and moves, never time, so a run gives the same weights on any machine.
 *
 *     node dist/bench/tune.js <family> [hunt1 hunt2 … proof beam]
 *     npx biome format --write src/solver/weights.ts
 */
import { writeFileSync } from 'node:fs';
import { deal } from '../src/engine/deal.ts';
import type { Position } from '../src/engine/position.ts';
import { ALL_RULES, type Rules } from '../src/engine/rules.ts';
import { type Estimator, estimatorFor, type Weights } from '../src/solver/estimate.ts';
import { forwardSteps, legalSteps } from '../src/solver/legal-steps.ts';
import { replay } from '../src/solver/line.ts';
import { plans } from '../src/solver/plans.ts';
import { beam, bestFirst } from '../src/solver/search.ts';
import { solve } from '../src/solver/solve.ts';
import type { StepLister } from '../src/solver/step.ts';
import { type Family, familyOf, HUNT_BUDGETS } from '../src/solver/strategy.ts';
import { WEIGHTS } from '../src/solver/weights.ts';
import { seededRandom } from './solver-random.ts';
import { evolve } from './tune-evolve.ts';

type Cost = (position: Position, estimator: Estimator) => number;

const DEALS_PER_ROW = 1_500;
const PROOF_BUDGET = 4_000;
const BEAM_WIDTH = 30;
const BEAM_DEPTH = 90;
/** The first hunts are for speed on the usual game; the later ones also serve those with fewer cells. */
const HUNTS_FOR_USUAL_CELLS = 4;

const random = seededRandom(1);
/** The benchmarks use deals below this. */
let lastDeal = 1_000_000;

/** Fresh deals that can be won, under each of the rules in turn. */
function winnableDeals(rules: readonly Rules[], isWanted: (position: Position) => boolean = () => true): Position[] {
  const deals: Position[] = [];
  while (deals.length < DEALS_PER_ROW) {
    for (const position of rules.map((game) => deal(++lastDeal, game)).filter(isWanted)) {
      if (solve(position, { autoPlay: true, budget: 30_000 }).kind === 'winnable') deals.push(position);
    }
  }
  return deals;
}

function wins(position: Position, estimator: Estimator, lister: StepLister, budget: number): boolean {
  return bestFirst(position, { homing: { autoPlay: true, safeMoves: true }, lister, estimator, budget }).kind === 'won';
}

/**
 * The work that a search does, counting an expansion as three steps, which is about what it takes. A failure is charged
 * for the searches that must follow it. The root keeps a few hard deals from drowning out the rest.
 */
function effort(lister: StepLister, budget: number): Cost {
  let work = 0;
  const counting: StepLister = (list) => {
    const count = lister(list);
    work += 3 + count;
    return count;
  };
  return (position, estimator) => {
    work = 0;
    const penalty = wins(position, estimator, counting, budget) ? 0 : 3 * budget;
    return Math.sqrt(work + penalty);
  };
}

const lineLength: Cost = (position, estimator) => {
  const attempt = { homing: { autoPlay: true, safeMoves: false }, lister: forwardSteps, estimator, budget: 60_000 };
  const outcome = beam(position, attempt, BEAM_WIDTH, BEAM_DEPTH);
  return outcome.kind === 'won' ? replay(position, outcome.steps, true).length : BEAM_DEPTH;
};

function tuneRow(name: string, start: Weights, cases: Position[], cost: Cost, sample: number): number[] {
  const total = (weights: Weights, positions: readonly Position[]) => {
    const estimator = estimatorFor(weights);
    return positions.reduce((sum, position) => sum + cost(position, estimator), 0);
  };
  const [heldOut, training] = [cases.slice(0, 300), cases.slice(300)];
  const tuned = evolve(start, { cases: training, sample, generations: 60, cost: total }, random);
  const [before, after] = [total(start, heldOut) / heldOut.length, total(tuned, heldOut) / heldOut.length];
  console.log(`${name}: mean cost on held-out deals ${before.toFixed(2)} → ${after.toFixed(2)}`);
  return [...(after < before ? tuned : start)];
}

function tune(family: Family, parts: readonly string[]): void {
  const rows = WEIGHTS[family];
  const games = ALL_RULES.filter((rules) => familyOf(rules) === family);
  const usualGames = games.filter(({ cells, cellChoices }) => cells === cellChoices[0]);
  /** Each search is tuned on the deals that reach it. */
  const escapes = (hunts: number) => {
    const estimators = rows.hunts.slice(0, hunts).map(estimatorFor);
    return (position: Position) =>
      !estimators.some((estimator, index) => wins(position, estimator, plans, HUNT_BUDGETS[index] ?? 0));
  };

  for (const [index, start] of rows.hunts.entries()) {
    const name = `hunt${index + 1}`;
    if (!parts.includes(name)) continue;
    const budget = HUNT_BUDGETS[index] ?? 0;
    const cases = winnableDeals(index < HUNTS_FOR_USUAL_CELLS ? usualGames : games, escapes(index));
    rows.hunts[index] = tuneRow(name, start, cases, effort(plans, budget), Math.ceil(40_000 / budget));
  }
  if (parts.includes('proof')) {
    rows.proof = tuneRow('proof', rows.proof, winnableDeals(games, escapes(2)), effort(legalSteps, PROOF_BUDGET), 12);
  }
  if (parts.includes('beam')) rows.beam = tuneRow('beam', rows.beam, winnableDeals(usualGames), lineLength, 10);
}

const [family = '', ...parts] = process.argv.slice(2);
const PARTS = [...HUNT_BUDGETS.map((_, index) => `hunt${index + 1}`), 'proof', 'beam'];
const isFamily = (name: string): name is Family => Object.hasOwn(WEIGHTS, name);

if (isFamily(family) && parts.every((part) => PARTS.includes(part))) {
  tune(family, parts.length > 0 ? parts : PARTS);
  const heading = '// Written by bench/tune.ts. Each row holds a weight for each of `FEATURES`, in order.';
  writeFileSync('src/solver/weights.ts', `${heading}\nexport const WEIGHTS = ${JSON.stringify(WEIGHTS)};\n`);
} else {
  console.error(`Usage: tune <${Object.keys(WEIGHTS).join(' | ')}> [${PARTS.join(' ')}]`);
  process.exitCode = 1;
}
