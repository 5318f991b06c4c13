import { setTimeout as sleep } from 'node:timers/promises';
import { type Client, DiscordAPIError, Events, GatewayCloseCodes } from 'discord.js';
import type { Logger } from 'pino';
import { COMMANDS } from '../../commands/index.ts';
import { type App, createApp } from '../app/app.ts';
import { recover } from '../app/players.ts';
import { registerCommands } from '../discord/register.ts';
import { createRouter } from '../discord/router.ts';
import { deal } from '../engine/deal.ts';
import { rulesFor } from '../engine/rules.ts';
import { DEFAULT_LOOK } from '../render/look.ts';
import { drawTable } from '../render/table.ts';
import type { Database } from '../store/database.ts';
import { PENDING } from '../store/slots.ts';
import { Store } from '../store/store.ts';
import { startWorkers } from '../workers/pool.ts';
import { createClient, isConnected } from './gateway.ts';
import type { Monitoring } from './monitoring.ts';
import type { BotSettings } from './settings.ts';
import { SetupError } from './setup-error.ts';

const RECOVER_EVERY_MS = 60_000;

const TOKEN_REFUSED =
  'Discord refused DISCORD_TOKEN. Press Reset Token on the Bot page of your application at https://discord.com/developers/applications, and put the new one in .env.';

export interface BotParts {
  settings: BotSettings;
  /** The bot closes it when it stops, or fails to start. */
  database: Database;
  log: Logger;
  now?: () => number;
  workerEntry?: URL;
}

export interface Bot {
  readonly inviteLink: string;
  /** Resolves if Discord ends the connection for good. */
  readonly refused: Promise<SetupError>;
  /** Finishes the interactions in hand first. */
  stop(): Promise<void>;
}

/** Runs until `signal`, so that a result which failed to reach its boards is not left until the next start. */
async function keepRecovering(app: App, signal: AbortSignal): Promise<void> {
  do {
    await recover(app).catch((err) => app.log.error({ err }, 'Could not look for unfinished work'));
  } while (await sleep(RECOVER_EVERY_MS, true, { signal }).catch(() => false));
}

function whenRefused(client: Client): Promise<SetupError> {
  return new Promise((resolve) =>
    client.once(Events.ShardDisconnect, ({ code }) => {
      const other = `Discord closed the gateway with ${GatewayCloseCodes[code] ?? code}. Check SHARD_COUNT and SHARDS.`;
      resolve(new SetupError(code === GatewayCloseCodes.AuthenticationFailed ? TOKEN_REFUSED : other));
    }),
  );
}

export async function startBot(parts: BotParts): Promise<Bot> {
  const { settings, database, log, now = Date.now } = parts;
  const workers = startWorkers(parts.workerEntry ?? new URL('../workers/tasks.js', import.meta.url));
  const app = createApp({ store: new Store(database), workers, log, now });
  let monitoring: Monitoring | undefined;
  const router = createRouter(app, COMMANDS, (report) => monitoring?.report(report));
  const client = createClient(settings, log).on(Events.InteractionCreate, router.receive);
  const refused = whenRefused(client);
  const stopping = new AbortController();
  const recovering = keepRecovering(app, stopping.signal);

  async function stop(): Promise<void> {
    stopping.abort();
    // Answers go by REST, which outlives the gateway.
    await client.destroy();
    await Promise.all([router.drain(), recovering]);
    monitoring?.close();
    await workers.close();
    await database.close();
  }

  try {
    if (settings.HEALTH_PORT) {
      const { startMonitoring } = await import('./monitoring.ts');
      monitoring = await startMonitoring(settings.HEALTH_HOST, settings.HEALTH_PORT, {
        gateway: () => isConnected(client),
        database: () => database.get(PENDING.key),
        searchesWaiting: workers.waiting,
      });
    }
    // The first picture draws the sprites, which no player should wait for.
    drawTable({ position: deal(1, rulesFor('freecell')) }, DEFAULT_LOOK);
    const inviteLink = await registerCommands(client.rest, COMMANDS);
    const outcome = await Promise.race([refused, client.login(settings.DISCORD_TOKEN)]);
    if (outcome instanceof SetupError) throw outcome;
    return { inviteLink, refused, stop };
  } catch (error) {
    await stop();
    throw error instanceof DiscordAPIError && error.status === 401 ? new SetupError(TOKEN_REFUSED) : error;
  }
}
