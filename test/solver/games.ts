import { cardOf, KING } from '../../src/engine/cards.ts';
import { deal } from '../../src/engine/deal.ts';
import { legalMoves } from '../../src/engine/moves.ts';
import { play } from '../../src/engine/play.ts';
import { isWon, type Position, positionKey } from '../../src/engine/position.ts';
import { ALL_RULES, type Rules } from '../../src/engine/rules.ts';

export type Dice = (sides: number) => number;

export function seededDice(seed: number): Dice {
  let state = seed;
  return (sides) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * sides);
  };
}

export const EVERY_SETTING = ALL_RULES.flatMap((rules) =>
  [true, false].map((autoPlay) => ({
    rules,
    autoPlay,
    name: `${rules.title}, ${rules.cells} cells, auto-play ${autoPlay ? 'on' : 'off'}`,
  })),
);

/** The start, then the position after each of up to `length` random moves. */
export function randomGame(start: Position, length: number, autoPlay: boolean, roll: Dice): Position[] {
  const positions = [start];
  for (let position = start; positions.length <= length && !isWon(position); positions.push(position)) {
    const moves = legalMoves(position);
    const move = moves[roll(moves.length)];
    if (!move) break;
    position = play(position, move, autoPlay).after;
  }
  return positions;
}

export const randomDeal = (rules: Rules, roll: Dice): Position => deal(1 + roll(1_000_000), rules);

/** Uneven foundations, with the other cards thrown at random on the rules' cells and columns. */
export function randomEndgame(rules: Rules, roll: Dice): Position {
  const home = [0, 1, 2, 3].map(() => 4 + roll(7));
  const deck = home.flatMap((rank, suit) => Array.from({ length: KING - rank }, (_, up) => cardOf(KING - up, suit)));
  const draw = () => deck.splice(roll(deck.length), 1);
  const cells = Array.from({ length: rules.cells }, () => (roll(3) > 0 ? draw()[0] : undefined));
  const columns = Array.from({ length: rules.columns }, (): number[] => []);
  while (deck.length > 0) columns[roll(rules.columns)]?.push(...draw());
  return { rules, home, cells, columns };
}

/** The solver's slow twin: every move that the engine allows, and no cleverness. */
export function bruteForce(start: Position, autoPlay: boolean, limit: number): 'winnable' | 'lost' | 'unknown' {
  const reached = new Map([[positionKey(start), start]]);
  for (const position of reached.values()) {
    if (isWon(position)) return 'winnable';
    if (reached.size > limit) return 'unknown';
    for (const move of legalMoves(position)) {
      const { after } = play(position, move, autoPlay);
      reached.set(positionKey(after), after);
    }
  }
  return 'lost';
}
