import { expect, test } from 'vitest';
import {
  ask,
  dealTable,
  detail,
  labels,
  lines,
  news,
  pressAll,
  solution,
  typeLine,
  visible,
} from '../support/playing.ts';
import { seededPuzzles } from '../support/puzzles.ts';
import { startWorld } from '../support/world.ts';

// The first seeded puzzle is won by moving the Q♣ run to K♥, and then K♦ to a cell.
test('a puzzle is played by buttons across a restart, and Next puzzle takes its place', async () => {
  const world = await startWorld({ searches: seededPuzzles().searches });
  const { ada } = world;
  const opened = await ask(ada, 'freecell puzzle');
  expect([opened.private, lines(opened)[0]]).toEqual([true, '**Win in 2** · Level 1']);
  const wrong = await pressAll(ada, opened, '9♥');
  expect(news(wrong)).toBe('**No win in 2 after that move**');
  expect(labels(wrong).filter((label) => !label.startsWith('→'))).toEqual(['Try again', 'Show me']);

  await world.restart();
  const shown = await pressAll(ada, wrong, 'Try again', 'Show me');
  expect(visible(news(shown))).toBe('Solution: Q♣ run to K♥');
  const solved = await pressAll(ada, shown, 'Play hint', 'Play hint');
  expect([news(solved), labels(solved)]).toEqual(['**Solved!**', ['Next puzzle']]);
  const next = await pressAll(ada, solved, 'Next puzzle');
  expect([next.id, news(next)]).toEqual([opened.id, 'Send every card home in 2 moves']);
});

test('as text, a first-try solve raises the level that stats show', async () => {
  const { ada } = await startWorld({ searches: seededPuzzles().searches });
  await ada.press(await ask(ada, 'freecell settings'), 'Text table: off');
  const opened = await ask(ada, 'freecell puzzle');
  expect(opened.pictures).toEqual([]);
  expect(news(await ask(ada, 'hint'))).toBe('This game has no hints');
  expect(lines(opened).map(visible)).toContain('Column 4: K♠ 4♥ K♦ Q♣ J♥ 10♠.');
  expect(detail(await ask(ada, 'freecell move', { moves: 'Q♣ to K♥, K♦ to cell' }))).toBe('You are now at level 2.');
  expect((await ask(ada, 'freecell stats')).text).toContain('Puzzle level **2** · 1 of 1 solved on the first try');
});

test("the daily post offers today's puzzle, and comes to say how many solved it", async () => {
  const { made, searches } = seededPuzzles();
  const world = await startWorld({ searches });
  await world.ada.command('freecell-admin setup', { channel: world.ada.channelId });
  await world.pass(30);
  const post = world.publicMessages().find((message) => labels(message).includes("Today's puzzle"));
  for (const person of [world.ada, world.ben]) {
    expect((await pressAll(person, post, "Today's puzzle")).private).toBe(true);
    await typeLine(person, made[0].solution);
  }
  await world.pass(30);
  expect(world.saying('2 players solved the puzzle on the first try.').map(({ id }) => id)).toEqual([post.id]);
});

test('a review offers a long ending as a puzzle', async () => {
  const { ada } = await startWorld();
  await dealTable(ada, 1);
  const review = await pressAll(ada, (await typeLine(ada, solution(1))).message, 'Review');
  const [, enough] = /Your last \d+ moves could have been (\d)\./.exec(review.text);
  expect(lines(await pressAll(ada, review, 'Try it as a puzzle'))[0]).toBe(`**Win in ${enough}** · From your game`);
});
