import { type Contest, isServer } from '../../contests/contest.ts';
import { ok, type Result, refuse } from '../../engine/result.ts';
import { type Game, isFinished } from '../../game/game.ts';
import { exerciseKind } from '../../game/goal.ts';
import { countGame, endRun, runAtStake } from '../../ranking/career.ts';
import { gameKey, playerKey } from '../../store/keys.ts';
import { NEW_PLAYER, type PendingUpdate, type Player } from '../../store/player.ts';
import type { LockedStore } from '../../store/store.ts';
import { addTask, dropTask, playerTask } from '../../store/tasks.ts';
import type { AppEvent, Refusal } from '../core/answer.ts';
import { type App, isRetryDue, type Records, retryLater, type Visitor } from '../core/app.ts';
import { withCancellation } from './contest-records.ts';
import { finishDeleting } from './delete-player.ts';
import { applyUpdate, updatesAfter, updatesForEndedRuns } from './pending-updates.ts';
// A player's record: locked, loaded, changed and saved.

/** For looking only. */
export async function readPlayer(app: Records, id: string): Promise<Player> {
  const player = await app.store.read(playerKey(id));
  return player.forgetting ? NEW_PLAYER : player;
}

/** However the game of a run became practice, that ends the run. */
const withRunsEnded = (player: Player): Player =>
  player.unfinished
    .filter((game) => game.practice && runAtStake(player, game) > 0)
    .reduce((changed, { rules }) => endRun(changed, rules), player);

/** A player's record under its lock. */
export class LockedPlayer {
  /** Its store holds the lock. */
  readonly app: App & Records<LockedStore>;
  readonly id: string;
  /** As last saved. */
  player: Player;
  /** What has followed from the work done under this lock. */
  readonly events: AppEvent[] = [];

  constructor(app: App, id: string, store: LockedStore, player: Player) {
    this.app = { ...app, store };
    this.id = id;
    this.player = player;
  }

  get store(): LockedStore {
    return this.app.store;
  }

  /** Saves a change with the updates that follow from it, and applies those. A task sees to them if we are cut short. */
  async save(changed: Player, following: readonly PendingUpdate[] = []): Promise<void> {
    if (changed === this.player && following.length === 0) return;
    const player = withRunsEnded(changed);
    const updates = [...following, ...updatesForEndedRuns(this.player, player)];
    if (updates.length === 0) return this.#write(player);
    await addTask(this.store, playerTask(this.id));
    await this.#write({ ...player, pendingUpdates: [...player.pendingUpdates, ...updates] });
    await this.applyUpdates();
  }

  async #write(player: Player): Promise<void> {
    await this.store.write(playerKey(this.id), player);
    this.player = player;
    this.app.changes.publish(`player:${this.id}`);
  }

  /** Counts a game that has just ended, and moves it to the history. */
  finish(player: Player, game: Game, visitor: Visitor): Promise<void> {
    const { career, win } = countGame(player, game, visitor, visitor.server);
    const unfinished = player.unfinished.filter(({ id }) => id !== game.id);
    const changed = { ...player, ...career, unfinished, gamesFinished: player.gamesFinished + 1 };
    return this.save(changed, updatesAfter(game, changed, win, visitor));
  }

  /** An update that fails stays pending, and holds up neither the others nor the player. */
  async applyUpdates(): Promise<void> {
    const { app, id, player } = this;
    const leaveForLater = (err: unknown) => app.log.error({ err }, 'A result is saved, and will be credited later');
    const pendingUpdates: PendingUpdate[] = [];
    for (const update of player.pendingUpdates) {
      try {
        this.events.push(...(await applyUpdate(app, id, player, update)));
      } catch (error) {
        leaveForLater(error);
        pendingUpdates.push(update);
      }
    }
    try {
      if (pendingUpdates.length < player.pendingUpdates.length) await this.#write({ ...player, pendingUpdates });
      await (pendingUpdates.length > 0 ? addTask : dropTask)(this.store, playerTask(id));
    } catch (error) {
      leaveForLater(error);
    }
    if (this.player.pendingUpdates.length > 0) retryLater(app, id);
    else app.retries.delete(id);
  }
}

/** First finishes whatever an earlier request left half done. */
export function withPlayer<T>(
  app: App,
  { id, abandoned }: Pick<Visitor, 'id' | 'abandoned'>,
  use: (locked: LockedPlayer) => Promise<T>,
): Promise<T> {
  return app.store.lock(playerKey(id), async (store) => {
    let player = await store.read(playerKey(id));
    abandoned?.throwIfAborted();
    if (player.forgetting) {
      await finishDeleting({ ...app, store }, id);
      player = NEW_PLAYER;
    }
    app.languages.set(id, { language: player.settings.language });
    const locked = new LockedPlayer(app, id, store, player);
    if (player.pendingUpdates.length > 0 && isRetryDue(app, id)) await locked.applyUpdates();
    return use(locked);
  });
}

/** One of a player's games, finished or not. With no id, their current one. */
export async function findGame(
  { app, id: playerId, player }: { app: Records; id: string; player: Player },
  id?: string,
): Promise<Result<Game, Refusal>> {
  const wanted = id ?? player.current;
  if (wanted === undefined) return refuse({ kind: 'noGame' });
  const isWanted = (game: Game) => game.id === wanted;
  const unfinished = player.unfinished.find(isWanted);
  if (unfinished) return ok(await withCancellation(app, unfinished));
  const unfiled = player.pendingUpdates.flatMap((update) => (update.kind === 'history' ? update.game : []));
  const game = [...player.exercises, ...unfiled].find(isWanted) ?? (await app.store.read(gameKey(playerId, wanted)));
  return game ? ok(game) : refuse({ kind: id ? 'gameGone' : 'noGame' });
}

/** The same without the lock, for looking only. */
export const readGame = async (app: Records, playerId: string, id?: string): Promise<Result<Game, Refusal>> =>
  findGame({ app, id: playerId, player: await readPlayer(app, playerId) }, id);

/** The record with this as its current game, which is saved as it is given unless it belongs to the history. */
export function withCurrent(player: Player, game: Game): Player {
  const isCurrent = player.current === game.id;
  if (game.goal) {
    if (isCurrent && player.exercises.includes(game)) return player;
    const others = player.exercises.filter((kept) => exerciseKind(kept) !== exerciseKind(game));
    return { ...player, current: game.id, exercises: [game, ...others] };
  }
  if (isFinished(game)) return isCurrent ? player : { ...player, current: game.id };
  if (isCurrent && player.unfinished[0] === game) return player;
  return { ...player, current: game.id, unfinished: [game, ...player.unfinished.filter(({ id }) => id !== game.id)] };
}

/** The record with some of its unfinished games changed, in their places. */
export function withGames(player: Player, games: readonly Game[]): Player {
  if (games.length === 0) return player;
  return { ...player, unfinished: player.unfinished.map((kept) => games.find(({ id }) => id === kept.id) ?? kept) };
}

const MAX_CONTEST_VENUES = 50;

/** The record with a contest's venue noted, until that contest closes. */
export function withContestVenue(
  player: Player,
  { venue, closesAt }: Pick<Contest, 'venue' | 'closesAt'>,
  now: number,
): Player {
  if (player.contestVenues.some((kept) => kept.venue === venue && kept.until >= closesAt)) return player;
  const others = player.contestVenues.filter((kept) => kept.venue !== venue && now < kept.until);
  // Servers come first, so that challenges in DMs cannot push a tournament off the list.
  const venues = [{ venue, until: closesAt }, ...others].sort(
    (a, b) => Number(isServer(b.venue)) - Number(isServer(a.venue)),
  );
  return { ...player, contestVenues: venues.slice(0, MAX_CONTEST_VENUES) };
}
