import { expect, test } from 'vitest';
import { rulesFor, VARIANTS } from '../../src/engine/rules.ts';
import { intentsOf, isWon, labels, lines, playByHints, playByTaps, solution } from '../support/playing.ts';
import { WINNING_LINES, winningLine } from '../support/winning-lines.ts';
import { startWorld } from '../support/world.ts';

test('every known line wins when typed', async () => {
  const { ada, clock } = await startWorld();
  for (const { deal, cells, line } of WINNING_LINES) {
    await ada.command('freecell deal', { number: deal, cells });
    clock.advance(61);
    const { message } = await ada.command('freecell move', { moves: line });
    const moves = line.split(' ').length;
    expect(lines(message)[1]).toBe(`Moves ${moves} · 1:01 · Score ${520 + 1000 - 2 * moves - 31}`);
    expect([isWon(message), message.private]).toEqual([true, true]);
  }
});

test('every known line wins by taps alone, in one message', async () => {
  const { ada, clock, publicMessages } = await startWorld();
  for (const { deal, cells, line } of WINNING_LINES) {
    clock.advance(60);
    const table = (await ada.command('freecell deal', { number: deal, cells })).message;
    const { message } = await playByTaps(ada, table, intentsOf(deal, rulesFor('freecell', cells), line.split(' ')));
    expect([isWon(message), message.id]).toEqual([true, table.id]);
  }
  expect(publicMessages()).toHaveLength(WINNING_LINES.length);
});

test('the win screen gains its par, and leads on', async () => {
  const { ada } = await startWorld();
  const table = (await ada.command('freecell deal', { number: 617 })).message;
  const win = await playByTaps(ada, table, intentsOf(617, rulesFor('freecell'), winningLine(617)));
  expect(lines(win.message).at(-1)).toBe('You won! Rank 1 on this server.');

  const withPar = await win.nextEdit();
  expect(lines(withPar)[1]).toMatch(/^Moves 42 · Par \d\d · 0:00 · Score 1436$/);
  expect(labels(withPar)).toEqual(['New deal', 'Leaderboard', 'Share', 'Replay', 'Try again']);
  expect(lines((await ada.press(withPar, 'New deal')).message)[1]).toMatch(/^Moves 0 /);
});

test.each([1, 617, 1941, 10692])('hints alone win deal %i', async (number) => {
  const { ada, clock } = await startWorld();
  const table = (await ada.command('freecell deal', { number })).message;
  const won = await playByHints(ada, table, () => clock.advance(1));
  expect(isWon(won)).toBe(true);
  expect(won.text).toContain('helped by a hint');
});

test.each(VARIANTS.slice(1))('%s is won by taps and by hints', async (game) => {
  const { ada, ben, clock } = await startWorld();
  const number = { bakers: 24, eightoff: 200, seahaven: 1977 }[game];
  const table = (await ada.command('freecell deal', { number, game })).message;
  const intents = intentsOf(number, rulesFor(game), solution(number, rulesFor(game)));
  // Faster than a person is allowed, so in stretches.
  let message = table;
  while (intents.length > 0) {
    clock.advance(60);
    ({ message } = await playByTaps(ada, message, intents.splice(0, 20)));
  }
  expect(isWon(message)).toBe(true);

  const other = (await ben.command('freecell deal', { number, game })).message;
  expect(isWon(await playByHints(ben, other, () => clock.advance(1)))).toBe(true);
});
