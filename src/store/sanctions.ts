// What outlives `forget`: a ban, a removal, and a used try in an open contest. Their keys name nobody.

import { randomBytes } from 'node:crypto';
import type { Sanction } from '../ranking/board.ts';
import { HASH_KEY, sanctionKey, TRIED_PREFIX, triedHash } from './keys.ts';
import { isDamage } from './record.ts';
import type { LockedStore, Store } from './store.ts';
import { addTask } from './tasks.ts';

/** Made on first use. Until then there is nothing to find under it. */
export function makeHashKey(store: Store): Promise<string> {
  return store.lock(HASH_KEY, async (locked) => {
    const kept = await locked.read(HASH_KEY);
    if (kept) return kept;
    const made = randomBytes(32).toString('hex');
    await locked.write(HASH_KEY, made);
    return made;
  });
}

export async function readSanction(store: Store, venue: string, playerId: string): Promise<Sanction> {
  const hashKey = await store.readOrDefault(HASH_KEY);
  return hashKey ? store.readOrDefault(sanctionKey(hashKey, venue, playerId)) : {};
}

/** `store` holds the player's lock. */
export async function changeSanction(
  store: LockedStore,
  server: string,
  playerId: string,
  changes: Sanction,
): Promise<void> {
  const record = sanctionKey(await makeHashKey(store), server, playerId);
  await store.write(record, { ...(await store.readOrDefault(record)), ...changes });
}

export async function keepTry(store: Store, playerId: string, deal: number, until: number): Promise<void> {
  // A damaged key must not stop anyone from being forgotten.
  const hashKey = await makeHashKey(store).catch((error) => (isDamage(error) ? undefined : Promise.reject(error)));
  if (!hashKey) return;
  const hash = triedHash(hashKey, playerId, deal);
  await addTask(store, { dueAt: until, kind: 'expireTry', owner: hash });
  await store.flag(TRIED_PREFIX + hash);
}

/** Whether the player had seen this deal before they were forgotten. */
export async function hasKeptTry(store: Store, playerId: string, deal: number): Promise<boolean> {
  const hashKey = await store.readOrDefault(HASH_KEY);
  return hashKey !== undefined && store.hasFlag(TRIED_PREFIX + triedHash(hashKey, playerId, deal));
}
