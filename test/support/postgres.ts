import { execFileSync } from 'node:child_process';
import { chownSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { freePort } from './process.ts';

/** The folder that holds PostgreSQL's `initdb` and `pg_ctl`. */
export const POSTGRES_BIN = process.env.POSTGRES_BIN;

/** A scratch server on loopback, which belongs to the tests and so may be restarted. */
export async function startPostgres() {
  const folder = mkdtempSync(join(tmpdir(), 'freecell-postgres-'));
  // PostgreSQL will not run as root.
  const idOf = (flag) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  const user = process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : undefined;
  if (user) chownSync(folder, user.uid, user.gid);

  const port = await freePort();
  const run = (program, ...args) =>
    execFileSync(join(POSTGRES_BIN, program), ['-D', 'data', ...args], { cwd: folder, stdio: 'ignore', ...user });
  const start = () => run('pg_ctl', 'start', '-l', 'log', '-o', `-h 127.0.0.1 -p ${port} -k ${folder}`);
  const stop = () => run('pg_ctl', 'stop', '-m', 'immediate');
  const urlOf = (database) => `postgres://bot@127.0.0.1:${port}/${database}`;
  async function query(sql, url = urlOf('postgres')) {
    const client = new pg.Client(url);
    await client.connect();
    return (await client.query(sql).finally(() => client.end())).rows;
  }

  run('initdb', '-U', 'bot', '-A', 'trust', '-E', 'UTF8', '--no-sync');
  start();
  let databases = 0;
  return {
    start,
    stop,
    query,
    async newDatabase() {
      await query(`CREATE DATABASE test${++databases}`);
      return urlOf(`test${databases}`);
    },
    remove() {
      stop();
      rmSync(folder, { recursive: true });
    },
  };
}
