import { expect, test } from 'vitest';
import { act } from '../../src/game/act.ts';
import { secondsOf } from '../../src/game/clock.ts';
import { MAX_MOVES } from '../../src/game/game.ts';
import { plannedHint } from '../../src/game/hints.ts';
import { scoreOf, winBonus } from '../../src/game/score.ts';
import { card } from '../support/positions.ts';
import { freshGame, played } from '../support/random-games.ts';
import { winningLine } from '../support/winning-lines.ts';

const after = (game, ...steps) => steps.reduce((now, [seconds, action]) => act(now, action, seconds * 1000).game, game);
const move = (word) => ({ kind: 'move', word });

test.each([
  { moves: 42, seconds: 161, bonus: 835 },
  { moves: 0, seconds: 0, bonus: 1000 },
  { moves: 300, seconds: 900, bonus: 0 },
])('$moves moves in $seconds s earn a bonus of $bonus', ({ moves, seconds, bonus }) => {
  expect(winBonus(moves, seconds)).toBe(bonus);
});

test('a game scores ten a card, and its bonus only on a win', () => {
  const line = winningLine(617);
  expect(scoreOf(played(freshGame(), line.slice(0, 11).join(' ')))).toBe(30);
  expect(scoreOf(played(freshGame(), line.join(' '), 100_000))).toBe(520 + 866);
});

test('the clock adds at most two minutes a gap, and nothing while paused', () => {
  const game = after(
    freshGame(),
    [10, move('4a')],
    [9000, { kind: 'pause' }],
    [9500, { kind: 'resume' }],
    [9505, move('46')],
  );
  expect(secondsOf(game)).toBe(10 + 120 + 5);
});

test('a clock that is set back takes no time off', () => {
  expect(secondsOf(after(freshGame(), [50, move('4a')], [20, move('46')]))).toBe(50);
});

test('a contest runs on wall time, and cannot be paused', () => {
  const game = after(freshGame({ contest: { kind: 'daily', day: 0 } }), [9000, move('4a')]);
  expect(secondsOf(game)).toBe(9000);
  expect(act(game, { kind: 'pause' }, 0)).toEqual({ refusal: { kind: 'noPauseInContest' } });
});

test('a game has a limit on its length, at which it can still be undone', () => {
  let game = played(freshGame(), '4a');
  for (let turns = 0; turns < 5; turns++)
    game = played(game, 'ab ba '.repeat(500).slice(0, turns < 4 ? undefined : -3));
  expect(game.moves).toHaveLength(MAX_MOVES);
  expect(act(game, move('ba'), 0)).toEqual({ refusal: { kind: 'gameTooLong' } });
  expect(act(game, { kind: 'undo', count: 1 }, 0).game.moves).toHaveLength(MAX_MOVES - 1);
});

test('a plan lasts while it is followed, and comes back after a detour is undone', () => {
  const game = after(freshGame(), [0, { kind: 'takeHint', plan: winningLine(617) }]);
  expect(plannedHint(game)).toMatchObject({ movesToWin: 42, purpose: { kind: 'frees', card: card('AC') } });
  const followed = played(game, '4a');
  const strayed = played(followed, '1b');
  const back = after(strayed, [0, { kind: 'undo', count: 1 }]);
  expect([followed, strayed, back].map((now) => plannedHint(now)?.movesToWin)).toEqual([41, undefined, 41]);
});

test('a plan is dropped by undoing past its start, and the game stays helped', () => {
  const hinted = after(played(freshGame(), '4a'), [0, { kind: 'takeHint', plan: winningLine(617).slice(1) }]);
  const game = played(after(hinted, [0, { kind: 'undo', count: 1 }]), '1a');
  expect([plannedHint(game), game.helped]).toEqual([undefined, 'hint']);
});

test('a hint can be for emptying a column', () => {
  const line = winningLine(617);
  const game = after(played(freshGame(), line.slice(0, 10).join(' ')), [0, { kind: 'takeHint', plan: line.slice(10) }]);
  expect(plannedHint(game).purpose).toEqual({ kind: 'empties', column: { kind: 'column', index: 3 } });
});
