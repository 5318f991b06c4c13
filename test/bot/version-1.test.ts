// The fixtures are what version 1 stored and posted. They must go on working, so never make them again.
import { expect, test } from 'vitest';
import { altText, isWon, lines, typeLine } from '../support/playing.ts';
import { OLD_PRESSES, openVersion1, pressEverything } from '../support/version-1.ts';
import { winningLine } from '../support/winning-lines.ts';

test('a version 1 database opens whole, and its game plays on to a win', async () => {
  const { ada, ben, logs, rows } = await openVersion1();
  const kinds = new Set((await rows()).map(({ key }) => key.split(':')[0]));
  expect([...kinds]).toEqual([
    'attempt',
    'board',
    'challenge',
    'challenged',
    'daily',
    'index',
    'member',
    'pending',
    'player',
  ]);

  const { message: table } = await ada.command('freecell play');
  expect([lines(table)[0], altText(table).slice(0, 16)]).toEqual(['**FreeCell #617** · Ada', 'Cells: 4♥ K♠ 9♦.']);
  expect(isWon((await typeLine(ada, winningLine(617).slice(11))).message)).toBe(true);
  expect((await ada.command('freecell stats')).message.text).toContain('Played **3** · Won **3**');
  expect((await ben.command('leaderboard', { board: 'streak' })).message.text).toContain('Ada · **1 day**');
  expect((await ben.command('leaderboard', { board: 'daily' })).message.text).toContain('**1.** Ada');
  expect(logs.filter((line) => line.includes('"error"'))).toEqual([]);
});

test('every version 1 button still does what it did', async () => {
  const answers = await pressEverything(await openVersion1());
  for (const { id, shows } of OLD_PRESSES) {
    const { modal, message } = answers[id];
    expect(modal?.title ?? message.text, id).toContain(shows);
  }
});
