import { expect, test } from 'vitest';
import { deal } from '../../src/engine/deal.ts';
import { canAutoFinish, play } from '../../src/engine/play.ts';
import { cell, column, isWon } from '../../src/engine/position.ts';
import { rulesFor } from '../../src/engine/rules.ts';
import { numbered } from '../../src/game/move-log.ts';
import { formatMove } from '../../src/notation/standard.ts';
import { pickDeal } from '../../src/solver/difficulty.ts';
import { outlook, parLine } from '../../src/solver/outlook.ts';
import { solve } from '../../src/solver/solve.ts';
import { tasks } from '../../src/workers/tasks.ts';
import { NO_MOVES } from '../support/positions.ts';
import { EVERY_SETTING, randomGame, seededDice } from './games.ts';

const freecell = (number: number) => deal(number, rulesFor('freecell'));
const coach = { autoPlay: true, effort: 'quick', short: false } as const;
const hint = { ...coach, short: true };

/** A tap on 6♥ loses deal 1941, but the proof takes more than a quick effort. */
const HARD = play(freecell(1941), { from: column(4), to: cell(0), count: 1 }, true).after;

test.each([true, false])('a lost game names the move that lost it (auto-play %s)', (autoPlay) => {
  const roll = seededDice(4);
  let losses = 0;
  for (let number = 1; number <= 12; number++) {
    const positions = randomGame(freecell(number), 30, autoPlay, roll);
    const answer = outlook(positions, { ...coach, autoPlay });
    if (answer.kind === 'winnable') continue;
    const firstLost = positions.findIndex((position) => solve(position, { autoPlay }).kind === 'lost');
    expect(answer).toEqual({ kind: 'lost', lastWinnable: firstLost - 1, exact: true });
    losses++;
  }
  expect(losses).toBeGreaterThan(2);
});

test('a deal that cannot be won was never winnable, however it was played', () => {
  expect(outlook([freecell(11982)], coach)).toEqual({ kind: 'neverWinnable' });
  expect(outlook(randomGame(freecell(11982), 10, true, seededDice(1)), coach)).toEqual({ kind: 'neverWinnable' });
});

// These histories are not real games.
test.each([
  { positions: [freecell(1), HARD, NO_MOVES], answer: { kind: 'lost', lastWinnable: 0, exact: false } },
  { positions: [HARD, NO_MOVES], answer: { kind: 'lostUntraced' } },
  { positions: [freecell(1), HARD], answer: { kind: 'unknown' } },
])('claims no more than it proved: $answer.kind', ({ positions, answer }) => {
  expect(outlook(positions, coach)).toEqual(answer);
});

test('a long effort decides what a quick one cannot', { timeout: 30_000 }, () => {
  const answer = outlook([freecell(1941), HARD], { ...coach, effort: 'long' });
  expect(answer).toEqual({ kind: 'lost', lastWinnable: 0, exact: true });
});

test.each(EVERY_SETTING)('hints from the start follow par: $name', ({ rules, autoPlay }) => {
  let number = 0;
  const start = deal(
    pickDeal(rules, undefined, () => ++number, { autoPlay }),
    rules,
  );
  const par = parLine(start, autoPlay);
  const positions = [start];
  for (const move of par) positions.push(play(positions.at(-1), move, autoPlay).after);
  expect(isWon(positions.at(-1))).toBe(true);
  for (const played of [0, 1, par.length >> 1, par.length - 1]) {
    const answer = outlook(positions.slice(0, played + 1), { ...hint, autoPlay });
    expect(answer).toEqual({ kind: 'winnable', line: par.slice(played) });
  }
});

test.each([
  { number: 617, rules: rulesFor('freecell'), autoPlay: true },
  { number: 1, rules: rulesFor('freecell'), autoPlay: false },
  { number: 2, rules: rulesFor('freecell', 2), autoPlay: true },
  { number: 1977, rules: rulesFor('seahaven'), autoPlay: true },
])('a new hint at every move of $rules.title $number wins in exactly par', ({ number, rules, autoPlay }) => {
  const moveLog = { ...numbered(number, rules), autoPlay, moves: [] };
  const { par } = tasks.par(moveLog);
  const followed = [];
  let position = deal(number, rules);
  while (!isWon(position) && !canAutoFinish(position) && followed.length <= par) {
    const [move] = tasks.outlook({ moveLog: { ...moveLog, moves: [...followed] }, short: true }).line;
    followed.push(formatMove(position, move));
    position = play(position, move, autoPlay).after;
  }
  expect(followed).toHaveLength(par);
});
