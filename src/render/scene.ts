import type { Card } from '../engine/cards.ts';
import type { Move } from '../engine/moves.ts';
import type { Place, Position } from '../engine/position.ts';

export type Caption = 'paused' | 'challenge';

/** All that one picture shows. */
export interface Scene {
  /** A won position is drawn as a celebration. */
  position: Position;
  /** Hides every card and every mark. */
  faceDown?: boolean;
  /** A banner over a face-down table. */
  caption?: Caption;
  /** The cards just moved, wherever they now lie. */
  lastMove?: { from: Place; cards: readonly Card[] };
  hint?: Move;
}
