import { expect } from 'vitest';
import { positionAfter } from '../../bench/review-games.ts';
import { deal } from '../../src/engine/deal.ts';
import { countedLength } from '../../src/engine/finish.ts';
import { play, wins } from '../../src/engine/play.ts';
import { rulesFor } from '../../src/engine/rules.ts';
import { parseMove } from '../../src/notation/standard.ts';
import { reviewGame } from '../../src/solver/game-review.ts';

export const dealt = (number, autoPlay = true) => ({ start: deal(number, rulesFor('freecell')), moves: [], autoPlay });
export const reviewOf = ({ start, moves, autoPlay }) => reviewGame(start, moves, autoPlay).value;

export function playedOn(game, words) {
  let now = positionAfter(game);
  const more = words.map((word) => {
    const move = parseMove(now, word);
    now = play(now, move, game.autoPlay).after;
    return move;
  });
  return { ...game, moves: [...game.moves, ...more] };
}

/** Replays every claim of a review on the engine. */
export function expectShown(game, { projected, mistakes, lost }) {
  expect(projected).toHaveLength(game.moves.length + 1);
  const totals = projected.map((total) => total ?? Number.MAX_VALUE);
  expect(totals).toEqual(totals.toSorted((a, b) => a - b));
  for (const { at, better } of [...mistakes, ...(lost ? [lost] : [])]) {
    const { start, moves, autoPlay } = playedOn({ ...game, moves: game.moves.slice(0, at - 1) }, better);
    expect(wins(start, moves, autoPlay)).toBe(true);
    expect(countedLength(start, moves, autoPlay)).toBe(projected[at - 1]);
    expect(moves[at - 1]).not.toEqual(game.moves[at - 1]);
  }
  for (const [index, { at, through = at, cost }] of mistakes.entries()) {
    expect(through).toBeLessThan(mistakes[index + 1]?.at ?? Number.MAX_VALUE);
    expect(cost).toBeGreaterThanOrEqual(3);
    expect(projected[through] - projected[at - 1]).toBe(cost);
  }
}
