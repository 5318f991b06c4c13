import { randomBytes } from 'node:crypto';
import { existsSync, renameSync, rmSync } from 'node:fs';
import { createChanges } from '../app/core/changes.ts';
import { deletePlayer } from '../app/services/delete-player.ts';
import { deleteServer } from '../app/services/delete-server.ts';
import { findingsOf, repair } from '../store/check.ts';
import { type Finding, type Survey, surveyRows } from '../store/check-survey.ts';
import { copyRows, countRows, requireRecords, requireWhole } from '../store/copy.ts';
import { type Database, DatabaseFailure } from '../store/database.ts';
import { DAMAGED_PREFIX, heldPrefix, linkPrefix, ownPrefixes, playerKey, serverKey } from '../store/keys.ts';
import { requireUpgraded } from '../store/migrations/upgrade.ts';
import { DATABASE_URL_FORM, sqlitePath } from '../store/open.ts';
import { backUpSqlite } from '../store/sqlite.ts';
import { Store } from '../store/store.ts';
import { databaseName, explain, fullDatabaseName, openOrExplain } from './database.ts';
import { SetupError } from './setup-error.ts';

const PROGRESS_EVERY_MS = 1000;

function progressIn(unit: string): (done: number, total: number) => void {
  let shownAt = 0;
  return (done, total) => {
    if (Date.now() - shownAt < PROGRESS_EVERY_MS) return;
    console.error(`${done} of ${total} ${unit}`);
    shownAt = Date.now();
  };
}

function requireFile(url: string): void {
  const path = sqlitePath(url);
  if (path && !existsSync(path)) throw new SetupError(`There is no database at ${path}.`);
}

export async function backUp(url: string, file: string): Promise<void> {
  const path = sqlitePath(url);
  if (!path) throw new SetupError('DATABASE_URL names PostgreSQL. Back that up with pg_dump.');
  requireFile(url);
  if (existsSync(file)) {
    throw new SetupError(`${file} already exists, and a backup overwrites nothing. Choose another name.`);
  }

  // It takes its own name only once it is whole.
  const partial = `${file}.${randomBytes(3).toString('hex')}.partial`;
  function discard(): void {
    for (const name of [partial, `${partial}-journal`]) rmSync(name, { force: true });
  }
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => {
      discard();
      process.kill(process.pid, signal);
    });
  }
  try {
    await backUpSqlite(path, partial);
    renameSync(partial, file);
  } catch (error) {
    if (existsSync(partial)) discard();
    throw explain(`Cannot back up ${path} to ${file}`, error as Error);
  }
  console.log(`Backed up ${path} to ${file}.`);
}

export async function copy(fromUrl: string, toUrl: string): Promise<void> {
  if (![fromUrl, toUrl].every((url) => DATABASE_URL_FORM.test(url))) {
    throw new SetupError(
      'Give two addresses, like sqlite://data/freecell.sqlite or postgres://user:password@host/database.',
    );
  }
  if (fromUrl === toUrl) throw new SetupError('Those are the same database. Give a new one to copy to.');
  requireFile(fromUrl);

  const from = await openOrExplain(fromUrl, { mustExist: true, upkeep: 'alone' }, requireRecords);
  const to = await openOrExplain(toUrl, { upkeep: 'alone' });
  const total = await copyRows(from, to, progressIn('records')).catch((error) => {
    throw explain(`Cannot copy to ${databaseName(toUrl)}`, error);
  });
  await Promise.all([from.close(), to.close()]);
  console.log(`Copied ${total} records. Both databases now hold ${total}.`);
}

function describe({ key, state, rebuild, lost }: Finding, survey: Survey, isRepaired: boolean): string {
  const problem = state === 'short' ? 'has room for wins that other records hold' : 'is missing, in whole or in part';
  const what = survey.damaged.get(key)?.replace(/\s+/g, ' ').slice(0, 300) ?? `The record ${key} ${problem}`;
  const outcome = rebuild
    ? `${isRepaired ? 'Rebuilt' : 'Can be rebuilt'} from ${rebuild.from}.`
    : `${isRepaired ? 'Set aside' : 'Can be set aside'}.`;
  return `${what}\n  ${outcome}${lost ? ` Cannot be rebuilt: ${lost}.` : ''}`;
}

async function checkRecords(database: Database, name: string, repairs: boolean): Promise<boolean> {
  const [total, progress, now] = [await countRows(database), progressIn('records'), Date.now()];
  const survey = await surveyRows(database, (done) => progress(done, total));
  for (const key of survey.unknown)
    console.log(`The row ${key} is of no kind that this release knows, and is left alone.`);
  for (const key of survey.newer) console.log(`The record ${key} was written by a newer release.`);
  if (survey.newer.length > 0) {
    console.log('Nothing was changed. Check this database with the release that last used it.');
    return false;
  }

  const counts = { damaged: 0, missing: 0, short: 0 };
  for await (const finding of findingsOf(database, survey, now, progressIn('checks'))) {
    if (repairs) await repair(database, finding, now);
    counts[finding.state]++;
    console.log(describe(finding, survey, repairs));
  }
  const isSound = counts.damaged + counts.missing === 0;
  console.log(`Read ${survey.records} records in ${name}: ${counts.damaged} damaged, ${counts.missing} missing.`);
  if (!repairs && !isSound) console.log('Stop the bot, and run freecell-bot check --repair.');
  if (repairs && counts.damaged > 0)
    console.log(`The damaged text is kept under keys that begin ${DAMAGED_PREFIX}${now}.`);
  return repairs || isSound;
}

async function requireReadable(database: Database): Promise<void> {
  await requireWhole(database);
  await requireUpgraded(database);
}

/** Whether the database is sound, or has been made so. */
export async function check(url: string, repairs: boolean): Promise<boolean> {
  requireFile(url);
  const database = await openOrExplain(url, { mustExist: true, upkeep: repairs ? 'alone' : 'beside' }, requireReadable);
  const name = fullDatabaseName(url);
  try {
    await database.checkFile();
    return await checkRecords(database, name, repairs);
  } catch (error) {
    throw error instanceof DatabaseFailure ? explain(`Cannot check ${name}`, error) : error;
  } finally {
    await database.close();
  }
}

interface Forgotten {
  readonly kind: 'user' | 'server';
  readonly id: string;
}

/** So that a mistyped id is not reported as deleted. */
async function hasRecords(database: Database, { kind, id }: Forgotten): Promise<boolean> {
  const store = new Store(database);
  const prefixes = kind === 'user' ? [...ownPrefixes(id), linkPrefix(id)] : [`member:${id}:`, heldPrefix(id)];
  for (const prefix of prefixes) if ((await database.keys(prefix)).length > 0) return true;
  return store.hasFlag((kind === 'user' ? playerKey(id) : serverKey(id)).key);
}

export async function forget(url: string, forgotten: Forgotten): Promise<void> {
  requireFile(url);
  const { kind, id } = forgotten;
  // A user is deleted under their lock, which PostgreSQL shares with every bot. No one lock covers a server.
  const upkeep = kind === 'user' && !sqlitePath(url) ? 'beside' : 'alone';
  const database = await openOrExplain(url, { mustExist: true, upkeep }, requireReadable);
  const name = fullDatabaseName(url);
  const changes = createChanges(database.notices);
  try {
    const hadRecords = await hasRecords(database, forgotten);
    const app = { store: new Store(database), changes, now: Date.now, purge: database.purge };
    await (kind === 'user' ? deletePlayer : deleteServer)(app, id);
    console.log(
      hadRecords ? `Deleted the records of ${kind} ${id} from ${name}.` : `${name} has no records of ${kind} ${id}.`,
    );
  } catch (error) {
    throw error instanceof DatabaseFailure ? explain(`Cannot delete from ${name}`, error) : error;
  } finally {
    await database.close();
  }
}
