/** The nodes waiting to be expanded: a binary heap that gives the lowest estimate first, and of equals the newest. */
import { MAX_NODES } from './tree.ts';

const NODE_RANGE = 2 ** 20;

/** A key is estimate × `NODE_RANGE` − node, so one comparison settles both. The root is at 1. */
const keys = new Float64Array(MAX_NODES + 2);
const heap = { size: 0 };

function clear(): void {
  heap.size = 0;
}

function push(node: number, estimate: number): void {
  const key = estimate * NODE_RANGE - node;
  let at = ++heap.size;
  for (; at > 1 && keys[at >> 1]! > key; at >>= 1) keys[at] = keys[at >> 1]!;
  keys[at] = key;
}

/** The best node, or -1 if none is left. */
function pop(): number {
  if (heap.size === 0) return -1;
  const best = keys[1]!;
  const last = keys[heap.size--]!;
  let at = 1;
  for (let child = 2; child <= heap.size; child = at << 1) {
    // The key just past the end is `last` itself, so this look is harmless there.
    child += Number(keys[child + 1]! < keys[child]!);
    if (keys[child]! >= last) break;
    keys[at] = keys[child]!;
    at = child;
  }
  keys[at] = last;
  return -best & (NODE_RANGE - 1);
}

export const queue = { clear, push, pop };
