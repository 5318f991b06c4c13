import { expect, test } from 'vitest';
import {
  altText,
  dealTable,
  detail,
  figures,
  labels,
  news,
  playByHints,
  pressAll,
  typeLine,
} from '../support/playing.ts';
import { startWorld } from '../support/world.ts';

/** A solver that can decide no position but the start. */
const UNDECIDED = { outlook: () => ({ kind: 'unknown' }), longOutlook: () => ({ kind: 'unknown', lastWinnable: 0 }) };

const said = (message) => [news(message), detail(message)];
const starred = (message) => labels(message).find((label) => label.startsWith('★'));

test('a hint gives its move and length, marks its button, and is followed at one press a move', async () => {
  const { ada } = await startWorld();
  const table = await dealTable(ada, 617);
  const { message: hinted } = await ada.command('hint');
  expect([hinted.private, hinted.pictures[0].bytes.equals(table.pictures[0].bytes)]).toEqual([true, false]);
  expect(news(hinted)).toMatch(new RegExp(`^\\*\\*Hint: ${starred(hinted).slice(1)} to .+\\*\\*$`));
  expect(detail(hinted)).toBe('Practice game: you have had help.');

  const next = await pressAll(ada, hinted, starred(hinted));
  const [, left] = /^Wins in (\d+) moves( · (Frees .+|Clears column \d))?$/.exec(detail(next));
  const won = await playByHints(ada, next);
  expect([figures(won).split(' · ')[0], ...said(won)]).toEqual([
    `Moves ${Number(left) + 1}`,
    '**You won!**',
    'Practice game: you have had help.',
  ]);
});

test('a loss and its Rewind stay on the table until a card moves', async () => {
  const { ada } = await startWorld();
  await dealTable(ada, 8, { cells: 2 });
  const lost = await pressAll(ada, (await typeLine(ada, ['1a', '2b', '67'])).message, 'Hint');
  expect(said(lost)).toEqual(["**Can't be won. Now a practice game.**", 'Lost 2 moves ago, by K♥ to cell b']);
  const later = [await pressAll(ada, lost, 'More', 'Pause', 'Resume'), (await ada.command('freecell play')).message];
  expect(later.map(said)).toEqual([said(lost), said(lost)]);

  const rewound = await pressAll(ada, later[1], 'Rewind');
  expect([news(rewound), altText(rewound)]).toEqual([
    'Undid 2 moves',
    expect.stringMatching(/^Cells: a 6♠, b empty\./),
  ]);
  expect(labels(await pressAll(ada, rewound, 'Hint'))).toContain('Play hint');

  await dealTable(ada, 32, { cells: 2 });
  const hopeless = await pressAll(ada, (await typeLine(ada, ['1a'])).message, 'Hint');
  expect(said(hopeless)).toEqual(["**This deal can't be won**", 'Practice game: you have had help.']);
  expect(labels(hopeless)).not.toContain('Rewind');
});

test('a first hint at a dead end says that the game is now practice, and a later one leaves the headline', async () => {
  const { ada } = await startWorld();
  const first = await pressAll(ada, await dealTable(ada, 617), 'J♥', '2♣', 'J♦', 'J♣', 'K♣', 'Hint');
  expect(said(first)).toEqual(["**Can't be won. Now a practice game.**", 'It could be won 2 moves ago']);
  expect(news(await pressAll(ada, first, 'Undo', 'Redo', 'Hint'))).toBe('**No moves left**');
});

test('an undecided hint says that it is still looking, and then edits in a Rewind to the last known win', async () => {
  const { ada } = await startWorld({ searches: UNDECIDED });
  const table = await dealTable(ada, 1941);
  const answer = await ada.press(await pressAll(ada, table, '6♥'), 'Hint');
  expect(news(answer.message)).toBe('Still looking for a win…');
  const edited = await answer.nextEdit();
  expect(said(edited)).toEqual(["I can't tell. Now a practice game.", 'It could be won 1 move ago']);
  expect(altText(await pressAll(ada, edited, 'Rewind'))).toBe(altText(table));
});

test('the coach speaks after the move is shown', async () => {
  const { ada } = await startWorld();
  await pressAll(ada, (await ada.command('freecell settings')).message, 'Coach: off');
  const answer = await ada.press(await pressAll(ada, await dealTable(ada, 8, { cells: 2 }), '6♠'), 'K♥');
  expect(news(answer.message)).toBe('K♥ to cell b · 2♣ home');
  const warned = await answer.nextEdit();
  expect([news(warned), labels(warned).includes('Rewind')]).toEqual(["**This game can't be won from here**", true]);
});
