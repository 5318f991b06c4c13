/** Every position that the current search has reached, once each, with the step that led to it. Node 0 is the root. */
import { board } from './board.ts';
import { CARDS, MAX_STEPS, type Step } from './step.ts';

const { state, hash, rebuild } = board;

/** Fills the hash table to three quarters, and makes the solver's tables 58 MB. */
export const MAX_POSITIONS = 750_000;
/** A search looks at its budget only between expansions. */
export const MAX_NODES = MAX_POSITIONS + MAX_STEPS;

// A node is the 52 supports, four to a word, then its parent, then its depth above the 12 bits of its step.
const WORDS = CARDS / 4;
const PARENT = WORDS;
const ARRIVAL = WORDS + 1;
const STRIDE = WORDS + 2;
const NODE_MASK = 2 ** 20 - 1;

// The system commits these pages only when they are written to, so small searches stay small.
const nodes = new Int32Array(MAX_NODES * STRIDE);
/** Open addressing. An entry is the top of a hash and, below it, a node plus one; 0 is vacant. */
const slots = new Int32Array(NODE_MASK + 1);

/** The whole boards of the newest nodes, which are the likeliest to be wanted: a copy is far cheaper than a rebuild. */
const RECENT = 512;
const recent = Array.from({ length: RECENT }, () => new Int32Array(state.length));

const extent = { size: 0, slotMask: 0 };

/** Starts again from the board, with a hash table no larger than the budget needs. */
function plant(budget: number): void {
  extent.slotMask = NODE_MASK & (-1 >>> Math.clz32(2 * budget + MAX_STEPS));
  extent.size = 0;
  slots.fill(0, 0, extent.slotMask + 1);
  add(0, 0);
  nodes[ARRIVAL] = 0;
}

/** Adds the board and returns its node, or -1 if it is there already. Hashes only find: the cards are compared. */
function add(parent: number, step: Step): number {
  const tag = hash() & ~NODE_MASK;
  let slot = hash() & extent.slotMask;
  for (let entry = slots[slot]!; entry !== 0; entry = slots[slot]!) {
    if ((entry & ~NODE_MASK) === tag && matchesBoard((entry & NODE_MASK) - 1)) return -1;
    slot = (slot + 1) & extent.slotMask;
  }
  const node = extent.size++;
  const offset = node * STRIDE;
  slots[slot] = tag | (node + 1);
  for (let word = 0; word < WORDS; word++) nodes[offset + word] = state[word]!;
  nodes[offset + PARENT] = parent;
  nodes[offset + ARRIVAL] = ((depth(parent) + 1) << 12) | step;
  recent[node & (RECENT - 1)]!.set(state);
  return node;
}

function matchesBoard(node: number): boolean {
  for (let word = 0; word < WORDS; word++) if (nodes[node * STRIDE + word] !== state[word]) return false;
  return true;
}

/** Puts a node's position on the board. */
function load(node: number): void {
  if (extent.size - node <= RECENT) {
    state.set(recent[node & (RECENT - 1)]!);
    return;
  }
  for (let word = 0; word < WORDS; word++) state[word] = nodes[node * STRIDE + word]!;
  rebuild();
}

const depth = (node: number): number => nodes[node * STRIDE + ARRIVAL]! >>> 12;

function pathTo(node: number): Step[] {
  const path: Step[] = [];
  for (let at = node; at > 0; at = nodes[at * STRIDE + PARENT]!) path.push(nodes[at * STRIDE + ARRIVAL]! & 0xfff);
  return path.reverse();
}

export const tree = { size: (): number => extent.size, plant, add, load, depth, pathTo };
