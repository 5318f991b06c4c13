import { Client, Events, Options, Status } from 'discord.js';
import type { Logger } from 'pino';
import type { BotSettings } from './settings.ts';

const MINUTE_MS = 60_000;

export function createClient({ DISCORD_TOKEN, DISCORD_API_URL, SHARDS, SHARD_COUNT = 1 }: BotSettings, log: Logger) {
  // discord.js would read this again for itself, unchecked.
  delete process.env.SHARD_COUNT;
  const client = new Client({
    intents: [],
    shardCount: SHARD_COUNT,
    shards: SHARDS ?? Array.from({ length: SHARD_COUNT }, (_, shard) => shard),
    // Every interaction brings all that it needs, and these would grow with every player.
    makeCache: Options.cacheWithLimits({ UserManager: 0, GuildMemberManager: 0, MessageManager: 0 }),
    rest: {
      ...(DISCORD_API_URL && { api: DISCORD_API_URL }),
      // Answers to interactions are outside Discord's global limit, and each one's token gets a handler of its own.
      globalRequestsPerSecond: Number.POSITIVE_INFINITY,
      handlerSweepInterval: MINUTE_MS,
    },
  });
  client.rest.setToken(DISCORD_TOKEN);
  return client
    .on(Events.Error, (err) => log.error({ err }, 'discord.js failed'))
    .on(Events.ShardError, (err, shard) => log.warn({ err, shard }, 'The gateway connection failed'))
    .on(Events.ShardReconnecting, (shard) => log.debug({ shard }, 'Reconnecting to the gateway'))
    .on(Events.ShardResume, (shard) => log.info({ shard }, 'Resumed the gateway session'));
}

/** `client.isReady()` stays true while a connection is down. */
export const isConnected = ({ ws }: Client): boolean =>
  ws.shards.size > 0 && ws.shards.every(({ status }) => status === Status.Ready);
