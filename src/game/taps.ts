import { type Card, rankOf } from '../engine/cards.ts';
import { checkMove, leadCard, legalMoves, type Move, moveOnto, movesFrom, sameMove } from '../engine/moves.ts';
import type { Turn } from '../engine/play.ts';
import {
  cardsAt,
  column,
  type Place,
  type Position,
  piles,
  runLength,
  samePlace,
  topCard,
} from '../engine/position.ts';

/** A pile's moves, likeliest first: home, onto a card, the longest run to an empty column, a cell, shorter runs. */
export function destinations(position: Position, from: Place): Move[] {
  const moves = movesFrom(position, from);
  const ontoColumn = moves.filter(({ to }) => to.kind === 'column');
  const ontoCards = ontoColumn.filter(({ to }) => topCard(position, to) !== undefined);
  const toEmpty = ontoColumn.filter(({ to }) => topCard(position, to) === undefined);
  // Covering high cards costs least, as they are needed last.
  const lowestRank = ({ to }: Move) => Math.min(...cardsAt(position, to).map(rankOf));
  return [
    ...moves.filter(({ to }) => to.kind === 'home'),
    ...ontoCards.sort((a, b) => lowestRank(b) - lowestRank(a)),
    ...toEmpty.slice(0, 1),
    ...moves.filter(({ to }) => to.kind === 'cell'),
    ...toEmpty.slice(1),
  ];
}

export const tapMove = (position: Position, pile: Place): Move | undefined => destinations(position, pile)[0];

/** The move of each pile's button. While a hint shows, its pile plays the hint. */
export function tapMoves(position: Position, hint?: Move): Move[] {
  return piles(position).flatMap((pile) =>
    hint && samePlace(hint.from, pile) ? hint : (tapMove(position, pile) ?? []),
  );
}

/** Every legal move that none of these taps plays. */
export function otherMoves(position: Position, taps: readonly Move[]): Move[] {
  return legalMoves(position).filter((move) => !taps.some((tap) => sameMove(tap, move)));
}

/** Where else the pile that just moved could have gone. */
export function corrections({ before, move }: Turn): Move[] {
  return destinations(before, move.from).filter((other) => !sameMove(other, move));
}

/** A run that fits on a card, but is too long to move there. */
export interface BlockedRun {
  /** Its highest card. */
  card: Card;
  onto: Card;
  length: number;
  limit: number;
}

export function blockedRun(position: Position, from: Place): BlockedRun | undefined {
  if (runLength(position, from) < 2) return undefined;
  for (const [index, cards] of position.columns.entries()) {
    const onto = cards.at(-1);
    const move = moveOnto(position, from, column(index));
    const refusal = checkMove(position, move);
    if (onto !== undefined && refusal?.kind === 'runTooLong') {
      return { card: leadCard(position, move), onto, length: refusal.length, limit: refusal.limit };
    }
  }
  return undefined;
}
