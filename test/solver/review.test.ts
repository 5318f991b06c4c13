import { expect, test } from 'vitest';
import { deal } from '../../src/engine/deal.ts';
import { wins } from '../../src/engine/play.ts';
import type { Position } from '../../src/engine/position.ts';
import { rulesFor } from '../../src/engine/rules.ts';
import { review } from '../../src/solver/review.ts';
import { solve } from '../../src/solver/solve.ts';
import { NO_MOVES } from '../support/positions.ts';
import { randomGame, seededDice } from './games.ts';

const freecell = (number: number) => deal(number, rulesFor('freecell'));
const search = { autoPlay: true, short: false };

test.each([true, false])('a winnable game gets a line from its last position (short: %s)', (short) => {
  const positions = randomGame(freecell(2), 2, true, seededDice(1));
  const answer = review(positions, { ...search, short });
  expect(answer.kind === 'winnable' && wins(positions.at(-1) as Position, answer.line, true)).toBe(true);
});

test.each([true, false])('a lost game names the move that lost it (auto-play %s)', (autoPlay) => {
  const roll = seededDice(4);
  let losses = 0;
  for (let number = 1; number <= 12; number++) {
    const positions = randomGame(freecell(number), 30, autoPlay, roll);
    const answer = review(positions, { ...search, autoPlay });
    if (answer.kind === 'winnable') continue;
    const firstLost = positions.findIndex((position) => solve(position, { autoPlay }).kind === 'lost');
    expect(answer).toEqual({ kind: 'lost', lastWinnable: firstLost - 1, exact: true });
    losses++;
  }
  expect(losses).toBeGreaterThan(2);
});

test('a deal that cannot be won was never winnable, however it was played', () => {
  expect(review([freecell(11982)], search)).toEqual({ kind: 'neverWinnable' });
  expect(review(randomGame(freecell(11982), 10, true, seededDice(1)), search)).toEqual({ kind: 'neverWinnable' });
});

// These histories are not real games: 11982 stands for a position that the budget cannot decide.
test.each([
  { positions: [freecell(1), freecell(11982), NO_MOVES], answer: { kind: 'lost', lastWinnable: 0, exact: false } },
  { positions: [freecell(11982), NO_MOVES], answer: { kind: 'lostUntraced' } },
  { positions: [freecell(1), freecell(11982)], answer: { kind: 'unknown' } },
])('claims no more than it proved: $answer.kind', ({ positions, answer }) => {
  expect(review(positions, { ...search, budget: 5_000 })).toEqual(answer);
});

test('the longest history is bisected, not walked', () => {
  const positions = Array.from({ length: 5_001 }, (_, index) => (index <= 1_234 ? freecell(1) : NO_MOVES));
  let polls = 0;
  const answer = review(positions, { ...search, shouldStop: () => ++polls > 200 });
  expect(answer).toEqual({ kind: 'lost', lastWinnable: 1_234, exact: true });
});
