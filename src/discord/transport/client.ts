import {
  Client,
  DefaultRestOptions,
  Events,
  GatewayDispatchEvents,
  type GatewayGuildCreateDispatchData,
  type GatewayGuildDeleteDispatchData,
  GatewayIntentBits,
  type GatewayReadyDispatchData,
  Options,
  ShardClientUtil,
  Status,
} from 'discord.js';
import type { Logger } from 'pino';
import { Agent } from 'undici';
import type { DiscordClock } from './clock.ts';

const MINUTE_MS = 60_000;
/** So that a player who thinks does not pay for a new connection. The default is four seconds. */
const KEEP_ALIVE_MS = 5 * MINUTE_MS;
/** A routine reconnection takes much less than this. */
const OUTAGE_AFTER_MS = 5000;
/** A post that is rate limited for longer is given up and tried later, so that it holds up no other server's. */
const MAX_POST_WAIT_MS = 5000;
const WRONG_CLOCK_MS = MINUTE_MS;

export interface Connection {
  readonly token: string;
  readonly apiUrl?: string;
  readonly shardCount: number;
  /** The shards that this process runs. */
  readonly shards: readonly number[];
}

export function createClient({ token, apiUrl, shardCount, shards }: Connection, clock: DiscordClock, log: Logger) {
  // discord.js would read this again for itself, unchecked.
  delete process.env.SHARD_COUNT;
  const client = new Client({
    // Only to learn which servers have the bot. READY lists them, so interactions need not wait for their details.
    intents: [GatewayIntentBits.Guilds],
    waitGuildTimeout: 0,
    shardCount,
    shards,
    // Every interaction brings all that it needs, and these would grow with every player.
    makeCache: Options.cacheWithLimits({ UserManager: 0, GuildMemberManager: 0, MessageManager: 0 }),
    rest: {
      ...(apiUrl && { api: apiUrl }),
      makeRequest: (url, init) => clock.setBy(() => DefaultRestOptions.makeRequest(url, init)),
      // Answers to interactions are outside Discord's global limit, and each one's token gets a handler of its own.
      globalRequestsPerSecond: Number.POSITIVE_INFINITY,
      handlerSweepInterval: MINUTE_MS,
      rejectOnRateLimit: ({ route, retryAfter }) => route.startsWith('/channels') && retryAfter > MAX_POST_WAIT_MS,
    },
  });
  client.rest.setToken(token).setAgent(new Agent({ keepAliveTimeout: KEEP_ALIVE_MS }));
  cacheNoServers(client);
  logOutages(client, log);
  warnOfWrongClock(client, clock, log);
  return client.on(Events.Error, (err) => log.error({ err }, 'discord.js failed'));
}

/** Stops receiving. `client.destroy()` would also take the token from the posts that are still to be made. */
export async function closeGateway(client: Client, { token }: Connection): Promise<void> {
  await client.destroy();
  client.rest.setToken(token);
}

export interface ServerListener {
  /** Every server of a shard that has the bot, on each new session. Any other may have removed it in the meantime. */
  listed(servers: readonly string[], shard: number): void;
  /** The bot is in this server. It is said on joining, on each new session and after an outage. */
  present(server: string): void;
  /** The bot was removed from this server. An outage is no removal. */
  removed(server: string): void;
}

/** Listens to the gateway directly, because discord.js reports these events only for servers in its cache. */
export function watchServers({ ws }: Client, listener: ServerListener): void {
  ws.on(GatewayDispatchEvents.Ready, ({ guilds }: GatewayReadyDispatchData, shard) =>
    listener.listed(
      guilds.map(({ id }) => id),
      shard,
    ),
  );
  ws.on(GatewayDispatchEvents.GuildCreate, ({ id }: GatewayGuildCreateDispatchData) => listener.present(id));
  ws.on(GatewayDispatchEvents.GuildDelete, ({ id, unavailable }: GatewayGuildDeleteDispatchData) => {
    if (!unavailable) listener.removed(id);
  });
}

/** Gives a test of whether the bot is a member of a server. A server can have its commands without it. */
export function trackMembership(client: Client): (server: string) => boolean {
  const joined = new Set<string>();
  watchServers(client, {
    listed(servers, shard) {
      const { shardCount = 1 } = client.options;
      for (const id of joined) if (ShardClientUtil.shardIdForGuildId(id, shardCount) === shard) joined.delete(id);
      for (const id of servers) joined.add(id);
    },
    present: (id) => joined.add(id),
    removed: (id) => joined.delete(id),
  });
  return (server) => joined.has(server);
}

/**
 * discord.js would keep every channel, thread and role of every server, and `makeCache` may not limit those. It ignores
 * the events of a server that is not in its cache, so each server is dropped as soon as discord.js has added it.
 */
function cacheNoServers({ ws, guilds, channels }: Client): void {
  function clear(): void {
    guilds.cache.clear();
    channels.cache.clear();
  }
  for (const event of [GatewayDispatchEvents.Ready, GatewayDispatchEvents.GuildCreate]) {
    ws.on(event, () => queueMicrotask(clear));
  }
}

function warnOfWrongClock({ rest }: Client, clock: DiscordClock, log: Logger): void {
  let wasWrong = false;
  rest.on('response', () => {
    const isWrong = Math.abs(clock.offsetMs) >= WRONG_CLOCK_MS;
    if (isWrong && !wasWrong) {
      const hostAheadSeconds = Math.round(-clock.offsetMs / 1000);
      log.warn({ hostAheadSeconds }, "This computer's clock differs from Discord's. Switch on time synchronisation.");
    }
    wasWrong = isWrong;
  });
}

function logOutages(client: Client, log: Logger): void {
  const outages = new Map<number, { since: number; timer: NodeJS.Timeout }>();
  // discord.js tries again twice a second, and would fill the log with one reason.
  const reasons = new Map<number, string>();
  client.on(Events.ShardError, (err, shard) => {
    if (reasons.get(shard) !== err.message) log.warn({ err, shard }, 'The gateway connection failed');
    reasons.set(shard, err.message);
  });
  client.on(Events.ShardReconnecting, (shard) => {
    if (outages.has(shard)) return;
    const warn = () => client.token && log.warn({ shard }, 'The gateway is down, so no command or press can arrive');
    outages.set(shard, { since: performance.now(), timer: setTimeout(warn, OUTAGE_AFTER_MS).unref() });
  });
  function end(shard: number): void {
    reasons.delete(shard);
    const outage = outages.get(shard);
    if (!outage) return;
    outages.delete(shard);
    clearTimeout(outage.timer);
    log.info({ shard, downMs: Math.round(performance.now() - outage.since) }, 'The gateway is back');
  }
  client.on(Events.ShardResume, end).on(Events.ShardReady, end);
}

/** `client.isReady()` stays true while a connection is down. */
export const isConnected = ({ ws }: Client): boolean =>
  ws.shards.size > 0 && ws.shards.every(({ status }) => status === Status.Ready);
