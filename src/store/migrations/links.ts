// Format 1 listed the records that name a player in index pages. Each now has a link.
import { keyAt, linkKey } from '../keys.ts';
import type { LockedStore } from '../store.ts';

export const link = (store: LockedStore, playerId: string, key: string): Promise<void> =>
  store.write(keyAt('link', linkKey(playerId, { key })), null);

/** Links everyone whom a row names. It goes by the text, so that `forget` reaches a damaged row too. */
export async function linkPlayers(store: LockedStore, key: string): Promise<void> {
  const people = ((await store.text(key)) ?? '').matchAll(/"id":"(\d{1,20})","name"/g);
  for (const [, id = ''] of people) await link(store, id, key);
}

/** A page is picked over as text too. It adds only the links of rows too badly damaged to name anyone. */
export async function upgradeIndexPage(store: LockedStore, key: string): Promise<void> {
  const [, playerId = ''] = key.split(':');
  for (const [, named = ''] of ((await store.text(key)) ?? '').matchAll(/"(board:[\w:.-]{1,200})"/g)) {
    if (await store.hasFlag(named)) await link(store, playerId, named);
  }
  await store.delete(key);
}
