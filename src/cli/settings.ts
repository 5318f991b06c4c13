import { config } from 'dotenv';
import { z } from 'zod';
import { DATABASE_URL_FORM } from '../store/open.ts';
import { SetupError } from './setup-error.ts';

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;

const whole = (least: number, most: number) => {
  const error = `must be a whole number from ${least} to ${most}`;
  return z.string().regex(/^\d+$/, error).transform(Number).pipe(z.number().min(least, error).max(most, error));
};

const PUBLIC_URL_FORM =
  'must be the address at which players reach the live table, like https://freecell.example.com, with no ? or #. Only localhost may use http';

/** Sessions travel over it, so it must be encrypted unless it stays on this machine. */
function isPublicUrl(text: string): boolean {
  if (!URL.canParse(text) || /[?#@]/.test(text) || text.length > 300) return false;
  const { protocol, hostname } = new URL(text);
  return protocol === 'https:' || (protocol === 'http:' && ['localhost', '127.0.0.1', '[::1]'].includes(hostname));
}

const DATABASE = z.object({
  DATABASE_URL: z
    .string()
    .regex(DATABASE_URL_FORM, 'must be like sqlite://data/freecell.sqlite or postgres://user:password@host/database')
    .default('sqlite://data/freecell.sqlite'),
});

const BOT = DATABASE.extend({
  DISCORD_TOKEN: z
    .string(
      'is not set. Copy .env.example to .env and paste in the token from the Bot page of your application at https://discord.com/developers/applications. Save the file as UTF-8',
    )
    .overwrite((token) => token.replace(/^Bot\s+/i, ''))
    .regex(/^[\w.-]+$/, 'has spaces or other characters that no token has. Paste it again, with nothing around it'),
  DISCORD_API_URL: z
    .url({ protocol: /^https?$/, error: 'must be an address up to and including /api, like http://127.0.0.1:8080/api' })
    .overwrite((url) => url.replace(/\/+$/, ''))
    .optional(),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`))
    .default('info'),
  HEALTH_PORT: whole(1, 65_535).optional(),
  HEALTH_HOST: z.string().default('127.0.0.1'),
  PUBLIC_URL: z
    .string()
    .refine(isPublicUrl, { error: PUBLIC_URL_FORM, abort: true })
    // The page's own addresses are relative to it.
    .transform((url) => new URL(url).href.replace(/\/*$/, '/'))
    .optional(),
  WEB_PORT: whole(1, 65_535).default(8617),
  WEB_HOST: z.string().default('127.0.0.1'),
  DISCORD_CLIENT_SECRET: z.string().optional(),
  SHARD_COUNT: whole(1, 10_000).optional(),
  SHARDS: z
    .string()
    .regex(/^\[?\s*\d+(\s*,\s*\d+)*\s*]?$/, 'must list shard numbers, like [0,1]')
    .transform((list) => list.match(/\d+/g)?.map(Number))
    .optional(),
})
  .refine(({ SHARDS, SHARD_COUNT = 0 }) => !Array.isArray(SHARDS) || SHARDS.every((shard) => shard < SHARD_COUNT), {
    path: ['SHARDS'],
    error: 'needs a SHARD_COUNT above each of its numbers, as shards count from 0',
  })
  .refine(({ PUBLIC_URL, DISCORD_CLIENT_SECRET }) => PUBLIC_URL || !DISCORD_CLIENT_SECRET, {
    path: ['DISCORD_CLIENT_SECRET'],
    error: 'is for the live table, which also needs PUBLIC_URL',
  });

export type BotSettings = z.output<typeof BOT>;
type Variables = Record<string, string | undefined>;

/** The environment, over `.env` in the working folder. */
export function variables(): Variables {
  const { parsed, error } = config({ quiet: true, processEnv: {} });
  if (error && (error as NodeJS.ErrnoException).code !== 'ENOENT') console.error(`.env was not read: ${error.message}`);
  return { ...filledIn(parsed ?? {}), ...filledIn(process.env) };
}

/** A variable left blank counts as not set. */
function filledIn(all: Variables): Variables {
  return Object.fromEntries(
    Object.entries(all).flatMap(([name, value]) => (value?.trim() ? [[name, value.trim()]] : [])),
  );
}

function check<Settings>(schema: z.ZodType<Settings>, all: Variables): Settings {
  const result = schema.safeParse(all);
  if (result.success) return result.data;
  throw new SetupError(result.error.issues.map(({ path, message }) => `${path.join('.')} ${message}.`).join('\n'));
}

export const botSettings = (all: Variables): BotSettings => check(BOT, all);
export const databaseUrl = (all: Variables): string => check(DATABASE, all).DATABASE_URL;
