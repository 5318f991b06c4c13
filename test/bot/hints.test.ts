import { expect, test } from 'vitest';
import { rulesFor } from '../../src/engine/rules.ts';
import { altText, isWon, labels, lines, playByHints, solution, typeLine, winCurrent } from '../support/playing.ts';
import { startWorld } from '../support/world.ts';

const UNDECIDED_WORKER = new URL('../support/workers/undecided.mjs', import.meta.url);

/** The second move loses the game. */
const LOSING = { deal: { number: 8, cells: 2 }, line: ['1a', '2b', '67'] };

test('a hint says its move, purpose and length, marks its button, and tells once that the game is helped', async () => {
  const { ada } = await startWorld();
  const table = (await ada.command('freecell deal', { number: 1 })).message;
  const { message: hinted } = await ada.command('hint');
  expect(hinted.private).toBe(true);
  expect(lines(hinted)[2]).toMatch(/^Hint: .+, to (free .+[♣♦♥♠]|clear column \d)$/);
  expect(lines(hinted)[3]).toMatch(/^-# Wins in \d+ moves\. Game marked as helped\.$/);
  expect(hinted.pictures[0].bytes.equals(table.pictures[0].bytes)).toBe(false);

  const { message: moved } = await ada.press(
    hinted,
    labels(hinted).find((label) => label.startsWith('★')),
  );
  expect(lines(hinted)[2]).toContain(lines(moved)[2].split(' · ')[0]);
  const length = Number(/\d+/.exec(lines(hinted)[3]));
  expect(lines((await ada.press(moved, 'Hint')).message)[3]).toBe(`-# Wins in ${length - 1} moves.`);
});

test('hints win with auto-play off', async () => {
  const { ada, clock } = await startWorld();
  await ada.press((await ada.command('freecell settings')).message, 'Auto-play: on');
  const table = (await ada.command('freecell deal', { number: 2 })).message;
  expect(isWon(await playByHints(ada, table, () => clock.advance(1)))).toBe(true);
});

test('a lost game names the move that lost it, and rewinds to where it can be won', async () => {
  const { ada } = await startWorld();
  await ada.command('freecell deal', LOSING.deal);
  await typeLine(ada, LOSING.line);
  const { message } = await ada.command('hint');
  expect(lines(message).slice(2, 4)).toEqual([
    "Game can't be won · marked as helped",
    '-# K♥ to cell b lost it, 2 moves ago.',
  ]);

  const { message: rewound } = await ada.press(message, 'Rewind');
  expect(altText(rewound)).toMatch(/^Cells: 6♠\./);
  expect(labels((await ada.press(rewound, 'Hint')).message)).toContain('Play hint');
});

test('a deal that was never winnable is called that', async () => {
  const { ada } = await startWorld();
  await ada.command('freecell deal', { number: 32, cells: 2 });
  await typeLine(ada, ['1a']);
  const { message } = await ada.command('hint');
  expect(message.text).toContain("This deal can't be won\n-# It was never winnable.");
  expect(labels(message)).not.toContain('Rewind');
});

test('an undecided position is called that, and is no help', async () => {
  const world = await startWorld({ workerEntry: UNDECIDED_WORKER });
  await world.ada.command('freecell deal', { number: 1 });
  expect(lines((await world.ada.command('hint')).message)[2]).toBe('No hint: this position is undecided');
  expect((await winCurrent(world, world.ada)).answer.message.text).toContain('chosen deal');
});

test('a tap does not wait for a search, whose result is then dropped', async () => {
  const world = await startWorld();
  const table = (await world.ada.command('freecell deal', { number: 617 })).message;
  const hint = world.ada.press(table, 'Hint');
  expect(lines((await world.ada.press(table, '4♥')).message)[2]).toBe('4♥ to cell a');
  const { message } = await hint;
  expect([altText(message).slice(0, 10), labels(message).includes('Play hint')]).toEqual(['Cells: 4♥.', false]);
});

test('the coach speaks after the move is shown, and marks the game as helped', async () => {
  const { ada } = await startWorld();
  await ada.press((await ada.command('freecell settings')).message, 'Coach: off');
  await ada.command('freecell deal', LOSING.deal);
  const { message: first } = await typeLine(ada, LOSING.line.slice(0, 1));
  const answer = await ada.press(first, 'K♥');
  expect(lines(answer.message)[2]).toBe('K♥ to cell b · 2♣ home');

  const warned = await answer.nextEdit();
  expect(lines(warned)[2]).toBe("This game can't be won from here");
  await ada.press(warned, 'Rewind');
  await ada.command('undo');
  expect((await typeLine(ada, solution(8, rulesFor('freecell', 2)))).message.text).toContain('helped by the coach');
});

test('in a contest the coach is off, and the first hint asks before it helps', async () => {
  const world = await startWorld();
  const { ada, ben } = world;
  await ada.press((await ada.command('freecell settings')).message, 'Coach: off');
  const card = (await ada.command('freecell challenge', { number: 617 })).message;

  const table = await (await ada.press(card, 'Play this deal')).nextFollowUp();
  const asked = (await ada.press((await ada.press(table, '4♥')).message, 'Hint')).message;
  expect([lines(asked)[2], labels(asked).includes('Play hint')]).toEqual(['A hint marks this game as helped', false]);
  await ada.press((await ada.press(asked, 'No thanks')).message, 'Undo');
  expect((await winCurrent(world, ada)).answer.message.text).not.toContain('helped');

  await (await ben.press(card, 'Play this deal')).nextFollowUp();
  const shown = (await ben.press((await ben.command('hint')).message, 'Show hint')).message;
  expect(labels((await ben.press(shown, 'Hint')).message)).toContain('Play hint');
  expect((await winCurrent(world, ben)).answer.message.text).toContain('helped by a hint');
});

test.each([
  { help: 'a hint', presses: ['Hint'] },
  { help: "the solver's replay", presses: ['More', 'Give up', 'Yes, give up', 'Replay', "Watch the solver's"] },
])('$help under other rules is help with the same cards', async ({ presses }) => {
  const { ada } = await startWorld();
  await ada.command('freecell deal', { number: 2 });
  let { message } = await ada.command('freecell deal', { number: 2, cells: 3 });
  for (const label of presses) ({ message } = await ada.press(message, label));
  await ada.command('freecell deal', { number: 2 });
  expect((await typeLine(ada, solution(2))).message.text).toContain('helped by a hint');
});
