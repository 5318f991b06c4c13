// Which move a drag, a tap or a key means. Every gesture is judged here, by the engine's one rule check.
import { type Card, SUITS } from '../../engine/cards.ts';
import { checkMove, type Move, type MoveRefusal, moveOnto, sameMove } from '../../engine/moves.ts';
import type { Turn } from '../../engine/play.ts';
import { cardsAt, homeOf, type Place, type Position, piles, runLength, samePlace } from '../../engine/position.ts';
import { ok, type Result, refuse } from '../../engine/result.ts';
import { corrections, destinations } from '../../game/taps.ts';

/** The last `count` cards of a pile. */
export type Grip = Pick<Move, 'from' | 'count'>;

export type GestureRefusal = MoveRefusal | { kind: 'buried' | 'nowhere'; card: Card };

export const HOMES: readonly Place[] = SUITS.map((_, index) => ({ kind: 'home', index }));

export const allPlaces = (position: Position): Place[] => [...piles(position), ...HOMES];

export const grippedCards = (position: Position, { from, count }: Grip): readonly Card[] =>
  cardsAt(position, from).slice(-count);

/** Any of the four home piles stands for the card's own. */
export function dropOn(position: Position, grip: Grip, place: Place): Result<Move, MoveRefusal> {
  const to = place.kind === 'home' ? homeOf(grippedCards(position, grip).at(-1) as Card) : place;
  const move = { from: grip.from, to, count: grip.count };
  const refusal = checkMove(position, move);
  return refusal ? refuse(refusal) : ok(move);
}

/** As `dropOn`, but onto a card it takes as much of the run as fits, which spares counting the cards out. */
export function putDown(position: Position, grip: Grip, place: Place): Result<Move, MoveRefusal> {
  const exact = dropOn(position, grip, place);
  if (exact.ok || place.kind !== 'column') return exact;
  const { count } = moveOnto(position, grip.from, place);
  return count > 1 ? dropOn(position, { from: grip.from, count }, place) : exact;
}

/** Where these cards may go, or why they cannot be lifted. */
export function targetsOf(position: Position, grip: Grip, drop = dropOn): Result<Place[], GestureRefusal> {
  const card = grippedCards(position, grip)[0] as Card;
  if (grip.count > runLength(position, grip.from)) return refuse({ kind: 'buried', card });
  const targets: Place[] = [];
  let refusal: GestureRefusal = { kind: 'nowhere', card };
  for (const place of allPlaces(position)) {
    if (place.kind === 'cell' && grip.from.kind === 'cell') continue;
    const move = drop(position, grip, place);
    if (move.ok && samePlace(move.value.to, place)) targets.push(place);
    if (!move.ok && move.refusal.kind === 'runTooLong') refusal = move.refusal;
  }
  return targets.length > 0 ? ok(targets) : refuse(refusal);
}

/** The last card does what its pile's button does in Discord. A card higher in a run moves from there, if it can. */
export function sendOff(position: Position, grip: Grip): Result<Move, GestureRefusal> {
  const moves = destinations(position, grip.from);
  const exact = grip.count > 1 ? moves.find(({ count }) => count === grip.count) : undefined;
  const move = exact ?? moves.find(({ count }) => count >= grip.count);
  if (move) return ok(move);
  const targets = targetsOf(position, grip);
  return targets.ok ? refuse({ kind: 'nowhere', card: grippedCards(position, grip)[0] as Card }) : targets;
}

/** Moving on the cards that a tap has just sent corrects that tap, as the arrow buttons do in Discord. */
export function asCorrection(tapped: Turn, move: Move): Move | undefined {
  const { from, to, count } = tapped.move;
  if (tapped.autoPlayed.length > 0 || !samePlace(move.from, to) || move.count !== count) return undefined;
  return corrections(tapped).find((other) => sameMove(other, { from, to: move.to, count }));
}
