import type { Move } from '../engine/moves.ts';
import type { Position } from '../engine/position.ts';
import { forwardSteps, legalSteps } from './legal-steps.ts';
import { replay } from './line.ts';
import { plans } from './plans.ts';
import { beam, bestFirst, type Outcome } from './search.ts';
import { strategyFor } from './strategy.ts';
import { MAX_POSITIONS } from './tree.ts';
import { sentUnsafeCard } from './turn.ts';

export type Verdict = { kind: 'winnable'; line: Move[] } | { kind: 'lost' } | { kind: 'unknown' };

export interface Search {
  autoPlay: boolean;
  /** Polled every millisecond or two. Once it says so, the answer is the best line so far, or `unknown`. */
  shouldStop?: () => boolean;
  /** The most positions that one search may hold. The default is also the ceiling, `MAX_POSITIONS`. */
  budget?: number;
}

const BEAM_WIDTH = 800;

/** Finds a win, any win, or proves that there is none. */
export function solve(position: Position, search: Search): Verdict {
  const outcome = hunt(position, search) ?? searchEverything(position, search);
  if (outcome.kind === 'won') return { kind: 'winnable', line: replay(position, outcome.steps, search.autoPlay) };
  return { kind: outcome.kind === 'exhausted' ? 'lost' : 'unknown' };
}

/** As `solve`, but goes on to look for a line that a player would want to follow. */
export function solveShort(position: Position, search: Search, width = BEAM_WIDTH): Verdict {
  const verdict = solve(position, search);
  if (verdict.kind !== 'winnable') return verdict;

  const { autoPlay, shouldStop, budget = MAX_POSITIONS } = search;
  // With auto-play a safe move home may be a wasted move. Without, it has to be made some time.
  const homing = { autoPlay, safeMoves: !autoPlay };
  const attempt = { homing, lister: forwardSteps, estimator: strategyFor(position.rules).beam, budget, shouldStop };
  const outcome = beam(position, attempt, width, verdict.line.length);
  if (outcome.kind !== 'won') return verdict;
  const line = replay(position, outcome.steps, autoPlay);
  return line.length <= verdict.line.length ? { kind: 'winnable', line } : verdict;
}

/** Quick searches that try only promising moves. They can win, but never prove a loss. */
function hunt(position: Position, { autoPlay, shouldStop, budget = MAX_POSITIONS }: Search): Outcome | undefined {
  const homing = { autoPlay, safeMoves: true };
  for (const { estimator, budget: share } of strategyFor(position.rules).hunts) {
    const outcome = bestFirst(position, {
      homing,
      lister: plans,
      estimator,
      budget: Math.min(share, budget),
      shouldStop,
    });
    if (outcome.kind === 'won') return outcome;
    // Other weights would only go through the same positions in another order.
    if (outcome.kind === 'exhausted' || share >= budget) break;
  }
  return undefined;
}

/** Tries every legal move, so `exhausted` is a proof. */
function searchEverything(position: Position, { autoPlay, shouldStop, budget = MAX_POSITIONS }: Search): Outcome {
  const estimator = strategyFor(position.rules).proof;
  const attempt = (safeMoves: boolean) =>
    bestFirst(position, { homing: { autoPlay, safeMoves }, lister: legalSteps, estimator, budget, shouldStop });
  const outcome = attempt(true);
  // A safe move cannot lose by itself, but it can set off auto-play that does. Where it may have, assume nothing.
  return outcome.kind === 'exhausted' && sentUnsafeCard() ? attempt(false) : outcome;
}
