import { type Card, DECK_SIZE } from './cards.ts';
import type { Position } from './position.ts';
import type { Rules } from './rules.ts';

export const MAX_DEAL = 2 ** 33 - 1;

/** Microsoft's shuffle, with FreeCell Pro's extension to numbers from 2³¹ up. */
function shuffle(number: number): Card[] {
  const deck = Array.from({ length: DECK_SIZE }, (_, card) => card);
  let seed = number % 2 ** 32;
  for (let left = DECK_SIZE; left > 0; left--) {
    seed = (Math.imul(seed, 214013) + 2531011) >>> 0;
    const high = seed >>> 16;
    const random = number < 2 ** 31 ? high & 0x7fff : number < 2 ** 32 ? high | 0x8000 : high + 1;
    const [picked, last] = [random % left, left - 1];
    [deck[picked], deck[last]] = [deck[last] as Card, deck[picked] as Card];
  }
  return deck.reverse();
}

export function deal(number: number, rules: Rules): Position {
  const cards = shuffle(number);
  const forCells = cards.splice(DECK_SIZE - rules.dealtCells.length);
  return {
    rules,
    columns: Array.from({ length: rules.columns }, (_, index) => cards.filter((_, at) => at % rules.columns === index)),
    cells: Array.from({ length: rules.cells }, (_, index) => forCells[rules.dealtCells.indexOf(index)]),
    home: [0, 0, 0, 0],
  };
}
