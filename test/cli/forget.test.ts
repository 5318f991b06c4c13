import { describe, expect, test } from 'vitest';
import { openSqlite } from '../../src/store/sqlite.ts';
import { ADA, BEN, community, NORTH, openScratch, SOUTH } from '../store/community.ts';
import { openFixture } from '../support/fixtures.ts';
import { POSTGRES_BIN } from '../support/postgres.ts';
import { runCli } from '../support/process.ts';
import { scratchFolder } from '../support/scratch.ts';
import { startWorld } from '../support/world.ts';

const forget = (url, ...flags) => runCli(['forget', ...flags], { env: { DATABASE_URL: url } });
const naming = (rows, id) => rows.filter(({ key, value }) => (key + value).includes(id)).map(({ key }) => key);

test('on SQLite it is refused beside a bot, and then deletes a user, and a server', async () => {
  const path = `${scratchFolder()}/test.sqlite`;
  await (await community(await openSqlite(path))).close();
  const url = `sqlite://${path}`;
  const world = await startWorld({ url });
  expect(await forget(url, '--user', BEN.id)).toMatchObject({
    code: 78,
    stderr: expect.stringContaining('Stop that bot'),
  });
  await world.stop();

  const deleted = (what) => ({ code: 0, stdout: `Deleted the records of ${what} from ${path}.\n` });
  expect(await forget(url, '--user', BEN.id)).toMatchObject(deleted(`user ${BEN.id}`));
  expect(await forget(url, '--server', NORTH)).toMatchObject(deleted(`server ${NORTH}`));
  expect((await forget(url, '--user', BEN.id)).stdout).toContain('has no records of user');

  const rows = await (await openScratch(path)).query('SELECT key, value FROM keyv');
  expect(naming(rows, BEN.id)).toEqual([]);
  // Its players' own games still say where they were played, and a task does nothing once its server is gone.
  expect(naming(rows, NORTH).filter((key) => !/^(player|game|sessions|task):/.test(key))).toEqual([]);
  expect(naming(rows, ADA.id)).toContain(`member:${SOUTH}:${ADA.id}`);
});

describe.skipIf(!POSTGRES_BIN)('on PostgreSQL', () => {
  test('a user is deleted beside a bot, and a server is not', async () => {
    const world = await openFixture('release-2', 'PostgreSQL');
    expect((await forget(world.databaseUrl, '--user', BEN.id)).code).toBe(0);
    expect(naming(await world.rows(), BEN.id)).toEqual([]);
    expect((await world.ben.command('freecell stats')).message.text).toContain('No finished games');
    expect((await forget(world.databaseUrl, '--server', NORTH)).stderr).toContain('Stop that bot');
  });
});

test.each([
  { flags: [], words: 'give --user <id> or --server <id>' },
  { flags: ['--user', 'Ada'], words: 'A Discord id is a number of 17 to 20 digits' },
  { flags: ['--user', ADA.id, '--user', BEN.id], words: 'Give one id at a time' },
  { flags: ['--user', ADA.id, '--server', NORTH], words: 'cannot be used with' },
])('$flags says "$words"', async ({ flags, words }) => {
  expect(await forget('sqlite://missing', ...flags)).toMatchObject({ code: 1, stderr: expect.stringContaining(words) });
});
