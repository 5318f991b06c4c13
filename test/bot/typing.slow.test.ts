import { expect, test } from 'vitest';
import { deal } from '../../src/engine/deal.ts';
import { rulesFor } from '../../src/engine/rules.ts';
import { formatBoard } from '../../src/notation/board-text.ts';
import {
  altText,
  dealTable,
  detail,
  figures,
  isWon,
  labels,
  lines,
  news,
  pressAll,
  typeLine,
} from '../support/playing.ts';
import { NO_MOVES } from '../support/positions.ts';
import { winningLine } from '../support/winning-lines.ts';
import { startWorld } from '../support/world.ts';

const BOARD = formatBoard(deal(617, rulesFor('freecell')));
const typed = async (person, moves) => (await person.command('freecell move', { moves })).message;
const asked = async (person, board, options) =>
  (await person.submit((await person.command('freecell position', options)).modal, board)).message;

test('the box warns of a long line, plays one on its own table, and hands back one that came too late', async () => {
  const { ada } = await startWorld();
  const table = await dealTable(ada, 617);
  const { modal } = await ada.press(table, 'Type');
  expect(modal.components[0].description).toContain('Over 20 moves at once makes a practice game');
  await typeLine(ada, ['1a']);
  const late = await ada.submit(modal, '4b 46');
  expect([altText(late.message).slice(0, 20), (await late.nextFollowUp()).text]).toEqual([
    'Cells: a J♦, b empty',
    expect.stringContaining('4b 46'),
  ]);

  const box = (await ada.press(await pressAll(ada, late.message, 'Undo'), 'Type')).modal;
  const numbered = winningLine(617).map((word, index) => `${index + 1}. ${word.toUpperCase()}`);
  const { message } = await ada.submit(box, `# Deal 617\n\`\`\`\n${numbered.join(',\r\n')}\n1h 2h\n\`\`\``);
  expect([isWon(message), message.id, detail(message)]).toEqual([
    true,
    table.id,
    'Practice game: the moves were pasted.',
  ]);
});

test('moves are read as people write them, and /undo takes them back in private', async () => {
  const { ada } = await startWorld();
  expect((await ada.command('undo')).message.text).toBe('You have no game in progress.');
  for (const [number, moves, played] of [
    [1, '3♦', '3♦ to cell a'],
    [617, '4a. 46. 2b. 21. 41.', '5 moves, last 9♥ to 10♠'],
    [617, '4♥ to cell a', '4♥ to cell a'],
    [617, 'QH to KC', 'Q♥ to K♣'],
    [617, '#617 my try ||83 53||', '2 moves, last J♣ to Q♥'],
  ]) {
    await dealTable(ada, number);
    expect(news(await typed(ada, moves))).toBe(played);
    expect((await ada.command('undo', { count: 9 })).message.private).toBe(true);
  }
  expect(news((await ada.command('undo')).message)).toBe('There is no move to undo');

  await dealTable(ada, 2);
  expect(detail(await typed(ada, '2a 1h'))).toBe('Auto-play had already sent A♠ home.');
});

test('a line that cannot be played changes nothing, and comes back with the reason', async () => {
  const { ada, rows } = await startWorld();
  const table = await dealTable(ada, 617);
  const before = await rows();
  const answers = {
    '4a 41 2b': "Move 2 of 3, **41**, is not legal.\n5♦ can't go on J♦. Only 10♣ or 10♠ can.",
    '4a. 47. 2b.': 'Move 2 of 3, **47**, is not legal.',
    '4a 1a': "Move 2 of 2, **1a**, is not legal.\nJ♦ can't go to cell a, which holds 4♥.",
    '4h': "4♥ can't go home before A♥.",
    '4e': 'There is no cell e. This game has cells a to d.',
    a1: 'There is no card in cell a.',
    hs1: 'No ♠ card is home yet.',
    '4a @everyone 46': 'is not a move that I can read.',
    '# only a title': 'I found no moves in that.',
  };
  for (const [moves, words] of Object.entries(answers)) {
    const message = await typed(ada, moves);
    expect(message.text).toContain(words);
    expect([message.private, message.pings, message.text.endsWith(`\`\`\`\n${moves}\n\`\`\``)]).toEqual([
      true,
      [],
      true,
    ]);
  }
  expect((await typed(ada, '*x'.repeat(3000))).text).toContain('The start of your text');
  const { message } = await ada.submit((await ada.press(table, 'Type')).modal, BOARD);
  expect([message.text.includes('`/freecell position` takes boards'), await rows()]).toEqual([true, before]);
});

test('a game that is too long takes no more moves, and once given up has them in a file', async () => {
  const { ada } = await startWorld();
  await dealTable(ada, 617);
  const shuffle = Array(1000).fill('ab ba').join(' ');
  for (const moves of ['4a', shuffle, shuffle]) await typed(ada, moves);
  const refused = await typed(ada, shuffle);
  expect([figures(refused).slice(0, 10), news(refused)]).toEqual(['Moves 4001', 'A game has at most 5000 moves']);
  const review = await pressAll(ada, refused, 'More', 'Give up', 'Yes, give up', 'Review');
  expect(review.text).toContain('Given up after 4001 moves');
  expect(String((await pressAll(ada, review, 'Replay')).files[0].bytes)).toBe(`4a ${shuffle} ${shuffle}`);
});

test('a pasted board gets its table and verdict, and can be played; a wrong one is handed back', async () => {
  const { ada, ben } = await startWorld();
  const verdict = await asked(ada, BOARD.toLowerCase());
  expect([verdict.private, lines(verdict)[1]]).toEqual([
    true,
    expect.stringMatching(/^\*\*This can be won, in about \d+ moves/),
  ]);
  const table = await pressAll(ada, verdict, 'Play from here');
  expect(news(table)).toBe('Your move · from a pasted board');
  expect([lines(table)[0], altText(table), table.private]).toEqual([
    '**FreeCell position** · Ada',
    altText(verdict),
    false,
  ]);
  const { message: won } = await typeLine(ada, winningLine(617));
  expect([news(won), detail(won)]).toEqual(['**You won!**', 'A game from a position is not ranked.']);
  expect(labels(won)).toEqual(['New deal', 'Review', 'Try again']);

  expect(lines(await asked(ada, formatBoard(NO_MOVES)))[1]).toBe("**This can't be won**");
  expect(lines(await asked(ada, BOARD, { game: 'bakers', cells: 2 }))[0]).toBe("**Baker's Game position · 2 cells**");
  const wrong = BOARD.replace('QH', 'QS');
  expect((await asked(ada, wrong)).text).toContain(
    `Q♠ is there twice, and Q♥ is missing.\n-# Your text, to copy:\n\`\`\`\n${wrong}`,
  );

  const seahaven = await dealTable(ben, 1, { game: 'seahaven' });
  await pressAll(ben, (await ben.command('freecell settings')).message, 'Text table: off');
  const { components } = (await ben.command('freecell play')).message;
  for (const copied of [altText(seahaven), components[1].content]) {
    expect((await asked(ben, copied)).text).toContain('You are still playing these cards in **Seahaven Towers #1**.');
  }
});
