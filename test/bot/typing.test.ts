import { expect, test } from 'vitest';
import { altText, isWon, lines, typeLine } from '../support/playing.ts';
import { winningLine } from '../support/winning-lines.ts';
import { startWorld } from '../support/world.ts';

test('the modal plays a pasted line on its own table, and ignores moves after the win', async () => {
  const { ada } = await startWorld();
  const table = (await ada.command('freecell deal', { number: 617 })).message;
  const { modal } = await ada.press(table, 'Type');
  const numbered = winningLine(617).map((word, index) => `${index + 1}. ${word.toUpperCase()}`);
  const { message } = await ada.submit(modal, `# Deal 617\n\`\`\`\n${numbered.join(',\r\n')}\n1h 2h\n\`\`\``);
  expect([isWon(message), message.id, lines(message)[1]]).toEqual([true, table.id, 'Moves 42 · 0:00 · Score 1436']);
});

test('an illegal move plays nothing, and the answer names it, its place and the cards', async () => {
  const { ada, rows } = await startWorld();
  await ada.command('freecell deal', { number: 617 });
  const before = await rows();
  const answers = {
    '4a 41 2b': "Move 2 of 3, **41**, is not legal.\n5♦ can't go on J♦. Only 10♣ or 10♠ can.",
    '4a 1a': "Move 2 of 2, **1a**, is not legal.\nJ♦ can't go to cell a, which holds 4♥.",
    '4h': "4♥ can't go home before A♥.",
    '4e': 'There is no cell e. This game has cells a to d.',
    a1: 'There is no card in cell a.',
    hs1: 'No spades are home yet.',
    '4a @everyone': 'Move 2 of 2, **@\u200Beveryone**, is not a move that I can read.',
    '# only a title': 'I found no moves in that.',
  };
  for (const [moves, words] of Object.entries(answers)) {
    const { message } = await ada.command('freecell move', { moves });
    expect(message.text).toContain(words);
    expect([message.private, message.pings, message.text.endsWith(`\`\`\`\n${moves}\n\`\`\``)]).toEqual([
      true,
      [],
      true,
    ]);
  }
  expect(await rows()).toEqual(before);
});

test('the longest line that can be typed is refused in a message that fits', async () => {
  const { ada } = await startWorld();
  await ada.command('freecell deal', { number: 617 });
  expect((await typeLine(ada, ['*x'.repeat(3000)])).message.text).toContain('The start of your line');
});

test('a line typed for a table that has since changed is handed back', async () => {
  const { ada } = await startWorld();
  const table = (await ada.command('freecell deal', { number: 617 })).message;
  const { modal } = await ada.press(table, 'Type');
  await typeLine(ada, ['1a']);
  const answer = await ada.submit(modal, '4b 46');
  expect(altText(answer.message)).toMatch(/^Cells: J♦\./);
  expect((await answer.nextFollowUp()).text).toContain('4b 46');
});

test('a line that would make the game too long is refused, with the limit', async () => {
  const { ada } = await startWorld();
  await ada.command('freecell deal', { number: 617 });
  await typeLine(ada, ['4a']);
  const shuffle = Array(1000).fill('ab ba');
  await typeLine(ada, shuffle);
  await typeLine(ada, shuffle);
  const { message } = await typeLine(ada, shuffle);
  expect(lines(message).slice(1, 3)).toEqual([
    expect.stringMatching(/^Moves 4001 /),
    'A game can have at most 5,000 moves',
  ]);
});

test('/undo takes back several moves in private, and says when there is nothing to undo', async () => {
  const { ada } = await startWorld();
  expect((await ada.command('undo')).message.text).toBe('You have no game in progress.');
  await ada.command('freecell deal', { number: 617 });
  await typeLine(ada, ['4a', '46']);
  const { message } = await ada.command('undo', { count: 9 });
  expect([message.private, lines(message)[2]]).toEqual([true, 'Undid 2 moves']);
  expect(lines((await ada.command('undo')).message)[2]).toBe('There is no move to undo');
});
