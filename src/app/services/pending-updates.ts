import { dailyId, isServer } from '../../contests/contest.ts';
import { submissionOf } from '../../contests/entry.ts';
import { sameRules } from '../../engine/rules.ts';
import { DAY_MS, monthOf } from '../../game/calendar.ts';
import { contestIdsOf, type Game } from '../../game/game.ts';
import { dealOf } from '../../game/move-log.ts';
import { addMemberWin, admit, boardsOf, isRemoved, ownBest, rank } from '../../ranking/board.ts';
import {
  betterDayResult,
  betterResult,
  type Career,
  runAtStake,
  type Totals,
  totalsFor,
} from '../../ranking/career.ts';
import { withRun } from '../../ranking/runs.ts';
import { scoreFor, type Win } from '../../ranking/win.ts';
import { unfinishedKey } from '../../store/daily-secrecy.ts';
import {
  boardKey,
  dayResultsKey,
  dealResultsKey,
  gameKey,
  historyKey,
  linkKey,
  memberKey,
  pageOfDeal,
  runsKey,
} from '../../store/keys.ts';
import type { PendingUpdate, Player } from '../../store/player.ts';
import { readSanction } from '../../store/sanctions.ts';
import type { LockedStore } from '../../store/store.ts';
import type { AppEvent } from '../core/answer.ts';
import type { Records, Visitor } from '../core/app.ts';
import { introduce } from '../core/names.ts';
import { contestIdsOn, readContest, readContests } from './contest-records.ts';
import { submit } from './contest-results.ts';
import { addSolver } from './puzzle-results.ts';
// Recording a result outside its player's own record. The updates are saved with the finish, and each can be repeated.

export function updatesAfter(game: Game, player: Player, win: Win | undefined, visitor: Visitor): PendingUpdate[] {
  const updates: PendingUpdate[] = [{ kind: 'history', game, ordinal: player.gamesFinished - 1 }];
  const { origin, rules } = game;
  const deal = dealOf(game);
  if (deal === undefined) return updates;
  const submission = submissionOf(game, deal, visitor);
  const { venue, server } = visitor;

  // Its day may have yet to begin on the server where it was won.
  const dailyHere = win && server && origin?.kind === 'daily' ? [dailyId(server, origin.day)] : [];
  for (const contest of new Set([...contestIdsOf(game), ...dailyHere])) {
    updates.push({
      kind: 'contest',
      contest,
      submission,
      place: dailyHere.includes(contest) ? visitor.place : undefined,
    });
  }
  updates.push({ kind: 'venue', venue, rules, submission });

  const isLate = origin?.kind === 'daily' && !win?.streak;
  if (win && server && !isLate) updates.push({ kind: 'boards', server, win });
  const length = win ? runAtStake(player, game) : 0;
  if (server && length > 0) updates.push({ kind: 'run', server, rules, length });
  return updates;
}

/** The servers that show a run which this change ends must hear of it. */
export function updatesForEndedRuns(before: Player, after: Player): PendingUpdate[] {
  return before.totals.flatMap(({ run, rules }) =>
    run && !totalsFor(after, rules).run
      ? run.servers.map((server) => ({ kind: 'run', server, rules, length: 0 }) as const)
      : [],
  );
}

/** `app.store` holds the player's lock. */
export async function applyUpdate(
  app: Records<LockedStore>,
  playerId: string,
  career: Career,
  update: PendingUpdate,
): Promise<AppEvent[]> {
  const { store } = app;
  switch (update.kind) {
    case 'history':
      await addToHistory(store, playerId, update.game, update.ordinal);
      return [];
    case 'contest': {
      const contest = await readContest(store, update.contest);
      return contest ? submit(app, contest, update.submission, update) : [];
    }
    case 'venue':
      return submitAtVenue(app, update);
    case 'boards':
      await addToBoards(store, update.server, update.win, app.now());
      return [];
    case 'puzzleSolved':
      await addSolver(app, playerId, update);
      return [];
    case 'run':
      await addToRuns(store, playerId, totalsFor(career, update.rules), update);
      return [];
  }
}

async function addToHistory(store: LockedStore, playerId: string, game: Game, ordinal: number): Promise<void> {
  const record = gameKey(playerId, game.id);
  if (!(await store.readOrDefault(record))) await store.write(record, game);
  await store.write(historyKey(playerId, ordinal), game.id);

  const deal = dealOf(game);
  if (deal === undefined) return;
  const result = { gameId: game.id, win: game.status === 'won' ? scoreFor(game) : undefined };
  await store.amend(dealResultsKey(playerId, game.rules, pageOfDeal(deal)), (results) => ({
    ...results,
    [deal]: betterResult(results[deal], result),
  }));

  if (game.origin?.kind !== 'daily') return;
  const { day } = game.origin;
  await store.amend(dayResultsKey(playerId, monthOf(day * DAY_MS)), (days) => ({
    ...days,
    [day]: betterDayResult(days[day], game),
  }));
  await store.delete(unfinishedKey(day, game));
}

async function submitAtVenue(
  app: Records<LockedStore>,
  update: PendingUpdate & { kind: 'venue' },
): Promise<AppEvent[]> {
  const { venue, rules, submission } = update;
  const contests = await readContests(app.store, await contestIdsOn(app, venue, submission.deal));
  const played = contests.filter((contest) => sameRules(contest.rules, rules));
  if (isServer(venue) || played.length > 0) await introduce(app.store, venue, submission.player);
  const events: AppEvent[] = [];
  for (const contest of played) {
    // Most games have just been entered by the update for their own contest.
    const isEntered =
      contest.format.kind !== 'daily' && contest.entries.some(({ gameId }) => gameId === submission.gameId);
    if (!isEntered) events.push(...(await submit(app, contest, submission, {})));
  }
  return events;
}

/** The member's row comes first, because a board can be rebuilt from those. */
async function addToBoards(store: LockedStore, server: string, claimed: Win, now: number): Promise<void> {
  const { player } = claimed;
  const win = admit(await readSanction(store, server, player.id), claimed);
  if (!win) return;
  const record = memberKey(server, player.id);
  const kept = await store.read(record);
  const member = addMemberWin({ ...kept, name: kept.name ?? player.name }, win, now);
  await store.flag(linkKey(player.id, record));
  await store.write(record, member);

  const failures: unknown[] = [];
  for (const board of boardsOf(win)) {
    // Their earlier best may have had no room, until someone above it was removed.
    const best = ownBest([...member.wins, win], board, now) ?? win;
    await store.flag(linkKey(player.id, boardKey(server, board)));
    await store
      .update(boardKey(server, board), (wins) => {
        const ranked = rank(board, [...wins, best], now);
        return ranked.includes(best) ? ranked : wins;
      })
      // A damaged board must not keep the win off the others.
      .catch((error) => failures.push(error));
  }
  if (failures.length > 0) throw failures[0];
}

async function addToRuns(
  store: LockedStore,
  id: string,
  { run, rules }: Totals,
  update: PendingUpdate & { kind: 'run' },
) {
  const { server, length: best } = update;
  if (best > 0 && isRemoved(await readSanction(store, server, id), run?.startedAt ?? 0)) return;
  const { name } = await store.read(memberKey(server, id));
  // The server's records have been deleted.
  if (name === undefined) return;
  const record = runsKey(server, rules);
  // If this update was held up, the run may have ended since.
  const length = run?.servers.includes(server) ? best : 0;
  await store.flag(linkKey(id, record));
  await store.update(record, (rows) => withRun(rows, { player: { id, name }, length, best }));
}
