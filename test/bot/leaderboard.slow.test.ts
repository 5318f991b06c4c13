import { expect, test } from 'vitest';
import { boardKey } from '../../src/store/keys.ts';
import { ask, dealTable, GIVE_UP, labels, lines, news, pressAll, typeLine, winCurrent } from '../support/playing.ts';
import { winningLine } from '../support/winning-lines.ts';
import { ADA, SERVER, startWorld } from '../support/world.ts';
import { save, winInARow, winOwnWay } from './helpers.ts';

async function win(world, person, number, seconds) {
  await person.command('freecell deal', { number });
  world.clock.advance(seconds);
  return (await typeLine(person, winningLine(number))).message;
}

const board = async (person, options) => (await person.command('leaderboard', options)).message;

test('a board shows its tiers under headings, turns back, and loses a player once a moderator has confirmed it', async () => {
  const world = await startWorld();
  const { ada, ben, cat, clock } = world;
  expect((await board(ada)).text).toContain('Nobody is on this board.');
  const won = await win(world, ada, 28527, 10);
  await ben.command('freecell deal', { number: 28527 });
  const { message: pasted } = await ben.command('freecell move', { moves: winningLine(28527).join(' ') });
  await cat.command('freecell new');
  await winCurrent(world, cat, 120);

  const shown = await board(ada);
  expect(lines(shown).slice(0, -1)).toEqual([
    '### Best scores: FreeCell',
    '__Random deals__',
    expect.stringMatching(/^\*\*1\.\*\* Cat · \*\*\d+\*\*$/),
    expect.stringMatching(/^-# #\d+ · \d+ moves · 2:00$/),
    '__Chosen deals__',
    '**2.** Ada · **1473**',
    '-# #28527 · 21 moves · 0:10',
    '__Practice__',
    '**3.** Ben · **1478**',
    '-# #28527 · 21 moves · 0:00 · pasted moves',
  ]);
  expect((await ada.press(won, 'Leaderboard')).message.text).toBe(shown.text);
  const inDm = await board(world.discord.person({ ...ADA, guildId: null }));
  expect(inDm.text).toContain('Your best scores\nFreeCell · **1473**');

  const { message: card } = await ada.press(won, 'Share');
  expect(card.text).toMatch(
    /^★ \*\*Ada\*\* won \*\*FreeCell #28527\*\*\n\*\*Score 1473\*\* · 21 moves.*0:10\nRank 2 on this server/,
  );
  expect([card.private, (await ada.press(won, 'Share')).message.text]).toEqual([false, 'You have just shared that.']);
  expect(lines((await cat.press(card, 'Play this deal')).message)[0]).toBe('**FreeCell #28527** · Cat');
  expect((await ben.command('freecell stats', { player: ada })).message.text).toContain('Played **1** · Won **1**');

  expect((await ben.command('freecell-admin remove', { player: ada })).message.text).toContain('Manage Server');
  const { message: question } = await ada.command('freecell-admin remove', { player: ben });
  expect([question.private, labels(question), (await board(ada)).text]).toEqual([
    true,
    ['Yes, remove', 'Remove and ban', 'Cancel'],
    shown.text,
  ]);
  await ada.press(question, 'Yes, remove');
  expect((await board(ada)).text).not.toContain('Ben');
  expect((await ben.press(pasted, 'Share')).message.text).toContain('A moderator removed that score');

  clock.set('2030-04-01T00:00Z');
  const april = await board(ada, { board: 'month' });
  const march = await ada.press(april, 'Earlier');
  expect([lines(april)[0], labels(april)]).toEqual(['### April 2030: FreeCell', ['Earlier']]);
  expect([march.kind, labels(march.message)]).toEqual(['update', ['Earlier', 'Later']]);
  expect(march.message.text).toMatch(/March 2030.*Cat.*Ada/s);
});

test('a full board pages, for others in private, and gives a player outside it a row with no place', async () => {
  const world = await startWorld();
  const { ada, ben } = world;
  const wins = Array.from({ length: 100 }, (_, index) => ({
    gameId: `g${index}`,
    player: { id: `${index}`, name: '*'.repeat(32) },
    rules: { variant: 'freecell', cells: 4 },
    ...{ deal: 1, score: 1400 - index, moves: 50, seconds: 60, at: 1 },
  }));
  await save(world, boardKey(SERVER, { kind: 'best', rules: wins[0].rules }), wins);
  await win(world, ada, 617, 0);

  const first = await board(ada);
  expect(lines(first).slice(21, 23)).toEqual(['⋯', 'Ada · **1436**']);
  const own = await ada.press(first, 'Next');
  expect([own.kind, lines(own.message)[1].slice(0, 7)]).toEqual(['update', '**11.**']);
  const { message } = await ben.press(own.message, 'Next');
  expect([message.private, lines(message)[1].slice(0, 7)]).toEqual([true, '**21.**']);
});

test("names stay plain text everywhere and ping nobody, and a win's button opens all of its contest's standings", async () => {
  const world = await startWorld();
  const names = ['@everyone', '**x**', '[a](https://example.com)', '# big', '\u202Eשלום', `<@${ADA.id}>`];
  const { message: card } = await world.ada.command('freecell challenge', { number: 617 });
  let standings;
  for (const [index, name] of names.entries()) {
    const person = world.discord.person({ id: `${index + 1}`, name, guildId: SERVER, appCanAttach: false });
    await dealTable(person, 617);
    const { message: won } = await winOwnWay(world, person, index);
    await person.press(won, 'Share');
    await person.command('freecell stats');
    standings = (await person.press(won, 'Leaderboard')).message;
  }
  await world.pass(30);
  const places = (message) => lines(message).filter((line) => /^\*\*\d/.test(line)).length;
  const { message: refreshed } = await world.ada.press(card, 'Refresh');
  expect([lines(standings)[0], ...[standings, refreshed, await board(world.ada)].map(places)]).toEqual([
    '### Challenge standings',
    6,
    5,
    6,
  ]);
  for (const { text, pings } of world.discord.messages()) {
    expect(pings).toEqual([]);
    expect(text).not.toMatch(/@everyone|\*\*x\*\*|]\(|https:|^# |\u202E|<@\d/m);
  }
});

test('a win says how long its run is and who is ahead, and a board ranks runs with their bests', async () => {
  const world = await startWorld();
  const { ada, ben } = world;
  expect(news(await winInARow(world, ben, 4))).toBe('4 wins in a row');
  expect(news(await winInARow(world, ada, 2))).toBe('2 in a row, two behind Ben');
  await pressAll(ben, await ask(ben, 'freecell new'), ...GIVE_UP);
  await winInARow(world, ben, 1);
  expect(lines(await board(ada, { board: 'run' })).slice(0, -1)).toEqual([
    '### Wins in a row: FreeCell',
    '**1.** Ada · **2**',
    '-# Best: 2 in a row',
    '**2.** Ben · **1**',
    '-# Best: 4 in a row',
  ]);
});
