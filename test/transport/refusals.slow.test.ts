import { expect, test } from 'vitest';
import { labels, lines, news, typeLine } from '../support/playing.ts';
import { winningLine } from '../support/winning-lines.ts';
import { ADA, BEN, startWorld } from '../support/world.ts';
import { dealt, watchRequests } from './helpers.ts';

const ELSEWHERE = '800000000000000005';
const refuse = (code) => ({ kind: 'refuse', code });
const refusedAmong = (requests) => requests.filter(({ fault }) => fault).length;
const shape = (message) => ({ pictures: message.pictures.length, named: message.text.includes('Ada') });

test.each([400001, 20009, 50013])('a picture refused with %i becomes a text table, for ten minutes', async (code) => {
  const { ada, ben, discord, clock } = await startWorld();
  const table = await dealt(ada);
  const requests = watchRequests(discord, ({ hasFiles, channelId }) =>
    hasFiles && channelId !== ELSEWHERE ? refuse(code) : undefined,
  );
  const first = await ada.press(table, '4♥');
  expect([first.kind, shape(first.message)]).toEqual(['update', { pictures: 0, named: false }]);
  expect(first.message.text).toContain('Cells: a 4♥, b empty');

  clock.advance(599);
  const { message } = await ada.press(first.message, 'K♠');
  expect(shape(message)).toEqual({ pictures: 0, named: true });
  expect((await dealt(ben)).pictures).toEqual([]);
  expect((await dealt(discord.person({ ...BEN, channelId: ELSEWHERE }))).pictures).toHaveLength(1);
  expect(refusedAmong(requests)).toBe(1);

  discord.faults.rest = undefined;
  clock.advance(1);
  expect(shape((await ada.press(message, 'Undo')).message)).toEqual({ pictures: 1, named: true });
});

test("a name that AutoMod objects to is left out of that player's messages alone", async () => {
  const { ada, ben, discord } = await startWorld();
  const requests = watchRequests(discord, ({ text }) => (text.includes('Ada') ? refuse(200000) : undefined));
  const table = await dealt(ada);
  expect([table.private, shape(table)]).toEqual([false, { pictures: 0, named: false }]);
  expect(shape((await ada.press(table, '4♥')).message)).toEqual({ pictures: 1, named: false });

  await ada.command('undo');
  await typeLine(ada, winningLine(617));
  const board = (await ada.command('leaderboard')).message;
  expect([board.text, board.pings]).toEqual([expect.stringContaining(`<@${ADA.id}>`), []]);
  expect([lines(await dealt(ben, 24))[0], refusedAmong(requests)]).toEqual(['**FreeCell #24** · Ben', 1]);
});

test('where both are refused, each is learnt once and every press is answered', async () => {
  const { ada, discord } = await startWorld();
  const requests = watchRequests(discord, ({ text, hasFiles }) =>
    hasFiles ? refuse(400001) : text.includes('Ada') ? refuse(200000) : undefined,
  );
  let message = await dealt(ada);
  for (const label of ['4♥', 'K♠', 'Undo']) ({ message } = await ada.press(message, label));
  expect([shape(message), refusedAmong(requests)]).toEqual([{ pictures: 0, named: false }, 2]);
});

test('a table that is refused however plain it is gives way to an apology', async () => {
  const { ada, discord } = await startWorld();
  const table = await dealt(ada);
  const requests = watchRequests(discord, ({ text }) => (text.includes('FreeCell #') ? refuse(200000) : undefined));
  expect((await ada.press(table, '4♥')).message.text).toContain('Something went wrong');
  discord.faults.rest = undefined;
  expect(requests.map(({ hasFiles }) => hasFiles)).toEqual([true, false, false]);
});

test('where answers are forced private the bot says so, plays on in place, and posts nothing', async () => {
  const world = await startWorld();
  const ada = world.discord.person({ ...ADA, forcedPrivate: true });
  const rows = await world.rows();
  for (const options of [{}, { number: 617, opponent: world.ben }]) {
    expect((await ada.command('freecell challenge', options)).message.text).toContain('so I posted nothing');
  }
  expect(await world.rows()).toEqual(rows);

  // The widest table, which has to find room for the notice.
  const { message: wide } = await ada.command('freecell deal', { number: 1, game: 'eightoff' });
  expect(lines(wide)[0]).toBe('-# On this server, Discord shows my answers only to you.');
  const tap = await ada.press(await dealt(ada), '4♥');
  expect([tap.kind, news(tap.message)]).toEqual(['update', '4♥ to cell a']);
  await ada.command('undo');
  const { message: won } = await typeLine(ada, winningLine(617));
  expect((await ada.press(won, 'Share')).message.text).toContain('so I posted nothing');
  expect((await ada.press(won, 'Try again')).kind).toBe('update');
  expect(world.publicMessages()).toEqual([]);
});

test('a user install that may use external apps posts its challenge, which the bot never tries to edit', async () => {
  const world = await startWorld();
  const [ada, ben] = [ADA, BEN].map((who) => world.discord.person({ ...who, userInstall: true }));
  const { message: card } = await ada.command('freecell challenge', { number: 617 });
  expect([card.private, labels(card)]).toEqual([false, expect.arrayContaining(['Play this deal'])]);
  await ben.press(card, 'Play this deal');
  await typeLine(ben, winningLine(617));
  world.clock.advance(8 * 86_400);
  await world.tick();
  expect(world.discord.forbidden()).toBe(0);
});
