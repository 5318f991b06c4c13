import type { Move } from '../engine/moves.ts';
import type { Turn } from '../engine/play.ts';
import type { Position } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';
import { Estimator, type Weights } from './estimate.ts';
import { replay, withoutLoops } from './line.ts';
import { type Family, type RuleTables, ruleTables } from './rule-tables.ts';
import { type Outcome, Searcher, type SearchOptions } from './search.ts';
import { MAX_POSITIONS } from './tree.ts';
import { WEIGHTS } from './weights.ts';

export type Verdict = { kind: 'winnable'; line: Move[] } | { kind: 'lost' } | { kind: 'unknown' };

/** A verdict whose win includes the position after each move. */
export type PlayedVerdict = { kind: 'winnable'; turns: Turn[] } | { kind: 'lost' } | { kind: 'unknown' };

export interface Search {
  autoPlay: boolean;
  /** Polled every millisecond or two. Once it says so, the answer is the best line so far, or `unknown`. */
  shouldStop?: () => boolean;
  /** The most positions that one search may hold. The default is also the ceiling, `MAX_POSITIONS`. */
  budget?: number;
}

/**
 * The positions that each greedy search may hold. A search that has not won quickly has usually made an early mistake, and
 * starting again with other weights is cheaper than letting it find its way back.
 */
export const GREEDY_BUDGETS = [100, 120, 200, 400, 1_000, 3_000];

export const digDepth = ({ shallowSearches, deepestDig }: RuleTables, index: number): number =>
  index < shallowSearches ? 0 : deepestDig;

const BEAM_WIDTH = 1400;
/** A narrow beam goes first, to tell the wide one where the game will end. */
const NARROW_BEAM_SHARE = 1 / 16;

/** Solves positions under one set of rules. It owns its memory, so many searches are cheaper through one solver. */
export class Solver {
  private readonly tables: RuleTables;
  private readonly searcher: Searcher;
  private readonly weights: (typeof WEIGHTS)[Family];
  /** Made when first needed: most positions need only one. */
  private readonly estimators = new Map<Weights, Estimator>();

  constructor(rules: Rules) {
    this.tables = ruleTables(rules);
    this.searcher = new Searcher(this.tables);
    this.weights = WEIGHTS[this.tables.family];
  }

  /** The work done so far, in steps played. */
  get work(): number {
    return this.searcher.work;
  }

  /** Finds a win, any win, or proves that there is none. */
  solve(position: Position, search: Search): PlayedVerdict {
    const outcome = this.greedy(position, search) ?? this.searchEverything(position, search);
    this.searcher.release();
    if (outcome.kind === 'won') return { kind: 'winnable', turns: replay(position, outcome.steps, search.autoPlay) };
    return { kind: outcome.kind === 'exhausted' ? 'lost' : 'unknown' };
  }

  /** As `solve`, but goes on to look for a line that a player would want to follow. */
  solveShort(position: Position, search: Search, width = BEAM_WIDTH): PlayedVerdict {
    const verdict = this.solve(position, search);
    if (verdict.kind !== 'winnable') return verdict;

    // With auto-play a safe move home may be a wasted move. Without, it has to be made some time.
    const options = this.options(search, this.weights.beam, !search.autoPlay);
    let { turns } = verdict;
    for (const pass of [Math.ceil(width * NARROW_BEAM_SHARE), width]) {
      const outcome = this.searcher.beam(position, options, pass, turns.length);
      const found = outcome.kind === 'won' ? replay(position, outcome.steps, search.autoPlay) : turns;
      if (found.length < turns.length) turns = found;
    }
    return { kind: 'winnable', turns: withoutLoops(position, turns, search.autoPlay) };
  }

  /** Quick searches that try only promising moves. They can win, but never prove a loss. */
  private greedy(position: Position, search: Search): Outcome | undefined {
    const { greedyRows } = this.weights;
    let exhaustedDig = -1;
    for (let index = 0; index < greedyRows.length; index++) {
      const dig = digDepth(this.tables, index);
      // Other weights would only go through the same positions in another order.
      if (dig <= exhaustedDig) continue;
      const options = this.options(search, greedyRows[index]!, true, GREEDY_BUDGETS[index]);
      const outcome = this.searcher.greedy(position, options, dig);
      if (outcome.kind === 'won') return outcome;
      if (outcome.kind === 'exhausted') exhaustedDig = dig;
      if (options.budget === search.budget) break;
    }
    return undefined;
  }

  /** Tries every legal move, so `exhausted` is a proof. */
  private searchEverything(position: Position, search: Search): Outcome {
    const outcome = this.searcher.exhaustive(position, this.options(search, this.weights.proof, true));
    // A safe move cannot lose by itself, but it can set off auto-play that does. Where it may have, assume nothing.
    if (outcome.kind !== 'exhausted' || !outcome.sentUnsafeCard) return outcome;
    return this.searcher.exhaustive(position, this.options(search, this.weights.proof, false));
  }

  private options(search: Search, weights: Weights, safeMoves: boolean, share = MAX_POSITIONS): SearchOptions {
    const { autoPlay, shouldStop, budget = MAX_POSITIONS } = search;
    const estimator = this.estimators.get(weights) ?? new Estimator(weights);
    this.estimators.set(weights, estimator);
    return { autoPlay, safeMoves, estimator, budget: Math.min(share, budget), shouldStop };
  }
}

export const verdictOf = (verdict: PlayedVerdict): Verdict =>
  verdict.kind === 'winnable' ? { kind: 'winnable', line: verdict.turns.map(({ move }) => move) } : verdict;

export const solve = (position: Position, search: Search): Verdict =>
  verdictOf(new Solver(position.rules).solve(position, search));

export const solveShort = (position: Position, search: Search, width?: number): Verdict =>
  verdictOf(new Solver(position.rules).solveShort(position, search, width));
