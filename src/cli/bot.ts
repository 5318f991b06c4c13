import { setTimeout as sleep } from 'node:timers/promises';
import { type Client, DiscordAPIError, Events, GatewayCloseCodes, Routes, ShardClientUtil } from 'discord.js';
import type { Logger } from 'pino';
import { COMMANDS } from '../../commands/index.ts';
import { inMembershipTurn, noticeRemovals, serverJoined, serverLeft } from '../app/contests/membership.ts';
import { type App, createApp } from '../app/core/app.ts';
import { runDueTasks } from '../app/jobs.ts';
import {
  type Connection,
  closeGateway,
  createClient,
  isConnected,
  trackMembership,
  watchServers,
} from '../discord/transport/client.ts';
import { DiscordClock, steadyNow } from '../discord/transport/clock.ts';
import { Objections } from '../discord/transport/message.ts';
import { createChannels } from '../discord/transport/posting.ts';
import { registerCommands } from '../discord/transport/register.ts';
import { createRouter } from '../discord/transport/router.ts';
import { deal } from '../engine/deal.ts';
import { rulesFor } from '../engine/rules.ts';
import { DEFAULT_LOOK } from '../render/look.ts';
import { drawTable } from '../render/table.ts';
import type { Database } from '../store/database.ts';
import { Store } from '../store/store.ts';
import type { WebServer } from '../web/server/server.ts';
import { startWorkers, type Workers } from '../workers/pool.ts';
import { upgradeOrExplain } from './database.ts';
import type { Monitoring } from './monitoring.ts';
import type { BotSettings } from './settings.ts';
import { SetupError } from './setup-error.ts';

const TICK_EVERY_MS = 5000;

const TOKEN_REFUSED =
  'Discord refused DISCORD_TOKEN. Press Reset Token on the Bot page of your application at https://discord.com/developers/applications, and put the new one in .env.';

export interface BotParts {
  settings: BotSettings;
  /** The bot closes it when it stops, or fails to start. */
  database: Database;
  log: Logger;
  /** In place of the steady clock, and of the host's own unless that is given too. */
  now?: () => number;
  hostNow?: () => number;
  /** In place of threads of its own. It closes these too. */
  workers?: Workers;
}

export interface Bot {
  readonly inviteLink: string;
  /** Resolves if Discord ends the connection for good. */
  readonly refused: Promise<SetupError>;
  /** Runs the tasks that are due, as it does by itself every few seconds. */
  tick(): Promise<void>;
  /** Resolves once the pending interactions, and all that follows their answers, are done with. */
  settled(): Promise<void>;
  /** Finishes the pending interactions first. */
  stop(): Promise<void>;
}

/** Ticks take turns, and do nothing once the bot is stopping. So a last one waits for any that is under way. */
const tickWith = (app: App, client: Client, clock: DiscordClock) => (): Promise<void> =>
  app.inTurn('tick', async () => {
    if (app.stopping?.aborted) return;
    // Any response tells us Discord's time, which is what everything is scheduled by.
    if (clock.isInDoubt) await client.rest.get(Routes.currentApplication());
    await runDueTasks(app);
  });

function followServers(app: App, client: Client, { shardCount }: Connection): void {
  const inOrder = (work: () => Promise<void>) =>
    void app.background(() => inMembershipTurn(app, async () => (app.stopping?.aborted ? undefined : work())));
  watchServers(client, {
    present: (id) => inOrder(() => serverJoined(app, id)),
    removed: (id) => inOrder(() => serverLeft(app, id)),
    listed(servers, shard) {
      const present = new Set(servers);
      // Their details come later, by when one that has added the bot again could have been deleted.
      for (const id of servers) inOrder(() => serverJoined(app, id));
      inOrder(() =>
        noticeRemovals(app, (id) => !present.has(id) && ShardClientUtil.shardIdForGuildId(id, shardCount) === shard),
      );
    },
  });
}

async function keepTicking(app: App, tick: () => Promise<void>, signal: AbortSignal): Promise<void> {
  do {
    await tick().catch((err) => app.log.error({ err }, 'Could not look for work that is due'));
  } while (await sleep(TICK_EVERY_MS, true, { signal }).catch(() => false));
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
  const { settings, database, log, now = steadyNow, hostNow = parts.now ?? Date.now } = parts;
  const { workers = startWorkers(new URL('../workers/tasks.js', import.meta.url)) } = parts;
  const { DISCORD_TOKEN: token, DISCORD_API_URL: apiUrl, SHARD_COUNT: shardCount = 1, PUBLIC_URL } = settings;
  const connection = { token, apiUrl, shardCount, shards: settings.SHARDS ?? [...Array(shardCount).keys()] };
  const [clock, objections, stopping] = [new DiscordClock(now, hostNow), new Objections(now), new AbortController()];
  const client = createClient(connection, clock, log);
  const app = createApp({
    store: new Store(database),
    workers,
    channels: createChannels(client.rest, connection, objections),
    notices: database.notices,
    liveTable: PUBLIC_URL ? { url: PUBLIC_URL, activity: Boolean(settings.DISCORD_CLIENT_SECRET) } : undefined,
    log,
    now: clock.now,
    purge: () => database.purge(),
    stopping: stopping.signal,
  });
  const tick = tickWith(app, client, clock);
  const settled = () => router.drain().then(app.idle);
  followServers(app, client, connection);
  let monitoring: Monitoring | undefined;
  let web: WebServer | undefined;
  const router = createRouter(app, {
    commands: COMMANDS,
    clock,
    objections,
    isMemberOf: trackMembership(client),
    report: (report) => monitoring?.report(report),
  });
  client.on(Events.InteractionCreate, router.receive);
  const refused = whenRefused(client);

  async function stop(): Promise<void> {
    stopping.abort();
    // Answers go by REST, which outlives the gateway.
    await closeGateway(client, connection);
    await Promise.all([workers.endLongWork(), web?.close().then(app.idle), settled(), tick()]);
    monitoring?.close();
    await workers.close();
    await database.close();
  }

  try {
    if (settings.HEALTH_PORT) {
      const { databaseProbe, startMonitoring } = await import('./monitoring.ts');
      monitoring = await startMonitoring(settings.HEALTH_HOST, settings.HEALTH_PORT, {
        gateway: () => isConnected(client),
        database: databaseProbe(database, log),
        liveTable: app.liveTable && {
          isListening: () => web?.isListening() ?? false,
          socketCount: () => web?.socketCount() ?? 0,
        },
        searchesWaiting: workers.waiting,
      });
    }
    // The first picture draws the sprites, which no player should wait for.
    drawTable({ position: deal(1, rulesFor('freecell')) }, DEFAULT_LOOK);
    const inviteLink = await registerCommands(client.rest, COMMANDS, log);
    // Discord has answered by now, so this goes by its clock and not the host's.
    await upgradeOrExplain(database, clock.now(), log);
    if (PUBLIC_URL) {
      const { startLiveTable } = await import('./live-table.ts');
      web = await startLiveTable(app, client.rest, { ...settings, PUBLIC_URL }, monitoring?.live);
    }
    const outcome = await Promise.race([refused, client.login(settings.DISCORD_TOKEN)]);
    if (outcome instanceof SetupError) throw outcome;
    void keepTicking(app, tick, stopping.signal);
    return { inviteLink, refused, tick, settled, stop };
  } catch (error) {
    await stop();
    throw error instanceof DiscordAPIError && error.status === 401 ? new SetupError(TOKEN_REFUSED) : error;
  }
}
