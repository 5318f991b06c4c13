import { cardsHome } from '../engine/position.ts';
import { secondsOf } from './clock.ts';
import type { Game } from './game.ts';
import { positionOf } from './history.ts';

export const winBonus = (moves: number, seconds: number): number =>
  Math.max(0, Math.floor(1000 - 2 * moves - seconds / 2));

export function scoreOf(game: Game): number {
  return 10 * cardsHome(positionOf(game)) + (game.status === 'won' ? winBonus(game.moveCount, secondsOf(game)) : 0);
}
