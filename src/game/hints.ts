import type { Card } from '../engine/cards.ts';
import { leadCard, type Move } from '../engine/moves.ts';
import type { Turn } from '../engine/play.ts';
import { cardsAt, type Place, samePlace, topCard } from '../engine/position.ts';
import type { Game } from './game.ts';
import { playSaved, positionOf } from './history.ts';

export type Purpose = { kind: 'frees'; card: Card } | { kind: 'empties'; column: Place } | { kind: 'wins' };

export interface Hint {
  kind: 'hint';
  move: Move;
  purpose: Purpose;
  /** This move included. */
  movesToWin: number;
}

/** The next move of the game's plan, while the player keeps to it. One plan throughout is why hints never circle. */
export function plannedHint(game: Game): Hint | undefined {
  if (!game.plan) return undefined;
  const { start, line } = game.plan;
  const followed = game.moves.slice(start);
  if (followed.some((word, index) => word !== line[index])) return undefined;

  const turns = playSaved(positionOf(game), line.slice(followed.length), game.autoPlay);
  const [next] = turns;
  return next && { kind: 'hint', move: next.move, purpose: purposeOf(next, turns), movesToWin: turns.length };
}

const sentHome = ({ before, move, autoPlayed }: Turn): readonly Card[] =>
  move.to.kind === 'home' ? [leadCard(before, move), ...autoPlayed] : autoPlayed;

function purposeOf(first: Turn, turns: readonly Turn[]): Purpose {
  const { from } = first.move;
  const dugFor = from.kind === 'column' && turns.length > 1 ? whatIsDugFor(from, first, turns) : undefined;
  if (dugFor) return dugFor;
  const card = turns.flatMap(sentHome).find((home) => home !== leadCard(first.before, first.move));
  return card === undefined || turns.length === 1 ? { kind: 'wins' } : { kind: 'frees', card };
}

/** Follows the line until the column gives up a card for home, is built on, or is bare. */
function whatIsDugFor(column: Place, first: Turn, turns: readonly Turn[]): Purpose | undefined {
  const buried = cardsAt(first.before, column).slice(0, -first.move.count);
  for (const turn of turns) {
    const builtOn = samePlace(turn.move.to, column) ? topCard(turn.before, column) : undefined;
    const card = builtOn ?? sentHome(turn).find((home) => buried.includes(home));
    if (card !== undefined) return { kind: 'frees', card };
    if (cardsAt(turn.after, column).length === 0) return { kind: 'empties', column };
  }
  return undefined;
}
