import { expect, onTestFinished, test, vi } from 'vitest';
import { PRESSES } from '../../src/discord/screens/presses.ts';
import { labels, news, typeLine } from '../support/playing.ts';
import { winningLine } from '../support/winning-lines.ts';
import { ADA, startWorld } from '../support/world.ts';
import { dealt, movesOn, pressElsewhere } from './helpers.ts';

/** `reached` resolves when something waits at the gate. */
function createGate() {
  const gate = {};
  const opened = new Promise((resolve) => Object.assign(gate, { open: resolve }));
  gate.reached = new Promise((resolve) => {
    gate.wait = () => {
      resolve();
      return opened;
    };
  });
  return gate;
}

test('More and a tap together, with one slow read, leave the later table showing', async () => {
  const world = await startWorld();
  const { ada, discord } = world;
  const table = await dealt(ada);
  const gate = createGate();
  const waits = [gate.wait];
  world.intercept = (operation, key) => operation === 'get' && key === `player:${ADA.id}` && waits.pop()?.();
  const more = ada.press(table, 'More');
  await gate.reached;
  const tap = pressElsewhere(ada, table, '4♥');
  await ada.autocomplete('freecell-admin setup', 'timezone', 'Chicago');
  gate.open();
  await Promise.all([more, tap]);
  expect(news(discord.latest(table))).toBe('4♥ to cell a');
});

test('an update that is ready after a later revision has been shown is only acknowledged', async () => {
  const world = await startWorld();
  const { ada, discord } = world;
  const table = await dealt(ada);
  const [gate, { panel }] = [createGate(), PRESSES];
  const slow = vi.spyOn(PRESSES, 'panel').mockImplementation((...press) => panel(...press).finally(gate.wait));
  onTestFinished(() => slow.mockRestore());
  ada.press(table, 'More').catch(() => {});
  await gate.reached;
  const { message } = await pressElsewhere(ada, table, '4♥');
  gate.open();
  await world.stop();
  expect(discord.latest(table).version).toBe(message.version);
  expect(discord.interactions().at(-2)).toMatchObject({ description: 'press More', deferred: true });
});

test.each([
  { slow: 'hint', first: 'Hint', second: 'New deal' },
  { slow: 'newDeal', first: 'New deal', second: 'Hint' },
])('a slow $first and then $second leave the new game showing', async ({ slow, first, second }) => {
  const world = await startWorld();
  const { ada, discord } = world;
  const table = await dealt(ada);
  const drawnOn = { Hint: table, 'New deal': (await ada.press(table, 'More')).message };
  const [gate, press] = [createGate(), PRESSES[slow]];
  const held = vi.spyOn(PRESSES, slow).mockImplementation((...args) => press(...args).finally(gate.wait));
  onTestFinished(() => held.mockRestore());
  pressElsewhere(ada, drawnOn[first], first).catch(() => {});
  await gate.reached;
  await pressElsewhere(ada, drawnOn[second], second);
  gate.open();
  await world.stop();
  expect(discord.latest(table).text).toMatch(/^\*\*FreeCell #(?!617\*)/);
});

test('a table follows a database that has been restored to an earlier revision', async () => {
  const { ada, database } = await startWorld();
  let message = await dealt(ada);
  const key = `player:${ADA.id}`;
  const backup = await database.get(key);
  for (const label of ['4♥', 'K♠']) ({ message } = await ada.press(message, label));
  await database.set(key, backup);
  expect(movesOn((await ada.press(message, 'Undo')).message)).toBe(0);
});

test('a par that comes late does not bring a won table back over a new one', async () => {
  const [gate, line] = [createGate(), winningLine(617)];
  const world = await startWorld({ searches: { par: () => gate.wait().then(() => ({ moves: line, par: 42 })) } });
  const { ada, discord } = world;
  await dealt(ada);
  await typeLine(ada, line.slice(0, -1));
  const { message: table } = await ada.command('freecell play');
  const { message: won } = await ada.submit((await ada.press(table, 'Type')).modal, line.at(-1));
  await gate.reached;
  expect((await ada.press(won, 'Try again')).kind).toBe('update');
  gate.open();
  await world.stop();
  expect([movesOn(discord.latest(won)), labels(discord.latest(won))]).toEqual([0, expect.arrayContaining(['Hint'])]);
});
