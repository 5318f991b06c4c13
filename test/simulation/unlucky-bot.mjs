// The built bot, on its parent's clock, with storage that is slow and fails, and with a solver that dies.
import { openSync, readSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { startBot } from '../../dist/src/cli/bot.js';
import { createLog } from '../../dist/src/cli/log.js';
import { botSettings } from '../../dist/src/cli/settings.js';
import { DatabaseFailure } from '../../dist/src/store/database.js';
import { openDatabase } from '../../dist/src/store/open.js';
import { startWorkers } from '../../dist/src/workers/pool.js';
import { intercepted } from '../support/intercepted.mjs';
import { seededRandom } from './random.mjs';

const TICK_EVERY_MS = 500;

const random = seededRandom(process.env.SEED);
const settings = botSettings(process.env);
const orders = { calm: true };
const [clocks, offsets] = [openSync(process.env.CLOCKS), new Float64Array(1 + settings.SHARD_COUNT)];
let downUntil = 0;

function now() {
  readSync(clocks, offsets, 0, offsets.byteLength, 0);
  return Date.now() + offsets[0];
}

const hostNow = () => now() + offsets[1 + settings.SHARDS[0]];

// A process that starts on a wrong clock keeps that error in its steady one.
const startedAhead = hostNow() - now();

async function beforeEach() {
  if (orders.calm) return;
  const luck = random();
  if (luck < 0.00005) downUntil = performance.now() + 400;
  if (luck < 0.003 || performance.now() < downUntil) throw new DatabaseFailure('simulated');
  if (luck < 0.0033) await sleep(1800);
  else if (luck < 0.03) await sleep(random() * 40);
}

/** A write may take effect and still fail, or be the last thing that the process does. */
function unsure(rows) {
  const write =
    (operation) =>
    async (...what) => {
      await rows[operation](...what);
      if (orders.writesLeft-- === 0) process.kill(process.pid, 'SIGKILL');
      if (!orders.calm && random() < 0.003) throw new DatabaseFailure('simulated');
    };
  const lock = (name, work) => rows.lock(name, (locked) => work(unsure(locked)));
  const keys = async (prefix, after) => (orders.holdingTasks && prefix === 'task:' ? [] : rows.keys(prefix, after));
  return { ...rows, keys, set: write('set'), delete: write('delete'), lock };
}

/** These searches cost more than a whole game. Nearly every deal can be won, and par is allowed to be unknown. */
function withShortCuts(workers) {
  const shortCuts = { pickDeal: ({ highest }) => 1 + random.below(highest), par: () => undefined, isLost: () => false };
  const run = async (name, input, urgency) =>
    name in shortCuts && random() < 0.97 ? shortCuts[name](input) : workers.run(name, input, urgency);
  return { ...workers, run };
}

process.on('disconnect', () => process.exit(1));

const bot = await startBot({
  settings,
  database: intercepted(unsure(await openDatabase(settings.DATABASE_URL)), beforeEach),
  log: createLog('warn'),
  now: () => now() + startedAhead,
  hostNow,
  workers: withShortCuts(startWorkers(new URL('unlucky-worker.mjs', import.meta.url))),
});
process.on('SIGTERM', () => bot.stop().then(() => process.exit(0)));
const tick = () => bot.tick().catch(() => {});
process.on('message', (message) =>
  message === 'tick' ? tick().then(() => process.send('ticked')) : Object.assign(orders, message),
);
process.send('ready');

// The clock runs fast, so the bot's own look for due work would be too seldom.
while (await sleep(TICK_EVERY_MS, true)) await tick();
