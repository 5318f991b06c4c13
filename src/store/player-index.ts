import { indexHeadSlot, indexPageSlot } from './slots.ts';
import type { LockedStore } from './store.ts';

const PAGE_SIZE = 100;

/** Lists keys that are about to name a player, so that they can all be found again without a scan. */
export async function addToIndex(
  store: LockedStore,
  playerId: string,
  slots: readonly { key: string }[],
): Promise<void> {
  let head = await store.read(indexHeadSlot(playerId));
  const added = slots.map(({ key }) => key).filter((key) => !head.keys.includes(key));
  if (added.length === 0) return;
  if (head.keys.length >= PAGE_SIZE) {
    await store.write(indexPageSlot(playerId, head.fullPages), head.keys);
    head = { fullPages: head.fullPages + 1, keys: [] };
  }
  await store.write(indexHeadSlot(playerId), { ...head, keys: [...head.keys, ...added] });
}

/** A key may come more than once. */
export async function* indexedKeys(store: LockedStore, playerId: string): AsyncGenerator<string> {
  const head = await store.read(indexHeadSlot(playerId));
  for (let page = 0; page < head.fullPages; page++) yield* await store.read(indexPageSlot(playerId, page));
  yield* head.keys;
}

export async function deleteIndex(store: LockedStore, playerId: string): Promise<void> {
  const { fullPages } = await store.read(indexHeadSlot(playerId));
  // One page more than the head counts, as a crash can come between writing a page and counting it.
  for (let page = 0; page <= fullPages; page++) await store.delete(indexPageSlot(playerId, page));
  await store.delete(indexHeadSlot(playerId));
}
