import type { RulesChoice } from '../engine/rules.ts';
import { monthOf } from './calendar.ts';
import { isDayOpen } from './contest.ts';
import { liveDays } from './streak.ts';
import { compareOnOneDeal, compareWins, type Win } from './win.ts';

export const BOARD_SIZE = 100;

/** One of a server's rankings. Challenges and the daily deal use their deal's. */
export type Board =
  | { readonly kind: 'best'; readonly rules: RulesChoice }
  | { readonly kind: 'month'; readonly rules: RulesChoice; readonly month: string }
  | { readonly kind: 'deal'; readonly rules: RulesChoice; readonly deal: number }
  | { readonly kind: 'streak' };

export interface Standings {
  /** Each player's best, best first. */
  readonly wins: readonly Win[];
  /** When the latest new leaders were announced. */
  readonly announcedAt?: readonly number[];
}

export const dealBoard = ({ rules, deal }: Pick<Win, 'rules' | 'deal'>): Board => ({ kind: 'deal', rules, deal });

export function boardName(board: Board): string {
  if (board.kind === 'streak') return board.kind;
  const name = `${board.kind}:${board.rules.variant}:${board.rules.cells}`;
  return board.kind === 'best' ? name : `${name}:${board.kind === 'month' ? board.month : board.deal}`;
}

export function boardsOf(win: Win): Board[] {
  const isLateDaily = win.contest?.kind === 'daily' && !win.streak;
  const boards: Board[] = [
    { kind: 'best', rules: win.rules },
    { kind: 'month', rules: win.rules, month: monthOf(win.at) },
  ];
  if (!isLateDaily) boards.push(dealBoard(win));
  if (win.streak) boards.push({ kind: 'streak' });
  return boards;
}

const compareStreaks = ({ streak: a, at: aAt }: Win, { streak: b, at: bAt }: Win): number =>
  (b?.days ?? 0) - (a?.days ?? 0) || aAt - bAt;

const COMPARE = { best: compareWins, month: compareWins, deal: compareOnOneDeal, streak: compareStreaks };

/** Each player's best, best first. Ranking a win again changes nothing, which makes crediting safe to repeat. */
export function rank(board: Board, wins: readonly Win[], now: number): Win[] {
  const ranked = new Set<string>();
  return wins
    .filter((win) => board.kind !== 'streak' || liveDays(win.streak, now) > 0)
    .sort(COMPARE[board.kind])
    .filter(({ player }) => !ranked.has(player.id) && ranked.add(player.id))
    .slice(0, BOARD_SIZE);
}

/** From 1; nothing for a player outside the entries kept. */
export function placeOf(wins: readonly Win[], playerId: string): number | undefined {
  return wins.findIndex(({ player }) => player.id === playerId) + 1 || undefined;
}

export function withoutPlayer(standings: Standings, playerId: string): Standings {
  const wins = standings.wins.filter(({ player }) => player.id !== playerId);
  return wins.length < standings.wins.length ? { ...standings, wins } : standings;
}

const MAX_ANNOUNCEMENTS_AN_HOUR = 5;
const HOUR_MS = 3_600_000;

/** The standings with one more announcement noted; nothing when the channel has heard enough for now. */
export function announce(standings: Standings, now: number): Standings | undefined {
  const recent = standings.announcedAt?.filter((time) => now - time < HOUR_MS) ?? [];
  return recent.length < MAX_ANNOUNCEMENTS_AN_HOUR ? { ...standings, announcedAt: [...recent, now] } : undefined;
}

/** A player on one server. It gives them their own best when a board has no room for it. */
export interface Member {
  readonly wins: readonly Win[];
  /** A moderator took their scores off. Wins and daily deals up to then no longer count here. */
  readonly removal?: { readonly at: number; readonly lastDay: number };
}

export function ownBest(wins: readonly Win[], board: Board, now: number): Win | undefined {
  const onBoard = wins.filter((win) => boardsOf(win).some((other) => boardName(other) === boardName(board)));
  return rank(board, onBoard, now)[0];
}

/** The win as this server counts it, if it does. */
export function admit({ removal }: Member, win: Win): Win | undefined {
  if (!removal) return win;
  if (win.at <= removal.at) return undefined;
  const streak = win.streak && {
    ...win.streak,
    days: Math.max(Math.min(win.streak.days, win.streak.lastDay - removal.lastDay), 1),
  };
  return { ...win, streak };
}

/** Adds a win, and keeps those that are the player's best on a leaderboard that can still be shown. */
export function addMemberWin(member: Member, added: Win, now: number): Member {
  const wins = [...member.wins, added];
  const isShown = (board: Board, { contest }: Win) => {
    if (board.kind === 'month') return board.month === monthOf(now);
    return board.kind !== 'deal' || (contest?.kind === 'daily' && isDayOpen(contest.day, now));
  };
  const isKept = (win: Win) => boardsOf(win).some((board) => isShown(board, win) && ownBest(wins, board, now) === win);
  return { ...member, wins: wins.filter(isKept) };
}
