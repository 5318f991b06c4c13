import { withoutPlayer } from '../game/standings.ts';
import { deleteIndex, indexedKeys } from '../store/player-index.ts';
import { boardSlotAt, challengeSlot, playerSlot } from '../store/slots.ts';
import type { LockedStore } from '../store/store.ts';
import { clearPending } from './pending.ts';

export async function takeOffBoard(store: LockedStore, key: string, playerId: string): Promise<void> {
  await store.update(boardSlotAt(key), (standings) => withoutPlayer(standings, playerId));
}

/** Removes a player from every record. Their own goes last, so that after a crash this can simply run again. */
export async function erasePlayer(store: LockedStore, playerId: string): Promise<void> {
  for await (const key of indexedKeys(store, playerId)) {
    const [kind, id = ''] = key.split(':');
    if (kind === 'board') await takeOffBoard(store, key, playerId);
    else if (kind === 'challenge')
      await store.update(challengeSlot(id), (found) => found && { ...found, duel: undefined });
    else await store.delete({ key });
  }
  await deleteIndex(store, playerId);
  await store.delete(playerSlot(playerId));
  await clearPending(store, playerId);
}
