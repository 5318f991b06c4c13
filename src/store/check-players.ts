// A player's own rows, which follow from their finished games.

import type { Game } from '../game/game.ts';
import { type Career, countGame, NEW_CAREER } from '../ranking/career.ts';
import { type Finding, keysUnder, rebuilt, type Survey } from './check-survey.ts';
import { dayResultsOf, dealResultsOf } from './derived.ts';
import { historyKey, keyAt, linkPrefix, playerKey } from './keys.ts';
import { NEW_PLAYER, type Player } from './player.ts';
import type { RecordKey, Store } from './store.ts';

const FROM_GAMES = 'the player’s finished games';

/** Oldest first. */
async function finishedGames(store: Store, id: string): Promise<Game[]> {
  const games: Game[] = [];
  for (const key of await keysUnder(store, `game:${id}:`)) {
    const game = await store.readOrDefault(keyAt('game', key));
    if (game) games.push(game);
  }
  return games.sort((a, b) => a.touchedAt - b.touchedAt);
}

async function knownName(store: Store, id: string): Promise<string> {
  const prefix = linkPrefix(id);
  const link = (await keysUnder(store, prefix)).find((key) => key.startsWith(`${prefix}member:`));
  return (link && (await store.readOrDefault(keyAt('member', link.slice(prefix.length))))?.name) ?? '';
}

async function playerFrom(store: Store, id: string, games: readonly Game[]): Promise<Player> {
  const person = { id, name: await knownName(store, id) };
  const career = games.reduce<Career>((before, game) => countGame(before, game, person).career, NEW_CAREER);
  const ordinals = (await keysUnder(store, `history:${id}:`)).map((key) => Number(key.split(':')[2]));
  const gamesFinished = ordinals.reduce((most, ordinal) => Math.max(most, ordinal + 1), games.length);
  // A deal counts as seen only while this is above the count in its `attempt` row.
  let gamesDealt = gamesFinished;
  for (const key of await keysUnder(store, `attempt:${id}:`)) {
    gamesDealt = Math.max(gamesDealt, ((await store.readOrDefault(keyAt('attempt', key)))?.gamesDealt ?? 0) + 1);
  }
  return { ...NEW_PLAYER, ...career, gamesDealt, gamesFinished };
}

/** The games that the history does not list fill its gaps, in order. */
async function* historyFindings(store: Store, survey: Survey, id: string, player: Player, games: readonly Game[]) {
  const pending = new Set(player.pendingUpdates.flatMap((update) => (update.kind === 'history' ? update.ordinal : [])));
  const listed = new Set<string>();
  const gaps: number[] = [];
  for (let ordinal = 0; ordinal < player.gamesFinished; ordinal++) {
    const gameId = await store.readOrDefault(historyKey(id, ordinal));
    if (gameId !== undefined) listed.add(gameId);
    else if (!pending.has(ordinal)) gaps.push(ordinal);
  }
  const unlisted = games.filter((game) => !listed.has(game.id));
  for (const [index, ordinal] of gaps.entries()) {
    const [record, game] = [historyKey(id, ordinal), unlisted[index]];
    if (game)
      yield { key: record.key, state: survey.stateOf(record.key), rebuild: rebuilt(FROM_GAMES, record, game.id) };
  }
}

/** Rows of results by deal or by day. They may hold more than the games do, since format 1 kept few games. */
async function* resultFindings<T>(
  store: Store,
  survey: Survey,
  recordAt: (key: string) => RecordKey<Record<string, T>, undefined>,
  derived: ReadonlyMap<string, Record<string, T>>,
) {
  for (const [key, results] of derived) {
    const kept = (await store.readOrDefault(recordAt(key))) ?? {};
    if (Object.keys(results).every((name) => name in kept)) continue;
    yield { key, state: survey.stateOf(key), rebuild: rebuilt(FROM_GAMES, recordAt(key), { ...results, ...kept }) };
  }
}

export async function* playerFindings(store: Store, survey: Survey, id: string): AsyncGenerator<Finding> {
  const record = playerKey(id);
  let player = await store.readOrDefault(record);
  if (player.forgetting) return;
  const games = await finishedGames(store, id);
  if (player === record.initial) {
    player = await playerFrom(store, id, games);
    const lost =
      'their settings, puzzle level and unfinished games, and the totals of games that release 1 did not keep';
    yield { key: record.key, state: survey.stateOf(record.key), rebuild: rebuilt(FROM_GAMES, record, player), lost };
  }
  // The bot has yet to finish adding these to the history.
  const pending = new Set(player.pendingUpdates.flatMap((update) => (update.kind === 'history' ? update.game.id : [])));
  const filed = games.filter((game) => !pending.has(game.id));
  yield* historyFindings(store, survey, id, player, filed);
  yield* resultFindings(store, survey, (key) => keyAt('deals', key), dealResultsOf(id, filed));
  yield* resultFindings(store, survey, (key) => keyAt('days', key), dayResultsOf(id, filed));
}
