// Upgrading a player, with their games and all that follows from those.
import { type RulesChoice, sameRules } from '../../engine/rules.ts';
import { DAY_MS } from '../../game/calendar.ts';
import type { ContestEntry, Game } from '../../game/game.ts';
import { countGame, dayOfWin, NEW_CAREER, type Totals, totalsFor } from '../../ranking/career.ts';
import { compareWins, scoreFor, type Win, winOf } from '../../ranking/win.ts';
import { holdSecret } from '../daily-secrecy.ts';
import { dayResultsOf, dealResultsOf } from '../derived.ts';
import { contestKey, gameKey, historyKey, keyAt, linkPrefix, playerKey } from '../keys.ts';
import type { PendingUpdate, Player } from '../player.ts';
import type { LockedStore, Store } from '../store.ts';
import { addTask, playerTask } from '../tasks.ts';
import { withVenueOf } from './contests.ts';
import { OLD, readOld } from './old-records.ts';

/** Older formats did not record a requested difficulty, so an easy deal counts too. */
const isRandom = ({ start, chosen, origin, practice }: Game): boolean =>
  start.kind === 'deal' && !chosen && !origin && practice !== 'seen';

/** Oldest first. Those that were still in the player's own record are filed. */
async function upgradeGames(store: LockedStore, id: string, { pendingUpdates }: Player): Promise<Game[]> {
  const games = new Map<string, Game>();
  for (const update of pendingUpdates) {
    if (update.kind !== 'history') continue;
    games.set(update.game.id, update.game);
    await store.write(historyKey(id, update.ordinal), update.game.id);
  }
  for await (const keys of store.keys(`game:${id}:`)) {
    for (const key of keys) {
      const game = await readOld(store, OLD.game, key);
      if (game) games.set(game.id, game);
    }
  }
  const upgraded = [...games.values()].map((game) => ({ ...game, inRun: isRandom(game) || undefined }));
  for (const game of upgraded) await store.write(gameKey(id, game.id), game);
  return upgraded.sort((a, b) => a.touchedAt - b.touchedAt || a.dealtAt - b.dealtAt);
}

/** The boards are all that is left of most games of format 1. */
async function winsOnBoards(store: Store, id: string): Promise<Win[]> {
  const prefix = linkPrefix(id);
  const wins: Win[] = [];
  for await (const links of store.keys(`${prefix}board:`)) {
    for (const link of links) {
      const board = await store.readOrDefault(keyAt('board', link.slice(prefix.length)));
      wins.push(...(board ?? []).filter(({ player }) => player.id === id));
    }
  }
  return wins;
}

/** Each win of which anything is left, once. A game knows more than a board does. */
function knownWins(id: string, { totals, dailyWins }: Player, games: readonly Game[], onBoards: readonly Win[]): Win[] {
  const kept = [...onBoards, ...dailyWins, ...totals.flatMap(({ records }) => records?.win ?? [])];
  const person = { id, name: kept.at(-1)?.player.name ?? '' };
  const wins = [...kept, ...games.flatMap((game) => winOf(game, person) ?? [])];
  return [...new Map(wins.map((win) => [win.gameId, win])).values()];
}

function recordsOf(ranked: readonly Win[]): Totals['records'] {
  const [win] = ranked.toSorted(compareWins);
  if (!win) return undefined;
  const best = (figure: 'score' | 'moves' | 'seconds', better: typeof Math.max) =>
    ranked.reduce((kept, other) => better(kept, other[figure]), win[figure]);
  return { score: best('score', Math.max), moves: best('moves', Math.min), seconds: best('seconds', Math.min), win };
}

/** The counts of games and the recent scores stay. The rest is rebuilt, so that practice wins have no part in it. */
function rebuiltTotals(old: Totals, replayed: Totals, all: readonly Win[]): Totals {
  const wins = all.filter(({ rules }) => sameRules(rules, old.rules));
  const ranked = wins.filter(({ practice }) => !practice);
  // The best win is a practice one only if they all are.
  const practice = old.records?.win.practice ? old.won : Math.max(wins.length - ranked.length, old.practice);
  const { run, longestRun } = replayed;
  return { ...old, practice: Math.min(practice, old.won), run, longestRun, records: recordsOf(ranked) };
}

/** A run depends on one game at most: the random deal that was dealt last. */
function isInRun(game: Game, games: readonly Game[]): boolean {
  const isLater = (other: Game) =>
    isRandom(other) && sameRules(other.rules, game.rules) && other.dealtAt > game.dealtAt;
  return isRandom(game) && !games.some(isLater);
}

/** Gives the player's unfinished games the closing times of their challenges, and notes where those are held. */
async function withOpenContests(store: LockedStore, from: Player, now: number): Promise<Player> {
  let player = from;
  const unfinished: Game[] = [];
  for (const game of from.unfinished) {
    const contests: ContestEntry[] = [];
    for (const entry of game.contests) {
      const record = contestKey(entry.contest);
      const contest =
        entry.kind === 'daily'
          ? undefined
          : ((await readOld(store, OLD.contest, record.key)) ?? (await store.readOrDefault(record)));
      if (contest) player = withVenueOf(player, contest, now);
      const { closesAt } = contest?.format.kind === 'challenge' ? contest : entry;
      const countsUntil = entry.kind === 'daily' ? entry.countsUntil : Math.min(entry.countsUntil, closesAt);
      contests.push({ ...entry, closesAt, countsUntil });
    }
    unfinished.push({ ...game, contests });
    if (now <= game.dealtAt + DAY_MS) await holdSecret(store, game);
  }
  return { ...player, unfinished };
}

/** A result on its way to a contest was timed by the wall, and is given its game's own score. */
function stillPending(id: string, update: PendingUpdate, games: readonly Game[]): PendingUpdate[] {
  if (update.kind === 'history') return [];
  if (!('submission' in update)) return [update];
  const { submission } = update;
  const game = games.find((other) => other.id === submission.gameId && other.status === 'won');
  const win = game ? scoreFor(game) : submission.win;
  return [{ ...update, submission: { ...submission, player: { ...submission.player, id }, win } }];
}

export async function upgradePlayer(store: LockedStore, key: string, now: number): Promise<void> {
  const old = await readOld(store, OLD.player, key);
  if (!old) return;
  const id = key.slice('player:'.length);
  const games = await upgradeGames(store, id, old);
  const career = games.reduce((before, game) => countGame(before, game, { id, name: '' }).career, NEW_CAREER);
  const hasLostGames = old.totals.some(({ rules, played }) => totalsFor(career, rules).played < played);
  const onBoards = hasLostGames ? await winsOnBoards(store, id) : [];
  const wins = knownWins(id, old, games, onBoards);

  for (const [page, results] of dealResultsOf(id, games)) {
    const kept = hasLostGames ? await readOld(store, OLD.deals, page) : undefined;
    await store.write(keyAt('deals', page), { ...kept, ...results });
  }
  const streaks = hasLostGames ? old.streaks : [];
  const wonDays = [
    ...onBoards.flatMap((win) => (win.streak ? (dayOfWin(win) ?? []) : [])),
    ...streaks.flatMap(({ days, lastDay }) => Array.from({ length: days }, (_, before) => lastDay - before)),
  ];
  for (const [month, results] of dayResultsOf(id, games, wonDays)) await store.write(keyAt('days', month), results);

  const everyGame = [...games, ...old.unfinished];
  const unfinished = old.unfinished.map((game) => ({ ...game, inRun: isInRun(game, everyGame) || undefined }));
  const hasEndedRun = (rules: RulesChoice) =>
    unfinished.some((game) => game.inRun && game.practice && sameRules(game.rules, rules));
  const totals = old.totals
    .map((kept) => rebuiltTotals(kept, totalsFor(career, kept.rules), wins))
    .map((kept) => (hasEndedRun(kept.rules) ? { ...kept, run: undefined } : kept));
  const pendingUpdates = old.pendingUpdates.flatMap((update) => stillPending(id, update, games));
  if (pendingUpdates.length > 0 || old.forgetting) await addTask(store, playerTask(id));
  await store.write(playerKey(id), await withOpenContests(store, { ...old, unfinished, totals, pendingUpdates }, now));
}
