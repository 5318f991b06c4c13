import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { Tasks } from './tasks.ts';

export type TaskName = keyof Tasks;
export type Input<Name extends TaskName> = Parameters<Tasks[Name]>[0];
export type Output<Name extends TaskName> = Awaited<ReturnType<Tasks[Name]>>;

/** One core is left for taps. */
const QUICK_THREADS = Math.min(Math.max(availableParallelism() - 1, 1), 4);

/**
 * Each lane has threads and a queue of its own, so that slow work never stands in front of a hint. Tasks keep to their
 * own limits: `timeoutMs` only ends a worker that hangs. Where lanes share a core, the nicer yields.
 */
const LANES = {
  quick: { threads: QUICK_THREADS, waitingEach: 12, timeoutMs: 60_000, idleMs: 600_000, nice: 5 },
  puzzle: { threads: 1, waitingEach: 48, timeoutMs: 60_000, idleMs: 120_000, nice: 7 },
  review: { threads: 1, waitingEach: 12, timeoutMs: 300_000, idleMs: 30_000, nice: 8 },
  long: { threads: 1, waitingEach: 3, timeoutMs: 600_000, idleMs: 1000, nice: 10 },
} as const;
export type Lane = keyof typeof LANES;

export const LANE_OF: Readonly<Record<TaskName, Lane>> = {
  outlook: 'quick',
  par: 'quick',
  pickDeal: 'quick',
  isLost: 'quick',
  puzzle: 'puzzle',
  endingPuzzle: 'puzzle',
  review: 'review',
  replay: 'review',
  longOutlook: 'long',
};

/** Work that nobody is waiting for joins only a short queue, which leaves room for work that someone is. */
const OPTIONAL_WAITING_EACH = 3;

export class WorkersBusy extends Error {
  override readonly name = 'WorkersBusy';
}

export interface Workers {
  /** Rejects with `WorkersBusy` when the queue is full. */
  run<Name extends TaskName>(name: Name, input: Input<Name>, urgency?: 'optional'): Promise<Output<Name>>;
  waiting(): number;
  /** Ends the long searches, which nobody should have to wait for at shutdown. */
  endLongWork(): Promise<void>;
  close(): Promise<void>;
}

function startLane(entry: URL, { threads, waitingEach, timeoutMs, idleMs, nice }: (typeof LANES)[Lane]) {
  const pool = new Piscina({
    filename: entry.href,
    minThreads: 0,
    maxThreads: threads,
    idleTimeout: idleMs,
    // Elsewhere niceness is not a thread's own, and would slow the taps too.
    niceIncrement: process.platform === 'linux' ? nice : 0,
    recordTiming: false,
    resourceLimits: { maxOldGenerationSizeMb: 64, maxYoungGenerationSizeMb: 8 },
  });
  // A worker that dies at work rejects its task. One that dies idle is replaced when next needed.
  pool.on('error', () => {});

  // The queue is ours, since Piscina starts no thread for those who waited behind one that died.
  const waiting: (() => void)[] = [];
  let running = 0;
  let isClosed = false;
  return {
    async run(task: object, urgency?: 'optional') {
      const room = threads * (urgency === 'optional' ? OPTIONAL_WAITING_EACH : waitingEach);
      if (isClosed || waiting.length >= room) throw new WorkersBusy('The queue of searches is full');
      if (running < threads) running++;
      else await new Promise<void>((resolve) => waiting.push(resolve));
      try {
        if (isClosed) throw new WorkersBusy('The search was not begun');
        return await pool.run(task, { signal: AbortSignal.timeout(timeoutMs) });
      } catch (error) {
        throw isClosed ? new WorkersBusy('The search was stopped') : error;
      } finally {
        const next = waiting.shift();
        if (next) next();
        else running--;
      }
    },
    waiting: () => waiting.length,
    close() {
      isClosed = true;
      return pool.destroy();
    },
  };
}

/** `entry` is the built `tasks.js`. */
export function startWorkers(entry: URL): Workers {
  const lanes = {
    quick: startLane(entry, LANES.quick),
    puzzle: startLane(entry, LANES.puzzle),
    review: startLane(entry, LANES.review),
    long: startLane(entry, LANES.long),
  };
  return {
    run: (name, input, urgency) => lanes[LANE_OF[name]].run({ name, input }, urgency),
    waiting: () => Object.values(lanes).reduce((sum, lane) => sum + lane.waiting(), 0),
    endLongWork: lanes.long.close,
    close: async () => void (await Promise.all(Object.values(lanes).map((lane) => lane.close()))),
  };
}
