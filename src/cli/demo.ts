import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { startLocalDiscord } from '../demo/local-discord.ts';
import type { Bot } from './bot.ts';
import { serve } from './run.ts';
import { botSettings } from './settings.ts';
import { SetupError } from './setup-error.ts';

const HOUR_MS = 3_600_000;

/** Real time plus what the page has added. The offset is saved, so that time does not run backwards after a restart. */
class DemoClock {
  readonly #file: string;
  #aheadMs: number;

  constructor(file: string) {
    this.#file = file;
    this.#aheadMs = existsSync(file) ? Number(readFileSync(file, 'utf8')) : 0;
    if (!Number.isSafeInteger(this.#aheadMs) || this.#aheadMs < 0) {
      throw new SetupError(
        `${file} should hold the milliseconds by which the demo is ahead. Delete it to start from now.`,
      );
    }
  }

  readonly now = (): number => Date.now() + this.#aheadMs;

  advance(ms: number): void {
    writeFileSync(this.#file, `${this.#aheadMs + ms}\n`);
    this.#aheadMs += ms;
  }
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

export async function runDemo({ port, database }: { port: number; database: string }): Promise<void> {
  const clock = new DemoClock(`${database}.clock`);
  let bot: Bot | undefined;

  /** An hour at a time, so that whatever falls due during a day happens at its own hour. */
  async function advanceClock(ms: number): Promise<void> {
    for (let left = ms; left > 0; left -= HOUR_MS) {
      clock.advance(Math.min(left, HOUR_MS));
      await bot?.tick();
    }
  }

  const discord = await startLocalDiscord({ port, now: clock.now, advanceClock, entryPoint: true }).catch(
    (error: Error) => {
      throw new SetupError(`Cannot serve the demo: ${error.message}. Choose another port with --port.`);
    },
  );
  const webPort = await freePort();
  const publicUrl = `http://127.0.0.1:${webPort}`;
  discord.mapActivity(publicUrl);
  const settings = botSettings({
    DISCORD_TOKEN: discord.token,
    DISCORD_API_URL: discord.apiUrl,
    DATABASE_URL: `sqlite://${database}`,
    LOG_LEVEL: 'warn',
    PUBLIC_URL: publicUrl,
    WEB_PORT: String(webPort),
    DISCORD_CLIENT_SECRET: discord.clientSecret,
  });

  function announce(started: Bot): void {
    bot = started;
    console.log(`Play FreeCell at ${discord.url} (Ctrl-C stops it)`);
  }

  await serve(settings, announce, clock.now).finally(discord.close);
}
