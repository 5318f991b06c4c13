import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { altText, typeLine } from '../support/playing.ts';
import { runCli } from '../support/process.ts';
import { winningLine } from '../support/winning-lines.ts';
import { scratchFolder, startWorld } from '../support/world.ts';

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
  const rows = await world.rows();
  await world.stop();
  const url = `sqlite://${scratchFolder()}/copy.sqlite`;
  const { code, stdout, stderr } = await runCli(['copy', world.databaseUrl, url]);
  expect([code, stdout]).toEqual([0, 'Copied 1000 records. Both databases now hold 1000.\n']);
  expect(stderr).toContain('400 of 1000 records');
  expect((await runCli(['copy', world.databaseUrl, url])).stderr).toContain('already holds records');
  expect(await (await startWorld({ url })).rows()).toEqual(rows);
});

test('copy refuses a database that a bot is using', async () => {
  const { databaseUrl } = await startWorld();
  const { code, stderr } = await runCli(['copy', databaseUrl, 'sqlite://copy.sqlite']);
  expect([code, stderr]).toEqual([78, expect.stringContaining('another freecell-bot is using it')]);
});

test.each([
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
