import { type Game, isFinished } from './game.ts';

/** The most that one gap between actions adds, so that a break or an outage costs little. */
export const MAX_GAP_MS = 120_000;

/** Brings the clock up to an action made now. Contests run on wall time. */
export function tick(game: Game, now: number): Game {
  if (isFinished(game)) return game;
  const gap = game.status === 'paused' ? 0 : Math.min(Math.max(now - game.touchedAt, 0), MAX_GAP_MS);
  const elapsedMs = game.contest ? Math.max(now - game.dealtAt, game.elapsedMs) : game.elapsedMs + gap;
  return { ...game, elapsedMs, touchedAt: now };
}

export const secondsOf = (game: Game): number => Math.floor(game.elapsedMs / 1000);
