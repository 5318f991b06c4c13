import { type Contest, withoutPlayer } from '../../contests/contest.ts';
import { DAY_MS } from '../../game/calendar.ts';
import { DAILY_LIFE_DAYS } from '../../game/origin.ts';
import type { Person } from '../../ranking/win.ts';
import { recentDailies, unfinishedKey } from '../../store/daily-secrecy.ts';
import {
  attemptKey,
  boardKeyAt,
  DAMAGED_PREFIX,
  keyAt,
  linkPrefix,
  ownPrefixes,
  playerKey,
  remindersKey,
} from '../../store/keys.ts';
import { NEW_PLAYER, type Player } from '../../store/player.ts';
import { isDamage } from '../../store/record.ts';
import { keepTry } from '../../store/sanctions.ts';
import type { LockedStore, Store } from '../../store/store.ts';
import { addTask, playerTask, taskKey } from '../../store/tasks.ts';
import type { App, Records } from '../core/app.ts';
import { nextRedrawAt, openContestsAt, updateContest } from './contest-records.ts';
import { deleteTokensNaming } from './live-tokens.ts';
// Taking a player out of shared records, and deleting their own.

export type Deleting<S extends Store = Store> = Records<S> & Pick<App, 'purge' | 'stopping'>;

/** The keys of shared records that may name a player. */
export async function* linkedKeys(store: Store, playerId: string): AsyncGenerator<string> {
  const prefix = linkPrefix(playerId);
  for await (const links of store.keys(prefix)) yield* links.map((link) => link.slice(prefix.length));
}

/** Takes a player out of the shared record at this key. A contest is changed as the caller says. */
export async function takeOut(app: Records, key: string, playerId: string, change: (contest: Contest) => Contest) {
  const { store } = app;
  const [kind, id = ''] = key.split(':');
  function without<T extends { player: Person }>(rows: readonly T[]): readonly T[] {
    return rows.some(({ player }) => player.id === playerId)
      ? rows.filter(({ player }) => player.id !== playerId)
      : rows;
  }
  if (kind === 'board') await store.update(boardKeyAt(key), without);
  if (kind === 'runs') await store.update({ ...keyAt(kind, key), initial: [] }, without);
  if (kind === 'solved') await store.delete(key);
  if (kind === 'reminders') {
    await store.update(remindersKey(id), (kept) => ({
      ...kept,
      players: kept.players.filter((other) => other.id !== playerId),
    }));
  }
  if (kind !== 'contest') return undefined;
  return updateContest(app, id, async (contest, { store: locked }) => {
    const { venue: owner, news, entries } = contest;
    if (news && entries.some(({ player }) => player.id === playerId)) {
      await addTask(locked, { dueAt: nextRedrawAt(app.now()), kind: 'correctFinishes', owner, contest: id });
    }
    return change(contest);
  });
}

const isOwnedBy = (key: string, playerId: string): boolean => key.split(':').includes(playerId);

/** A damaged row cannot be decoded, but a person can still be blanked out of its text. */
function blankOut(store: Store, key: string, playerId: string): Promise<void> {
  const person = new RegExp(`(?<!\\d)${playerId}(?!\\d)("\\s*,\\s*"name"\\s*:\\s*"(\\\\.|[^"\\\\])*)?`, 'g');
  return store.lock({ key }, (locked) => locked.editText(key, (text) => text.replace(person, '')));
}

/** Deletes all that is stored of a player. Their own record goes last, so that after a stop this simply runs again. */
export async function finishDeleting(app: Deleting<LockedStore>, playerId: string): Promise<void> {
  const { store } = app;
  await deleteTokensNaming(app, playerId);
  for await (const key of linkedKeys(store, playerId)) {
    app.stopping?.throwIfAborted();
    if (key.startsWith('member:') && isOwnedBy(key, playerId)) await store.delete(key);
    await takeOut(app, key, playerId, (contest) => withoutPlayer(contest, playerId)).catch((error) =>
      isDamage(error) ? blankOut(store, error.key, playerId) : Promise.reject(error),
    );
  }
  for await (const keys of store.keys(DAMAGED_PREFIX)) {
    for (const key of keys) await (isOwnedBy(key, playerId) ? store.delete(key) : blankOut(store, key, playerId));
  }
  for (const prefix of [...ownPrefixes(playerId), linkPrefix(playerId)]) {
    app.stopping?.throwIfAborted();
    await store.deleteUnder(prefix);
  }
  await store.delete(playerKey(playerId).key, taskKey(playerTask(playerId)));
  app.changes.publish(`player:${playerId}`);
  await app.purge();
}

/** Being forgotten must not give a player a fresh try at a contest that is still open. */
async function keepUsedTries(app: Records, playerId: string, player: Player): Promise<void> {
  const open = (await recentDailies(app)).map(({ day, deal }) => ({ deal, until: (day + DAILY_LIFE_DAYS) * DAY_MS }));
  for (const { venue } of player.contestVenues) {
    for (const { deals, closesAt } of await openContestsAt(app, venue)) {
      open.push(...deals.map((deal) => ({ deal, until: closesAt })));
    }
  }
  // Of two contests on one deal, the one that closes later decides.
  const untilByDeal = new Map(open.sort((a, b) => a.until - b.until).map(({ deal, until }) => [deal, until]));
  for (const [deal, until] of untilByDeal) {
    if (await app.store.hasFlag(attemptKey(playerId, deal).key)) await keepTry(app.store, playerId, deal, until);
  }
  for (const game of player.unfinished) {
    if (game.origin?.kind === 'daily') await app.store.delete(unfinishedKey(game.origin.day, game));
  }
}

export function deletePlayer(from: Deleting, playerId: string, abandoned?: AbortSignal): Promise<void> {
  const record = playerKey(playerId);
  return from.store.lock(record, async (store) => {
    const app = { ...from, store };
    // A damaged record can be deleted. One from a later release may point to records that we cannot find.
    const player = await store.readOrDefault(record);
    abandoned?.throwIfAborted();
    await keepUsedTries(app, playerId, player);
    await addTask(store, playerTask(playerId));
    await store.write(record, { ...NEW_PLAYER, forgetting: true });
    await finishDeleting(app, playerId);
  });
}
