import { type Card, rankOf } from '../engine/cards.ts';
import { checkMove, legalMoves, type Move, moveOnto, movesFrom, sameMove } from '../engine/moves.ts';
import { placeName } from '../engine/notation.ts';
import type { Turn } from '../engine/play.ts';
import { cardsAt, column, type Place, type Position, piles, samePlace, topCard } from '../engine/position.ts';

/** A pile's moves, likeliest first: home, onto a card, the longest run to an empty column, a cell, shorter runs. */
function destinations(position: Position, from: Place): Move[] {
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

/** The move of each pile's button. While a hint shows, its pile plays the hint. */
export function tapMoves(position: Position, hint?: Move): Move[] {
  return piles(position).flatMap((pile) =>
    hint && samePlace(hint.from, pile) ? [hint] : destinations(position, pile).slice(0, 1),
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

/** What a player means by a tap: this card, from here, to there. Any free cell will do, and any empty column. */
export function aimOf(position: Position, { from, to, count }: Move): string {
  const onto = to.kind === 'column' ? (topCard(position, to) ?? 'empty') : to.kind;
  return [placeName(from), topCard(position, from), count, onto].join('.');
}

/** A run of this pile that fits on another column, but is too long to move there. */
export function blockedRun(position: Position, from: Place): { onto: Card; length: number; limit: number } | undefined {
  for (const [index, cards] of position.columns.entries()) {
    const onto = cards.at(-1);
    const refusal = checkMove(position, moveOnto(position, from, column(index)));
    if (onto !== undefined && refusal?.kind === 'runTooLong')
      return { onto, length: refusal.length, limit: refusal.limit };
  }
  return undefined;
}
