import { describe, expect, test } from 'vitest';
import { rulesFor } from '../../src/engine/rules.ts';
import { act } from '../../src/game/actions.ts';
import { MAX_MOVES, scoreOf, secondsOf } from '../../src/game/game.ts';
import { advise } from '../../src/game/hints.ts';
import { viewGame } from '../../src/game/view.ts';
import { solution } from '../support/playing.ts';
import { card } from '../support/positions.ts';
import { freshGame, played } from '../support/random-games.ts';
import { WINNING_LINES, winningLine } from '../support/winning-lines.ts';

const after = (game, ...actions) => actions.reduce((now, action) => act(now, action, 0).value, game);
const timed = (game, ...steps) => steps.reduce((now, [at, action]) => act(now, action, at * 1000).value, game);
const move = (word) => ({ kind: 'move', word });
const undo = (count) => ({ kind: 'undo', count });
const whyNot = (...acting) => act(...acting).refusal?.why;
const choicesIn = (game) => viewGame(game, 0).choices;

/** The game after as many moves of a line as it takes for this to be true of its choices. */
function playedUntil(start, line, isWanted) {
  let game = start;
  for (const word of line) if (!isWanted(choicesIn(game))) game = after(game, move(word));
  return game;
}

describe('the score', () => {
  test.each([
    { moveCount: 42, seconds: 161, score: 520 + 835 },
    { moveCount: 0, seconds: 0, score: 520 + 1000 },
    { moveCount: 300, seconds: 900, score: 520 },
  ])('of a win in $moveCount moves and $seconds s is $score', ({ moveCount, seconds, score }) => {
    expect(scoreOf({ ...played(freshGame(), winningLine(617).join(' ')), moveCount, elapsedMs: 1000 * seconds })).toBe(
      score,
    );
  });

  test('is ten a card until the game is won', () => {
    expect(scoreOf(played(freshGame(), winningLine(617).slice(0, 11).join(' ')))).toBe(30);
  });

  test('counts a correction as nothing, and each move undone or redone as one', () => {
    const tapped = after(freshGame(), { kind: 'tap', pile: '5' });
    const corrected = after(tapped, { kind: 'correct', word: '5a' });
    const undone = after(corrected, undo(9));
    const redone = after(undone, { kind: 'redo' });
    expect([tapped, corrected, undone, redone].map(({ moves, moveCount }) => [String(moves), moveCount])).toEqual([
      ['58', 1],
      ['5a', 1],
      ['', 2],
      ['5a', 3],
    ]);
  });

  test('gives no free correction to another pile, or after a typed line', () => {
    expect(whyNot(after(freshGame(), move('58')), { kind: 'correct', word: '4a' }, 0)).toBe('stale');
    expect(whyNot(played(freshGame(), '58'), { kind: 'correct', word: '5a' }, 0)).toBe('stale');
  });
});

describe('the clock', () => {
  test('adds at most two minutes between moves', () => {
    const pause = [
      [9000, { kind: 'pause' }],
      [9500, { kind: 'resume' }],
    ];
    expect(secondsOf(timed(freshGame(), [10, move('4a')], ...pause, [9505, move('46')]))).toBe(10 + 120);
  });

  test('adds nothing while paused', () => {
    const pause = [
      [10, { kind: 'pause' }],
      [9000, { kind: 'resume' }],
    ];
    expect(secondsOf(timed(freshGame(), ...pause, [9005, move('4a')]))).toBe(15);
  });

  test('takes no time off when it is set back', () => {
    expect(secondsOf(timed(freshGame(), [50, move('4a')], [20, move('46')]))).toBe(50);
  });

  test('adds those two minutes once, however many actions move no card', () => {
    const actions = [1, 2, 3, 4].map((hour) => [3600 * hour, { kind: hour % 2 ? 'pause' : 'resume' }]);
    expect(secondsOf(timed(freshGame(), ...actions, [20_000, move('4a')]))).toBe(120);
  });

  test('is the same in a contest, where it cannot be paused while the game counts', () => {
    const contests = [{ kind: 'daily', closesAt: 1e9, countsUntil: 1e9 }];
    const game = timed(freshGame({ contests }), [9000, move('4a')]);
    expect([secondsOf(game), ...[1e9 - 1, 1e9].map((now) => whyNot(game, { kind: 'pause' }, now))]).toEqual([
      120,
      'noPause',
      undefined,
    ]);
  });
});

describe('a press', () => {
  const tap = { kind: 'tap', pile: '4' };

  test('is good after anything that moved no card', () => {
    const game = after(advise(freshGame(), { kind: 'hint' }, winningLine(617)), { kind: 'pause' });
    expect(whyNot(game, tap, 0, 0)).toBe('paused');
    expect(act(after(game, { kind: 'resume' }), tap, 0, 0).value.moves).toEqual(['4a']);
  });

  test('is stale once a card has moved, even if it has moved back', () => {
    expect(whyNot(after(freshGame(), move('1a'), undo(1)), tap, 0, 0)).toBe('stale');
  });

  test('that won is known when it comes twice', () => {
    const line = winningLine(617);
    const nearly = played(freshGame(), line.slice(0, -1).join(' '));
    const won = act(nearly, move(line.at(-1)), 0, 1).value;
    expect([whyNot(won, move(line.at(-1)), 0, 1), whyNot(won, undo(1), 0, 1)]).toEqual(['repeated', 'gameOver']);
  });
});

describe('a typed line', () => {
  test.each([
    { length: 20, practice: undefined },
    { length: 21, practice: 'pasted' },
  ])('of $length moves makes the game practice: $practice', ({ length, practice }) => {
    expect(played(freshGame(), winningLine(617).slice(0, length).join(' ')).practice).toBe(practice);
  });

  test('that auto-play has made already keeps Redo, the advice and the table that was drawn', () => {
    const undone = after(played(freshGame({ deal: 2 }), '2a 6b'), undo(1));
    const advised = advise(undone, { kind: 'lost', lastWinnable: 0, exact: true });
    const game = played(advised, 'A♠ home');
    expect(game.news).toEqual({ kind: 'line', count: 0, alreadyMade: [card('AS')] });
    expect(game).toMatchObject({ undone: ['6b'], advice: advised.advice, movedAt: advised.movedAt });
  });

  test('cannot take a game past its limit, at which it can still be undone', () => {
    let game = played(freshGame(), '4a ab');
    for (const pairs of [999, 999, 501]) game = played(game, 'ba ab '.repeat(pairs));
    expect([game.moves.length, whyNot(game, move('ba'), 0)]).toEqual([MAX_MOVES, 'gameTooLong']);
    expect(after(game, undo(1)).moves).toHaveLength(MAX_MOVES - 1);
  });
});

describe('Finish', () => {
  test('is not offered on a fresh deal', () => {
    expect([choicesIn(freshGame()).finish, whyNot(freshGame(), { kind: 'finish' }, 0)]).toEqual([undefined, 'stale']);
  });

  test.each(WINNING_LINES)(
    'wins $deal with $cells cells in the moves that it named, as a ranked win',
    ({ line, ...start }) => {
      const game = playedUntil(freshGame(start), line.split(' '), ({ finish }) => finish !== undefined);
      const { finish } = choicesIn(game);
      expect(finish).toBeGreaterThan(0);
      const won = after(game, { kind: 'finish' });
      expect([won.status, won.moveCount, won.practice]).toEqual(['won', game.moveCount + finish, undefined]);
    },
  );

  test('with auto-play off costs the same by its button, move by move, and in a line', () => {
    const [start, line] = [freshGame({ deal: 2, autoPlay: false }), solution(2, rulesFor('freecell'), false)];
    const inOrder = playedUntil(start, line, ({ finish }) => finish === 0);
    expect(inOrder.moveCount).toBeLessThan(line.length - 5);
    const wins = [after(inOrder, { kind: 'finish' }), after(start, ...line.map(move)), played(start, line.join(' '))];
    for (const { status, moveCount } of wins) expect([status, moveCount]).toEqual(['won', inOrder.moveCount]);
  });

  test('charges for a free move that is corrected into a cell, and not for one corrected back', () => {
    const start = freshGame({ deal: 2, autoPlay: false });
    const inOrder = playedUntil(start, solution(2, rulesFor('freecell'), false), ({ finish }) => finish === 0);
    const { word } = choicesIn(inOrder).taps.find(({ from, to }) => from.kind === 'column' && to.kind === 'home');
    const home = after(inOrder, move(word));
    const parked = after(home, { kind: 'correct', word: choicesIn(home).corrections[0].word });
    const back = after(parked, { kind: 'correct', word });
    expect([home, parked, back].map(({ moveCount }) => moveCount - inOrder.moveCount)).toEqual([0, 1, 0]);
  });
});
