import { LRUCache } from 'lru-cache';
import { ok, type Result, refuse } from '../../engine/result.ts';

/** A player may do `burst` of a thing at once, and earns another every `everyMs`. */
export const RATES = {
  press: { burst: 100, everyMs: 125 },
  search: { burst: 12, everyMs: 2000 },
  replay: { burst: 4, everyMs: 15_000 },
} as const;
export type Activity = keyof typeof RATES;

export interface TooFast {
  kind: 'tooFast';
  activity: Activity;
  waitSeconds: number;
}

export interface RateLimits {
  /** Uses up one go, or refuses. */
  take(activity: Activity, playerId: string): Result<void, TooFast>;
}

export function createRateLimits(now: () => number): RateLimits {
  // When each allowance will be whole again. One that has been dropped from here has long been so.
  const wholeAt = new LRUCache<string, number>({ maxSize: 20_000, sizeCalculation: () => 1 });
  return {
    take(activity, playerId) {
      const { burst, everyMs } = RATES[activity];
      const [key, time] = [`${activity}:${playerId}`, now()];
      const kept = wholeAt.get(key) ?? 0;
      // No allowance takes longer than this to be whole, unless the host's clock has been put back.
      const next = (kept > time && kept <= time + burst * everyMs ? kept : time) + everyMs;
      const waitMs = next - time - burst * everyMs;
      if (waitMs > 0) return refuse({ kind: 'tooFast', activity, waitSeconds: Math.ceil(waitMs / 1000) });
      wholeAt.set(key, next);
      return ok(undefined);
    },
  };
}
