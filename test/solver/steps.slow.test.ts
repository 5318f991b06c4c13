import { describe, expect, test } from 'vitest';
import { legalMoves } from '../../src/engine/moves.ts';
import { play } from '../../src/engine/play.ts';
import type { Position } from '../../src/engine/position.ts';
import { beamSteps } from '../../src/solver/beam-steps.ts';
import { Board, LAYOUT } from '../../src/solver/board.ts';
import { greedySteps } from '../../src/solver/greedy-steps.ts';
import { legalSteps } from '../../src/solver/legal-steps.ts';
import { playSteps, stepFor } from '../../src/solver/line.ts';
import { ruleTables } from '../../src/solver/rule-tables.ts';
import { CARDS, CELL, FLOOR, HOME, MAX_STEPS, type Step } from '../../src/solver/step.ts';
import { Stepper } from '../../src/solver/stepper.ts';
import { EVERY_SETTING, randomDeal, randomEndgame, randomGame, seededDice } from './games.ts';

/** Different for nearly every way that a card can lie, so that a stale sum shows. */
const COSTS = new Int16Array(1024).map((_, index) => ((index * 37) % 501) - 100);

const greedy = ({ board }, list) => greedySteps(board, list, board.tables.deepestDig);

describe.each(EVERY_SETTING)('$name', ({ rules, autoPlay }) => {
  const roll = seededDice(1);
  const starts = Array.from({ length: 12 }, (_, index) => (index % 4 ? randomEndgame : randomDeal)(rules, roll));
  const positions = starts.flatMap((start) => randomGame(start, 20, autoPlay, roll));
  const board = new Board(ruleTables(rules));
  const stepper = new Stepper(board, { autoPlay, safeMoves: false });
  const setUp = (position: Position) => board.setUp(position, COSTS);

  function listed(lister = legalSteps): Step[] {
    const list = new Uint16Array(MAX_STEPS);
    return [...list.subarray(0, lister(stepper, list)).sort()];
  }

  const snapshot = (): string =>
    [
      Array.from({ length: CARDS }, (_, card) => board.under(card)),
      board.cost(),
      ([CELL, FLOOR, HOME] as const).map((support) => board.room(support)),
      listed(),
      listed(greedy),
    ].join('|');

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
        stepper.play(stepFor(position, move));
        const stepped = snapshot();
        setUp(play(position, move, autoPlay).after);
        expect(stepped).toBe(snapshot());
      }
    }
  });

  test.each([
    { name: 'greedy step', lister: greedy },
    { name: 'beam step', lister: beamSteps },
  ])('every $name comes to moves that the engine allows, and ends where they do', ({ lister }) => {
    for (const position of positions) {
      setUp(position);
      for (const step of listed(lister)) {
        setUp(position);
        const moves = stepper.expand([step]);
        const planned = snapshot();
        setUp(playSteps(position, moves, autoPlay).at(-1).after);
        expect(planned).toBe(snapshot());
      }
    }
  });

  test.runIf(autoPlay)('no beam step takes more moves than the beam charges for it', () => {
    for (const position of positions) {
      setUp(position);
      for (const step of listed(beamSteps)) {
        setUp(position);
        const charged = stepper.movesIn(step);
        expect(playSteps(position, stepper.expand([step]), autoPlay).length).toBeLessThanOrEqual(charged);
      }
    }
  });

  test('the key alone gives the board back, however far it is from the start', () => {
    for (const start of starts) {
      setUp(start);
      for (let played = 0; played < 60 && listed().length > 0; played++) {
        stepper.play(listed()[roll(listed().length)]);
        const stepped = snapshot();
        const key = board.words.slice(0, LAYOUT.KEY_WORDS);
        setUp(start);
        board.words.set(key);
        board.rebuild();
        expect(snapshot()).toBe(stepped);
      }
    }
  });
});
