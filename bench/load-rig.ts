import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { type LocalDiscord, startLocalDiscord } from '../src/demo/local-discord.ts';
import { countFrom, mean, percentile } from './figures.ts';
import { watchSteal } from './steal.ts';

/** A slow or busy machine needs fewer, or the bots turn moves away. */
export const PER_SECOND = countFrom('LOAD_RATE', 100);

export const BOT = [fileURLToPath(new URL('../src/cli/main.js', import.meta.url)), 'start'];
export const BARE_BOT = [fileURLToPath(new URL('bare-bot.js', import.meta.url))];

/** The bot of another checkout. */
export function botIn(folder: string): string[] {
  const main = resolve(folder, 'dist/src/cli/main.js');
  if (!existsSync(main)) throw new Error(`${main} is missing. Run "npm run build" in that checkout.`);
  return [main, 'start'];
}

export interface Rig {
  discord: LocalDiscord;
  /**
   * Of the whole process, worker threads included, as its own `/metrics` gives them. The time is all since the last call,
   * so that work put off until after an answer is counted too.
   */
  usage(): Promise<{ cpuMs: number; megabytes: number }>;
  stop(): Promise<void>;
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** A bot in a process of its own, behind a local Discord in this one. */
export async function startRig(
  program: string[],
  databasePath: string,
  variables: NodeJS.ProcessEnv = {},
): Promise<Rig> {
  const [discord, port] = [await startLocalDiscord(), await freePort()];
  const env = {
    ...process.env,
    DISCORD_TOKEN: discord.token,
    DISCORD_API_URL: discord.apiUrl,
    DATABASE_URL: `sqlite://${databasePath}`,
    HEALTH_PORT: String(port),
    LOG_LEVEL: 'warn',
    ...variables,
  };
  const child = spawn(process.execPath, program, { env, stdio: ['ignore', 'inherit', 'pipe'] });
  // A run that fails must not leave its bots behind.
  process.once('exit', () => child.kill());
  const exited = Promise.all([text(child.stderr), once(child, 'exit')]).then(([said, [code, signal]]) => {
    if (!child.killed) throw new Error(`${program[0]} stopped with ${signal ?? code}:\n${said}`);
  });
  await Promise.race([discord.ready(), exited]);
  let countedMs = 0;
  return {
    discord,
    async usage() {
      if ((child.exitCode ?? child.signalCode) !== null) await exited;
      const metrics = await (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
      const read = (name: string) => Number(new RegExp(`^${name} (.+)`, 'm').exec(metrics)?.[1]);
      const cpuMs = 1000 * read('process_cpu_seconds_total') - countedMs;
      countedMs += cpuMs;
      return { cpuMs, megabytes: read('process_resident_memory_bytes') / 1e6 };
    },
    async stop() {
      child.kill();
      await exited;
      await discord.close();
      if (discord.violations.length > 0)
        console.log(`Discord would have refused ${discord.violations.length}: ${discord.violations[0]}`);
    },
  };
}

/** Makes one move, after asking for a new deal if it needs one. Rejects if the move was not made. */
export type Mover = (onDealt: () => void) => Promise<void>;

export interface Run {
  /** Of each move and each deal, from when it was due, so that a stall counts against all that it delays. */
  latencies: number[];
  /** Why, for each move that was not made. */
  refusals: string[];
  cpuMsAMove: number;
  megabytes: number;
  stolen: number;
}

export const cpuOf = (runs: Run[]): number => mean(runs.map(({ cpuMsAMove }) => cpuMsAMove));
export const latencyOf = (runs: Run[], share: number): number =>
  percentile(
    runs.flatMap(({ latencies }) => latencies),
    share,
  );
export const refusedOf = (runs: Run[]): number => runs.flatMap(({ refusals }) => refusals).length;

/**
 * Has the players move in turn at a steady rate, whether or not others' moves have been answered. Each waits for their
 * own last one, as Discord locks a message during a press.
 */
export async function drive(rig: Rig, players: readonly Mover[], moves: number, perSecond: number): Promise<Run> {
  const stolenSince = await watchSteal();
  const started = performance.now();
  const latencies: number[] = [];
  const refusals: string[] = [];
  async function timed(move: Mover, due: number): Promise<void> {
    let since = due;
    const lap = () => {
      latencies.push(performance.now() - since);
      since = performance.now();
    };
    await move(lap).then(lap, (error: Error) => refusals.push(error.message));
  }

  const turns: Promise<void>[] = [];
  for (let index = 0; index < moves; index++) {
    const due = started + (1000 * index) / perSecond;
    if (due > performance.now()) await sleep(due - performance.now());
    const move = () => timed(players[index % players.length] as Mover, due);
    turns.push(turns[index - players.length]?.then(move) ?? move());
  }
  await Promise.all(turns);
  const { cpuMs, megabytes } = await rig.usage();
  const cpuMsAMove = cpuMs / (moves - refusals.length);
  return { latencies, refusals, cpuMsAMove, megabytes, stolen: await stolenSince() };
}
