import { expect, test } from 'vitest';
import { altText, ask, dealTable, isWon, labels, lines, pressAll, typeLine } from '../support/playing.ts';
import { winningLine } from '../support/winning-lines.ts';
import { startWorld } from '../support/world.ts';

const openSettings = async (person) => (await person.command('freecell settings')).message;

test('each look changes the preview and the table, and outlives a restart', async () => {
  const world = await startWorld();
  const { ada, ben } = world;
  const previews = [await openSettings(ada)];
  for (const label of ['Table: dark', 'Shape: wide', 'Deck: classic'])
    previews.push(await pressAll(ada, previews.at(-1), label));
  const pictureOf = (message) => message.pictures[0].bytes.toString('base64');
  expect([previews[3].private, new Set(previews.map(pictureOf)).size]).toEqual([true, 4]);

  await world.restart();
  const table = await dealTable(ada, 617);
  expect([table, await dealTable(ben, 617)].map(pictureOf)).toEqual([previews[3], previews[0]].map(pictureOf));

  await pressAll(ada, previews[3], 'Text table: off');
  const { message } = await ada.command('freecell play');
  expect([message.files, lines(message).slice(2, 12).join(' ')]).toEqual([[], altText(table)]);
});

test('a new game follows the default game and privacy, which only an option overrides', async () => {
  const { ada } = await startWorld();
  await ada.choose(
    await pressAll(ada, await openSettings(ada), 'Private: off'),
    "Default game: Baker's Game · 3 cells",
  );
  const shown = [await ask(ada, 'freecell new'), await dealTable(ada, 5, { game: 'eightoff', private: false })];
  expect(shown.map((message) => [lines(message)[0], message.private])).toEqual([
    [expect.stringMatching(/^Baker's Game #\d+ · 3 cells$/), true],
    ['**Eight Off #5** · Ada', false],
  ]);
});

test('where files are refused, every screen does without', async () => {
  const { ada, discord } = await startWorld();
  discord.faults.rest = ({ hasFiles }) => (hasFiles ? { kind: 'refuse', code: 400001 } : undefined);
  const textOf = async (command) => (await ada.command(command)).message.text;
  expect((await dealTable(ada, 617)).text).toContain('Column 1: 7♦ 10♦');
  const { message: won } = await typeLine(ada, winningLine(617));
  expect(isWon(won)).toBe(true);
  expect((await pressAll(ada, won, 'Review', 'Step through')).text).toContain('Column 1: 7♦ 10♦');
  expect((await pressAll(ada, won, 'Review', 'Replay')).text).toContain('4a 46');
  const deals = await pressAll(ada, (await ada.command('freecell history')).message, 'Deals');
  expect(deals.text).toContain('· · · · · · ★ · · ·  #611');
  expect(await textOf('freecell stats')).toContain('oldest first: 1436');
  expect(await textOf('freecell settings')).toContain('refused my pictures');
  expect((await pressAll(ada, await ask(ada, 'freecell daily'), 'Calendar')).text).toContain('Today: 10.');
  expect(labels((await ada.command('freecell challenge')).message)).toContain('Play this deal');
});
