import { expect, test } from 'vitest';
import { openDatabase } from '../../src/store/open.ts';
import { copyOfFixture, readFixture } from '../support/fixtures.ts';
import { envFor, localDiscord, runCli, spawnCli } from '../support/process.ts';
import { eventually, runningBot } from './running.ts';

async function change(url, sql) {
  const database = await openDatabase(url);
  await database.query(sql).finally(() => database.close());
}

test('check and forget wait for the upgrade, which goes on after kill -9', async () => {
  const url = copyOfFixture('release-1');
  await change(
    url,
    `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 20000)
     INSERT INTO keyv SELECT 'attempt:1:' || i, '{"version":1,"data":{"gamesDealt":0}}' FROM n`,
  );
  const discord = await localDiscord({ now: () => Date.parse(readFixture('release-1').clock) });
  const env = envFor(discord, url);
  const refused = { code: 78, stderr: expect.stringMatching(/has not been upgraded.*start the bot once/s) };
  expect(await runCli(['forget', '--user', '700000000000000001'], { env })).toMatchObject(refused);

  const first = spawnCli(['start'], { env });
  await eventually(() => expect(first.output.stdout).toContain('Upgrading the database'));
  await first.kill('SIGKILL');
  expect(await runCli(['check', '--repair'], { env })).toMatchObject(refused);

  const second = await runningBot({ env });
  expect(second.output.stdout).toContain('The database is upgraded');
  await second.kill('SIGTERM');
  expect(await runCli(['check'], { env })).toMatchObject({ code: 0 });
});

test('a database of a newer release is refused, before Discord hears anything', async () => {
  const [url, discord] = [copyOfFixture('release-2'), await localDiscord()];
  await change(url, `INSERT INTO keyv VALUES ('format', '{"version":1,"data":{"format":99}}')`);
  const refused = {
    code: 78,
    stderr: expect.stringMatching(/a newer release has put it in format 99.*\nUse that release/),
  };
  for (const command of ['start', 'check'])
    expect(await runCli([command], { env: envFor(discord, url) })).toMatchObject(refused);
  expect(discord.commands).toEqual([]);
});
