import { expect, test } from 'vitest';
import {
  altText,
  ask,
  dealTable,
  detail,
  GIVE_UP,
  labels,
  lines,
  news,
  pressAll,
  typeLine,
} from '../support/playing.ts';
import { ADA, startWorld } from '../support/world.ts';
import { winOnce } from './helpers.ts';

/** The second menu of the list, whose options read as the first one's do. */
async function pickToGiveUp(person, list, title) {
  const { customId, options } = list.selects[1];
  return (await person.send(list, customId, [options.find(({ label }) => label === title).value])).message;
}

test('play deals a game, and after a restart resumes it, in a DM too', async () => {
  const world = await startWorld();
  const table = (await world.ada.command('freecell play')).message;
  const moved = await pressAll(world.ada, table, labels(table)[1]);
  await world.restart();
  const { message } = await world.discord.person({ ...ADA, guildId: null }).command('freecell play');
  expect([altText(message), news(message)]).toEqual([altText(moved), 'Game resumed. Your move.']);
});

test('the list resumes a game, asks before it gives one up, and is never left stale', async () => {
  const { ada } = await startWorld();
  for (const number of [1, 2]) await pressAll(ada, await dealTable(ada, number), 'Type');
  const resumed = await ada.choose((await ada.command('freecell games')).message, 'FreeCell #1');
  expect(lines(await resumed.nextFollowUp())[0]).toContain('#1');
  expect(resumed.message.text).toContain('**FreeCell #1** · current');

  const question = await pickToGiveUp(ada, resumed.message, 'FreeCell #2');
  expect(question.text).toBe('Give up **FreeCell #2**? It counts as a loss.');
  const kept = await pressAll(ada, question, 'Keep it');
  expect(lines((await typeLine(ada, ['1a'])).message)[0]).toContain('#1');

  const list = await pressAll(ada, await pickToGiveUp(ada, kept, 'FreeCell #1'), 'Yes, give up');
  expect([list.id, ...lines(list).slice(0, 2)]).toEqual([
    kept.id,
    '### Your unfinished games (1 of 10)',
    '**FreeCell #2**',
  ]);
  expect(detail((await ada.command('undo')).message)).toBe('This game is over · Nothing was changed.');
});

test('at ten games the bot asks which to give up, confirms it by name, and takes no second pick', async () => {
  const { ada } = await startWorld();
  for (let number = 1; number <= 10; number++) {
    await dealTable(ada, number);
    await typeLine(ada, ['1a']);
  }
  const prompt = await dealTable(ada, 11, { cells: 3, private: true });
  const pick = async (title) => (await ada.choose(prompt, title)).message;
  const [first, second] = [await pick('FreeCell #4'), await pick('FreeCell #5')];
  expect([first.id, first.text]).toEqual([prompt.id, expect.stringContaining('Give up **FreeCell #4**?')]);

  const answer = await ada.press(first, 'Yes, give up');
  const table = await answer.nextFollowUp();
  expect([answer.message.id, answer.message.buttons, answer.message.selects]).toEqual([prompt.id, [], []]);
  expect([lines(table)[0], table.private]).toEqual(['**FreeCell #11 · 3 cells** · Ada', true]);

  expect((await pressAll(ada, second, 'Yes, give up')).text).toContain('nothing was changed');
  const { text } = (await ada.command('freecell games')).message;
  expect(['#4*', '#5*', '(10 of 10)'].map((part) => text.includes(part))).toEqual([false, true, true]);
});

test('a private game stays private whatever shows it, as do the deals that follow it', async () => {
  const { ada, discord, publicMessages } = await startWorld();
  const table = await dealTable(ada, 617);
  await ada.command('freecell play', { private: true });
  await pressAll(ada, table, '4♥');
  await ada.command('freecell play');
  await dealTable(ada, 617);
  const listed = await (
    await ada.choose((await ada.command('freecell games')).message, 'FreeCell #617')
  ).nextFollowUp();
  const below = await (await ada.press(await pressAll(ada, listed, 'More'), 'Bring to bottom')).nextFollowUp();
  await pressAll(ada, below, 'More', 'Restart', 'Yes, restart', ...GIVE_UP, 'Try again', ...GIVE_UP, 'Next: #618');
  await pressAll(ada, await ask(ada, 'freecell play'), 'More', 'New deal');
  expect([publicMessages().length, altText(discord.latest(table))]).toEqual([1, altText(table)]);
});

test('New deal and Restart make no game private for having been pressed on a private table, which goes back to its cards', async () => {
  const { ada } = await startWorld();
  await winOnce(ada);
  await pressAll(ada, await dealTable(ada, 617), '4♥');
  const fromUndo = async (...presses) => pressAll(ada, (await ada.command('undo')).message, 'More', ...presses);
  const restarted = await fromUndo('Restart', 'Yes, restart');
  const answer = await ada.press(await fromUndo(), 'New deal');
  const dealt = await answer.nextFollowUp();
  expect([restarted.private, dealt.private, labels(answer.message).includes('4♥')]).toEqual([false, false, true]);

  const again = await pressAll(ada, await dealTable(ada, 617), '4♥', 'More', 'New deal');
  expect([news(again), altText(again) === altText(dealt)]).toEqual(['Your move', false]);
});

test('New deal keeps the game, cells and difficulty of its table, and cells that a game does not have are refused', async () => {
  const asked = [];
  const { ada } = await startWorld({ searches: { pickDeal: (wanted) => asked.push(wanted) } });
  const table = await ask(ada, 'freecell new', { game: 'bakers', cells: 3, difficulty: 'hard' });
  expect(lines(await pressAll(ada, table, 'More', 'New deal'))[0]).toBe("**Baker's Game #2 · 3 cells**");
  expect(asked).toMatchObject(Array(2).fill({ rules: { variant: 'bakers', cells: 3 }, difficulty: 'hard' }));

  const refused = await ask(ada, 'freecell new', { game: 'seahaven', cells: 2 });
  expect(refused.text).toBe('Seahaven Towers is played with 4 cells, not 2.');
});

test('at ten games only an untouched one that is not in view is dropped, and the new table says so', async () => {
  const { ada } = await startWorld();
  await dealTable(ada, 1);
  for (let number = 2; number <= 9; number++) {
    await dealTable(ada, number);
    await typeLine(ada, ['1a']);
  }
  const eleventh = await pressAll(ada, await dealTable(ada, 10), 'More', 'New deal');
  expect([news(eleventh), detail(eleventh)]).toEqual([
    'I dropped #1 to make room',
    'You had made no moves in that game.',
  ]);
  await typeLine(ada, ['1a']);

  const asked = await ada.press(await pressAll(ada, await dealTable(ada, 10), 'More'), 'New deal');
  expect((await asked.nextFollowUp()).text).toContain('Choose one to give up');
  expect((await ask(ada, 'freecell games')).text).toContain('**FreeCell #10**');
});

test('Restart before any move is no loss, and a paused game is resumed by one choice from the list', async () => {
  const { ada } = await startWorld();
  const more = await pressAll(ada, await dealTable(ada, 617), 'More');
  expect(labels(more)).not.toContain('Restart');
  const restart = more.buttons.find(({ label }) => label === 'Pause').customId.replace('pause', 'restart');
  expect(news((await ada.send(more, restart)).message)).toBe('You have not made a move yet');
  expect((await ask(ada, 'freecell stats')).text).toContain('No finished games yet');

  await pressAll(ada, more, 'Pause');
  const table = await (await ada.choose(await ask(ada, 'freecell games'), 'FreeCell #617')).nextFollowUp();
  expect([news(table), labels(table).includes('4♥')]).toEqual(['Game resumed. Your move.', true]);
});

test.each(['9:what:is:this', '1:makeRoom:freecell:4:617', '1:board:best'])(
  'the retired button %s brings up the game in private, and changes nothing',
  async (id) => {
    const { ada, discord } = await startWorld();
    const table = await pressAll(ada, await dealTable(ada, 617), '4♥');
    const { message } = await ada.send(table, id);
    expect([message.private, lines(message)[0], altText(message), discord.latest(table).version]).toEqual([
      true,
      '-# That button no longer works. Here is your game.',
      altText(table),
      table.version,
    ]);
  },
);

test('help leads through every page to a game', async () => {
  const { ada } = await startWorld();
  let { message } = await ada.command('freecell help');
  let read = message.text;
  while (labels(message)[0].endsWith('›')) {
    message = await pressAll(ada, message, labels(message)[0]);
    read += message.text;
  }
  const lessons = [
    'Move every card to the top right',
    '**Rewind**',
    '**practice game**',
    '/freecell puzzle',
    'Seahaven',
  ];
  expect(lessons.filter((lesson) => !read.includes(lesson))).toEqual([]);
  expect(lines((await ada.choose(message, 'Controls')).message)[0]).toBe('### Controls');
  expect((await pressAll(ada, message, 'Play')).pictures).toHaveLength(1);
});
