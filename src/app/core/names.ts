import type { Person } from '../../ranking/win.ts';
import { linkKey, memberKey, playerKey } from '../../store/keys.ts';
import type { LockedStore } from '../../store/store.ts';
import type { App, Records, Visitor } from './app.ts';
// The name that each player last used at each venue.

/** Only someone who has finished a game or joined a contest at a venue has a name stored there. */
export async function updateName(app: App, { id, name, venue }: Visitor): Promise<void> {
  const record = memberKey(venue, id);
  if (app.names.get(record.key) === name) return;
  const member = await app.store.readOrDefault(record);
  if (member !== record.initial && member.name !== name) {
    await app.store.lock(playerKey(id), (store) =>
      store.amend(record, (kept) => (kept === record.initial ? kept : { ...kept, name })),
    );
  }
  app.names.set(record.key, name);
}

/** The same things, each naming its player as they were last known at this venue. */
export function withNames<T extends { player: Person }>(
  app: Records,
  venue: string,
  things: readonly T[],
): Promise<T[]> {
  return Promise.all(
    things.map(async (thing) => {
      const { name = thing.player.name } = await app.store.readOrDefault(memberKey(venue, thing.player.id));
      return { ...thing, player: { id: thing.player.id, name } };
    }),
  );
}

/** Gives a player a name at a venue, if they have none there yet. */
export async function introduce(store: LockedStore, venue: string, { id, name }: Person): Promise<void> {
  const record = memberKey(venue, id);
  await store.flag(linkKey(id, record));
  await store.amend(record, (member) => (member.name === undefined ? { ...member, name } : member));
}
