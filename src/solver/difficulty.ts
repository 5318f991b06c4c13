import { deal } from '../engine/deal.ts';
import type { Position } from '../engine/position.ts';
import type { Difficulty, Rules, Variant } from '../engine/rules.ts';
import { type Search, Solver, solveShort } from './solve.ts';

/** The cells or moves that a medium deal needs. An easy one needs fewer, and a hard one more. */
type Medium = { readonly cells: number } | { readonly par: readonly [least: number, most: number] };

/** By game, then by the cells that it is played with. */
const MEDIUM: Readonly<Record<Variant, Readonly<Record<number, Medium>>>> = {
  freecell: { 4: { cells: 2 }, 3: { cells: 2 }, 2: { cells: 1 } },
  // Hardly any deal of Baker's Game can be won with one cell, so its tighter forms go by the length of the win.
  bakers: { 4: { cells: 3 }, 3: { par: [26, 30] }, 2: { par: [24, 29] } },
  eightoff: { 8: { cells: 6 } },
  seahaven: { 4: { cells: 3 } },
};

/** Deals are plentiful, so one that takes more positions than this to decide is passed over. */
const BUDGET = 30_000;

function withCells(position: Position, count: number): Position {
  const held = position.cells.filter((card) => card !== undefined);
  const cells = Array.from({ length: count }, (_, index) => held[index]);
  return { ...position, rules: { ...position.rules, cells: count }, cells };
}

/** Whether the solver wins the deal and shows it to be of this difficulty, if one is given. */
export function hasDifficulty(
  start: Position,
  difficulty: Difficulty | undefined,
  search: Search,
  solversByCells: Solver[] = [],
): boolean {
  // A win with auto-play is a win without it, and a win with fewer cells is a win with more.
  const strict = { budget: BUDGET, ...search, autoPlay: true };
  function verdictWith(cells: number) {
    const position = withCells(start, cells);
    solversByCells[cells] ??= new Solver(position.rules);
    return solversByCells[cells].solve(position, strict).kind;
  }
  const { variant, cells } = start.rules;
  if (!difficulty) return verdictWith(cells) === 'winnable';

  const medium = MEDIUM[variant][cells];
  if (!medium) throw new RangeError(`${start.rules.title} is not played with ${cells} cells`);
  if ('par' in medium) {
    const verdict = solveShort(start, strict);
    // A search that was stopped may have settled for a longer line.
    if (verdict.kind !== 'winnable' || search.shouldStop?.()) return false;
    const [par, [least, most]] = [verdict.line.length, medium.par];
    return difficulty === (par < least ? 'easy' : par > most ? 'hard' : 'medium');
  }

  if (difficulty === 'easy') return verdictWith(medium.cells - 1) === 'winnable';
  const [tooFew, enough] = difficulty === 'medium' ? [medium.cells - 1, medium.cells] : [medium.cells, cells];
  return verdictWith(tooFew) === 'lost' && verdictWith(enough) === 'winnable';
}

/** Draws numbers until one is of this difficulty and winnable with auto-play on or off. Returns nothing only if stopped. */
export function pickDeal(
  rules: Rules,
  difficulty: Difficulty | undefined,
  nextNumber: () => number,
  search: Search,
): number | undefined {
  // A rare grade takes hundreds of small searches, each cheaper than setting a solver up.
  const solversByCells: Solver[] = [];
  while (!search.shouldStop?.()) {
    const number = nextNumber();
    if (hasDifficulty(deal(number, rules), difficulty, search, solversByCells)) return number;
  }
  return undefined;
}
