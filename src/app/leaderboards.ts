import type { RulesChoice } from '../engine/rules.ts';
import { dayOf, monthOf } from '../game/calendar.ts';
import { DAILY_RULES } from '../game/contest.ts';
import { type Board, dealBoard, ownBest, rank } from '../game/standings.ts';
import { liveDays } from '../game/streak.ts';
import type { Win } from '../game/win.ts';
import { addToIndex, indexedKeys } from '../store/player-index.ts';
import { boardKeyPrefix, boardSlot, dailySlot, memberSlot } from '../store/slots.ts';
import type { App, Visitor } from './app.ts';
import { takeOffBoard } from './erase.ts';
import { readPlayer, withPlayer } from './players.ts';
import type { Refusal } from './refusal.ts';
import { chooseRules } from './settings.ts';

export const LEADERBOARDS = ['best', 'month', 'daily', 'streak'] as const;
export type LeaderboardName = (typeof LEADERBOARDS)[number];

export interface Leaderboard {
  readonly kind: 'leaderboard';
  readonly name: LeaderboardName;
  readonly rules: RulesChoice;
  readonly wins: readonly Win[];
  /** The visitor's best, whether or not the board has room for it. */
  readonly own?: Win;
}

/** What stands in for a leaderboard in a DM. */
export interface OwnBests {
  readonly kind: 'ownBests';
  readonly wins: readonly Win[];
  readonly streak: number;
}

/** Nothing for a daily deal that has yet to be drawn. */
async function boardNamed(app: App, name: LeaderboardName, rules: RulesChoice): Promise<Board | undefined> {
  if (name === 'best') return { kind: name, rules };
  if (name === 'month') return { kind: name, rules, month: monthOf(app.now()) };
  if (name === 'streak') return { kind: name };
  const daily = await app.store.read(dailySlot(dayOf(app.now())));
  return daily && dealBoard({ ...daily, rules: DAILY_RULES });
}

export async function viewLeaderboard(
  app: App,
  visitor: Visitor,
  name: LeaderboardName,
  asked: Partial<RulesChoice>,
): Promise<Leaderboard | OwnBests | Refusal> {
  const { id, server } = visitor;
  const now = app.now();
  if (!server) {
    const { totals, streaks } = await readPlayer(app, id);
    const wins = totals.flatMap(({ records }) => records?.win ?? []);
    return { kind: 'ownBests', wins, streak: liveDays(streaks[0], now) };
  }

  const rules = await chooseRules(app, visitor, asked);
  if ('kind' in rules) return rules;
  const board = await boardNamed(app, name, rules);
  if (!board) return { kind: 'leaderboard', name, rules, wins: [] };
  const standings = await app.store.read(boardSlot(server, board));
  const member = await app.store.read(memberSlot(server, id));
  const wins = rank(board, standings.wins, now);
  const own = wins.find(({ player }) => player.id === id) ?? ownBest(member.wins, board, now);
  return { kind: 'leaderboard', name, rules, wins, own };
}

/** Takes a player's scores off a server's boards, and has it refuse every win that they have made so far. */
export function removeScores(app: App, server: string, playerId: string): Promise<void> {
  return withPlayer(app, playerId, async ({ store, player }) => {
    const slot = memberSlot(server, playerId);
    // Read only so that a record we cannot understand is not overwritten.
    await store.read(slot);
    await addToIndex(store, playerId, [slot]);
    await store.write(slot, { wins: [], removal: { at: app.now(), lastDay: player.streaks[0]?.lastDay ?? 0 } });
    for await (const key of indexedKeys(store, playerId)) {
      if (key.startsWith(boardKeyPrefix(server))) await takeOffBoard(store, key, playerId);
    }
  });
}
