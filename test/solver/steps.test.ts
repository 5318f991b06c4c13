import { describe, expect, test } from 'vitest';
import { leadCard, legalMoves, type Move } from '../../src/engine/moves.ts';
import { play } from '../../src/engine/play.ts';
import { type Position, topCard } from '../../src/engine/position.ts';
import { board, costTable } from '../../src/solver/board.ts';
import { legalSteps } from '../../src/solver/legal-steps.ts';
import { CARDS, CELL, FLOOR, HOME, MAX_STEPS, type Step, stepOf } from '../../src/solver/step.ts';
import { begin, turn } from '../../src/solver/turn.ts';
import { EVERY_SETTING, randomDeal, randomEndgame, randomGame, seededDice } from './games.ts';

const costs = costTable(({ rank, beneath, blocksSuit, inRun }) => {
  return rank + 3 * (typeof beneath === 'number' ? beneath : beneath.length) + (blocksSuit ? 50 : 0) + (inRun ? 7 : 0);
});

function stepFor(position: Position, move: Move): Step {
  const support = { home: HOME, cell: CELL, column: topCard(position, move.to) ?? FLOOR }[move.to.kind];
  return stepOf(leadCard(position, move), support);
}

function listed(): Step[] {
  const list = new Uint16Array(MAX_STEPS);
  return [...list.subarray(0, legalSteps(list)).sort()];
}

const snapshot = (): string =>
  [
    board.under.subarray(0, CARDS),
    board.hash(),
    board.cost(),
    board.freeCells(),
    board.emptyColumns(),
    listed(),
  ].join();

describe.each(EVERY_SETTING)('$name', ({ rules, autoPlay }) => {
  const roll = seededDice(1);
  const starts = Array.from({ length: 12 }, (_, index) => (index % 4 ? randomEndgame : randomDeal)(rules, roll));
  const positions = starts.flatMap((start) => randomGame(start, 20, autoPlay, roll));
  const setUp = (position: Position) => begin(position, { autoPlay, safeMoves: false }, costs);

  test("the board offers exactly the engine's legal moves", () => {
    for (const position of positions) {
      setUp(position);
      const expected = legalMoves(position).map((move) => stepFor(position, move));
      expect(listed()).toEqual(expected.sort((a, b) => a - b));
    }
  });

  test("each step leaves the board as if it had been set up from the engine's result", () => {
    for (const position of positions) {
      for (const move of legalMoves(position)) {
        setUp(position);
        turn.play(stepFor(position, move));
        const stepped = snapshot();
        setUp(play(position, move, autoPlay).after);
        expect(stepped).toBe(snapshot());
      }
    }
  });
});
