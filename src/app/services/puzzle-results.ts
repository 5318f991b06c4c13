// What follows from a first try at a puzzle: the player's level, and the count on a server's daily card.

import { dailyId } from '../../contests/contest.ts';
import { postFor } from '../../contests/server.ts';
import type { Game } from '../../game/game.ts';
import { puzzleOf } from '../../game/goal.ts';
import { countPuzzle, NO_PUZZLES } from '../../ranking/puzzle-level.ts';
import { linkKey, solversPrefix } from '../../store/keys.ts';
import type { PendingUpdate, Player } from '../../store/player.ts';
import { readSanction } from '../../store/sanctions.ts';
import type { Store } from '../../store/store.ts';
import type { Records, Visitor } from '../core/app.ts';
import { queueRedraw, readServer } from './contest-records.ts';

export const puzzleLevelOf = ({ puzzles = NO_PUZZLES }: Player): number => puzzles.level;

/** What to save along with a move, in case it has ended a first try. */
export function afterPuzzleMove(
  player: Player,
  before: Game,
  after: Game,
  { server }: Visitor,
): { player: Player; updates: PendingUpdate[] } {
  const puzzle = puzzleOf(before)?.firstTry ? undefined : puzzleOf(after);
  if (!puzzle?.firstTry) return { player, updates: [] };
  const { source, firstTry } = puzzle;
  if (source.kind === 'level') {
    return { player: { ...player, puzzles: countPuzzle(player.puzzles ?? NO_PUZZLES, firstTry) }, updates: [] };
  }
  const isCounted = source.kind === 'daily' && firstTry === 'solved' && server;
  return { player, updates: isCounted ? [{ kind: 'puzzleSolved', server, day: source.day }] : [] };
}

export async function addSolver(app: Records, playerId: string, { server, day }: { server: string; day: number }) {
  const { store } = app;
  if ((await readSanction(store, server, playerId)).ban) return;
  const key = solversPrefix(server, day) + playerId;
  await store.flag(linkKey(playerId, { key }));
  await store.flag(key);
  if (postFor(await readServer(store, server), day)) {
    await queueRedraw(app, { id: dailyId(server, day), venue: server });
  }
}

/** How many solved a day's puzzle on a server at the first try. */
export async function countSolvers(store: Store, server: string, day: number): Promise<number> {
  let count = 0;
  for await (const keys of store.keys(solversPrefix(server, day))) count += keys.length;
  return count;
}
