import { expect, test } from 'vitest';
import { cardsAt, topCard } from '../../src/engine/position.ts';
import { act } from '../../src/game/actions.ts';
import { advise, plannedLine, shownHint } from '../../src/game/hints.ts';
import { positionOf } from '../../src/game/move-log.ts';
import { tasks } from '../../src/workers/tasks.ts';
import { card } from '../support/positions.ts';
import { freshGame, played } from '../support/random-games.ts';
import { WINNING_LINES, winningLine } from '../support/winning-lines.ts';

const hinted = (game, line) => advise(game, { kind: 'hint' }, line);
const undone = (game) => act(game, { kind: 'undo', count: 1 }, 0).value;
const LINE = winningLine(617);

test('a followed hint leads to the next, and its plan comes back after a detour is undone', () => {
  const game = hinted(freshGame(), LINE);
  expect(shownHint(game)).toMatchObject({ movesToWin: 42, purpose: { kind: 'frees', card: card('AC') } });
  const followed = played(game, '4a');
  const strayed = played(followed, '1b');
  const games = [followed, strayed, undone(strayed)];
  expect(games.map((now) => plannedLine(now)?.length)).toEqual([41, undefined, 41]);
  expect(games.map((now) => shownHint(now)?.movesToWin)).toEqual([41, undefined, undefined]);
});

test('a plan is dropped by undoing past its start, and the game stays helped', () => {
  const game = played(undone(hinted(played(freshGame(), '4a'), LINE.slice(1))), '1a');
  expect([plannedLine(game), game.practice]).toEqual([undefined, 'helped']);
});

test('a plan is dropped when the move before it is sent elsewhere', () => {
  const tapped = act(freshGame(), { kind: 'tap', pile: '5' }, 0).value;
  const game = act(hinted(tapped, ['4a']), { kind: 'correct', word: '5a' }, 0).value;
  expect([game.plan, game.advice]).toEqual([undefined, undefined]);
});

test('a hint can be for emptying a column', () => {
  const game = hinted(played(freshGame(), LINE.slice(0, 10).join(' ')), LINE.slice(10));
  expect(shownHint(game).purpose).toEqual({ kind: 'empties', column: { kind: 'column', index: 3 } });
});

test("a hint frees only a card that lies under the ones it moves, on the solver's line of 617 and on others", () => {
  const wins = WINNING_LINES.map(({ line, ...start }) => [freshGame(start), line.split(' ')]);
  let freed = 0;
  for (const [start, line] of [[freshGame(), tasks.par(freshGame()).moves], ...wins]) {
    let game = hinted(start, line);
    for (const word of line) {
      const [position, { move, purpose }] = [positionOf(game), shownHint(game)];
      if (purpose?.kind === 'frees') {
        expect(purpose.card).not.toBe(topCard(position, move.from));
        expect(cardsAt(position, move.from).slice(0, -move.count)).toContain(purpose.card);
        freed++;
      }
      game = played(game, word);
    }
    expect(game.status).toBe('won');
  }
  expect(freed).toBeGreaterThan(100);
});

test.each([
  { advice: { kind: 'unknown' }, practice: undefined },
  { advice: { kind: 'unknown', lastWinnable: 0 }, practice: 'helped' },
  { advice: { kind: 'lostUntraced' }, practice: 'helped' },
])('to be told $advice makes the game practice: $practice', ({ advice, practice }) => {
  expect(advise(played(freshGame(), '4a'), advice).practice).toBe(practice);
});
