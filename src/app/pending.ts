import { PENDING } from '../store/slots.ts';
import type { LockedStore } from '../store/store.ts';

/** Called before saving work that takes several writes, so that it gets done even if the player never returns. */
export async function markPending(store: LockedStore, playerId: string): Promise<void> {
  await store.update(PENDING, (ids) => (ids.includes(playerId) ? ids : [...ids, playerId]));
}

export async function clearPending(store: LockedStore, playerId: string): Promise<void> {
  await store.update(PENDING, (ids) => ids.filter((id) => id !== playerId));
}
