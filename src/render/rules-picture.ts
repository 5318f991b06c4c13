// The picture on help's first page: one arrow for each kind of move, numbered as the rules under it are.
import { cardOf } from '../engine/cards.ts';
import type { Move } from '../engine/moves.ts';
import { cell, column, homeOf, type Position } from '../engine/position.ts';
import { rulesFor } from '../engine/rules.ts';
import type { Scene } from './scene.ts';

const [CLUBS, DIAMONDS, HEARTS, SPADES] = [0, 1, 2, 3];

const position: Position = {
  rules: rulesFor('freecell'),
  cells: [undefined, undefined, undefined, undefined],
  home: [0, 2, 0, 0],
  columns: [
    [cardOf(6, SPADES)],
    [cardOf(7, HEARTS)],
    [cardOf(12, DIAMONDS)],
    [cardOf(9, HEARTS), cardOf(8, SPADES), cardOf(7, DIAMONDS)],
    [cardOf(10, CLUBS)],
    [cardOf(3, DIAMONDS)],
    [cardOf(5, CLUBS), cardOf(13, HEARTS)],
    [],
  ],
};

/** Home, onto a card, to a cell, a run, and to an empty column. */
const examples: readonly Move[] = [
  { from: column(5), to: homeOf(cardOf(3, DIAMONDS)), count: 1 },
  { from: column(0), to: column(1), count: 1 },
  { from: column(2), to: cell(2), count: 1 },
  { from: column(3), to: column(4), count: 3 },
  { from: column(6), to: column(7), count: 1 },
];

export const RULES_SCENE: Scene = { position, examples, compact: true };
