import { expect, test } from 'vitest';
import { DAY, startWorld } from '../support/world.ts';
import { logged, watchRequests } from './helpers.ts';

const CHANNEL = '800000000000000005';

const setUp = ({ ada }) => ada.command('freecell-admin setup', { channel: CHANNEL });

async function after(seconds, world) {
  await world.pass(seconds);
  return world.discord.messages(CHANNEL).length;
}

test('where uploads are limited, the daily post goes out without its picture', async () => {
  const world = await startWorld();
  watchRequests(world.discord, ({ hasFiles }) => (hasFiles ? { kind: 'refuse', code: 400001 } : undefined));
  await setUp(world);
  expect(world.discord.messages(CHANNEL)).toMatchObject([{ pictures: [] }]);
});

test.each([
  { kind: 'proxyRefusal' },
  { kind: 'refuse', code: 40004 },
  { kind: 'serverError', when: 'before' },
  { kind: 'serverError', when: 'after' },
])('a daily post that meets %j is made later, once', async (fault) => {
  const world = await startWorld();
  await setUp(world);
  watchRequests(world.discord, ({ route }) => (route === 'post' ? fault : undefined));
  await after(DAY, world);
  expect(logged(world, 'will be tried again')).toHaveLength(1);
  world.discord.faults.rest = undefined;
  expect([await after(30, world), await after(DAY, world)]).toEqual([2, 3]);
});

test('a post that is rate limited for long is not waited for, nor asked for again too soon', async () => {
  const world = await startWorld();
  await setUp(world);
  const limit = { kind: 'rateLimit', retryAfterMs: 600_000 };
  watchRequests(world.discord, ({ route }) => (route === 'post' ? limit : undefined));
  expect([await after(DAY, world), await after(30, world)]).toEqual([1, 1]);
  expect([logged(world, 'will be tried again').length, world.discord.forbidden()]).toEqual([2, 1]);
});
