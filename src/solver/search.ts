/** The two ways of walking the tree: best first, and a layer at a time. */
import type { Position } from '../engine/position.ts';
import { board } from './board.ts';
import { type Estimator, estimate } from './estimate.ts';
import { queue } from './queue.ts';
import { MAX_STEPS, type Step, type StepLister } from './step.ts';
import { MAX_POSITIONS, tree } from './tree.ts';
import { begin, type Homing, spellOut, turn } from './turn.ts';

const { state, isWon } = board;
const { play } = turn;
const { size, add, load, depth } = tree;
const { push, pop } = queue;

export interface Attempt {
  readonly homing: Homing;
  readonly lister: StepLister;
  readonly estimator: Estimator;
  /** The most positions to hold. */
  readonly budget: number;
  readonly shouldStop?: (() => boolean) | undefined;
}

/** `exhausted` means that nothing was left to try, which is a proof only if nothing was left out. */
export type Outcome = { kind: 'won'; steps: Step[] } | { kind: 'exhausted' } | { kind: 'gaveUp' };

/** About a millisecond of work. */
const EXPANSIONS_PER_POLL = 512;

const list = new Uint16Array(MAX_STEPS);
const parentState = new Int32Array(state.length);

function start(position: Position, { homing, estimator, budget }: Attempt): number {
  const limit = Math.min(budget, MAX_POSITIONS);
  begin(position, homing, estimator.cardCosts);
  tree.plant(limit);
  queue.clear();
  return limit;
}

/** Queues a node's new children. True if one of them, now the newest node, is a win. */
function expand(node: number, { lister, estimator }: Attempt): boolean {
  load(node);
  const count = lister(list);
  const stepsTaken = depth(node) + 1;
  if (count > 1) parentState.set(state);
  for (let index = 0; index < count; index++) {
    if (index > 0) state.set(parentState);
    play(list[index]!);
    const child = add(node, list[index]!);
    if (child < 0) continue;
    if (isWon()) return true;
    push(child, estimate(estimator, stepsTaken));
  }
  return false;
}

function won(): Outcome {
  const path = tree.pathTo(size() - 1);
  load(0);
  return { kind: 'won', steps: spellOut(path) };
}

export function bestFirst(position: Position, attempt: Attempt): Outcome {
  const limit = start(position, attempt);
  if (isWon()) return won();
  for (let node = 0, expanded = 0; node >= 0; node = pop(), expanded++) {
    if (size() >= limit || (expanded % EXPANSIONS_PER_POLL === 0 && attempt.shouldStop?.())) return { kind: 'gaveUp' };
    if (expand(node, attempt)) return won();
  }
  return { kind: 'exhausted' };
}

/** Keeps the best `width` positions at each depth, so the first win that it meets is a short one. */
export function beam(position: Position, attempt: Attempt, width: number, maxDepth: number): Outcome {
  const limit = start(position, attempt);
  if (isWon()) return won();
  let layer = [0];
  for (let reached = 0; reached < maxDepth && layer.length > 0; reached++) {
    for (const [index, node] of layer.entries()) {
      if (size() >= limit || (index % EXPANSIONS_PER_POLL === 0 && attempt.shouldStop?.())) return { kind: 'gaveUp' };
      if (expand(node, attempt)) return won();
    }
    // A long game narrows the beam as the tree fills, so that it still reaches the end.
    const kept = Math.min(width, (limit - size()) >> 7);
    layer = [];
    for (let node = pop(); node >= 0 && layer.length < kept; node = pop()) layer.push(node);
    queue.clear();
  }
  return { kind: 'gaveUp' };
}
