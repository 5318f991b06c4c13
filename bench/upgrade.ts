// The upgrade of a large database, beside a plain copy, which reads and writes each row once and understands none.
import { execFileSync } from 'node:child_process';
import { copyFileSync, readFileSync, rmSync, statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { copyRows as copyDatabase, countRows } from '../src/store/copy.ts';
import { playerKey } from '../src/store/keys.ts';
import { upgrade } from '../src/store/migrations/upgrade.ts';
import { openSqlite } from '../src/store/sqlite.ts';
import { Store } from '../src/store/store.ts';
import { countFrom, type Figure, inScratchFolder, range } from './figures.ts';
import { copyRows, playerId } from './population.ts';

/** Every player is a copy of one whom that release really stored, with a few finished and unfinished games. */
const MODELS = { 'release-1': '700000000000000004', 'release-2': '700000000000000001' };
const SCRIPT = fileURLToPath(import.meta.url);
const fixture = (name: string) => new URL(`../../test/fixtures/${name}`, import.meta.url);

interface Cost {
  readonly rows: number;
  readonly seconds: number;
  readonly cpuSeconds: number;
  readonly peakMb: number;
}

async function measure(job: string, path: string, now: number): Promise<Cost> {
  const [database, other] = [await openSqlite(path), await openSqlite(`${path}.copy`)];
  const rows = await countRows(database);
  const [startedAt, cpu] = [performance.now(), process.cpuUsage()];
  await (job === 'copy' ? copyDatabase(database, other, () => {}) : upgrade(database, now));
  const { user, system } = process.cpuUsage(cpu);
  const cost = {
    rows,
    seconds: (performance.now() - startedAt) / 1000,
    cpuSeconds: (user + system) / 1e6,
    peakMb: process.resourceUsage().maxRSS / 1024,
  };
  // This throws if the row was left in its old format.
  if (job === 'upgrade') await new Store(database).read(playerKey(playerId(1)));
  await Promise.all([database.close(), other.close()]);
  rmSync(`${path}.copy`);
  return cost;
}

/** In a process of its own, so that the peak is its own too. */
const costOf = (job: 'copy' | 'upgrade', path: string, now: number): Cost =>
  JSON.parse(execFileSync(process.execPath, [SCRIPT, job, path, String(now)], { encoding: 'utf8' }));

const describe = ({ seconds, cpuSeconds, peakMb }: Cost): string =>
  `${seconds.toFixed(0)} s, ${cpuSeconds.toFixed(0)} s of CPU, ${peakMb.toFixed(0)} MB`;

export async function benchUpgrade(): Promise<void> {
  const players = countFrom('UPGRADE_PLAYERS', 100_000);
  const figures: Figure[] = [];
  for (const [release, model] of Object.entries(MODELS)) {
    await inScratchFolder(async (folder) => {
      const path = `${folder}/old.sqlite`;
      copyFileSync(fixture(`${release}.sqlite`), path);
      await copyRows(path, model, range(1, players).map(playerId));
      const megabytes = (statSync(path).size / 2 ** 20).toFixed(0);
      const now = Date.parse(JSON.parse(readFileSync(fixture(`${release}.json`), 'utf8')).clock);
      const [copied, upgraded] = [costOf('copy', path, now), costOf('upgrade', path, now)];
      figures.push({
        figure: `${release}: ${copied.rows} rows, ${megabytes} MB`,
        measured: describe(upgraded),
        peer: `copy: ${describe(copied)}`,
      });
    });
  }
  console.log(`Upgrading ${players} players on SQLite: time and peak memory`);
  console.table(figures);
}

const [, script, job = '', path = '', now] = process.argv;
if (script === SCRIPT) console.log(JSON.stringify(await measure(job, path, Number(now))));
