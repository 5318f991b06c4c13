import { expect, onTestFinished, test, vi } from 'vitest';
import { PRESSES } from '../../src/discord/screens/presses.ts';
import { DatabaseFailure } from '../../src/store/database.ts';
import { altText, news, typeLine } from '../support/playing.ts';
import { winningLine } from '../support/winning-lines.ts';
import { ADA, SERVER, startWorld } from '../support/world.ts';
import { dealt, eventually, logged, watchRequests } from './helpers.ts';

test('a tap is one request, with its picture', async () => {
  const { ada, discord } = await startWorld();
  const table = await dealt(ada);
  const requests = watchRequests(discord);
  const { kind, message } = await ada.press(table, '4♥');
  expect([kind, requests]).toMatchObject(['update', [{ route: 'callback', hasFiles: true }]]);
  expect(message.pictures[0].name).not.toBe(table.pictures[0].name);
});

test('a replay is deferred even when it is ready, as its upload may be slow', async () => {
  const { ada, discord, clock } = await startWorld();
  await dealt(ada, 28527);
  const { message: won } = await typeLine(ada, winningLine(28527));
  const { message: replays } = await ada.press((await ada.press(won, 'Review')).message, 'Replay');
  const first = await ada.press(replays, 'Watch my game');
  clock.advance(60);
  const requests = watchRequests(discord);
  const again = await ada.press(replays, 'Watch my game');
  expect(requests.filter(({ interactionId }) => interactionId === again.interactionId)).toMatchObject([
    { route: 'callback', hasFiles: false },
    { route: 'followUp', hasFiles: true },
  ]);
  expect(again.message.pictures[0].bytes.subarray(0, 6).toString()).toBe('GIF89a');
  expect([first.deferred, again.deferred, again.message.private]).toEqual([true, true, true]);
});

test.each([
  { kind: 'serverError', when: 'before' },
  { kind: 'serverError', when: 'after' },
  { kind: 'alreadyAcknowledged' },
  { kind: 'rateLimit', retryAfterMs: 10 },
])('an answer that meets %j is shown once, and what follows it still comes', async (fault) => {
  const world = await startWorld();
  const { ada, discord } = world;
  await dealt(ada);
  const line = winningLine(617);
  await typeLine(ada, line.slice(0, -1));
  const faults = [fault];
  discord.faults.rest = () => faults.pop();
  const before = discord.messages().length;
  const won = await typeLine(ada, line.slice(-1));
  expect((await won.nextEdit()).text).toMatch(/Par \d+/);
  await world.stop();
  expect([discord.messages().length - before, logged(world, 'did not take')]).toEqual([1, []]);
});

test('an answer that cannot be drawn is apologised for', async () => {
  const world = await startWorld();
  const table = await dealt(world.ada);
  const broken = vi.spyOn(PRESSES, 'tap').mockReturnValue({ kind: 'update', draw: () => JSON.parse('no picture') });
  onTestFinished(() => broken.mockRestore());
  const { message } = await world.ada.press(table, '4♥');
  expect([message.private, message.text]).toEqual([true, expect.stringContaining('Something went wrong')]);
  expect(logged(world, 'did not take an answer')).toMatchObject([{ err: { type: 'SyntaxError' } }]);
});

test('a lost answer leaves its move saved, and no failure puts a token or a picture in the log', async () => {
  const world = await startWorld();
  const { ada, discord, logs } = world;
  const table = await dealt(ada);
  const requests = watchRequests(discord, () => ({ kind: 'unknownInteraction' }));
  await expect(ada.press(table, '4♥')).rejects.toThrow('10062');
  await eventually(() => expect(logged(world, 'did not take')).toHaveLength(1));
  expect(requests).toHaveLength(1);
  discord.faults.rest = undefined;
  const { message } = await ada.press(table, '4♥');
  expect(altText(message)).toMatch(/^Cells: a 4♥, b empty/);

  discord.faults.rest = () => ({ kind: 'serverError', when: 'before' });
  ada.press(message, 'K♠').catch(() => {});
  await eventually(() => expect(logged(world, 'did not take')).toHaveLength(2));
  expect(logged(world, 'did not take').map(({ err }) => err)).toEqual([
    {
      type: 'DiscordAPIError[10062]',
      message: 'Unknown interaction',
      code: 10062,
      status: 404,
      stack: expect.any(String),
    },
    { type: 'HTTPError', message: 'Internal Server Error', status: 500, stack: expect.any(String) },
  ]);
  // The local Discord's interaction tokens are UUIDs, and so are the names of pictures.
  expect(logs.join()).not.toMatch(new RegExp(`${discord.token}|\\w{8}(-\\w{4}){3}-\\w{12}`));
});

test.each(['get', 'set'])('a database that fails to %s gets a clear answer, and nothing changes', async (failing) => {
  const world = await startWorld();
  const { ada } = world;
  const table = await dealt(ada);
  const before = await world.rows();
  world.intercept = (operation) => {
    if (operation === failing) throw new DatabaseFailure('disk I/O error');
  };
  const { message } = await ada.press(table, '4♥');
  expect([message.private, message.text]).toEqual([true, expect.stringContaining('My database is not answering')]);
  expect((await typeLine(ada, ['4a 46'])).message.text).toContain('```\n4a 46\n```');
  expect(await world.rows()).toEqual(before);
  world.intercept = undefined;
  expect(news((await ada.press(table, '4♥')).message)).toBe('4♥ to cell a');
});

test('a record that cannot be read is reported and left untouched', async () => {
  const world = await startWorld();
  const key = `player:${ADA.id}`;
  for (const [stored, words] of [
    ['{"version":1,"da', 'cannot be read'],
    ['', 'cannot be read'],
    ['null', 'cannot be read'],
    ['{"version":3,"data":{"unfinished":7}}', 'cannot be read'],
    ['{"version":99,"data":{}}', 'newer version'],
  ]) {
    await world.restart();
    await world.database.set(key, stored);
    world.logs.length = 0;
    for (const command of ['freecell play', 'freecell daily', 'undo']) {
      expect((await world.ada.command(command)).message.text, `${command} on ${stored}`).toContain(words);
    }
    expect((await world.rows()).filter((row) => row.key.includes(ADA.id))).toEqual([{ key, value: stored }]);
    expect(world.logs.join()).toContain(key);
  }
});

test('a board that cannot be read holds up no win, which is credited once it is mended', async () => {
  const world = await startWorld();
  const { ada } = world;
  const key = `board:${SERVER}:best:freecell:4`;
  await world.database.set(key, 'junk');
  await dealt(ada);
  expect((await typeLine(ada, winningLine(617))).message.text).toContain('You won');
  expect(await world.database.get(key)).toBe('junk');
  await world.database.delete([key]);
  await world.restart();
  await world.tick();
  expect((await ada.command('leaderboard')).message.text).toContain('**1436**');
});
