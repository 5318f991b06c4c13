import type { Credit } from '../game/career.ts';
import { withResult } from '../game/challenge.ts';
import { addMemberWin, admit, type Board, boardsOf, dealBoard, ownBest, rank } from '../game/standings.ts';
import type { Win } from '../game/win.ts';
import type { Player } from '../store/player.ts';
import { addToIndex } from '../store/player-index.ts';
import { boardSlot, challengeSlot, memberSlot, playerSlot } from '../store/slots.ts';
import type { LockedStore } from '../store/store.ts';
import type { App } from './app.ts';
import { clearPending } from './pending.ts';

/** A win put its player at the top of a deal's standings here, in place of someone else or of nobody. */
export interface Lead {
  gameId: string;
  venue: string;
}

/**
 * Takes a player's saved results to the boards. Every step can be repeated, so a result stays listed until all of its
 * steps are done, and one that fails holds up no other.
 */
export async function creditResults(app: App, store: LockedStore, id: string, player: Player): Promise<Lead[]> {
  const leads: Lead[] = [];
  const uncredited: Credit[] = [];
  const leaveForLater = (err: unknown) => app.log.error({ err }, 'A result is saved, and will be credited later');
  for (const credit of player.uncredited) {
    try {
      leads.push(...(await creditResult(store, id, credit, app.now())));
    } catch (error) {
      leaveForLater(error);
      uncredited.push(credit);
    }
  }
  try {
    if (uncredited.length < player.uncredited.length) await store.write(playerSlot(id), { ...player, uncredited });
    if (uncredited.length === 0) await clearPending(store, id);
  } catch (error) {
    leaveForLater(error);
  }
  return leads;
}

async function creditResult(store: LockedStore, id: string, credit: Credit, now: number): Promise<Lead[]> {
  const { win, server, challenge } = credit;
  if (!challenge) return win && server ? creditWin(store, server, win, boardsOf(win), now) : [];

  // Wherever a challenge is finished, it is decided where it was posted.
  const leads = win ? await creditWin(store, challenge.venue, win, [dealBoard(win)], now) : [];
  await store.update(challengeSlot(challenge.id), (found) => found && withResult(found, id, win ?? 'givenUp'));
  return leads;
}

async function creditWin(store: LockedStore, venue: string, claimed: Win, boards: Board[], now: number) {
  const { id } = claimed.player;
  const ownSlot = memberSlot(venue, id);
  let member = await store.read(ownSlot);
  const win = admit(member, claimed);
  if (!win) return [];

  await addToIndex(store, id, [ownSlot, ...boards.map((board) => boardSlot(venue, board))]);
  if (boards.some(({ kind }) => kind === 'best')) {
    member = addMemberWin(member, win, now);
    await store.write(ownSlot, member);
  }

  const leads: Lead[] = [];
  for (const board of boards) {
    // Their earlier best may have had no room, until someone above it was removed.
    const best = ownBest([...member.wins, win], board, now) ?? win;
    const { before, after } = await store.update(boardSlot(venue, board), (standings) => {
      const wins = rank(board, [...standings.wins, best], now);
      return wins.includes(best) ? { ...standings, wins } : standings;
    });
    const tookLead = after.wins[0]?.gameId === win.gameId && before.wins[0]?.player.id !== id;
    if (board.kind === 'deal' && tookLead) leads.push({ gameId: win.gameId, venue });
  }
  return leads;
}
