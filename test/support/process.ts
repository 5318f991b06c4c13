import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { startLocalDiscord } from '../../src/demo/local-discord.ts';

import { scratchFolder } from './world.ts';

const MAIN = fileURLToPath(new URL('../../dist/src/cli/main.js', import.meta.url));

/** The built `freecell-bot`, in a process of its own that sees only these variables. */
export function spawnCli(args, { env = {}, cwd = scratchFolder(), script = MAIN } = {}) {
  const child = spawn(process.execPath, [script, ...args], { env, cwd });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      output[stream] += text;
    });
  }
  const exited = once(child, 'close').then(([code]) => ({ code, ...output }));
  const kill = (signal) => {
    child.kill(signal);
    return exited;
  };
  onTestFinished(() => kill('SIGKILL'));
  return { output, exited, kill };
}

export const runCli = (args, options) => spawnCli(args, options).exited;

export const envFor = (discord, databaseUrl) => ({
  DISCORD_TOKEN: discord.token,
  DISCORD_API_URL: discord.apiUrl,
  DATABASE_URL: databaseUrl,
});

export async function localDiscord(options) {
  const discord = await startLocalDiscord(options);
  onTestFinished(() => discord.close());
  return discord;
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
