import { dayOf } from '../game/calendar.ts';
import { bestOfEachOpenDay } from '../game/career.ts';
import { DAILY_RULES } from '../game/contest.ts';
import type { Game } from '../game/game.ts';
import { admit, dealBoard } from '../game/standings.ts';
import { liveDays } from '../game/streak.ts';
import type { Win } from '../game/win.ts';
import type { Player } from '../store/player.ts';
import { boardSlot, dailySlot, memberSlot } from '../store/slots.ts';
import type { App, Visitor } from './app.ts';
import { withPlayer } from './players.ts';

export interface Daily {
  readonly day: number;
  readonly today: readonly Win[];
  readonly yesterday: readonly Win[];
  readonly streak: number;
  /** The visitor's win of today's deal. */
  readonly own?: Win;
  /** A game won elsewhere, whose result has just taken the lead here. */
  readonly leading?: Game;
}

/** Gives this server the daily wins that the visitor made elsewhere. */
function carryResults(app: App, { id, server }: Visitor): Promise<{ player: Player; leading?: Game }> {
  return withPlayer(app, id, async ({ player, store, save }) => {
    if (!server) return { player };
    const member = await store.read(memberSlot(server, id));
    const credits = bestOfEachOpenDay(player.dailyWins, app.now())
      .filter((win) => admit(member, win) && !member.wins.some(({ gameId }) => gameId === win.gameId))
      .map((win) => ({ win, server }));
    if (credits.length === 0) return { player };
    const leads = await save({ ...player, uncredited: [...player.uncredited, ...credits] });
    return { player, leading: player.finished.find(({ id }) => leads.some(({ gameId }) => gameId === id)) };
  });
}

async function winsOfDay({ store }: App, venue: string, day: number): Promise<readonly Win[]> {
  const daily = await store.read(dailySlot(day));
  return daily ? (await store.read(boardSlot(venue, dealBoard({ ...daily, rules: DAILY_RULES })))).wins : [];
}

export async function visitDaily(app: App, visitor: Visitor): Promise<Daily> {
  const { player, leading } = await carryResults(app, visitor);
  const day = dayOf(app.now());
  return {
    day,
    leading,
    today: await winsOfDay(app, visitor.venue, day),
    yesterday: await winsOfDay(app, visitor.venue, day - 1),
    streak: liveDays(player.streaks[0], app.now()),
    own: player.dailyWins.find(({ contest }) => contest?.kind === 'daily' && contest.day === day),
  };
}
