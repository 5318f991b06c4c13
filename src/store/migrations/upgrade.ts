// Brings a database of any released format up to today's, once, before the bot serves anyone.
import { z } from 'zod';
import { isEmpty } from '../copy.ts';
import { type Database, DatabaseFailure, type Rows, unfit } from '../database.ts';
import { FORMAT, FORMAT_KEY, keyAt, type RECORD_KINDS } from '../keys.ts';
import { encode, recordKind } from '../record.ts';
import { LockedStore, Store } from '../store.ts';
import { Batch } from './batch.ts';
import { upgradeChallenge, upgradeContest } from './contests.ts';
import { upgradeIndexPage } from './links.ts';
import { OLD, readOld } from './old-records.ts';
import { upgradePlayer } from './players.ts';
import { upgradeBoard, upgradeMember, upgradeServer, upgradeTask } from './servers.ts';

type Step = (store: LockedStore, key: string, now: number) => Promise<void>;

const convertOnly =
  (name: 'game' | 'deals' | 'attempt'): Step =>
  async (store, key) => {
    const data = await readOld<unknown>(store, OLD[name], key);
    if (data) await store.write<unknown>(keyAt(name, key), data);
  };

/**
 * Each step is given every row of one kind, and relies on the steps before it. It leaves alone a row that is damaged, or
 * already in today's format. Rows that share nothing are done several at once, to spend less time waiting for reads.
 */
const STEPS: readonly (readonly [kind: string, Step, atOnce?: number])[] = [
  ['server', upgradeServer],
  ['task', upgradeTask],
  ['member', upgradeMember],
  ['board', upgradeBoard],
  ['index', upgradeIndexPage, 20],
  ['challenge', upgradeChallenge],
  ['challenged', (store, key) => store.delete(key)],
  ['player', upgradePlayer, 20],
  // These two are for the rows of a player whose own record is damaged.
  ['game', convertOnly('game')],
  ['deals', convertOnly('deals')],
  ['attempt', convertOnly('attempt')],
  ['contest', upgradeContest],
];

/** Format 1's list of players with pending updates, each of whom has been given a task. */
const PENDING_KEY = 'pending';
/** A batch is saved once it has handled about this many characters. */
const BATCH_SIZE = 4_000_000;
const LOCK_TIMED_OUT = '57014';

type Stored = z.output<typeof RECORD_KINDS.format.schema>;
type Place = NonNullable<Stored['upgrading']>;

export interface Progress {
  /** The kind of record that is being upgraded, and its place among the steps, from 1. */
  readonly kind: string;
  readonly step: number;
  readonly steps: number;
  /** How many of that kind this process has done. */
  readonly done: number;
}

/** A later release may add to the row, but keeps this field. */
const anyFormat = recordKind(z.looseObject({ format: z.int() }), FORMAT_KEY.kind.version);

/** Rejects a database that a later release has used. Formats 1 and 2 had no such row. */
export async function isUpgraded(rows: Rows): Promise<boolean> {
  const stored = await new Store(rows).readOrDefault({ ...FORMAT_KEY, kind: anyFormat });
  if (stored && stored.format > FORMAT) {
    throw unfit('NEWER_FORMAT', `a newer release has put it in format ${stored.format}, and this one reads ${FORMAT}`);
  }
  return stored?.format === FORMAT && !stored.upgrading;
}

/** For upkeep that reads records, and so knows only today's format. */
export async function requireUpgraded(database: Database): Promise<void> {
  if ((await isUpgraded(database)) || (await isEmpty(database))) return;
  throw unfit('NOT_UPGRADED', 'it has not been upgraded to the format of this release');
}

const textOf = (upgrading?: Place): string => encode(FORMAT_KEY.kind, FORMAT_KEY.key, { format: FORMAT, upgrading });

/** Upgrades some rows, and saves them in one write with the place that has been reached. */
async function advance(database: Database, locked: Rows, from: Place): Promise<{ place: Place; count: number }> {
  const [kind = '', upgradeRow, atOnce = 1] = STEPS[from.step] ?? [];
  const batch = new Batch(database);
  const store = new LockedStore(batch);
  const keys = await batch.keys(`${kind}:`, from.after);
  const limit = batch.size + BATCH_SIZE;
  let count = 0;
  while (count < keys.length && batch.size <= limit) {
    const next = keys.slice(count, count + atOnce);
    await Promise.all(next.map((key) => upgradeRow?.(store, key, from.now)));
    count += next.length;
  }
  const after = keys[count - 1];
  const place = { now: from.now, step: after ? from.step : from.step + 1, after, toDelete: batch.deleted };
  await batch.set(FORMAT_KEY.key, textOf(place));
  await batch.save(FORMAT_KEY.key, textOf(from));
  // This read fails if the lock has been lost, and then another process carries on.
  if ((await locked.get(FORMAT_KEY.key)) !== textOf(place)) throw new Error('another process took over the upgrade');
  return { place, count };
}

async function upgradeLocked(database: Database, locked: Rows, now: number, report: (progress: Progress) => void) {
  if (await isUpgraded(locked)) return;
  if (!(await isEmpty(database))) {
    const begun = await new Store(locked).readOrDefault(FORMAT_KEY);
    let place = begun?.upgrading ?? { now, step: 0, toDelete: [] };
    await locked.set(FORMAT_KEY.key, textOf(place));
    for (let done = 0; ; ) {
      if (place.toDelete.length > 0) await locked.delete(place.toDelete);
      const [kind] = STEPS[place.step] ?? [];
      if (!kind) break;
      report({ kind, step: place.step + 1, steps: STEPS.length, done });
      const next = await advance(database, locked, place);
      done = next.count > 0 ? done + next.count : 0;
      place = next.place;
    }
    await locked.delete([PENDING_KEY]);
  }
  await locked.set(FORMAT_KEY.key, textOf());
}

/** It may be killed at any point, and goes on from there. Other processes wait for it, however long it takes. */
export async function upgrade(database: Database, now: number, report: (progress: Progress) => void = () => {}) {
  while (!(await isUpgraded(database))) {
    let hasLock = false;
    try {
      await database.lock(FORMAT_KEY.key, (locked) => {
        hasLock = true;
        return upgradeLocked(database, locked, now, report);
      });
    } catch (error) {
      const cause = error instanceof DatabaseFailure ? (error.cause as NodeJS.ErrnoException) : undefined;
      if (hasLock || cause?.code !== LOCK_TIMED_OUT) throw error;
    }
  }
}
