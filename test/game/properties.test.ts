import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cardOf } from '../../src/engine/cards.ts';
import { legalMoves } from '../../src/engine/moves.ts';
import { ALL_RULES } from '../../src/engine/rules.ts';
import { act, countedMoves } from '../../src/game/actions.ts';
import { isPackedPosition, positionOf, positionsOf, setupAt, startOf } from '../../src/game/move-log.ts';
import { formatMove, parseMove } from '../../src/notation/standard.ts';
import { randomGames, seeded } from '../support/random-games.ts';

const DECK = Array.from({ length: 52 }, (_, card) => card);

describe.each(ALL_RULES)('$variant with $cells cells', (rules) => {
  const games = randomGames(rules);
  const holds = (check) => fc.assert(fc.property(games, fc.integer({ min: 1, max: 30 }), check), seeded(12));

  test('there are always 52 distinct cards', () => {
    holds((game) => {
      for (const { columns, cells, home } of positionsOf(game)) {
        const atHome = home.flatMap((top, suit) => Array.from({ length: top }, (_, rank) => cardOf(rank + 1, suit)));
        const all = [...columns.flat(), ...cells.filter((card) => card !== undefined), ...atHome];
        expect(String(all.sort((a, b) => a - b))).toBe(String(DECK));
      }
    });
  });

  test('undo restores exactly, and redo comes back', () => {
    holds((game, asked) => {
      const count = Math.min(asked, game.moves.length);
      fc.pre(count > 0);
      let changed = act(game, { kind: 'undo', count: asked }, 0).value;
      expect(positionOf(structuredClone(changed))).toEqual(positionsOf(game).at(-1 - count));
      for (let redone = 0; redone < count; redone++) changed = act(changed, { kind: 'redo' }, 0).value;
      expect(positionOf(changed)).toEqual(positionOf(game));
      // A move that was free is free again.
      expect(changed.moveCount).toBe(game.moveCount + count + countedMoves(game, -count));
    });
  });

  test('a position is the start of its own setup, which is no position with a card doubled', () => {
    holds((game) => {
      const setup = setupAt(positionOf(game));
      const { cards } = setup.start;
      expect([startOf(setup), isPackedPosition(cards, setup.rules)]).toEqual([positionOf(game), true]);
      expect(isPackedPosition(cards.replace(/\w/, '$&$&'), setup.rules)).toBe(false);
    });
  });

  test('notation round-trips', () => {
    holds((game) => {
      const position = positionOf(game);
      const moves = legalMoves(position);
      expect(moves.map((move) => parseMove(position, formatMove(position, move)))).toEqual(moves);
    });
  });
});
