import { expect, test } from 'vitest';
import { rulesFor } from '../../src/engine/rules.ts';
import {
  dealTable,
  detail,
  figures,
  intentsOf,
  isWon,
  labels,
  lines,
  news,
  playByTaps,
  pressAll,
  solution,
  typeLine,
} from '../support/playing.ts';
import { winningLine } from '../support/winning-lines.ts';
import { startWorld } from '../support/world.ts';
import { winOnce } from './helpers.ts';

test('a game is won by taps in one message, gains its par, and leads to the next number', async () => {
  const { ada, publicMessages } = await startWorld();
  const table = await dealTable(ada, 617);
  const win = await playByTaps(ada, table, intentsOf(617, rulesFor('freecell'), winningLine(617)));
  expect([news(win.message), detail(win.message)]).toEqual([
    '**You won!** · Rank 1 on this server',
    '520 for the cards + 916 bonus',
  ]);

  const withPar = await win.nextEdit();
  expect(figures(withPar)).toMatch(/^Moves 42 · Par \d\d · 0:00 · Score 1436$/);
  expect(labels(withPar)).toEqual(['Next: #618', 'New deal', 'Review', 'Try again', 'Share', 'Leaderboard']);
  expect(withPar.buttons.map(({ style }) => style === 1).slice(0, 2)).toEqual([true, false]);
  expect(lines(await pressAll(ada, withPar, 'Next: #618'))[0]).toBe('**FreeCell #618** · Ada');
  expect(publicMessages()).toHaveLength(1);
  expect(news(await dealTable(ada, 617))).toBe('You won this before in 42 moves');
});

test.each([
  { game: 'bakers', number: 24 },
  { game: 'eightoff', number: 200 },
  { game: 'seahaven', number: 1977 },
])('$game is won by taps', async ({ game, number }) => {
  const { ada, clock } = await startWorld();
  let message = await dealTable(ada, number, { game });
  const intents = intentsOf(number, rulesFor(game), solution(number, rulesFor(game)));
  // Faster than a person is allowed, so in stretches.
  while (intents.length > 0) {
    clock.advance(60);
    ({ message } = await playByTaps(ada, message, intents.splice(0, 20)));
  }
  expect(isWon(message)).toBe(true);
});

test('Finish names its moves, and they count', async () => {
  const { ada } = await startWorld();
  await dealTable(ada, 617);
  const { message } = await typeLine(ada, winningLine(617).slice(0, 40));
  expect(detail(message)).toBe('Finish wins from here in 2 moves.');
  expect(figures(await pressAll(ada, message, 'Finish in 2'))).toBe('Moves 42 · 0:00 · Score 1436');
});

test('a game dealt with auto-play off says so and keeps to it, and its last moves are free', async () => {
  const { ada } = await startWorld();
  await winOnce(ada);
  const settings = await pressAll(ada, (await ada.command('freecell settings')).message, 'Auto-play: on');
  await dealTable(ada, 2);
  await pressAll(ada, settings, 'Auto-play: off');
  const { message: moved } = await typeLine(ada, ['2a']);
  expect([news(moved), detail(moved)]).toEqual(['5♠ to cell a', 'Auto-play off · Next home: A♣ A♦ A♥ A♠']);

  await ada.command('undo');
  const { message } = await typeLine(ada, solution(2, rulesFor('freecell'), false).slice(0, -3));
  const asked = await pressAll(ada, message, 'Hint');
  const hinted = await pressAll(
    ada,
    asked,
    labels(asked).find((label) => label.startsWith('★')),
  );
  expect([detail(message), detail(hinted)]).toEqual(Array(2).fill('Auto-finish wins from here, for free.'));
  const won = await pressAll(ada, hinted, 'Auto-finish');
  expect([isWon(won), figures(won).split(' · ')[0]]).toEqual([true, figures(message).split(' · ')[0]]);
});
