import { expect, test } from 'vitest';
import { detail, labels, lines, visible } from '../support/playing.ts';
import { startWorld } from '../support/world.ts';

const PRIMARY = 1;
const LESSON_PRESSES = [
  ['A♥', '2♥', '3♥', 'Next lesson'],
  ['8♠', '7♦', 'Next lesson'],
  ['9♦', 'A♠', '9♦', 'Next lesson'],
  ['7♦', 'A♦', 'Next lesson'],
  ['5♥', 'J♣', 'A♣', 'Back to game'],
].flat();

async function pressEach(person, start, presses) {
  let message = start;
  for (const label of presses) ({ message } = await person.press(message, label));
  return message;
}

test('a first table states the goal, and its one blue button leads through the lessons and back in 20 presses', async () => {
  const world = await startWorld();
  await world.ada.command('freecell play');
  await world.settled();
  const [table] = world.publicMessages();
  expect(table.text).toContain('**Goal:** move every card');
  expect(table.buttons.filter(({ style }) => style === PRIMARY).map(({ label }) => label)).toEqual(['How to play']);
  expect(table.selects).toEqual([]);

  const presses = ['How to play', ...LESSON_PRESSES];
  expect(presses.length).toBeLessThanOrEqual(20);
  const halfway = await pressEach(world.ada, table, presses.slice(0, 9));
  expect([halfway.private, lines(halfway)[0]]).toEqual([true, '**Lesson 3 of 5: Free cells**']);
  expect(world.publicMessages()).toHaveLength(1);

  await world.restart();
  await pressEach(world.ada, halfway, presses.slice(9));
  await world.settled();
  expect(world.publicMessages().map((message) => lines(message)[0])).toEqual([lines(table)[0], lines(table)[0]]);
  expect(detail(world.publicMessages()[1])).toBe('Uncover the cards with a gold corner first.');
});

test('from help and as text, a wrong move is explained under the same rule, and a lesson can be skipped', async () => {
  const { ada } = await startWorld();
  await ada.press((await ada.command('freecell settings')).message, 'Text table: off');
  const wrong = await pressEach(ada, (await ada.command('freecell help')).message, [
    'How to play',
    'Skip lesson',
    '8♦',
  ]);
  expect(wrong.pictures).toEqual([]);
  expect(lines(wrong).map(visible)).toEqual(
    expect.arrayContaining([
      'Put a card on the next higher one of the **opposite colour**: 6♠ on 7♥.',
      'Column 2: 8♦.',
      '**8♦ is the same colour as 9♥.**',
      'I took that move back. Try 8♠.',
    ]),
  );
  const { message: done } = await ada.command('freecell move', { moves: '8♠ to 9♥ 31' });
  expect(labels(done)).toEqual(['Next lesson', 'Back to game']);
});

test('a beginner is warned when the last free cell fills', async () => {
  const { ada } = await startWorld();
  await ada.command('freecell deal', { number: 1 });
  const type = async (moves) => detail((await ada.command('freecell move', { moves })).message);
  expect(await type('1a 1b 1c')).not.toContain('All cells are full');
  expect(await type('2d')).toContain('All cells are full');
});
