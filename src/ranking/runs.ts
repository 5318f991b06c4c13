import { BOARD_SIZE } from './board.ts';
import type { Person } from './win.ts';
// Wins in a row.

/** From this many up, the bot asks before it ends a run. */
export const RUN_WORTH_ASKING = 3;

export interface Run {
  readonly length: number;
  /** The time of its first win. */
  readonly startedAt: number;
  /** Those whose boards show it, and so must hear when it ends. */
  readonly servers: readonly string[];
}

export interface RunRow {
  readonly player: Person;
  readonly length: number;
  readonly best: number;
}

export function extendRun(run: Run | undefined, at: number, server?: string): Run {
  const { length = 0, startedAt = at, servers = [] } = run ?? {};
  return {
    length: length + 1,
    startedAt,
    servers: server && !servers.includes(server) ? [...servers, server] : servers,
  };
}

/** A server's board with one player's run as it now stands. Of two equal runs, the earlier stays ahead. */
export function withRun(rows: readonly RunRow[], { player, length, best }: RunRow): readonly RunRow[] {
  const kept = rows.find((row) => row.player.id === player.id);
  if (!kept && best === 0) return rows;
  const row = { player, length, best: Math.max(best, kept?.best ?? 0) };
  return [...rows.filter((other) => other !== kept), row]
    .sort((a, b) => b.length - a.length || (a.length === 0 ? b.best - a.best : 0))
    .slice(0, BOARD_SIZE);
}
