import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { type Bot, startBot } from './bot.ts';
import { fullDatabaseName, openWhenUp } from './database.ts';
import { createLog } from './log.ts';
import type { BotSettings } from './settings.ts';
import { SetupError } from './setup-error.ts';

/** Together these are under the ten seconds that Docker allows. */
const STOP_WITHIN_MS = 8000;
const LINGER_MS = 1000;

type OnReady = (bot: Bot, opened: { database: string; isNew: boolean }) => void;

/** Runs a bot until it is told to stop, or Discord refuses it. */
export async function serve(settings: BotSettings, onReady: OnReady, now?: () => number): Promise<void> {
  // With a heap this small, V8 would otherwise collect all of it every second or so under load.
  setFlagsFromString('--heap-growing-percent=90');
  const log = createLog(settings.LOG_LEVEL);
  // Node's own report would print all of a Discord error, its token included.
  process.on('unhandledRejection', (err) => log.error({ err }, 'A failure went unhandled'));

  // Until the bot is ready there is nothing to finish. The first process of a container has no default for a signal.
  let onSignal = (): void => process.exit(0);
  // The listeners stay, because npm passes a signal on and so it can come twice.
  for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => onSignal());

  const { database, isNew } = await openWhenUp(settings.DATABASE_URL, log);
  const opened = { database: fullDatabaseName(settings.DATABASE_URL), isNew };
  const bot = await startBot({ settings, log, now, database });
  const signalled = new Promise<void>((resolve) => {
    onSignal = resolve;
  });
  log.info({ ...opened, invite: bot.inviteLink }, 'Ready');
  onReady(bot, opened);

  const reason = await Promise.race([signalled, bot.refused]);
  log.info('Stopping');
  const hasStopped = await Promise.race([bot.stop().then(() => true), sleep(STOP_WITHIN_MS, false, { ref: false })]);
  if (reason instanceof SetupError) throw reason;
  // Every write leaves the data whole, so this loses no more than a kill would: the answers not yet sent.
  if (!hasStopped) throw new Error(`the database or Discord did not answer within ${STOP_WITHIN_MS / 1000} seconds.`);
  // A reader of the log that has stopped reading, or a silent server's sockets, would keep the process alive.
  setTimeout(() => process.exit(), LINGER_MS).unref();
}

export function runBot(settings: BotSettings): Promise<void> {
  // Logs have standard output to themselves.
  return serve(settings, ({ inviteLink }, { database, isNew }) => {
    console.error(`Database: ${database} (${isNew ? 'new, with no records yet' : 'with its earlier records'})`);
    console.error(`FreeCell is running. Add it to a server:\n${inviteLink}`);
  });
}
