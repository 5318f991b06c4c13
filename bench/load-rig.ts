import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { type LocalDiscord, startLocalDiscord } from '../src/demo/local-discord.ts';
import { watchSteal } from './steal.ts';

export const BOT = [fileURLToPath(new URL('../src/cli/main.js', import.meta.url)), 'start'];
export const BARE_BOT = [fileURLToPath(new URL('bare-bot.js', import.meta.url))];

export interface Rig {
  discord: LocalDiscord;
  /** Of the whole process, worker threads included, as its own `/metrics` gives them. */
  usage(): Promise<{ cpuMs: number; megabytes: number }>;
  stop(): Promise<void>;
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** A bot in a process of its own, behind a local Discord in this one. */
export async function startRig(program: string[], databasePath: string): Promise<Rig> {
  const [discord, port] = [await startLocalDiscord(), await freePort()];
  const env = {
    ...process.env,
    DISCORD_TOKEN: discord.token,
    DISCORD_API_URL: discord.apiUrl,
    DATABASE_URL: `sqlite://${databasePath}`,
    HEALTH_PORT: String(port),
    LOG_LEVEL: 'warn',
  };
  const child = spawn(process.execPath, program, { env, stdio: ['ignore', 'inherit', 'ignore'] });
  const exited = once(child, 'exit');
  await Promise.race([discord.ready(), exited.then(() => Promise.reject(new Error('The bot did not start')))]);
  return {
    discord,
    async usage() {
      const metrics = await (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
      const read = (name: string) => Number(new RegExp(`^${name} (.+)`, 'm').exec(metrics)?.[1]);
      return {
        cpuMs: 1000 * read('process_cpu_seconds_total'),
        megabytes: read('process_resident_memory_bytes') / 1e6,
      };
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

/** Makes one move, after asking for a new deal if it needs one. False if the bot said that it was busy. */
export type Mover = (onDealt: () => void) => Promise<boolean>;

export interface Run {
  /** Of each move and each deal, from when it was due, so that a stall counts against all that it delays. */
  latencies: number[];
  refused: number;
  cpuMsAMove: number;
  megabytes: number;
  stolen: number;
}

/** Has the players move in turn at a steady rate, whether or not earlier moves have been answered. */
export async function drive(rig: Rig, players: readonly Mover[], moves: number, perSecond: number): Promise<Run> {
  const before = await rig.usage();
  const stolenSince = await watchSteal();
  const started = performance.now();
  const latencies: number[] = [];
  async function timed(move: Mover, due: number): Promise<boolean> {
    let since = due;
    const lap = () => {
      latencies.push(performance.now() - since);
      since = performance.now();
    };
    const made = await move(lap).catch(() => false);
    if (made) lap();
    return made;
  }

  const turns: Promise<boolean>[] = [];
  for (let index = 0; index < moves; index++) {
    const due = started + (1000 * index) / perSecond;
    if (due > performance.now()) await sleep(due - performance.now());
    turns.push(timed(players[index % players.length] as Mover, due));
  }
  const refused = (await Promise.all(turns)).filter((made) => !made).length;
  const { cpuMs, megabytes } = await rig.usage();
  return { latencies, refused, cpuMsAMove: (cpuMs - before.cpuMs) / moves, megabytes, stolen: await stolenSince() };
}
