import { expect, onTestFinished } from 'vitest';
import { startBot } from '../../src/cli/bot.ts';
import { createLog } from '../../src/cli/log.ts';
import { botSettings } from '../../src/cli/settings.ts';
import { startLocalDiscord } from '../../src/demo/local-discord.ts';
import { openDatabase } from '../../src/store/open.ts';
import { startWorkers } from '../../src/workers/pool.ts';
import { fakeClock } from './clock.ts';
import { intercepted } from './intercepted.mjs';
import { scratchFolder } from './scratch.ts';
import { sharedWorkers } from './shared-workers.ts';

export const SERVER = '800000000000000000';
export const OTHER_SERVER = '800000000000000002';
export const ADA = { id: '700000000000000001', name: 'Ada', guildId: SERVER };
export const BEN = { id: '700000000000000002', name: 'Ben', guildId: SERVER };
export const CAT = { id: '700000000000000003', name: 'Cat', guildId: SERVER };
export const [HOUR, DAY] = [3600, 86_400];

/**
 * The bot in this process, on a SQLite file and a clock that stands still, behind the local Discord. The test fails if
 * the bot does anything that Discord would refuse. With `workerEntry` it has threads of its own.
 */
export async function startWorld({ url, workerEntry, searches, variables = {}, startsAt, ...options } = {}) {
  const databaseUrl = url ?? `sqlite://${scratchFolder()}/freecell.sqlite`;
  const clock = fakeClock(startsAt);
  const discord = await startLocalDiscord({ now: clock.now, ...options });
  const workers = sharedWorkers(searches);
  let bot;
  const world = {
    discord,
    databaseUrl,
    clock,
    logs: [],
    database: undefined,
    /** Set it to make storage slow or failing. */
    intercept: undefined,
    ada: discord.person({ ...ADA, manageServer: true }),
    ben: discord.person(BEN),
    cat: discord.person(CAT),
    rows: () => world.database.query('SELECT key, value FROM keyv ORDER BY key'),
    publicMessages: () => discord.messages().filter((message) => !message.private),
    /** The public messages that hold these words, as they now stand. */
    saying: (words) => world.publicMessages().filter(({ text }) => text.includes(words)),
    async start() {
      world.database = await openDatabase(databaseUrl);
      bot = await startBot({
        settings: botSettings({ DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl, ...variables }),
        database: intercepted(world.database, (operation, key) => world.intercept?.(operation, key)),
        log: createLog('debug', { write: (line) => world.logs.push(line) }),
        now: world.clock.now,
        workers: workerEntry ? startWorkers(workerEntry) : workers,
      });
      await discord.ready();
      await bot.settled();
    },
    /** Runs the tasks that are due by the clock. */
    tick: () => bot.tick(),
    /** Waits for all that follows the answers so far. */
    settled: () => bot.settled(),
    /** Moves the clock on, and runs the tasks that have fallen due. */
    async pass(seconds) {
      await bot.settled();
      clock.advance(seconds);
      await bot.tick();
    },
    async stop() {
      await bot?.stop();
      bot = undefined;
    },
    async restart() {
      await world.stop();
      await world.start();
    },
  };
  onTestFinished(async () => {
    await world.stop();
    await discord.close();
    expect(discord.violations).toEqual([]);
  });
  await world.start();
  return world;
}
