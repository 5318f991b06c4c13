/** Every position that a search has reached, once each, with the step that led to it. Node 0 is the root. */
import { type Board, LAYOUT } from './board.ts';
import type { Step } from './step.ts';
import * as steps from './step.ts';

const { STEP_BITS } = steps;
const { KEY_WORDS, BOARD_WORDS } = LAYOUT;

const MAX_SLOTS = 2 ** 22;
const MIN_SLOTS = 2 ** 10;
/** Tables grow in large steps: untouched pages cost no memory, and every resize leaves garbage. */
const GROWTH = 16;
const NODE_MASK = MAX_SLOTS - 1;
const nodesFor = (slots: number): number => 0.75 * slots;

/** Keeps a process under 200 MB. The slots must have room to spare, as a search checks only between expansions. */
export const MAX_POSITIONS = 2_500_000;

// A node is the board's key, then its parent, then its depth above the bits of its step.
const PARENT = KEY_WORDS;
const ARRIVAL = KEY_WORDS + 1;
const STRIDE = KEY_WORDS + 2;

function hashOf(words: Int32Array, at: number): number {
  const mixed =
    (Math.imul(words[at]! ^ (words[at + 3]! >>> 14), 0x9e3779b1) +
      Math.imul(words[at + 1]! ^ (words[at + 4]! >>> 14), 0x85ebca6b) +
      Math.imul(words[at + 2]! ^ (words[at]! >>> 14), 0xc2b2ae35) +
      Math.imul(words[at + 3]! ^ (words[at + 1]! >>> 14), 0x27d4eb2f) +
      Math.imul(words[at + 4]! ^ (words[at + 2]! >>> 14), 0x165667b1) +
      Math.imul(words[at + 5]!, 0x7feb352d)) |
    0;
  const remixed = Math.imul(mixed ^ (mixed >>> 15), 0x846ca68b);
  return remixed ^ (remixed >>> 16);
}

export class Tree {
  size = 0;
  private readonly board: Board;
  private nodes = new Int32Array(nodesFor(MIN_SLOTS) * STRIDE);
  /** Open addressing. An entry is the top of a hash and, below it, a node plus one; 0 is vacant. */
  private slots = new Int32Array(MIN_SLOTS);
  private slotMask = 0;
  private capacity = 0;
  /** The whole boards of the newest nodes, which are the likeliest to be wanted: a copy is cheaper than a rebuild. */
  private readonly recent: Int32Array[] = [];
  private recentMask = 0;

  constructor(board: Board) {
    this.board = board;
  }

  /** Empties the tree and makes the board its root. At least `remembered` of the newest nodes will be quick to load. */
  reset(remembered: number): void {
    this.size = 0;
    this.recentMask = -1 >>> Math.clz32(remembered);
    this.resize(MIN_SLOTS);
    this.add(0, 0);
    this.nodes[ARRIVAL] = 0;
  }

  /**
   * Adds the board and returns its node. If it is there already, the result is negative: `~node`. Whole keys are
   * compared, so a hash collision cannot hide a position.
   */
  add(parent: number, step: Step): number {
    if (this.size === this.capacity) this.resize(GROWTH * (this.slotMask + 1));
    const { nodes, slots, slotMask } = this;
    const { words } = this.board;
    const hash = hashOf(words, 0);
    const tag = hash & ~NODE_MASK;
    let slot = hash & slotMask;
    for (let entry = slots[slot]!; entry !== 0; entry = slots[slot]!) {
      if ((entry & ~NODE_MASK) === tag && this.isOnBoard((entry & NODE_MASK) - 1)) return -(entry & NODE_MASK);
      slot = (slot + 1) & slotMask;
    }
    const node = this.size++;
    const offset = node * STRIDE;
    slots[slot] = tag | (node + 1);
    for (let word = 0; word < KEY_WORDS; word++) nodes[offset + word] = words[word]!;
    nodes[offset + PARENT] = parent;
    nodes[offset + ARRIVAL] = ((this.depth(parent) + 1) << STEP_BITS) | step;

    const index = node & this.recentMask;
    if (index === this.recent.length) this.growRecent();
    this.recent[index]!.set(words);
    return node;
  }

  /** Puts a node's position on the board. */
  load(node: number): void {
    const { words } = this.board;
    if (this.size - node <= this.recentMask) {
      words.set(this.recent[node & this.recentMask]!);
      return;
    }
    for (let word = 0; word < KEY_WORDS; word++) words[word] = this.nodes[node * STRIDE + word]!;
    this.board.rebuild();
  }

  /** Frees full-size tables now, as the garbage collector might not run before the next search fills new ones. */
  release(): void {
    if (this.slots.length < MAX_SLOTS) return;
    // Node 20 has no `ArrayBuffer.transfer`, but frees what is sent to a closed port.
    const { port1 } = new MessageChannel();
    port1.close();
    port1.postMessage(undefined, [this.nodes.buffer, this.slots.buffer]);
    this.nodes = new Int32Array(nodesFor(MIN_SLOTS) * STRIDE);
    this.slots = new Int32Array(MIN_SLOTS);
  }

  depth(node: number): number {
    return this.nodes[node * STRIDE + ARRIVAL]! >>> STEP_BITS;
  }

  pathTo(node: number): Step[] {
    const path: Step[] = [];
    for (let at = node; at > 0; at = this.nodes[at * STRIDE + PARENT]!) {
      path.push(this.nodes[at * STRIDE + ARRIVAL]! & ((1 << STEP_BITS) - 1));
    }
    return path.reverse();
  }

  private isOnBoard(node: number): boolean {
    let difference = 0;
    for (let word = 0; word < KEY_WORDS; word++)
      difference |= this.nodes[node * STRIDE + word]! ^ this.board.words[word]!;
    return difference === 0;
  }

  private growRecent(): void {
    const boards = new Int32Array(64 * BOARD_WORDS);
    for (let at = 0; at < boards.length; at += BOARD_WORDS) this.recent.push(boards.subarray(at, at + BOARD_WORDS));
  }

  /** A small search keeps to a small part of the hash table, which is quick to clear and stays in the cache. */
  private resize(slotCount: number): void {
    this.slotMask = slotCount - 1;
    this.capacity = nodesFor(slotCount);
    if (slotCount <= this.slots.length) this.slots.fill(0, 0, slotCount);
    else {
      const larger = new Int32Array(this.capacity * STRIDE);
      larger.set(this.nodes);
      this.nodes = larger;
      this.slots = new Int32Array(slotCount);
    }
    const { nodes, slots, slotMask } = this;
    for (let node = 0; node < this.size; node++) {
      const hash = hashOf(nodes, node * STRIDE);
      let slot = hash & slotMask;
      while (slots[slot] !== 0) slot = (slot + 1) & slotMask;
      slots[slot] = (hash & ~NODE_MASK) | (node + 1);
    }
  }
}
