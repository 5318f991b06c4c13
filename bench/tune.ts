/**
 * Tunes the solver's weights, starting from the present ones, and rewrites src/solver/weights.ts. It counts steps and
 * moves, never time, so a run gives the same weights on any machine.
 *
 *     node dist/bench/tune.js <family> [greedy1 greedy2 … proof beam] [--work <millions of steps a row>]
 *     npx biome format --write src/solver/weights.ts
 */
import { writeFileSync } from 'node:fs';
import { Argument, program } from 'commander';
import { deal } from '../src/engine/deal.ts';
import type { Position } from '../src/engine/position.ts';
import { ALL_RULES, type Rules } from '../src/engine/rules.ts';
import { Estimator, type Weights } from '../src/solver/estimate.ts';
import { replay } from '../src/solver/line.ts';
import { type Family, type RuleTables, ruleTables } from '../src/solver/rule-tables.ts';
import { type Outcome, Searcher, type SearchOptions } from '../src/solver/search.ts';
import { digDepth, GREEDY_BUDGETS, Solver } from '../src/solver/solve.ts';
import { WEIGHTS } from '../src/solver/weights.ts';
import { seededRandom } from './solver-random.ts';
import { evolve } from './tune-evolve.ts';

interface Game {
  readonly rules: Rules;
  readonly tables: RuleTables;
  readonly solver: Solver;
  readonly searcher: Searcher;
}

interface Case {
  readonly tables: RuleTables;
  readonly position: Position;
  readonly searcher: Searcher;
}

type Search = (task: Case, estimator: Estimator) => Outcome;
type Cost = (task: Case, estimator: Estimator) => number;

const PROOF_BUDGET = 3_000;
const BEAM_WIDTH = 100;
const BEAM_DEPTH = 90;
/** The first greedy searches are for speed on the usual game; the later ones also serve those with fewer cells. */
const SEARCHES_FOR_USUAL_CELLS = 3;
/** What checking a move of a win costs, beside a step of a search. */
const STEPS_PER_MOVE = 0.4;
const STEPS_PER_TRIAL = 1_500;
const MOST_CASES = 20_000;

const random = seededRandom(1);
/** The benchmarks use deals below this. */
let lastDeal = 1_000_000;

/** Fresh deals that can be won, of each game in turn, for as much work as is allowed. */
function winnableDeals(games: readonly Game[], work: number, isWanted: (task: Case) => boolean): Case[] {
  const cases: Case[] = [];
  const spent = () => games.reduce((sum, { solver, searcher }) => sum + solver.work + searcher.work, 0);
  for (const end = spent() + work; spent() < end && cases.length < MOST_CASES; ) {
    for (const { rules, tables, solver, searcher } of games) {
      const task = { position: deal(++lastDeal, rules), tables, searcher };
      if (!isWanted(task)) continue;
      if (solver.solve(task.position, { autoPlay: true, budget: 10_000 }).kind === 'winnable') cases.push(task);
    }
  }
  return cases;
}

function options(estimator: Estimator, budget: number, safeMoves = true): SearchOptions {
  return { autoPlay: true, safeMoves, estimator, budget, shouldStop: undefined };
}

const greedy =
  (index: number): Search =>
  ({ position, tables, searcher }, estimator) =>
    searcher.greedy(position, options(estimator, GREEDY_BUDGETS[index] ?? 0), digDepth(tables, index));

const proof: Search = ({ position, searcher }, estimator) =>
  searcher.exhaustive(position, options(estimator, PROOF_BUDGET));

/** In steps. A failure is charged for the searches that must follow it, and a win for the engine's replay. */
function effort(search: Search, budget: number): Cost {
  return (task, estimator) => {
    const before = task.searcher.work;
    const outcome = search(task, estimator);
    const sequel = outcome.kind === 'won' ? STEPS_PER_MOVE * outcome.steps.length : 2.5 * budget;
    return task.searcher.work - before + sequel;
  };
}

const lineLength: Cost = ({ position, searcher }, estimator) => {
  const outcome = searcher.beam(position, options(estimator, 60_000, false), BEAM_WIDTH, BEAM_DEPTH);
  // A lost line would swamp the differences of a move or two that matter.
  return Math.min(BEAM_DEPTH / 1.5, outcome.kind === 'won' ? replay(position, outcome.steps, true).length : BEAM_DEPTH);
};

function tuneRow(name: string, start: number[], cases: readonly Case[], cost: Cost, work: number): number[] {
  const total = (weights: Weights, batch: readonly Case[]) => {
    const estimator = new Estimator(weights);
    return batch.reduce((sum, task) => sum + cost(task, estimator), 0);
  };
  const searchers = [...new Set(cases.map(({ searcher }) => searcher))];
  const spent = () => searchers.reduce((sum, searcher) => sum + searcher.work, 0);
  const heldOut = cases.slice(0, Math.min(1_000, cases.length >> 2));

  const spentBefore = spent();
  const before = total(start, heldOut) / heldOut.length;
  const stepsPerCase = (spent() - spentBefore) / heldOut.length;
  const sample = Math.ceil(STEPS_PER_TRIAL / stepsPerCase);
  const rounds = Math.ceil(work / (2 * sample * stepsPerCase));
  // A line's length moves by whole moves, so only a larger change shows in it.
  const trial = cost === lineLength ? 14 : 8;
  const tuned = evolve(start, { cases: cases.slice(heldOut.length), sample, rounds, trial, cost: total }, random);
  const after = total(tuned, heldOut) / heldOut.length;
  console.log(`${name}: mean cost on ${heldOut.length} held-out deals ${before.toFixed(2)} → ${after.toFixed(2)}`);
  return after < before ? tuned : start;
}

function tune(family: Family, parts: readonly string[], work: number): void {
  const rows = WEIGHTS[family];
  const games = ALL_RULES.filter((rules) => ruleTables(rules).family === family).map((rules) => ({
    rules,
    tables: ruleTables(rules),
    solver: new Solver(rules),
    searcher: new Searcher(ruleTables(rules)),
  }));
  const usualGames = games.filter(({ rules }) => rules.cells === rules.cellChoices[0]);
  /** Each search is tuned on the deals that the greedy searches before it miss. */
  const missedBy = (searches: number, among: readonly Game[]) => {
    const earlier = rows.greedyRows.slice(0, searches).map((row) => new Estimator(row));
    return winnableDeals(among, work / 5, (task) => earlier.every((row, at) => greedy(at)(task, row).kind !== 'won'));
  };

  for (const [index, start] of rows.greedyRows.entries()) {
    const name = `greedy${index + 1}`;
    if (!parts.includes(name)) continue;
    const cases = missedBy(index, index < SEARCHES_FOR_USUAL_CELLS ? usualGames : games);
    rows.greedyRows[index] = tuneRow(name, start, cases, effort(greedy(index), GREEDY_BUDGETS[index] ?? 0), work);
  }
  if (parts.includes('proof')) {
    rows.proof = tuneRow('proof', rows.proof, missedBy(2, games), effort(proof, PROOF_BUDGET), work);
  }
  if (parts.includes('beam')) rows.beam = tuneRow('beam', rows.beam, missedBy(0, usualGames), lineLength, work);
}

const PARTS = [...GREEDY_BUDGETS.map((_, index) => `greedy${index + 1}`), 'proof', 'beam'];

program
  .name('tune')
  .addArgument(new Argument('<family>').choices(Object.keys(WEIGHTS)))
  .addArgument(new Argument('[rows...]').choices(PARTS).default(PARTS, 'all of them'))
  .option('--work <millions>', 'how many steps to play for each row', Number, 30)
  .action((family: Family, parts: string[], { work }: { work: number }) => {
    if (!(work >= 1)) program.error('error: --work takes a number from 1 up.');
    tune(family, parts, work * 1e6);
    const heading = '// Written by bench/tune.ts. Each row holds a weight for each of `FEATURES`, in order.';
    writeFileSync('src/solver/weights.ts', `${heading}\nexport const WEIGHTS = ${JSON.stringify(WEIGHTS)};\n`);
  })
  .parse();
