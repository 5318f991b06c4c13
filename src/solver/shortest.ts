/** The exact shortest win with auto-play on: iterative deepening over every legal move, take-backs included. */
import type { Place, Position } from '../engine/position.ts';
import { moveKey, type WinGraph } from '../engine/puzzle.ts';
import type { Rules } from '../engine/rules.ts';
import { Board, LAYOUT } from './board.ts';
import { legalSteps } from './legal-steps.ts';
import { ruleTables } from './rule-tables.ts';
import type { Step } from './step.ts';
import * as steps from './step.ts';
import { Stepper } from './stepper.ts';
import { Tree } from './tree.ts';

const { CARDS, FLOOR, CELL, HOME, MAX_STEPS, stepCard, stepSupport } = steps;

const NO_COSTS = new Int16Array(1024);

const PLACES: Readonly<Record<number, Place['kind']>> = { [FLOOR]: 'column', [CELL]: 'cell', [HOME]: 'home' };
const keyOfStep = (step: Step): string => moveKey(stepCard(step), PLACES[stepSupport(step)] ?? stepSupport(step));

/** What one depth of the search needs to try each step from the same board. */
interface Frame {
  readonly words: Int32Array;
  readonly list: Uint16Array;
}

/** Answers questions about one position at a time, and reuses what each answer proved. */
export class ShortestWins {
  private readonly board: Board;
  private readonly stepper: Stepper;
  private readonly tree: Tree;
  private readonly frames: Frame[] = [];
  /** By node: its shortest win is proved to take at least, and at most, this many moves. */
  private atLeast: number[] = [];
  private atMost: number[] = [];
  /** By a run's highest card: 1 if `lowerBound` last counted that run. */
  private readonly mustMove = new Uint8Array(64);
  private stepsLeft = 0;

  constructor(rules: Rules) {
    this.board = new Board(ruleTables(rules));
    // A safe move home never loses a game, but it does cost a move.
    this.stepper = new Stepper(this.board, { autoPlay: true, safeMoves: false });
    this.tree = new Tree(this.board);
  }

  /** Whether the budget has run out. If so, a missing answer proves nothing. */
  get gaveUp(): boolean {
    return this.stepsLeft < 0;
  }

  /** Stepper to a position, with a budget of steps for all questions about it. Returns a lower bound on its wins. */
  start(position: Position, budget: number): number {
    this.board.setUp(position, NO_COSTS);
    this.tree.reset(1);
    this.atLeast = [this.lowerBound()];
    this.atMost = [this.board.room(HOME) === 0 ? 0 : Number.POSITIVE_INFINITY];
    this.stepsLeft = budget;
    return this.atLeast[0]!;
  }

  /** The length of the shortest win, if it is at most `limit`. */
  length(limit: number): number | undefined {
    for (let moves = this.atLeast[0]!; moves <= limit && !this.gaveUp; moves++) {
      if (this.winsWithin(0, moves)) return moves;
    }
    return undefined;
  }

  /** All wins of the length that `length` gave. Nothing if they have more than `firstMoves` different first moves. */
  graph(length: number, firstMoves = MAX_STEPS): WinGraph | undefined {
    const graph: Record<string, number>[] = [];
    const indexes = new Map<number, number>();
    const visit = (node: number, moves: number): number => {
      const known = indexes.get(node);
      if (known !== undefined) return known;
      const index = graph.push({}) - 1;
      indexes.set(node, index);
      if (moves === 0) return index;
      this.tree.load(node);
      const found = this.winningSteps(node, moves, index === 0 ? firstMoves + 1 : MAX_STEPS);
      if (index > 0 || found.length <= firstMoves) {
        graph[index] = Object.fromEntries(found.map(([step, child]) => [keyOfStep(step), visit(child, moves - 1)]));
      }
      return index;
    };
    visit(0, length);
    this.tree.load(0);
    return this.gaveUp || (length > 0 && graph.length === 1) ? undefined : graph;
  }

  /** The node is on the board, and is left there. */
  private winsWithin(node: number, moves: number): boolean {
    if (this.atMost[node]! <= moves) return true;
    if (this.atLeast[node]! > moves) return false;
    const wins = this.winningSteps(node, moves, 1).length > 0;
    if (wins) this.atMost[node] = moves;
    else this.atLeast[node] = moves + 1;
    return wins;
  }

  /** Up to `wanted` steps that win within `moves`, each with the node that it leads to. */
  private winningSteps(node: number, moves: number, wanted: number): [Step, number][] {
    const { board } = this;
    this.frames[moves] ??= { words: new Int32Array(LAYOUT.BOARD_WORDS), list: new Uint16Array(MAX_STEPS) };
    const { words, list } = this.frames[moves];
    words.set(board.words);
    const count = this.listSteps(list, moves);
    const found: [Step, number][] = [];
    for (let index = 0; index < count && found.length < wanted && --this.stepsLeft >= 0; index++) {
      const step = list[index]!;
      this.stepper.play(step);
      const bound = this.lowerBound();
      if (bound < moves) {
        const child = this.nodeOnBoard(node, step, bound);
        if (this.winsWithin(child, moves - 1)) found.push([step, child]);
      }
      board.words.set(words);
    }
    return found;
  }

  /** With no move to spare, only the runs that must move are tried. */
  private listSteps(list: Uint16Array, moves: number): number {
    const listed = legalSteps(this.stepper, list);
    if (this.runsToMove() < moves) return listed;
    let count = 0;
    for (let index = 0; index < listed; index++) {
      const step = list[index]!;
      list[count] = step;
      count += this.mustMove[this.board.runHead(stepCard(step))]!;
    }
    return count;
  }

  private nodeOnBoard(parent: number, step: Step, bound: number): number {
    const node = this.tree.add(parent, step);
    if (node < 0) return ~node;
    this.atLeast[node] = bound;
    this.atMost[node] = bound === 0 ? 0 : Number.POSITIVE_INFINITY;
    return node;
  }

  private lowerBound(): number {
    return this.runsToMove() || +(this.board.room(HOME) > 0);
  }

  /**
   * Counts the runs that hold a card which auto-play cannot send home, because it waits for a card beneath. That card
   * leaves only in a move led by a card of its own run, so each such run costs a move of its own.
   */
  private runsToMove(): number {
    const { board, mustMove } = this;
    const { columns, autoPlayed } = board.tables;
    let runs = 0;
    for (let pile = 0; pile < columns; pile++) {
      let card = board.top(pile);
      while (card < CARDS) {
        const head = board.runHead(card);
        const base = board.under(head);
        const lowest = board.lowestBySuit(base);
        let waits = 0;
        for (; card !== base; card = board.under(card)) {
          const rank = card >> 2;
          const suit = (card & 3) << 2;
          // Auto-play sends a two without waiting for the other colour.
          const needed = rank > 1 ? rank - autoPlayed.otherColour : 0;
          waits |=
            (((lowest >> suit) & 15) - rank) |
            (((lowest >> (suit ^ 4)) & 15) - needed) |
            (((lowest >> (suit ^ 8)) & 15) - needed);
        }
        mustMove[head] = waits >>> 31;
        runs += waits >>> 31;
      }
    }
    for (let pile = LAYOUT.FIRST_CELL; pile < LAYOUT.FIRST_CELL + board.tables.cells; pile++) {
      mustMove[board.top(pile)] = 0;
    }
    return runs;
  }
}
