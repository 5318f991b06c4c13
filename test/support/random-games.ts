import fc from 'fast-check';
import { MAX_DEAL } from '../../src/engine/deal.ts';
import { legalMoves } from '../../src/engine/moves.ts';
import { act } from '../../src/game/actions.ts';
import { isFinished, newGame } from '../../src/game/game.ts';
import { numbered, positionOf } from '../../src/game/move-log.ts';
import { formatMove } from '../../src/notation/standard.ts';
import { solution } from './playing.ts';

export const seeded = (numRuns) => ({ seed: 617, numRuns });

export function freshGame({ deal = 617, variant = 'freecell', cells = 4, ...rest } = {}) {
  const terms = { autoPlay: true, private: false, chosen: true, repeat: false, stakes: [] };
  return newGame({ id: 'game', ...numbered(deal, { variant, cells }), ...terms, ...rest }, 0);
}

/** Nothing if the line is refused. */
export const played = (game, text, now = 0) => act(game, { kind: 'line', text }, now).value;

/** Random play alone jams at once, so these games follow a win some way, to reach empty columns and long runs. */
export function randomGames(rules) {
  const known = fc.constantFrom(...[2, 5, 24].flatMap((deal) => [true, false].map((autoPlay) => ({ deal, autoPlay }))));
  const wins = new Map();
  const winOf = ({ deal, autoPlay }) => {
    const key = `${deal} ${autoPlay}`;
    if (!wins.has(key)) wins.set(key, solution(deal, rules, autoPlay));
    return wins.get(key);
  };
  const opening = fc.oneof(
    fc.record({ deal: fc.bigInt(1n, BigInt(MAX_DEAL)).map(Number), autoPlay: fc.boolean(), line: fc.constant([]) }),
    {
      weight: 3,
      arbitrary: fc.tuple(known, fc.nat(99)).map(([start, percent]) => {
        const win = winOf(start);
        return { ...start, line: win.slice(0, Math.floor((win.length * percent) / 100)) };
      }),
    },
  );
  return fc.tuple(opening, fc.array(fc.nat(), { maxLength: 20, size: 'max' })).map(([{ line, ...start }, choices]) => {
    let game = freshGame({ ...start, variant: rules.variant, cells: rules.cells });
    if (line.length > 0) game = played(game, line.join(' '));
    for (const choice of choices) {
      const position = positionOf(game);
      const moves = legalMoves(position);
      if (moves.length === 0) break;
      const next = act(game, { kind: 'move', word: formatMove(position, moves[choice % moves.length]) }, 0).value;
      if (!isFinished(next)) game = next;
    }
    return game;
  });
}
