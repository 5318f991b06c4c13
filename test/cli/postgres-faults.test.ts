import { beforeAll, describe, expect, test } from 'vitest';
import { databaseName } from '../../src/cli/database.ts';
import { freePort } from '../support/ports.ts';
import { behindPgBouncer, PGBOUNCER, POSTGRES_BIN, startPostgres } from '../support/postgres.ts';
import { envFor, localDiscord, runCli, spawnCli } from '../support/process.ts';
import { eventually, watchedBot } from './running.ts';

test.each([
  ['postgres://bot:hunter2@db.test:5433/freecell?sslmode=require', 'PostgreSQL at db.test:5433/freecell'],
  ['postgres://bot:hun/ter#2@x@db.test/freecell', 'PostgreSQL at db.test/freecell'],
  ['postgresql://db.test/freecell?user=bot&password=hun@ter2', 'PostgreSQL at db.test/freecell'],
  ['postgres://bot:hunter2@[::1]/freecell', 'PostgreSQL at [::1]/freecell'],
  ['postgres://bot:hunter2', 'PostgreSQL'],
])('%s is called "%s"', (url, name) => {
  expect(databaseName(url)).toBe(name);
});

test('SIGTERM ends the wait for a server that is not there, and the password is never shown', async () => {
  const env = envFor(await localDiscord(), `postgres://bot:hunter2@127.0.0.1:${await freePort()}/freecell`);
  const bot = spawnCli(['start'], { env });
  await eventually(() => expect(bot.output.stdout).toMatch(/ECONNREFUSED.*Waiting for the database/));
  const { code, stdout, stderr } = await bot.kill('SIGTERM');
  expect([code, (stdout + stderr).includes('hunter2')]).toEqual([0, false]);
});

describe.skipIf(!POSTGRES_BIN)('on PostgreSQL', () => {
  let postgres;
  beforeAll(async () => {
    postgres = await startPostgres();
    await postgres.query("CREATE USER guest PASSWORD 'hunter2'");
    return postgres.remove;
  });

  const asGuest = (url, password = 'hunter2') => url.replace('bot@', `guest:${password}@`);

  async function refusal(url) {
    const { code, stderr } = await runCli(['start'], { env: envFor(await localDiscord(), url) });
    expect([code, stderr]).toEqual([78, expect.not.stringContaining('hunter')]);
    return stderr;
  }

  test('a server that is down at start is waited for', async () => {
    const [discord, url] = [await localDiscord(), await postgres.newDatabase()];
    postgres.stop();
    const bot = spawnCli(['start'], { env: envFor(discord, url) });
    await eventually(() => expect(bot.output.stdout).toContain('Waiting for the database')).finally(postgres.start);
    await eventually(() => expect(bot.output.stderr).toContain(`Database: ${databaseName(url)} (new`));
  });

  test('each wrong address or right is blamed on its own cause', async () => {
    const url = await postgres.newDatabase();
    expect(await refusal(asGuest(url, 'hunter3'))).toContain('Check the user name and password');
    expect(await refusal(asGuest(url, 'hunter#2'))).toContain('%23');
    expect(await refusal(`${url}x`)).toContain('createdb');
    await postgres.query('REVOKE CREATE ON SCHEMA public FROM PUBLIC', url);
    expect(await refusal(asGuest(url))).toContain('Let this user make the table');

    await postgres.query(
      'CREATE TABLE keyv (key VARCHAR(255) PRIMARY KEY, value TEXT); GRANT SELECT ON keyv TO guest',
      url,
    );
    expect(await refusal(asGuest(url))).toContain('INSERT, UPDATE and DELETE');
    await postgres.query('GRANT INSERT, UPDATE, DELETE ON keyv TO guest', url);
    const bot = await watchedBot(asGuest(url));
    expect([await bot.deals(1), (bot.output.stdout + bot.output.stderr).includes('hunter2')]).toEqual([true, false]);

    await postgres.query('REVOKE INSERT ON keyv FROM guest', url);
    await bot.healthBecomes(503);
  });

  test('a private certificate authority is named as the cause, and the advice works', async () => {
    const url = await postgres.newDatabase();
    expect(await refusal(`${url}?sslmode=require`)).toContain('Switch TLS on');
    const authority = postgres.useTls();
    const byName = url.replace('127.0.0.1', 'localhost');
    expect(await refusal(`${byName}?sslmode=require`)).toContain('sslrootcert=');
    expect(await refusal(`${byName}?sslmode=verify-full&sslrootcert=${authority}x`)).toContain('Check the path');
    expect(await (await watchedBot(`${byName}?sslmode=verify-full&sslrootcert=${authority}`)).deals(1)).toBe(true);
  });

  test.skipIf(!PGBOUNCER)('the bot plays behind PgBouncer, and asks for session mode', async () => {
    const url = await postgres.newDatabase();
    expect(await refusal(await behindPgBouncer(url, 'transaction'))).toContain('pool_mode = session');
    expect(await (await watchedBot(await behindPgBouncer(url))).deals(1)).toBe(true);
  });

  test('copy from a database that no bot has used fails, and makes no table there', async () => {
    const url = await postgres.newDatabase();
    const { code, stderr } = await runCli(['copy', url, 'sqlite://copy.sqlite']);
    expect([code, stderr]).toEqual([78, expect.stringContaining('no FreeCell data')]);
    expect(await postgres.query("SELECT 1 FROM pg_tables WHERE tablename = 'keyv'", url)).toEqual([]);
  });

  test('with the server frozen, /health is 503 and SIGTERM gives up on the work that is under way', async () => {
    const bot = await watchedBot(await postgres.newDatabase());
    await postgres.freeze();
    bot.deals(1).catch(() => {});
    await bot.healthBecomes(503);
    const { code, stderr } = await bot.kill('SIGTERM');
    expect([code, stderr]).toEqual([1, expect.stringContaining('did not answer within 8 seconds')]);
  });
});
