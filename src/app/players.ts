import { NEW_PLAYER, type Player } from '../store/player.ts';
import { PENDING, playerSlot } from '../store/slots.ts';
import type { LockedStore, Store } from '../store/store.ts';
import type { App } from './app.ts';
import { creditResults, type Lead } from './credit.ts';
import { erasePlayer } from './erase.ts';
import { markPending } from './pending.ts';

/** For looking only. */
export async function readPlayer({ store }: App, id: string): Promise<Player> {
  const player = await store.read(playerSlot(id));
  return player.forgetting ? NEW_PLAYER : player;
}

/** A player's record, locked and loaded. */
export interface Held {
  readonly player: Player;
  readonly store: LockedStore;
  /** Also credits any result that the change adds. */
  save(changed: Player): Promise<Lead[]>;
}

export function withPlayer<T>(app: App, id: string, work: (held: Held) => Promise<T>, from: Store = app.store) {
  const slot = playerSlot(id);
  return from.lock(slot, async (store) => {
    let player = await store.read(slot);
    if (player.forgetting) {
      await erasePlayer(store, id);
      player = NEW_PLAYER;
    }
    async function save(changed: Player): Promise<Lead[]> {
      const hasNewResult = changed.uncredited.length > player.uncredited.length;
      if (hasNewResult) await markPending(store, id);
      await store.write(slot, changed);
      return hasNewResult ? creditResults(app, store, id, changed) : [];
    }
    return work({ player, store, save });
  });
}

export function forget(app: App, id: string): Promise<void> {
  return withPlayer(app, id, async ({ store, save }) => {
    await markPending(store, id);
    await save({ ...NEW_PLAYER, forgetting: true });
    await erasePlayer(store, id);
  });
}

/** Finishes whatever a crash or a failing database left half done. */
export async function recover(app: App): Promise<void> {
  for (const id of await app.store.read(PENDING)) {
    await withPlayer(app, id, ({ store, player }) => creditResults(app, store, id, player)).catch((err) =>
      app.log.error({ err }, 'Unfinished work for one player will be tried again'),
    );
  }
}
