import type { Card } from '../engine/cards.ts';
import { countedLength } from '../engine/finish.ts';
import type { Move } from '../engine/moves.ts';
import type { Turn } from '../engine/play.ts';
import { cardsAt, type Place, samePlace, topCard } from '../engine/position.ts';
import type { Advice, Game } from './game.ts';
import { asPractice } from './game.ts';
import { positionOf, replaySaved } from './move-log.ts';

export type Purpose = { kind: 'frees'; card: Card } | { kind: 'empties'; column: Place };

export interface Hint {
  move: Move;
  purpose?: Purpose;
  /** As the score counts them, this move included. */
  movesToWin: number;
}

/** What is left of the game's plan, while the player keeps to it. One plan throughout is why hints never circle. */
export function plannedLine({ plan, moves }: Game): readonly string[] | undefined {
  if (!plan) return undefined;
  const followed = moves.slice(plan.start);
  return followed.every((word, index) => word === plan.line[index]) ? plan.line.slice(followed.length) : undefined;
}

/** To be told only that the solver cannot tell is no help. */
export const isHelpful = (advice: Advice): boolean => advice.kind !== 'unknown' || advice.lastWinnable !== undefined;

/** The game with the solver's advice on its position. `line` is a win from there, where there is a new one. */
export function advise(game: Game, advice: Advice, line?: readonly string[]): Game {
  const plan = line ? { start: game.moves.length, line } : game.plan;
  const advised = { ...game, revision: game.revision + 1, advice, plan };
  return isHelpful(advice) ? asPractice(advised, 'helped') : advised;
}

export function shownHint(game: Game): Hint | undefined {
  const line = game.advice?.kind === 'hint' && plannedLine(game);
  const turns = line ? replaySaved(positionOf(game), line, game.autoPlay) : [];
  const [first] = turns;
  if (!first) return undefined;
  const moves = turns.map(({ move }) => move);
  const movesToWin = countedLength(first.before, moves, game.autoPlay);
  return { move: first.move, purpose: purposeOf(first, turns), movesToWin };
}

/** Follows the line until the column that is dug into gives up a card, is built on, or is bare. */
function purposeOf({ before, move }: Turn, turns: readonly Turn[]): Purpose | undefined {
  const column = move.from;
  if (column.kind !== 'column') return undefined;
  const buried = cardsAt(before, column).slice(0, -move.count);
  for (const turn of turns) {
    const sentHome = turn.move.to.kind === 'home' ? topCard(turn.before, turn.move.from) : undefined;
    const builtOn = samePlace(turn.move.to, column) ? topCard(turn.before, column) : undefined;
    const card = [builtOn, sentHome, ...turn.autoPlayed].find((used) => used !== undefined && buried.includes(used));
    if (card !== undefined) return { kind: 'frees', card };
    if (cardsAt(turn.after, column).length === 0) return { kind: 'empties', column };
  }
  return undefined;
}
