import { namedIn, parseDailyId } from '../../contests/contest.ts';
import {
  contestKey,
  DAMAGED_PREFIX,
  heldPrefix,
  JOINED_PREFIX,
  linkKey,
  openContestsKey,
  remindersKey,
  serverKey,
} from '../../store/keys.ts';
import type { Store } from '../../store/store.ts';
import { type Deleting, linkedKeys } from './delete-player.ts';
// Deleting a server's records. Its players keep their own games.

/** Whether the shared record at this key belongs to a server. A challenge's key does not say where it is held. */
export async function isHeldAt(store: Store, server: string, key: string): Promise<boolean> {
  const [kind, owner = ''] = key.split(':');
  if (kind !== 'contest') return owner === server;
  return parseDailyId(owner)?.venue === server || store.hasFlag(heldPrefix(server) + owner);
}

async function unlink(store: Store, server: string, playerId: string): Promise<void> {
  for await (const key of linkedKeys(store, playerId)) {
    if (await isHeldAt(store, server, key)) await store.delete(linkKey(playerId, { key }));
  }
}

/** The server's own record goes last, so that after a stop this simply runs again. */
export async function deleteServer({ store, purge, stopping }: Deleting, server: string): Promise<void> {
  for await (const keys of store.keys(`member:${server}:`)) {
    for (const key of keys) {
      stopping?.throwIfAborted();
      await unlink(store, server, key.split(':')[2] ?? '');
    }
  }
  for (const { id } of (await store.readOrDefault(remindersKey(server))).players) await unlink(store, server, id);

  for await (const keys of store.keys(`solved:${server}:`)) {
    await store.delete(...keys.map((key) => linkKey(key.split(':')[3] ?? '', { key })));
  }

  const held = heldPrefix(server);
  for await (const keys of store.keys(held)) {
    for (const key of keys) {
      const record = contestKey(key.slice(held.length));
      const contest = await store.readOrDefault(record);
      // A duel's opponent need never have played here.
      const links = (contest ? namedIn(contest) : []).map((playerId) => linkKey(playerId, record));
      await store.lock(record, (locked) => locked.delete(...new Set(links), record.key, key));
    }
  }

  for (const kind of ['board', 'runs', 'member', 'sanction', 'channel', 'solved'])
    await store.deleteUnder(`${kind}:${server}:`);
  for await (const keys of store.keys(DAMAGED_PREFIX)) {
    for (const key of keys) if (key.split(/[:.]/).includes(server)) await store.delete(key);
  }
  await store.delete(
    remindersKey(server).key,
    openContestsKey(server).key,
    JOINED_PREFIX + server,
    serverKey(server).key,
  );
  await purge();
}
