import { movedCards } from '../engine/moves.ts';
import type { Turn } from '../engine/play.ts';
import type { Scene } from './scene.ts';

/** The table after a turn, with its move marked. */
export function sceneAfter({ before, move, after }: Turn): Scene {
  return { position: after, lastMove: { from: move.from, cards: movedCards(before, move) } };
}
