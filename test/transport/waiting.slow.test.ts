// What takes real time to happen: defers, reconnections and stopping.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Objections } from '../../src/discord/transport/message.ts';
import { createChannels } from '../../src/discord/transport/posting.ts';
import { held } from '../support/held.ts';
import { lines, news } from '../support/playing.ts';
import { ADA, DAY, startWorld } from '../support/world.ts';
import {
  dealt,
  dropped,
  eventually,
  logged,
  playing,
  pressElsewhere,
  stall,
  waitForDefers,
  watchRequests,
} from './helpers.ts';

const CHANNEL = '800000000000000005';

test('slow answers are deferred, and each still goes to the right audience', async () => {
  const world = await startWorld();
  const { ada, ben } = world;
  // A move on the same table could be taken first, and Type would then be out of date.
  const [other, table] = [await dealt(ada, 24), await dealt(ada)];
  const release = stall(world);
  const asked = [
    ada.press(other, 'Type'),
    ada.press(table, '4♥'),
    ben.press(table, '4♥'),
    ben.command('freecell deal', { number: 1 }),
    ada.command('freecell games'),
  ];
  await waitForDefers(world.discord, asked.length);
  release();

  const [modal, tap, onlooker, deal, games] = await Promise.all(asked);
  expect([tap.message.id, news(tap.message)]).toEqual([table.id, '4♥ to cell a']);
  expect([modal, onlooker, games].map(({ message }) => message.private)).toEqual([true, true, true]);
  expect(modal.message.text).toContain('did not open in time');
  const posted = await deal.nextFollowUp();
  expect([posted.private, lines(posted)[0]]).toEqual([false, '**FreeCell #1** · Ben']);
});

test('stopping finishes the pending interactions, and the posts that they make', async () => {
  const world = await startWorld();
  const table = await dealt(world.ada);
  const release = stall(world);
  const tap = world.ada.press(table, '4♥');
  const setUp = world.ada.command('freecell-admin setup', { channel: CHANNEL });
  await waitForDefers(world.discord, 2);
  const stopped = world.stop();
  release();
  await stopped;
  expect(news((await tap).message)).toBe('4♥ to cell a');
  expect((await setUp).message.text).toContain(`<#${CHANNEL}>`);
  expect(world.discord.messages(CHANNEL)).toHaveLength(1);
});

// One wait serves both: an outage is logged after five seconds, and undici would close an idle connection after four.
test('a gateway outage is logged once, and the connection for answers outlasts it', async () => {
  const world = await startWorld();
  const { ada, discord } = world;
  const table = await dealt(ada);
  const connections = discord.connections();
  const restore = discord.faults.takeGatewayDown();
  await eventually(() => expect(logged(world, 'The gateway is down')).toHaveLength(1));
  restore();
  await eventually(() => expect(logged(world, 'The gateway is back')).toHaveLength(1));

  expect(news((await ada.press(table, '4♥')).message)).toBe('4♥ to cell a');
  expect(discord.connections()).toBe(connections);
  expect(logged(world, 'The gateway')).toMatchObject([
    { level: 'warn', shard: 0, err: { message: expect.stringContaining('503') } },
    { level: 'warn', shard: 0 },
    { level: 'info', shard: 0, downMs: expect.any(Number) },
  ]);
});

test('what a resumed gateway replays too late changes nothing', async () => {
  const world = await playing();
  const { ada, discord } = world;
  const rows = await world.rows();
  discord.faults.dropConnections();
  discord.faults.rest = () => ({ kind: 'unknownInteraction' });
  const failed = Promise.allSettled([ada.command('undo'), ada.command('freecell deal', { number: 1 })]);
  world.passBoth(30);
  await Promise.all([failed, dropped(world, 2)]);
  expect(await world.rows()).toEqual(rows);
  await eventually(() => expect(logged(world, 'The gateway is back')).toHaveLength(1));
  expect(logged(world, 'The gateway is down')).toEqual([]);
});

test('an interaction that fails while it waits for the database changes nothing', async () => {
  const world = await playing();
  const rows = await world.rows();
  const release = stall(world);
  world.discord.faults.rest = () => ({ kind: 'unknownInteraction' });
  await expect(world.ada.command('undo')).rejects.toThrow('10062');
  world.discord.faults.rest = undefined;
  // Its answer comes after the refusal, by the same way, so the bot has heard of that.
  await world.ada.autocomplete('freecell-admin setup', 'timezone', 'Chicago');
  release();
  await eventually(() => expect(logged(world, 'did not take')).toHaveLength(1));
  expect([await world.rows(), logged(world, 'An interaction failed')]).toEqual([rows, []]);
});

test('without Attach Files the picture is still tried, and only edits do without it', async () => {
  const world = await startWorld();
  const { discord } = world;
  const ada = discord.person({ ...ADA, appCanAttach: false });
  const table = await dealt(ada);
  const release = stall(world);
  const slow = ada.press(table, '4♥');
  await waitForDefers(discord, 1);
  release();
  const { message: edited } = await slow;
  const { message: quick } = await ada.press(edited, 'K♠');
  expect([table, edited, quick].map(({ pictures }) => pictures.length)).toEqual([1, 0, 1]);
  expect([news(edited), discord.forbidden()]).toEqual(['4♥ to cell a', 1]);
});

test('an update that waits behind a slow upload is deferred at once, and lands after it', async () => {
  const { ada, discord } = await startWorld();
  const table = await dealt(ada);
  const delays = [{ kind: 'delay', ms: 1000 }];
  const requests = watchRequests(discord, () => delays.pop());
  const more = ada.press(table, 'More');
  await eventually(() => expect(requests).toHaveLength(1));
  const [, tap] = await Promise.all([more, pressElsewhere(ada, table, '4♥')]);
  expect([tap.deferred, news(discord.latest(table))]).toEqual([true, '4♥ to cell a']);
});

test('stopping finishes the due work that was asked for', async () => {
  const world = await startWorld();
  await world.ada.command('freecell-admin setup', { channel: CHANNEL });
  const slowRead = held(() => {});
  world.intercept = (_, key) => key.startsWith('server:') && slowRead.run();
  world.clock.advance(DAY);
  const ticking = world.tick();
  await slowRead.begun;

  const stopping = world.stop();
  // Time for a stop that does not wait to close the database.
  await Promise.race([stopping, sleep(500)]);
  slowRead.letGo();
  await Promise.all([ticking, stopping]);
  expect([world.discord.messages(CHANNEL).length, logged(world, 'will be tried again')]).toEqual([2, []]);
});

test('requests that waited through a stall still leave one by one', async () => {
  const leftAt = [];
  const rest = { post: async () => leftAt.push(performance.now()) };
  const channels = createChannels(rest, { shards: [0], shardCount: 1 }, new Objections(Date.now));
  const asked = Array.from({ length: 8 }, (_, channel) => channels.canSend(String(channel)));
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 250);
  await Promise.all(asked);
  // Seven gaps of the 20 ms that Discord's 50 a second would leave.
  expect(leftAt[7] - leftAt[0]).toBeGreaterThan(7 * 20);
});
