import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, watch, writeFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { openSqlite } from '../../src/store/sqlite.ts';
import { connect } from '../../src/store/sqlite-connection.ts';
import { altText, typeLine } from '../support/playing.ts';
import { envFor, localDiscord, runCli, spawnCli } from '../support/process.ts';
import { hasPrlimit } from '../support/say-what-is-skipped.ts';
import { scratchFolder } from '../support/scratch.ts';
import { winningLine } from '../support/winning-lines.ts';
import { SERVER, startWorld } from '../support/world.ts';

test('a backup of a live database restores its games and boards', async () => {
  const { ada, ben, databaseUrl, clock } = await startWorld();
  await ada.command('freecell deal', { number: 617 });
  await typeLine(ada, winningLine(617));
  await ada.command('freecell deal', { number: 1 });
  const { message: table } = await typeLine(ada, ['6a']);
  await ben.command('freecell deal', { number: 617 });
  await typeLine(ben, ['4a']);

  const file = `${scratchFolder()}/it's a backup.sqlite`;
  let result;
  runCli(['backup', file], { env: { DATABASE_URL: databaseUrl } }).then((exit) => {
    result = exit;
  });
  while (!result) {
    clock.advance(1);
    await typeLine(ben, ['ab ba']);
  }
  expect(result.code).toBe(0);

  const restored = await startWorld({ url: `sqlite://${file}` });
  expect(altText((await restored.ada.command('freecell play')).message)).toBe(altText(table));
  expect((await restored.ben.command('leaderboard')).message.text).toContain('Ada · **1436**');
});

test('copy moves every record, across pages', async () => {
  const world = await startWorld();
  await world.database.query(
    `WITH RECURSIVE n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n WHERE i < 1000) INSERT INTO keyv SELECT 'key:' || i, 'it''s ' || i FROM n`,
  );
  await world.settled();
  const rows = await world.rows();
  await world.stop();
  const url = `sqlite://${scratchFolder()}/copy.sqlite`;
  const { code, stdout, stderr } = await runCli(['copy', world.databaseUrl, url]);
  expect([code, stdout]).toEqual([0, `Copied ${rows.length} records. Both databases now hold ${rows.length}.\n`]);
  expect(stderr).toContain(`400 of ${rows.length} records`);
  expect((await runCli(['copy', world.databaseUrl, url])).stderr).toContain('already holds records');
  expect(await (await startWorld({ url })).rows()).toEqual(rows);
});

test('copy refuses a database that a bot is using', async () => {
  const { databaseUrl } = await startWorld();
  const { code, stderr } = await runCli(['copy', databaseUrl, 'sqlite://copy.sqlite']);
  expect([code, stderr]).toEqual([78, expect.stringContaining('another freecell-bot is using it')]);
});

/** A folder with `big.sqlite` in it, which takes a moment to copy. */
async function folderWithRows(count = 20_000) {
  const cwd = scratchFolder();
  const database = await openSqlite(`${cwd}/big.sqlite`);
  await database.query(
    `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${count}) INSERT INTO keyv SELECT i, hex(randomblob(1000)) FROM n`,
  );
  await database.close();
  return { cwd, env: { DATABASE_URL: 'sqlite://big.sqlite' } };
}

test('no bot starts on a copy that was killed, and the same command then finishes it', async () => {
  const options = await folderWithRows();
  const args = ['copy', 'sqlite://big.sqlite', 'sqlite://copy.sqlite'];
  const copy = spawnCli(args, options);
  await once(copy.child.stderr, 'data');
  await copy.kill('SIGKILL');

  const refused = await runCli(['start'], { ...options, env: envFor(await localDiscord(), 'sqlite://copy.sqlite') });
  expect([refused.code, refused.stderr]).toEqual([78, expect.stringContaining('only part of a copy')]);
  expect((await runCli(args, options)).stdout).toBe('Copied 20000 records. Both databases now hold 20000.\n');
});

test.each([
  { signal: 'SIGKILL', left: expect.not.arrayContaining(['backup']) },
  { signal: 'SIGTERM', left: [] },
])('a backup that gets $signal leaves no file under its name', async ({ signal, left }) => {
  const [options, folder] = [await folderWithRows(), scratchFolder()];
  const watcher = watch(folder);
  onTestFinished(() => watcher.close());
  const backup = spawnCli(['backup', `${folder}/backup`], options);
  await once(watcher, 'change');
  expect((await backup.kill(signal)).code).toBe(null);
  expect(readdirSync(folder)).toEqual(left);
});

test.skipIf(!hasPrlimit)('a backup that runs out of room says so, and leaves nothing', async () => {
  const [options, folder] = [await folderWithRows(1000), scratchFolder()];
  const { code, stderr } = await runCli(['backup', `${folder}/backup`], {
    ...options,
    under: ['prlimit', '--fsize=100000'],
  });
  expect([code, stderr, readdirSync(folder)]).toEqual([78, expect.stringContaining('disk is full'), []]);
});

test.each([
  { args: ['copy', 'sqlite://other.sqlite', 'sqlite://new'] },
  { args: ['backup', 'new'] },
  { args: ['check', '--repair'] },
])('$args leaves another program’s database as it was', async ({ args }) => {
  const cwd = scratchFolder();
  const other = await connect(`${cwd}/other.sqlite`, 0);
  await other.query('CREATE TABLE recipes (name)').finally(other.close);
  const before = readFileSync(`${cwd}/other.sqlite`);
  const { code, stderr } = await runCli(args, { cwd, env: { DATABASE_URL: 'sqlite://other.sqlite' } });
  expect([code, stderr, existsSync(`${cwd}/new`)]).toEqual([78, expect.stringContaining('no FreeCell data'), false]);
  expect(readFileSync(`${cwd}/other.sqlite`)).toEqual(before);
});

test('check names a damaged board beside a running bot, and repairs it once that has stopped', async () => {
  const world = await startWorld();
  await world.ada.command('freecell deal', { number: 617 });
  await typeLine(world.ada, winningLine(617));
  await world.restart();
  const key = `board:${SERVER}:best:freecell:4`;
  await world.database.set(key, '{"version":2,"da');
  const check = (...flags) => runCli(['check', ...flags], { env: { DATABASE_URL: world.databaseUrl } });

  expect(await check()).toMatchObject({
    code: 1,
    stdout: expect.stringContaining(`The record ${key} is damaged: not JSON\n  Can be rebuilt`),
    stderr: expect.stringMatching(/^\d+ of \d+ records/),
  });
  expect(await check('--repair')).toMatchObject({ code: 78, stderr: expect.stringContaining('Stop that bot first') });
  await world.stop();
  expect(await check('--repair')).toMatchObject({ code: 0, stdout: expect.stringContaining('Rebuilt from') });
  expect(await check()).toMatchObject({ code: 0, stdout: expect.stringContaining('0 damaged, 0 missing') });
  await world.start();
  expect((await world.ben.command('leaderboard')).message.text).toContain('Ada');
});

test('a repair changes nothing in a database that a newer release has used', async () => {
  const world = await startWorld();
  await world.database.set('player:1', '{"version":99,"data":{}}');
  await world.database.set('player:2', '{');
  const rows = await world.rows();
  await world.stop();
  const { code, stdout } = await runCli(['check', '--repair'], { env: { DATABASE_URL: world.databaseUrl } });
  expect([code, stdout]).toEqual([1, expect.stringContaining('player:1 was written by a newer release')]);
  await world.start();
  expect(await world.rows()).toEqual(rows);
});

test.each([
  { args: ['check'], url: 'sqlite://missing', words: 'There is no database at missing.' },
  { args: ['backup', 'new'], url: 'sqlite://missing', words: 'There is no database at missing.' },
  { args: ['backup', 'taken'], url: 'sqlite://taken', words: 'taken already exists' },
  { args: ['backup', 'new'], url: 'postgres://127.0.0.1/db', words: 'pg_dump' },
  { args: ['copy', 'sqlite://missing', 'sqlite://new'], words: 'There is no database at missing.' },
  { args: ['copy', 'taken', 'new'], words: 'Give two addresses' },
])('$args says "$words"', async ({ args, url, words }) => {
  const cwd = scratchFolder();
  writeFileSync(`${cwd}/taken`, '');
  const { code, stderr } = await runCli(args, { cwd, env: { DATABASE_URL: url } });
  expect([code, stderr]).toEqual([78, expect.stringContaining(words)]);
});
