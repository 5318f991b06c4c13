import { expect, test } from 'vitest';
import { deal } from '../../src/engine/deal.ts';
import { rulesFor } from '../../src/engine/rules.ts';
import { formatBoard } from '../../src/notation/board-text.ts';
import {
  ask,
  currentGame,
  dealTable,
  detail,
  enter,
  GIVE_UP,
  labels,
  news,
  pressAll,
  solution,
  typeLine,
  winCurrent,
} from '../support/playing.ts';
import { HOUR, startWorld } from '../support/world.ts';
import { expectNothingSpoiled } from './helpers.ts';

const hold = ({ ada }, options) => ask(ada, 'freecell-admin tournament', { deals: 2, ...options });

test('a tournament has one live card, and ends with a podium', async () => {
  const world = await startWorld();
  const { ada, ben } = world;
  expect((await ask(ben, 'freecell-admin tournament')).text).toContain('Manage Server');
  const card = await hold(world, { hours: 1 });
  const table = await enter(ben, card, 'Play next');
  expect([table.private, labels(table).includes('Hint')]).toEqual([true, false]);
  const deal = (await currentGame(world, ben)).start.number;
  const { message: won } = await winCurrent(world, ben);
  expect(news(won)).toBe('**You won!** · Rank 1 in the contest');
  const last = await pressAll(ben, won, 'Play next', ...GIVE_UP);
  expect(labels(last)).toEqual(['New deal', 'Review', 'Leaderboard']);
  expect((await enter(ben, card, 'Play next')).text).toContain('You have played every deal');
  await world.pass(30);
  expect(world.publicMessages().map(({ text }) => text)).toEqual([
    expect.stringMatching(/\*\*1\.\*\* Ben · \*\*\d+\*\*\n-# 1 win\n/),
  ]);
  expectNothingSpoiled(world, deal);

  await world.pass(HOUR);
  const [closed, podium] = world.saying('★ **Ben** wins the tournament');
  expect([closed.id, podium.text.includes(`#${deal}`), podium.pictures[0].alt]).toEqual([
    card.id,
    true,
    expect.stringContaining('A podium'),
  ]);
  expect((await (await ada.choose(podium, '1')).nextFollowUp()).pictures[0].name).toMatch(/\.gif$/);
  expect((await pressAll(ben, podium, 'My games')).selects[0].options).toHaveLength(2);

  await pressAll(ada, await dealTable(ada, 1), ...GIVE_UP);
  expect((await pressAll(ada, podium, 'My games')).text).toBe('You did not finish any deal of this tournament.');
});

test('a win that does not count in a tournament says so, and has no rank', async () => {
  const world = await startWorld();
  const { ben } = world;
  await enter(ben, await hold(world), 'Play next');
  const moves = solution((await currentGame(world, ben)).start.number).join(' ');
  const won = await pressAll(ben, await ask(ben, 'freecell move', { moves }), 'Play them');
  expect([news(won), detail(won)]).toEqual(['**You won!**', 'Practice wins do not count here (pasted moves).']);
});

test('a cancelled tournament tells its unfinished games, which get Hint and Restart back', async () => {
  const world = await startWorld();
  const { ada, ben, discord } = world;
  const card = await hold(world);
  await enter(ben, card, 'Play next');
  const { message: table } = await typeLine(ben, ['1a']);
  expect((await pressAll(ben, card, 'Cancel')).text).toContain('Manage Server');
  await pressAll(ada, card, 'Cancel', 'Yes, cancel');
  await world.pass(30);
  expect(discord.latest(card).text).toContain('A moderator cancelled this tournament.');

  const resumed = await ask(ben, 'freecell play');
  expect([detail(resumed), labels(resumed).includes('Hint')]).toEqual(['A moderator cancelled this tournament.', true]);
  expect(labels(await pressAll(ben, table, 'More'))).toContain('Restart');
});

test("a tournament's cards get no verdict, even with the suits swapped and from someone who has not entered", async () => {
  const world = await startWorld();
  const { ben, cat } = world;
  await enter(ben, await hold(world), 'Play next');
  const board = formatBoard(deal((await currentGame(world, ben)).start.number, rulesFor('freecell')));
  const swapped = board.replace(/(?<=\w)[HDCS]\b/g, (suit) => ({ H: 'D', D: 'H', C: 'S', S: 'C' })[suit]);
  for (const person of [ben, cat]) {
    const { message } = await person.submit((await person.command('freecell position')).modal, swapped);
    expect([message.text.startsWith('Others may still be playing those cards'), labels(message)]).toEqual([true, []]);
  }
});
