import { GifReader } from 'omggif';
import { expect, test } from 'vitest';
import { altText, isWon, labels, lines, typeLine, winCurrent } from '../support/playing.ts';
import { winningLine } from '../support/winning-lines.ts';
import { ADA, startWorld } from '../support/world.ts';

test('each look changes the preview and the table, and outlives a restart', async () => {
  const world = await startWorld();
  const { ada, ben } = world;
  let { message: panel } = await ada.command('freecell settings');
  const previews = [panel];
  for (const label of ['Table: dark', 'Shape: landscape', 'Deck: classic']) {
    ({ message: panel } = await ada.press(panel, label));
    previews.push(panel);
  }
  const pictureOf = (message) => message.pictures[0].bytes.toString('base64');
  expect([panel.private, new Set(previews.map(pictureOf)).size]).toEqual([true, 4]);

  await world.restart();
  expect(pictureOf((await ada.command('freecell deal', { number: 617 })).message)).toBe(pictureOf(panel));
  expect(pictureOf((await ben.command('freecell deal', { number: 617 })).message)).toBe(pictureOf(previews[0]));
});

test('the default game, cells and privacy apply unless a command says otherwise', async () => {
  const { ada } = await startWorld();
  const panel = (await ada.press((await ada.command('freecell settings')).message, 'Private: off')).message;
  await ada.choose(panel, "Default game: Baker's Game · 3 cells");
  const shown = async (options) => {
    const { message } = await ada.command('freecell deal', { number: 5, ...options });
    return [lines(message)[0], message.private];
  };
  expect(await shown({})).toEqual(["**Baker's Game #5 · 3 cells** · Ada", true]);
  expect(await shown({ game: 'eightoff', private: false })).toEqual(['**Eight Off #5** · Ada', false]);
});

test('the private setting holds for a deal made from a public table', async () => {
  const { ada } = await startWorld();
  const { message: table } = await ada.command('freecell deal', { number: 1 });
  await ada.press((await ada.command('freecell settings')).message, 'Private: off');
  expect((await ada.press((await ada.press(table, 'More')).message, 'New deal')).message.private).toBe(true);
});

test('a text table stands in for the picture when chosen', async () => {
  const { ada } = await startWorld();
  const table = (await ada.command('freecell deal', { number: 617 })).message;
  await ada.press((await ada.command('freecell settings')).message, 'Text table: off');
  const { message } = await ada.command('freecell play');
  expect([message.files, lines(message).slice(4, 14).join(' ')]).toEqual([[], altText(table)]);
});

test('where files may not be attached, every screen does without', async () => {
  const world = await startWorld();
  const ada = world.discord.person({ ...ADA, appCanAttach: false });
  expect((await ada.command('freecell deal', { number: 617 })).message.text).toContain('Column 1: 7♦ 10♦');
  const { message: won } = await typeLine(ada, winningLine(617));
  expect(isWon(won)).toBe(true);
  expect((await ada.press(won, 'Replay')).message.text).toContain('4a 46');
  expect((await ada.command('freecell stats')).message.text).toContain('oldest first: 1436');
  expect((await ada.command('freecell settings')).message.text).toContain('may not attach');
  expect(labels((await ada.command('freecell challenge')).message)).toContain('Play this deal');
});

test('a finished game gives its moves as notation that wins again, and both games as GIFs', async () => {
  const { ada, ben } = await startWorld();
  await ada.command('freecell deal', { number: 617 });
  const withPar = await (await typeLine(ada, winningLine(617))).nextEdit();
  const { message: replays } = await ada.press(withPar, 'Replay');
  await ben.command('freecell deal', { number: 617 });
  expect(isWon((await typeLine(ben, [/```\n(.*)\n```/.exec(replays.text)[1]])).message)).toBe(true);

  const frames = async (label) =>
    new GifReader((await ada.press(replays, label)).message.pictures[0].bytes).numFrames();
  expect(await frames('Watch my game')).toBe(43);
  expect(await frames("Watch the solver's")).toBe(Number(/Par (\d+)/.exec(withPar.text)[1]) + 1);
});

test('the moves of a long game that was given up come as a file', async () => {
  const { ada } = await startWorld();
  await ada.command('freecell deal', { number: 617 });
  const line = ['4a', ...Array(700).fill('ab ba')];
  let { message } = await typeLine(ada, line);
  for (const label of ['More', 'Give up', 'Yes, give up', 'Replay']) ({ message } = await ada.press(message, label));
  expect(String(message.files[0].bytes)).toBe(line.join(' '));
});

test("a contest's replays are private", async () => {
  const world = await startWorld();
  const { ada } = world;
  await (await ada.press((await ada.command('freecell daily')).message, 'Play today')).nextFollowUp();
  const { message: replays } = await ada.press((await winCurrent(world, ada)).answer.message, 'Replay');
  const { message: gif } = await ada.press(replays, 'Watch my game');
  expect([replays.private, gif.private, gif.text.includes('#')]).toEqual([true, true, false]);
});
