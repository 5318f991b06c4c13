/** A bucket priority queue. It pops the lowest estimate first, and among equals the newest item. */

const BUCKETS = 8192;
/** Estimates this close share a bucket. Those out of range go in the first or last bucket. */
const BUCKET_SHIFT = 2;
const ZERO = BUCKETS / 4;
const END = -1;

export class Queue {
  /** A bit for each bucket in use. None is set in the words before `firstWord`. */
  private readonly used = new Int32Array(BUCKETS / 32);
  private firstWord = 0;
  private readonly heads = new Int32Array(BUCKETS);
  /** Pairs of an item and the index of the next pair. Popped pairs form a free list. */
  private entries = new Int32Array(4096);
  private size = 0;
  private spare = END;

  clear(): void {
    this.used.fill(0);
    this.firstWord = this.used.length;
    this.size = 0;
    this.spare = END;
  }

  push(item: number, estimate: number): void {
    let entry = this.spare;
    if (entry === END) {
      entry = this.size;
      this.size += 2;
      if (entry === this.entries.length) this.grow();
    } else this.spare = this.entries[entry + 1]!;

    const { used, heads, entries } = this;
    const bucket = Math.max(0, Math.min(BUCKETS - 1, (estimate >> BUCKET_SHIFT) + ZERO));
    const word = bucket >> 5;
    const isUsed = (used[word]! >>> bucket) & 1;
    entries[entry] = item;
    entries[entry + 1] = heads[bucket]! | (isUsed - 1);
    heads[bucket] = entry;
    used[word]! |= 1 << bucket;
    this.firstWord += (word - this.firstWord) & ((word - this.firstWord) >> 31);
  }

  /** The best item, or -1 if none is left. */
  pop(): number {
    const { used, heads, entries } = this;
    let word = this.firstWord;
    while (word < used.length && used[word] === 0) word++;
    this.firstWord = word;
    if (word === used.length) return -1;

    const bit = used[word]! & -used[word]!;
    const bucket = (word << 5) | (31 - Math.clz32(bit));
    const entry = heads[bucket]!;
    const next = entries[entry + 1]!;
    heads[bucket] = next;
    used[word]! ^= bit & (next >> 31);
    entries[entry + 1] = this.spare;
    this.spare = entry;
    return entries[entry]!;
  }

  /** Tables grow in large steps: untouched pages cost no memory, and every resize leaves garbage. */
  private grow(): void {
    const larger = new Int32Array(16 * this.entries.length);
    larger.set(this.entries);
    this.entries = larger;
  }
}
