import { setFlagsFromString } from 'node:v8';
import { type Bot, startBot } from './bot.ts';
import { openOrExplain } from './database.ts';
import { createLog } from './log.ts';
import { type BotSettings, botSettings } from './settings.ts';
import { SetupError } from './setup-error.ts';

/** Runs a bot until it is told to stop, or Discord refuses it. */
async function serve(settings: BotSettings, onReady: (bot: Bot) => void): Promise<void> {
  // With a heap this small, V8 would otherwise collect all of it every second or so under load.
  setFlagsFromString('--heap-growing-percent=150');
  const log = createLog(settings.LOG_LEVEL);
  // Node's own report would print all of a Discord error, its token included.
  process.on('unhandledRejection', (err) => log.error({ err }, 'A failure went unhandled'));
  const bot = await startBot({ settings, log, database: await openOrExplain(settings.DATABASE_URL) });

  // The listeners stay, because npm passes a signal on and so it can come twice.
  const signalled = new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve));
  log.info({ invite: bot.inviteLink }, 'Ready');
  onReady(bot);

  const reason = await Promise.race([signalled, bot.refused]);
  log.info('Stopping');
  await bot.stop();
  if (reason instanceof SetupError) throw reason;
}

export function runBot(settings: BotSettings): Promise<void> {
  // Logs have standard output to themselves.
  return serve(settings, ({ inviteLink }) => console.error(`FreeCell is running. Add it to a server:\n${inviteLink}`));
}

export async function runDemo({ port, database }: { port: number; database: string }): Promise<void> {
  const { startLocalDiscord } = await import('../demo/local-discord.ts');
  const discord = await startLocalDiscord({ port }).catch((error: Error) => {
    throw new SetupError(`Cannot serve the demo: ${error.message}. Choose another port with --port.`);
  });
  const settings = botSettings({
    DISCORD_TOKEN: discord.token,
    DISCORD_API_URL: discord.apiUrl,
    DATABASE_URL: `sqlite://${database}`,
    LOG_LEVEL: 'warn',
  });
  await serve(settings, () => console.log(`Play FreeCell at ${discord.url} (Ctrl-C stops it)`)).finally(discord.close);
}
