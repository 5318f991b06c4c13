import { expect, test } from 'vitest';
import { BOARD_SIZE } from '../../src/game/standings.ts';
import { lines, typeLine, winCurrent } from '../support/playing.ts';
import { winningLine } from '../support/winning-lines.ts';
import { ADA, OTHER_SERVER, SERVER, startWorld } from '../support/world.ts';

async function win(world, person, number, seconds, options) {
  await person.command('freecell deal', { number, ...options });
  world.clock.advance(seconds);
  return (await typeLine(person, winningLine(number))).message;
}

const board = async (person, options) => (await person.command('leaderboard', options)).message;

test('a board ranks by tier and then score, one row a player, with its reasons', async () => {
  const world = await startWorld();
  const { ada, ben } = world;
  const cy = world.discord.person({ id: '3', name: 'Cy', guildId: SERVER });
  expect((await board(ada)).text).toContain('Win a game from `/freecell new` here to get on it.');

  await win(world, ada, 617, 100);
  await win(world, ada, 28527, 10);
  await ben.command('freecell deal', { number: 28527, cells: 3 });
  await win(world, ben, 28527, 2);
  await cy.command('freecell new');
  const picked = await winCurrent(world, cy, 120);

  expect(lines(await board(ada)).slice(0, 10)).toEqual([
    '### Best scores: FreeCell',
    `**1.** Cy · **${picked.score}**`,
    `-# #${picked.deal} · ${picked.moves} moves · 2:00`,
    '**2.** Ada · **1473**',
    '-# #28527 · 21 moves · 0:10 · chosen deal',
    '**3.** Ben · **1477**',
    '-# #28527 · 21 moves · 0:02 · repeat',
    'Your best',
    '**2.** Ada · **1473**',
    '-# #28527 · 21 moves · 0:10 · chosen deal',
  ]);
  for (const apart of [{ cells: 3 }, { game: 'bakers' }]) expect((await board(ada, apart)).text).toContain('Nobody');
  expect(lines((await cy.command('freecell deal', { number: 617 })).message)[2]).toBe('Score to beat: 1386 by Ada');
});

test('a win counts where its last move is made, and a DM shows your own bests', async () => {
  const world = await startWorld();
  const [away, inDm] = [OTHER_SERVER, null].map((guildId) => world.discord.person({ ...ADA, guildId }));
  await world.ada.command('freecell deal', { number: 617 });
  await typeLine(away, winningLine(617));
  expect((await board(world.ada)).text).toContain('Nobody');
  expect((await board(away)).text).toContain('Ada · **1436**');
  expect((await board(inDm)).text).toContain('Your best scores\nFreeCell · **1436**');
});

test("the month's board starts again at midnight UTC", async () => {
  const world = await startWorld();
  world.clock.set('2030-03-31T23:59:00Z');
  await win(world, world.ada, 28527, 10);
  expect((await board(world.ada, { board: 'month' })).text).toContain('March 2030: FreeCell\n**1.** Ada · **1473**');
  await win(world, world.ada, 617, 60);
  expect((await board(world.ada, { board: 'month' })).text).toContain('April 2030: FreeCell\n**1.** Ada · **1406**');
  expect((await board(world.ada)).text).toContain('**1.** Ada · **1473**');
});

test('a full board pages, and shows a player outside it their own best', async () => {
  const world = await startWorld();
  const { ada, ben } = world;
  const wins = Array.from({ length: BOARD_SIZE }, (_, index) => ({
    gameId: `g${index}`,
    player: { id: `${index}`, name: '*'.repeat(32) },
    rules: { variant: 'freecell', cells: 4 },
    ...{ deal: 1, score: 1400 - index, moves: 50, seconds: 60, at: 1 },
  }));
  await world.database.set(`board:${SERVER}:best:freecell:4`, JSON.stringify({ version: 1, data: { wins } }));
  await win(world, ada, 617, 0);

  const first = await board(ada);
  expect(first.text).toContain('Your best\n**below 100.** Ada · **1436**');
  const own = await ada.press(first, 'Next');
  expect([own.kind, lines(own.message)[1].slice(0, 7)]).toEqual(['update', '**11.**']);
  const { message } = await ben.press(own.message, 'Next');
  expect([message.private, lines(message)[1].slice(0, 7)]).toEqual([true, '**21.**']);
});

test('names stay plain text everywhere, and ping nobody', async () => {
  const world = await startWorld();
  const names = ['@everyone', '**x**', '[a](https://example.com)', '# big', '\u202Eשלום', `<@${ADA.id}>`];
  for (const [index, name] of names.entries()) {
    const person = world.discord.person({ id: `${index + 1}`, name, guildId: SERVER });
    await person.press(await win(world, person, 617, index), 'Share');
    await person.command('freecell stats');
  }
  const rows = lines(await board(world.ada)).filter((line) => /^\*\*\d/.test(line));
  expect(rows).toHaveLength(names.length);
  for (const { text, pings } of world.discord.messages()) {
    expect(pings).toEqual([]);
    expect(text).not.toMatch(/@everyone|\*\*x\*\*|]\(|https:|^# |\u202E|<@\d/m);
  }
});

test('stats agree with the games played', async () => {
  const world = await startWorld();
  const { ada, ben } = world;
  await win(world, ada, 617, 30);
  await win(world, ada, 28527, 100);
  let { message } = await ada.command('freecell deal', { number: 5 });
  for (const label of ['More', 'Give up', 'Yes, give up']) ({ message } = await ada.press(message, label));
  await win(world, ada, 2, 90);

  const stats = (await ben.command('freecell stats', { player: ada })).message;
  expect(lines(stats)).toEqual([
    '### Ada: FreeCell',
    'Played **4** · Won **3** · Win rate **75%**',
    'Wins in a row **1** · Longest **2**',
    'Daily streak **0** · Longest **0**',
    'Best score **1428**',
    'Fewest moves **21** · Best time **0:30**',
  ]);
  expect(stats.pictures[0].alt).toContain('1421, 1428, 1415');
  expect((await ada.command('freecell stats', { game: 'eightoff' })).message.text).toContain('No finished games');
});

test('Share posts one result card, from which anyone can play the deal', async () => {
  const world = await startWorld();
  const { ada, ben } = world;
  const won = await win(world, ada, 617, 30);
  const { message: card } = await ada.press(won, 'Share');
  expect(card.text).toMatch(
    /^★ \*\*Ada\*\* won \*\*FreeCell #617\*\*\nScore \*\*1421\*\* · 42 moves \(par \d+\) · 0:30\nRank 1 on/,
  );
  expect([card.private, card.files]).toEqual([false, []]);
  expect((await ada.press(won, 'Share')).message.text).toBe('You have just shared that win.');
  expect(lines((await ben.press(card, 'Play this deal')).message)[0]).toBe('**FreeCell #617** · Ben');
});
