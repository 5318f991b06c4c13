import { type Contest, copiesEarlierWin, entryOf, namedIn } from '../../contests/contest.ts';
import { endOfDay, isPosting, type Server, streakAt, todayAt } from '../../contests/server.ts';
import { type Standing, standingsOf, weekStandings } from '../../contests/standings.ts';
import { mondayOf } from '../../game/calendar.ts';
import { admit } from '../../ranking/board.ts';
import { dayOfWin } from '../../ranking/career.ts';
import { daysThrough } from '../../ranking/streak.ts';
import { scoreIn } from '../../ranking/win.ts';
import { memberKey } from '../../store/keys.ts';
import type { PendingUpdate } from '../../store/player.ts';
import { readSanction } from '../../store/sanctions.ts';
import type { Store } from '../../store/store.ts';
import { type Answer, show } from '../core/answer.ts';
import type { Records, Visitor } from '../core/app.ts';
import { DAY } from '../core/inputs.ts';
import { withNames } from '../core/names.ts';
import { useCase } from '../core/use-case.ts';
import type { DailyView } from '../core/views.ts';
import { keptWin } from '../services/contest-entries.ts';
import { readDaily, readServer } from '../services/contest-records.ts';
import { type LockedPlayer, withPlayer } from '../services/player-lock.ts';
import { countSolvers } from '../services/puzzle-results.ts';
import { progressIn, topOf } from './contest-summary.ts';

// The daily deal's card, as a player asks for it and as a server's post shows it.

const PLAYING_SHOWN = 5;

export async function weekOf(store: Store, venue: string, monday: number): Promise<Standing[]> {
  const server = await readServer(store, venue);
  const days = Array.from({ length: 7 }, (_, offset) => readDaily(store, venue, monday + offset, server));
  return weekStandings(await Promise.all(days));
}

async function activityIn(app: Records, contest: Contest) {
  const settled = new Set(contest.entries.flatMap(({ player, win, removed }) => (win || removed ? player.id : [])));
  const playing = (await progressIn(app, contest)).filter(({ player, active }) => active && !settled.has(player.id));
  const tried = new Set(namedIn(contest).filter((id) => !settled.has(id))).size - playing.length;
  return { playing: playing.slice(0, PLAYING_SHOWN), tried };
}

/** A server's card for a day, which says nothing of its reader. */
export async function dailyOf(app: Records, venue: string, server: Server, day: number): Promise<DailyView> {
  const closesAt = endOfDay(server, day);
  const lastWeek = day === mondayOf(day) ? await weekOf(app.store, venue, day - 7) : [];
  const [champion] = await withNames(app, venue, lastWeek.slice(0, 1));
  const today = await readDaily(app.store, venue, day, server);
  const winners = standingsOf(await readDaily(app.store, venue, day - 1, server));
  const [best] = await withNames(app, venue, winners.slice(0, 1));
  return {
    day,
    closesAt,
    open: app.now() < closesAt,
    server: {
      today: await topOf(app, today),
      ...(await activityIn(app, today)),
      yesterday: { best, others: winners.slice(1).map(({ player }) => player.id) },
      streak: daysThrough(server.streaks, day),
      champion,
      puzzleSolvers: await countSolvers(app.store, venue, day),
      posted: isPosting(server),
    },
  };
}

/** Gives this server the wins of its open days that the visitor made elsewhere. */
async function carryWins(locked: LockedPlayer, visitor: Visitor, server: Server, today: number): Promise<void> {
  const { id, name, venue } = visitor;
  const member = await locked.store.readOrDefault(memberKey(venue, id));
  const sanction = await readSanction(locked.store, venue, id);
  const updates: PendingUpdate[] = [];
  for (const kept of locked.player.dailyWins) {
    const day = dayOfWin(kept) ?? 0;
    if (day > today || day < today - 1 || !admit(sanction, kept)) continue;
    const contest = await readDaily(locked.store, venue, day, server);
    const win = { ...kept, player: { id, name } };
    const { submission } = await keptWin(locked, win);
    if (!entryOf(contest, id, win.deal)?.win) updates.push({ kind: 'venue', venue, rules: win.rules, submission });
    // A game that was dealt here and won elsewhere is in the contest, but on no board.
    const isOnBoards = member.wins.some(({ streak }) => streak && streak.lastDay >= day);
    if (isOnBoards) continue;
    // Where it was won, the line that it copies may not have been known.
    const isCopy = !win.practice && copiesEarlierWin(contest, submission);
    updates.push({ kind: 'boards', server: venue, win: isCopy ? { ...win, practice: 'copied' } : win });
  }
  await locked.save(locked.player, updates);
}

/** Without a day, today's card. */
export const viewDaily = useCase([DAY.optional()], async (app, visitor, asked?: number): Promise<Answer<DailyView>> => {
  const kept = await readServer(app.store, visitor.venue);
  const today = todayAt(kept, app.now());
  const day = Math.min(asked ?? today, today);
  const { player, events } = await withPlayer(app, visitor, async (locked) => {
    if (visitor.server) await carryWins(locked, visitor, kept, today);
    return locked;
  });

  const card = await dailyOf(app, visitor.venue, await readServer(app.store, visitor.venue), day);
  const win = player.dailyWins.find((won) => dayOfWin(won) === day);
  const own = { win: win && scoreIn(win), streak: streakAt(kept, player, app.now()) };
  return show({ ...card, server: visitor.server ? card.server : undefined, own }, events);
});
