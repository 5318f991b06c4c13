import { randomBytes } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import type { Person } from '../game/win.ts';
import { createQueues, type Queues } from '../store/queues.ts';
import type { Store } from '../store/store.ts';
import type { Workers } from '../workers/pool.ts';
import { createRateLimits, type RateLimits } from './rate-limits.ts';

export interface Services {
  readonly store: Store;
  readonly workers: Workers;
  readonly log: Logger;
  now(): number;
}

/** What every use case is given. Nothing kept here is missed after a restart. */
export interface App extends Services {
  readonly limits: RateLimits;
  /** The solver's wins by deal, as everyone in a contest asks for the same one. */
  readonly solverWins: LRUCache<string, readonly string[]>;
  /** For slow work that must not overlap but should hold no lock, such as one player's searches in the background. */
  readonly inTurn: Queues;
}

export function createApp(services: Services): App {
  return {
    ...services,
    limits: createRateLimits(services.now),
    solverWins: new LRUCache({ max: 1000 }),
    inTurn: createQueues(),
  };
}

/** Who is acting, and where. */
export interface Visitor extends Person {
  /** Absent in a DM. */
  readonly server?: string;
  /** The server, or else the DM. */
  readonly venue: string;
}

export const randomId = (): string => randomBytes(6).toString('base64url');
