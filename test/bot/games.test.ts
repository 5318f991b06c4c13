import { expect, test } from 'vitest';
import { altText, labels, lines, typeLine, winCurrent } from '../support/playing.ts';
import { ADA, startWorld } from '../support/world.ts';

test('play deals a game, and after a restart resumes it, in a DM too', async () => {
  const world = await startWorld();
  const table = (await world.ada.command('freecell play')).message;
  const moved = (await world.ada.press(table, labels(table)[0])).message;
  await world.restart();
  const inDm = world.discord.person({ ...ADA, guildId: null });
  expect(altText((await inDm.command('freecell play')).message)).toBe(altText(moved));
});

test('asking for an unfinished deal resumes it, and makes it current', async () => {
  const { ada } = await startWorld();
  await ada.command('freecell deal', { number: 617 });
  await typeLine(ada, ['4a']);
  await ada.command('freecell deal', { number: 617, cells: 2 });
  expect(lines((await ada.command('freecell deal', { number: 617 })).message)[1]).toMatch(/^Moves 1 /);
  expect(lines((await typeLine(ada, ['46'])).message)[2]).toBe('5♦ to 6♣');
});

test('at ten unfinished games the bot asks which to give up, and then deals', async () => {
  const { ada } = await startWorld();
  for (let number = 1; number <= 10; number++) await ada.command('freecell deal', { number });
  const { message: question } = await ada.command('freecell deal', { number: 11, cells: 3, private: true });
  expect(question.selects[0].options).toHaveLength(10);

  const { message: table } = await ada.choose(question, 'FreeCell #4');
  expect([lines(table)[0], table.private]).toEqual(['**FreeCell #11 · 3 cells** · Ada', true]);
  const { text } = (await ada.command('freecell games')).message;
  expect([text.includes('#4*'), text.includes('(10 of 10)')]).toEqual([false, true]);
});

test('the list of games resumes one and gives up another', async () => {
  const { ada } = await startWorld();
  await ada.command('freecell deal', { number: 1 });
  await ada.command('freecell deal', { number: 2 });
  const { message: list } = await ada.command('freecell games');
  expect(lines(await (await ada.choose(list, 'FreeCell #1')).nextFollowUp())[0]).toContain('#1');

  const [, { customId, options }] = list.selects;
  const question = await (await ada.send(list, customId, [options[0].value])).nextFollowUp();
  expect(lines((await ada.press(question, 'Yes, give up')).message)[2]).toBe('You gave up with 0 cards home');
  expect((await ada.command('freecell games')).message.text).toContain('(1 of 10)\n**FreeCell #1**');
});

test('a private game stays private, whatever shows it', async () => {
  const { ada, publicMessages } = await startWorld();
  await ada.command('freecell deal', { number: 617, private: true });
  await ada.command('freecell play');
  await ada.command('freecell deal', { number: 617 });
  const message = await (
    await ada.choose((await ada.command('freecell games')).message, 'FreeCell #617')
  ).nextFollowUp();
  await (await ada.press((await ada.press(message, 'More')).message, 'Bring to bottom')).nextFollowUp();
  expect(publicMessages()).toEqual([]);
});

test('once a game is made private, its old public message shows no more of it', async () => {
  const { ada, discord } = await startWorld();
  const table = (await ada.command('freecell deal', { number: 617 })).message;
  await ada.command('freecell play', { private: true });
  expect((await ada.press(table, '4♥')).message.private).toBe(true);
  expect(altText(discord.latest(table))).toBe(altText(table));
});

test.each(['easy', 'medium', 'hard'])('a new %s deal can be won', async (difficulty) => {
  const world = await startWorld();
  await world.ada.command('freecell new', { difficulty });
  expect((await winCurrent(world, world.ada)).answer.message.text).toContain('You won');
});

test('cells that a game does not have are refused', async () => {
  const { ada } = await startWorld();
  const { message } = await ada.command('freecell new', { game: 'seahaven', cells: 2 });
  expect(message.text).toBe('Seahaven Towers is played with 4 cells, not 2.');
});

test('help leads through every page to a game', async () => {
  const { ada } = await startWorld();
  let { message } = await ada.command('freecell help');
  let read = message.text;
  while (labels(message)[0].startsWith('Next')) {
    ({ message } = await ada.press(message, labels(message)[0]));
    read += message.text;
  }
  for (const lesson of [
    'waits for your first move',
    'free cells + 1',
    'aces and twos',
    'worth more than a cell',
    'Seahaven',
  ]) {
    expect(read).toContain(lesson);
  }
  expect(lines((await ada.choose(message, 'Scoring')).message)[0]).toBe('### Scoring');
  expect((await ada.press(message, 'Play')).message.pictures).toHaveLength(1);
});
