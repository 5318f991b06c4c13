import { LRUCache } from 'lru-cache';
import { HEARTBEAT_MS, MAX_PENDING } from '../protocol.ts';

/** So many at once, and another every `everyMs`. */
export interface Rate {
  readonly burst: number;
  readonly everyMs: number;
}

export const LIMITS = {
  /** Of a socket's message or a request's body. */
  messageBytes: 1024,
  messagesPerSocket: { burst: 120, everyMs: 25 } as Rate,
  /** Messages that wait for an answer. Our own page stops well short of this. */
  queuedPerSocket: 2 * MAX_PENDING,
  socketsPerPlayer: 8,
  sockets: 10_000,
  /** Sockets that have yet to show a session, and how long they have to do it. */
  anonymousSockets: 1000,
  helloMs: 5000,
  /** Requests for a session that are being answered at once. */
  signIns: 200,
  failedSignInsPerAddress: { burst: 30, everyMs: 1000 } as Rate,
  /** A socket with more than this waiting to be sent is dropped. */
  unsentBytes: 256 * 1024,
  heartbeatMs: HEARTBEAT_MS,
};

export type Limits = typeof LIMITS;

/** A token bucket. */
export class Allowance {
  readonly #rate: Rate;
  #fullAt = 0;

  constructor(rate: Rate) {
    this.#rate = rate;
  }

  get isSpent(): boolean {
    return this.#fullAt - performance.now() > (this.#rate.burst - 1) * this.#rate.everyMs;
  }

  spend(): void {
    this.#fullAt = Math.max(this.#fullAt, performance.now()) + this.#rate.everyMs;
  }
}

/** Only failures count, so that many players behind one address do not lock each other out. */
export class FailedSignIns {
  readonly #byAddress: LRUCache<string, Allowance>;

  constructor(rate: Rate) {
    this.#byAddress = new LRUCache({ max: 10_000, memoMethod: () => new Allowance(rate) });
  }

  areTooMany(address: string): boolean {
    return this.#byAddress.get(address)?.isSpent ?? false;
  }

  add(address: string): void {
    this.#byAddress.memo(address).spend();
  }
}
