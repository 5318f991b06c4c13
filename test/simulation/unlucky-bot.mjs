// The built bot, on storage that is slow and fails, and with a solver that dies.
import { setTimeout as sleep } from 'node:timers/promises';
import { startBot } from '../../dist/src/cli/bot.js';
import { createLog } from '../../dist/src/cli/log.js';
import { botSettings } from '../../dist/src/cli/settings.js';
import { DatabaseFailure } from '../../dist/src/store/database.js';
import { openDatabase } from '../../dist/src/store/open.js';
import { intercepted } from '../support/intercepted.mjs';
import { seededRandom } from './random.mjs';

const random = seededRandom(process.env.SEED);
const settings = botSettings(process.env);

async function misbehave() {
  const luck = random();
  if (luck < 0.02) throw new DatabaseFailure('simulated');
  if (luck < 0.023) await sleep(2300);
  else if (luck < 0.1) await sleep(random() * 50);
}

await startBot({
  settings,
  database: intercepted(await openDatabase(settings.DATABASE_URL), misbehave),
  log: createLog('error'),
  workerEntry: new URL('../support/workers/dying.mjs', import.meta.url),
});
