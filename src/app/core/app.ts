import { randomBytes } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { MINUTE_MS } from '../../game/calendar.ts';
import type { Person } from '../../ranking/win.ts';
import type { Notices } from '../../store/database.ts';
import type { ChannelRef } from '../../store/player.ts';
import { createQueues } from '../../store/queues.ts';
import type { Store } from '../../store/store.ts';
import { type Input, LANE_OF, type Output, type TaskName, type Workers, WorkersBusy } from '../../workers/pool.ts';
import { createChanges } from './changes.ts';
import type { Channels, Post } from './channels.ts';
import { createRateLimits } from './rate-limits.ts';

export type Clock = () => number;

export interface Services {
  readonly store: Store;
  readonly workers: Workers;
  readonly channels: Channels;
  readonly notices?: Notices;
  /** Present if the host serves the live table. */
  readonly liveTable?: { readonly url: string; readonly activity: boolean };
  readonly log: Logger;
  /** Leaves no copy of deleted rows in the database's files. */
  purge(): Promise<void>;
  readonly now: Clock;
  /** Long work that can go on after a restart stops at this signal. */
  readonly stopping?: AbortSignal;
}

/** A limit on size, unlike one on count, allocates nothing until it is used. */
const REMEMBERED = { maxSize: 20_000, sizeCalculation: () => 1 };
/** For what another process may change. */
const BRIEFLY = { ...REMEMBERED, ttl: 60_000, allowStale: true, noDeleteOnStaleGet: true };

/** What every use case is given. Nothing kept here is missed after a restart. */
export function createApp(services: Services) {
  const running = new Set<Promise<unknown>>();
  return {
    ...services,
    changes: createChanges(services.notices),
    /** Starts work that the caller does not wait for. If it fails, that is logged and the result is nothing. */
    background<T>(work: () => Promise<T>): Promise<T | undefined> {
      const result = work().catch((err) => {
        services.log[err instanceof WorkersBusy ? 'debug' : 'error']({ err }, 'Follow-on work failed');
        return undefined;
      });
      running.add(result);
      return result.finally(() => running.delete(result));
    },
    /** Resolves once no such work is left. */
    async idle(): Promise<void> {
      while (running.size > 0) await Promise.all(running);
    },
    limits: createRateLimits(services.now),
    /** For slow work that must not overlap but should hold no lock, such as a search or a post. */
    inTurn: createQueues(),
    /** The solver's wins, as everyone in a contest asks for the same one. */
    pars: new LRUCache<string, NonNullable<Output<'par'>>>({ max: 1000 }),
    /** As a whole server watches the same winner. */
    gifs: new LRUCache<string, Uint8Array>({ max: 16 }),
    replaysAskedAt: new LRUCache<string, number>(REMEMBERED),
    /** By message, so that one which has not changed is not edited. */
    lastFinishes: new LRUCache<string, Post>({ max: 1000 }),
    /** When something that failed may be tried again, and how long it last had to wait. */
    retries: new LRUCache<string, { at: number; waitMs: number }>(REMEMBERED),
    // These three spare each press a read.
    languages: new LRUCache<string, { language?: string }>(BRIEFLY),
    serverLanguages: new LRUCache<string, { language?: string }>(BRIEFLY),
    names: new LRUCache<string, string>(REMEMBERED),
  };
}

export type App = Readonly<ReturnType<typeof createApp>>;

/** All that reading and changing records needs. Under a lock, `store` is the one that holds it. */
export type Records<S extends Store = Store> = Pick<App, 'now' | 'changes'> & { readonly store: S };

/** Who is acting, and where. */
export interface Visitor extends Person {
  /** Absent in a DM. */
  readonly server?: string;
  /** The server, or else the DM. */
  readonly venue: string;
  /** Where they are, if the bot may be able to post there. */
  readonly place?: ChannelRef;
  /** They have been told what this request would cost them, and have agreed. */
  readonly confirmed?: boolean;
  /** They may manage that server. */
  readonly moderates?: boolean;
  /** Nobody else is here, as in the bot's own DM. */
  readonly alone?: boolean;
  /** Whatever is said to them here is seen by them only. */
  readonly privateOnly?: boolean;
  /** Signals that they have seen their request fail, after which it must change nothing. */
  readonly abandoned?: AbortSignal;
}

const RETRY_MS = { first: 30_000, most: 15 * MINUTE_MS };

export const isRetryDue = (app: App, name: string): boolean => app.now() >= (app.retries.get(name)?.at ?? 0);

/** The first few tries come quickly, while Discord still recognises a repeat. After that each wait is twice the last. */
export function retryLater(app: App, name: string): void {
  const { waitMs: last = RETRY_MS.first / 8 } = app.retries.get(name) ?? {};
  const waitMs = Math.min(2 * last, RETRY_MS.most);
  app.retries.set(name, { at: app.now() + Math.max(waitMs, RETRY_MS.first), waitMs });
}

export const randomId = (): string => randomBytes(6).toString('base64url');

/** A player has one task in each lane at a time, so that one player cannot fill the queue. */
export function work<Name extends TaskName>(
  app: App,
  { id }: Person,
  name: Name,
  input: Input<Name>,
  urgency?: 'optional',
): Promise<Output<Name>> {
  return app.inTurn(`${LANE_OF[name]}:${id}`, () => app.workers.run(name, input, urgency));
}
