// The bot's processes, and the clocks that they and Discord go by.
import { once } from 'node:events';
import { openSync, writeSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { envFor, freePort, spawnCli } from '../support/process.ts';
import { scratchFolder } from '../support/scratch.ts';

const UNLUCKY_BOT = fileURLToPath(new URL('unlucky-bot.mjs', import.meta.url));
/** Only ever an Origin header. Pages connect to a process's own port, as a proxy would. */
export const ORIGIN = 'http://localhost';

/** One shard of the bot, through all its restarts. */
class Bot {
  /** Each warning and error that it has logged. */
  logged = [];
  /** Resolves while it is up. */
  up;
  /** Resolves when its present process is killed or stopped, and rejects if that falls by itself. */
  ended;
  /** Absent while it is down. */
  port;
  #orders = { calm: true };
  #env;
  #child;
  #comeUp;
  #lives = 0;

  constructor(env) {
    this.#env = env;
    this.#goDown();
  }

  order(changes) {
    Object.assign(this.#orders, changes);
    if (this.#child?.connected) this.#child.send(changes, () => {});
  }

  async start() {
    const port = await freePort();
    const env = { ...this.#env, WEB_PORT: String(port), SEED: `${this.#env.SEED} life ${++this.#lives}` };
    const { child, exited } = spawnCli([], { script: UNLUCKY_BOT, env, stdio: ['ignore', 'pipe', 'pipe', 'ipc'] });
    const ended = exited.then(({ code, stdout, stderr }) => {
      if (this.port) this.#goDown();
      // A kill can cut the last line short.
      this.logged.push(...stdout.split('\n').slice(0, -1).filter(Boolean).map(JSON.parse));
      if (code !== 0 && child.signalCode !== 'SIGKILL') throw new Error(`The bot did not stay up: ${stderr}`);
    });
    try {
      await Promise.race([once(child, 'message'), ended]);
    } catch (error) {
      // Another program has taken the port since it was free.
      if (error.message.includes('EADDRINUSE')) return this.start();
      throw error;
    }
    this.#child = child;
    Object.assign(this, { port, ended });
    this.order({ ...this.#orders, writesLeft: undefined });
    this.#comeUp();
  }

  end(signal) {
    this.#child.kill(signal);
    return this.ended;
  }

  /** Waits for a look for due work that began after this call. */
  async ticked() {
    if (!this.port) return;
    const asked = once(this.#child, 'message');
    this.#child.send('tick', () => {});
    await Promise.race([asked, this.ended]);
  }

  #goDown() {
    this.port = undefined;
    this.up = new Promise((resolve) => {
      this.#comeUp = resolve;
    });
  }
}

export class Host {
  bots = [];
  /** How far Discord is ahead of real time, and then how far each shard's machine is ahead of Discord. */
  #offsets;
  /** The offsets are kept in a file, so that every process sees a leap at the same moment. */
  #path = `${scratchFolder()}/clocks`;
  #file = openSync(this.#path, 'w');

  constructor(seed, startsAt, shards) {
    Object.assign(this, { seed, shards });
    this.#offsets = new Float64Array(1 + shards);
    this.advance(startsAt - Date.now());
  }

  /** Discord's time. */
  now = () => Date.now() + this.#offsets[0];

  advance(ms) {
    this.#offsets[0] += Math.round(ms);
    writeSync(this.#file, this.#offsets, 0, undefined, 0);
  }

  /** Sets the clock of one shard's machine, and leaves Discord's as it is. */
  setClock(shard, aheadMs) {
    this.#offsets[1 + shard] = aheadMs;
    this.advance(0);
  }

  /** Time must not leap in the middle of a post, as Discord would forget its nonce between one try and the next. */
  async leap(ms) {
    this.order({ holdingTasks: true });
    await this.ticked();
    this.advance(ms);
    this.order({ holdingTasks: false });
  }

  install(discord, url) {
    const shared = { ...envFor(discord, url), PUBLIC_URL: ORIGIN, CLOCKS: this.#path, SHARD_COUNT: this.shards };
    this.bots = Array.from(
      { length: this.shards },
      (_, shard) => new Bot({ ...shared, SHARDS: `[${shard}]`, SEED: `${this.seed} shard ${shard}` }),
    );
  }

  /** A DM has no server, and goes to the first shard. */
  botFor = (serverId) => this.bots[Number(BigInt(serverId ?? 0) >> 22n) % this.shards];

  order = (changes) => this.bots.map((bot) => bot.order(changes));
  start = () => Promise.all(this.bots.map((bot) => bot.start()));
  stop = () => Promise.all(this.bots.map((bot) => bot.end('SIGTERM')));
  ticked = () => Promise.all(this.bots.map((bot) => bot.ticked()));
}
