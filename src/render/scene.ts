import type { Card } from '../engine/cards.ts';
import { type Move, movedCards } from '../engine/moves.ts';
import type { Turn } from '../engine/play.ts';
import type { Place, Position } from '../engine/position.ts';

export type Caption = 'paused' | 'challenge';

/** All that one picture shows. */
export interface Scene {
  /** A won position is drawn as a celebration. */
  position: Position;
  /** Hides every card and every mark. */
  faceDown?: boolean;
  /** A symbol over a face-down table. */
  caption?: Caption;
  /** The cards just moved, wherever they now lie. */
  lastMove?: { from: Place; cards: readonly Card[] };
  hint?: Move;
  /** In a lesson, where the next card should go. */
  target?: Place;
  /** In a review, the mistake about to be made from this position: a dotted red arrow from a cross. */
  played?: Move;
  /** In a review, the move to make instead: a solid green arrow from a tick. */
  better?: Move;
  /** Moves that illustrate the rules: blue arrows, numbered from 1. */
  examples?: readonly Move[];
  /** No column has more than four cards, so the picture is cut short. */
  compact?: boolean;
}

/** The table after a turn, with its move marked. */
export function sceneAfter({ before, move, after }: Turn): Scene {
  return { position: after, lastMove: { from: move.from, cards: movedCards(before, move) } };
}
