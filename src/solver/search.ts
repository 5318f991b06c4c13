/** The greedy, beam and exhaustive searches, and the memory that they share. */
import type { Position } from '../engine/position.ts';
import { beamSteps } from './beam-steps.ts';
import { Board, LAYOUT } from './board.ts';
import type { Estimator } from './estimate.ts';
import { greedySteps } from './greedy-steps.ts';
import { legalSteps } from './legal-steps.ts';
import { Queue } from './queue.ts';
import type { RuleTables } from './rule-tables.ts';
import type { Step } from './step.ts';
import * as steps from './step.ts';
import { type AutoMoves, Stepper } from './stepper.ts';
import { MAX_POSITIONS, Tree } from './tree.ts';

const { HOME, MAX_STEPS, STEP_BITS } = steps;

export interface SearchOptions extends AutoMoves {
  readonly estimator: Estimator;
  /** The most positions to hold. */
  readonly budget: number;
  readonly shouldStop: (() => boolean) | undefined;
}

export type Outcome =
  | { kind: 'won'; steps: Step[] }
  /** Nothing was left to try, which is a proof only if nothing was left out. */
  | { kind: 'exhausted'; sentUnsafeCard: boolean }
  | { kind: 'gaveUp' };

/** About a millisecond of work. */
const STEPS_PER_POLL = 2048;
const SIMILAR_BITS = 16;
const RECENT_BOARDS = 500;
/** The end of a game is easy to judge, so a beam narrows over this many last moves. */
const TAPER_MOVES = 10;
/** A queued step and its node are packed into one 32-bit integer. */
const MAX_QUEUED_NODES = 2 ** (31 - STEP_BITS);

export class Searcher {
  /** How many steps it has played, in all its searches: a measure of work that is the same on any machine. */
  work = 0;
  private nextPoll = 0;
  private readonly board: Board;
  private readonly tree: Tree;
  private readonly queue = new Queue();
  /** The beam's queues, by how many moves beyond the present ones a step reaches. */
  private readonly layers: Queue[] = [];
  private readonly list = new Uint16Array(MAX_STEPS);
  private readonly changes = new Int32Array(MAX_STEPS);
  private readonly similarCounts = new Int32Array(2 ** SIMILAR_BITS);
  private similarShift = 0;
  private readonly parentWords = new Int32Array(LAYOUT.BOARD_WORDS);

  constructor(tables: RuleTables) {
    this.board = new Board(tables);
    this.tree = new Tree(this.board);
  }

  /** Best first through `greedySteps`. A step is played only when its forecast is the best, so most never are. */
  greedy(position: Position, options: SearchOptions, deepestDig: number): Outcome {
    const { board, tree, queue } = this;
    const stepper = this.start(position, options, RECENT_BOARDS);
    const limit = Math.min(options.budget, MAX_QUEUED_NODES);
    for (let node = 0; node < 0 || board.room(HOME) > 0; ) {
      if (tree.size >= limit || this.isStopped(options)) return { kind: 'gaveUp' };
      if (node >= 0) this.queueGreedySteps(node, options.estimator, deepestDig);
      const queued = queue.pop();
      if (queued < 0) return { kind: 'exhausted', sentUnsafeCard: stepper.sentUnsafeCard };
      if (queued >> STEP_BITS !== node) tree.load(queued >> STEP_BITS);
      node = this.playQueued(stepper, queued);
    }
    return this.won(stepper);
  }

  /**
   * Looks for a win in fewer moves than `toBeat`. For each number of moves in turn it plays the `width` steps with the
   * best forecasts, so the first win that it meets is a short one.
   */
  beam(position: Position, options: SearchOptions, width: number, toBeat: number): Outcome {
    const { board, tree, layers } = this;
    const stepper = this.start(position, options, 2 * width);
    const limit = Math.min(options.budget, MAX_QUEUED_NODES);
    while (layers.length < board.tables.cells + 2) layers.push(new Queue());
    for (const layer of layers) layer.clear();
    this.queueBeamSteps(stepper, 0, options.estimator);
    for (let moves = 1; moves < toBeat; moves++) {
      layers.push(layers.shift()!);
      const layer = layers[0]!;
      const tapered = Math.ceil(width * Math.min(1, (toBeat - moves) / TAPER_MOVES));
      // A long game narrows the beam as the tree fills, so that it still reaches the end.
      const full = tree.size + Math.min(tapered, (limit - tree.size) >> 4);
      for (let queued = layer.pop(); queued >= 0 && tree.size < full; queued = layer.pop()) {
        if (this.isStopped(options)) return { kind: 'gaveUp' };
        tree.load(queued >> STEP_BITS);
        const node = this.playQueued(stepper, queued);
        if (node < 0) continue;
        if (board.room(HOME) === 0) return this.won(stepper);
        this.queueBeamSteps(stepper, node, options.estimator);
      }
      layer.clear();
    }
    return { kind: 'gaveUp' };
  }

  /** Best first through every legal move. Each is played at once, so the queue holds only distinct positions. */
  exhaustive(position: Position, options: SearchOptions): Outcome {
    const { board, tree, queue, list, parentWords } = this;
    const stepper = this.start(position, options, RECENT_BOARDS);
    const limit = Math.min(options.budget, MAX_POSITIONS);
    if (board.room(HOME) === 0) return this.won(stepper);
    for (let node = 0; node >= 0; node = queue.pop()) {
      if (tree.size >= limit || this.isStopped(options)) return { kind: 'gaveUp' };
      tree.load(node);
      parentWords.set(board.words);
      const count = legalSteps(stepper, list);
      this.work += count;
      for (let index = 0; index < count; index++) {
        if (index > 0) board.words.set(parentWords);
        stepper.play(list[index]!);
        const child = tree.add(node, list[index]!);
        if (child < 0) continue;
        if (board.room(HOME) === 0) return this.won(stepper);
        queue.push(child, options.estimator.estimate(board, tree.depth(child), this.countSimilar()));
      }
    }
    return { kind: 'exhausted', sentUnsafeCard: stepper.sentUnsafeCard };
  }

  release(): void {
    this.tree.release();
  }

  private start(position: Position, options: SearchOptions, recentBoards: number): Stepper {
    this.board.setUp(position, options.estimator.cardCosts);
    this.tree.reset(recentBoards);
    this.queue.clear();
    // A small search clears only a small part of the table.
    this.similarShift = Math.max(32 - SIMILAR_BITS, Math.clz32(4 * options.budget + 1));
    this.similarCounts.fill(0, 0, 1 << (32 - this.similarShift));
    this.nextPoll = this.work;
    return new Stepper(this.board, options);
  }

  private isStopped({ shouldStop }: SearchOptions): boolean {
    if (this.work < this.nextPoll) return false;
    this.nextPoll = this.work + STEPS_PER_POLL;
    return shouldStop?.() ?? false;
  }

  /** Queues the greedy steps from the node that is on the board. */
  private queueGreedySteps(node: number, estimator: Estimator, deepestDig: number): void {
    const { board, queue, list, changes } = this;
    const count = greedySteps(board, list, deepestDig);
    const similar = this.countSimilar();
    if (count === 0) return;
    const progress = estimator.progress(board, this.tree.depth(node), similar);
    estimator.forecast(board, list, count, changes);
    for (let index = 0; index < count; index++)
      queue.push((node << STEP_BITS) | list[index]!, progress + changes[index]!);
  }

  /** Queues the beam's steps, each in the layer for the number of moves that it takes. */
  private queueBeamSteps(stepper: Stepper, node: number, estimator: Estimator): void {
    const { board, layers, list, changes } = this;
    const count = beamSteps(stepper, list);
    const progress = estimator.progress(board, 0, this.countSimilar());
    estimator.forecast(board, list, count, changes);
    for (let index = 0; index < count; index++) {
      const step = list[index]!;
      layers[stepper.movesIn(step)]!.push((node << STEP_BITS) | step, progress + changes[index]!);
    }
  }

  /** Returns how many earlier positions had the same cards unmoved, and adds this one to the count. */
  private countSimilar(): number {
    return this.similarCounts[this.board.unmovedHash() >>> this.similarShift]!++;
  }

  /** Plays a queued step from its node, which is on the board. Returns the new node, or -1 if it is not new. */
  private playQueued(stepper: Stepper, queued: number): number {
    const step = queued & ((1 << STEP_BITS) - 1);
    this.work++;
    stepper.play(step);
    return this.tree.add(queued >> STEP_BITS, step);
  }

  /** The newest node is the win. */
  private won(stepper: Stepper): Outcome {
    const path = this.tree.pathTo(this.tree.size - 1);
    this.tree.load(0);
    return { kind: 'won', steps: stepper.expand(path) };
  }
}
