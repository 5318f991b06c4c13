import { type Card, rankOf, suitOf } from '../engine/cards.ts';
import { checkMove, leadCard, type Move } from '../engine/moves.ts';
import { play, type Turn } from '../engine/play.ts';
import { cell, column, homeOf, isWon, type Place, type Position, positionKey, topCard } from '../engine/position.ts';
import { CELL, FLOOR, HOME, type Step, type Support, stepCard, stepOf, stepSupport } from './step.ts';

/** The column that ends in a card, or the first empty one for `FLOOR`; -1 if there is none. */
function columnEndingIn({ columns }: Position, support: Support): number {
  for (let index = 0; index < columns.length; index++) {
    const cards = columns[index]!;
    if ((cards.length > 0 ? cards[cards.length - 1] : FLOOR) === support) return index;
  }
  return -1;
}

function placeOf(position: Position, card: Card, support: Support): Place {
  if (support === HOME) return homeOf(card);
  return support === CELL ? cell(position.cells.indexOf(undefined)) : column(columnEndingIn(position, support));
}

/** Looks first where a single card would be, as few moves are of runs. */
function moveOf(position: Position, card: Card, support: Support): Move {
  const to = placeOf(position, card, support);
  const ending = columnEndingIn(position, card);
  if (ending >= 0) return { from: column(ending), to, count: 1 };
  const held = position.cells.indexOf(card);
  if (held >= 0) return { from: cell(held), to, count: 1 };
  const index = position.columns.findIndex((cards) => cards.includes(card));
  const cards = position.columns[index];
  if (!cards) return { from: homeOf(card), to, count: 1 };
  return { from: column(index), to, count: cards.length - cards.indexOf(card) };
}

/**
 * Stepper the solver's steps into moves on the real table, leaving out what auto-play does. The engine checks and plays
 * each one on the way.
 */
export function playSteps(start: Position, steps: readonly Step[], autoPlay: boolean): Turn[] {
  const turns: Turn[] = [];
  let position = start;
  for (const step of steps) {
    const card = stepCard(step);
    const support = stepSupport(step);
    if (support === HOME && position.home[suitOf(card)]! >= rankOf(card)) continue;
    const move = moveOf(position, card, support);
    const refusal = move.to.index < 0 ? 'noSuchPlace' : checkMove(position, move)?.kind;
    if (refusal) throw new Error(`The engine refused move ${turns.length + 1} of the solver's line: ${refusal}`);
    const turn = play(position, move, autoPlay);
    turns.push(turn);
    position = turn.after;
  }
  return turns;
}

/** As `playSteps`, but throws unless the line wins. */
export function replay(start: Position, steps: readonly Step[], autoPlay: boolean): Turn[] {
  const turns = playSteps(start, steps, autoPlay);
  if (!isWon(turns.at(-1)?.after ?? start)) throw new Error("The solver's line does not win");
  return turns;
}

export function stepFor(position: Position, move: Move): Step {
  const support = { home: HOME, cell: CELL, column: topCard(position, move.to) ?? FLOOR }[move.to.kind];
  return stepOf(leadCard(position, move), support);
}

/** Cuts out moves that return to an earlier position. Repeated hints along such a line would loop for ever. */
export function withoutLoops(start: Position, turns: readonly Turn[], autoPlay: boolean): Turn[] {
  const keys = turns.map(({ before }) => positionKey(before));
  const steps: Step[] = [];
  for (let at = 0; at < turns.length; at++) {
    at = keys.lastIndexOf(keys[at]!);
    steps.push(stepFor(turns[at]!.before, turns[at]!.move));
  }
  return replay(start, steps, autoPlay);
}

/** The inverse of `replay`. */
export function stepsOf(start: Position, line: readonly Move[], autoPlay: boolean): Step[] {
  let position = start;
  return line.map((move) => {
    const step = stepFor(position, move);
    position = play(position, move, autoPlay).after;
    return step;
  });
}
