import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { Tasks } from './tasks.ts';

const MAX_THREADS = 4;
const WAITING_PER_THREAD = 12;
/** Work that nobody is waiting for joins only a short queue, which leaves room for work that someone is. */
const OPTIONAL_WAITING_PER_THREAD = 3;
/** Tasks keep to their own, shorter limits. This one includes the wait, and ends a worker that hangs. */
const TIMEOUT_MS = 30_000;

export type TaskName = keyof Tasks;
export type Input<Name extends TaskName> = Parameters<Tasks[Name]>[0];
export type Output<Name extends TaskName> = Awaited<ReturnType<Tasks[Name]>>;

export class WorkersBusy extends Error {
  override readonly name = 'WorkersBusy';
}

export interface Workers {
  /** Rejects with `WorkersBusy` when the queue is full. */
  run<Name extends TaskName>(name: Name, input: Input<Name>, urgency?: 'optional'): Promise<Output<Name>>;
  waiting(): number;
  close(): Promise<void>;
}

/** `entry` is the built `tasks.js`. */
export function startWorkers(entry: URL): Workers {
  // One core is left for taps, and where they must share, taps go first.
  const threads = Math.min(Math.max(availableParallelism() - 1, 1), MAX_THREADS);
  const pool = new Piscina({
    filename: entry.href,
    minThreads: 0,
    maxThreads: threads,
    idleTimeout: 600_000,
    niceIncrement: 5,
    recordTiming: false,
    resourceLimits: { maxOldGenerationSizeMb: 64, maxYoungGenerationSizeMb: 8 },
  });
  // A worker that dies at work rejects its task. One that dies idle is replaced when next needed.
  pool.on('error', () => {});

  let inHand = 0;
  return {
    async run(name, input, urgency) {
      const room = urgency === 'optional' ? OPTIONAL_WAITING_PER_THREAD : WAITING_PER_THREAD;
      if (inHand >= threads * (1 + room)) throw new WorkersBusy('The queue of searches is full');
      inHand++;
      return pool.run({ name, input }, { signal: AbortSignal.timeout(TIMEOUT_MS) }).finally(() => inHand--);
    },
    waiting: () => Math.max(inHand - threads, 0),
    close: () => pool.destroy(),
  };
}
