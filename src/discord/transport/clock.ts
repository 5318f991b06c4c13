/** The `Date` header is rounded down to this. */
const SECOND_MS = 1000;
const JUMP_MS = 60_000;

/** The time by a clock that nobody can set. It stops while the host sleeps, and so is never ahead. */
export const steadyNow = (): number => Math.floor(performance.timeOrigin + performance.now());

/** Discord's time, estimated from its responses and ids. The host's own clock may be far from it, and may jump. */
export class DiscordClock {
  readonly #steadyNow: () => number;
  readonly #hostNow: () => number;
  /** How far Discord is ahead of the steady clock, as far as is known. */
  #ahead = Number.NEGATIVE_INFINITY;

  /** The host's time less the time since the process began, as of Discord's last response. */
  #hostStart = 0;
  /** The host's time less the steady clock's, as of that response. */
  #hostLead = 0;

  constructor(steady: () => number, hostNow = steady) {
    this.#steadyNow = steady;
    this.#hostNow = hostNow;
  }

  /** How far Discord is ahead of the host. */
  get offsetMs(): number {
    return this.now() - this.#hostNow();
  }

  /** Whether the host's clock has been set, or the host has slept, since Discord's last response. */
  get isInDoubt(): boolean {
    return Math.abs(this.#hostNow() - performance.now() - this.#hostStart) > JUMP_MS;
  }

  /** It never follows the host's clock, as a moment in the future would close contests and show their secrets. */
  readonly now = (): number => {
    const isMeasurable = Number.isFinite(this.#ahead) && Math.abs(this.#ahead) > 2 * SECOND_MS;
    return this.#steadyNow() + (isMeasurable ? this.#ahead : 0);
  };

  /**
   * Makes a request, and corrects the estimate from the response's `Date`. That time lies between the start and the end
   * of the request, so a slow response says little and a quick one says much.
   */
  async setBy<T extends { headers: { get(name: string): string | null } }>(request: () => Promise<T>): Promise<T> {
    const startedAt = this.#steadyNow();
    const response = await request();
    const date = Date.parse(response.headers.get('date') ?? '');
    if (!Number.isNaN(date)) {
      const [least, most] = [date - this.#steadyNow(), date + SECOND_MS - startedAt];
      this.#ahead = Math.max(least, Math.min(this.#ahead, most));
      this.#hostStart = this.#hostNow() - performance.now();
      this.#hostLead = this.#hostNow() - this.#steadyNow();
    }
    return response;
  }

  /** The age of an event that has just arrived. A timestamp from the future shows that the estimate was too low. */
  ageOf(timestamp: number): number {
    const ahead = timestamp - this.#steadyNow();
    this.#ahead = Math.max(this.#ahead, ahead);
    // The host may have slept for this long, and the event have waited for it.
    const unaccounted = this.#hostNow() - this.#steadyNow() - this.#hostLead;
    return this.#ahead - ahead + (unaccounted > SECOND_MS ? unaccounted : 0);
  }
}
