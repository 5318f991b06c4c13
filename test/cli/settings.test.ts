import { expect, test } from 'vitest';
import { botSettings } from '../../src/cli/settings.ts';

const read = (variables) => botSettings({ DISCORD_TOKEN: 'a.b-c', ...variables });

test('only the token is needed', () => {
  expect(read()).toEqual({
    DISCORD_TOKEN: 'a.b-c',
    DATABASE_URL: 'sqlite://data/freecell.sqlite',
    LOG_LEVEL: 'info',
    HEALTH_HOST: '127.0.0.1',
    WEB_HOST: '127.0.0.1',
    WEB_PORT: 8617,
  });
});

test.each([
  ['DISCORD_TOKEN', 'Bot a.b-c', 'a.b-c'],
  ['LOG_LEVEL', 'WARN', 'warn'],
  ['DISCORD_API_URL', 'http://127.0.0.1:8080/api/', 'http://127.0.0.1:8080/api'],
  ['SHARDS', '[0, 1]', [0, 1]],
  ['SHARDS', '0,1', [0, 1]],
  ['SHARDS', '1', [1]],
])('%s=%s is understood', (name, written, value) => {
  expect(read({ SHARD_COUNT: '2', [name]: written })[name]).toEqual(value);
});

test.each([
  ['DISCORD_TOKEN', '“a.b-c”'],
  ['DATABASE_URL', 'mysql://secret@host/db'],
  ['DISCORD_API_URL', 'localhost'],
  ['LOG_LEVEL', 'loud'],
  ['HEALTH_PORT', '99999'],
  ['SHARD_COUNT', 'two'],
  ['SHARDS', 'auto'],
  ['SHARDS', '[2]'],
])('%s=%s is refused by name, without repeating it', (name, written) => {
  const attempt = () => read({ SHARD_COUNT: '2', [name]: written });
  expect(attempt).toThrow(new RegExp(`^${name} `));
  expect(attempt).not.toThrow(written);
});
