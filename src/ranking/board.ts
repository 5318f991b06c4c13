import type { RulesChoice } from '../engine/rules.ts';
import { monthOf, startOfMonth, utcDayOf } from '../game/calendar.ts';
import { DAILY_LIFE_DAYS } from '../game/origin.ts';
import { liveDays } from './streak.ts';
import { compareOnOneDeal, compareWins, type Win } from './win.ts';

export const BOARD_SIZE = 100;

/** One of a server's lasting rankings. It holds each player's best win, best first. */
export type Board =
  | { readonly kind: 'best'; readonly rules: RulesChoice }
  | { readonly kind: 'month'; readonly rules: RulesChoice; readonly month: number }
  | { readonly kind: 'deal'; readonly rules: RulesChoice; readonly deal: number }
  | { readonly kind: 'streak' };

export const dealBoard = (deal: number, rules: RulesChoice) => ({ kind: 'deal', rules, deal }) as const;

export function boardName(board: Board): string {
  if (board.kind === 'streak') return board.kind;
  const name = `${board.kind}:${board.rules.variant}:${board.rules.cells}`;
  if (board.kind === 'best') return name;
  return `${name}:${board.kind === 'deal' ? board.deal : startOfMonth(board.month).toISOString().slice(0, 7)}`;
}

export function boardsOf({ rules, deal, at, streak }: Win): Board[] {
  const boards: Board[] = [
    { kind: 'best', rules },
    { kind: 'month', rules, month: monthOf(at) },
    dealBoard(deal, rules),
  ];
  return streak ? [...boards, { kind: 'streak' }] : boards;
}

const compareStreaks = ({ streak: a, at: aAt }: Win, { streak: b, at: bAt }: Win): number =>
  (b?.days ?? 0) - (a?.days ?? 0) || aAt - bAt;

/** A player's later streak has taken the place of their earlier one, however long that was. */
const laterStreak = (a: Win, b: Win): number =>
  (b.streak?.lastDay ?? 0) - (a.streak?.lastDay ?? 0) || compareStreaks(a, b);

const ORDER = { best: compareWins, month: compareWins, deal: compareOnOneDeal, streak: compareStreaks };

/** Each player's best, best first. Ranking a win again changes nothing, which makes crediting safe to repeat. */
export function rank({ kind }: Board, wins: readonly Win[], now: number): Win[] {
  const ranked = new Set<string>();
  return wins
    .filter(({ streak }) => kind !== 'streak' || liveDays(streak, utcDayOf(now) - DAILY_LIFE_DAYS) > 0)
    .sort(kind === 'streak' ? laterStreak : ORDER[kind])
    .filter(({ player }) => !ranked.has(player.id) && ranked.add(player.id))
    .sort(ORDER[kind])
    .slice(0, BOARD_SIZE);
}

/** A player at one venue. Its wins give them their own best when a board has no room, and can rebuild a board. */
export interface Member {
  /** The one they last used here. */
  readonly name?: string;
  readonly wins: readonly Win[];
}

export function ownBest(wins: readonly Win[], board: Board, now: number): Win | undefined {
  const onBoard = wins.filter((win) => boardsOf(win).some((other) => boardName(other) === boardName(board)));
  return rank(board, onBoard, now)[0];
}

/** What a server's moderators have done about one player. */
export interface Sanction {
  /** Wins and daily deals up to then no longer count here. */
  readonly removal?: { readonly at: number; readonly lastDay: number };
  readonly ban?: { readonly told: boolean };
}

export const isRemoved = ({ removal, ban }: Sanction, finishedAt: number): boolean =>
  ban !== undefined || (removal !== undefined && finishedAt <= removal.at);

/** The win as this server counts it, if it does. */
export function admit(sanction: Sanction, win: Win): Win | undefined {
  if (isRemoved(sanction, win.at)) return undefined;
  if (!sanction.removal || !win.streak) return win;
  const days = Math.max(Math.min(win.streak.days, win.streak.lastDay - sanction.removal.lastDay), 1);
  return { ...win, streak: { ...win.streak, days } };
}

/** Adds a win, and keeps those that are the player's best ever, this month, or for their streak. */
export function addMemberWin(member: Member, added: Win, now: number): Member {
  const wins = [...new Set([...member.wins, added])];
  const isCurrent = (board: Board) => (board.kind === 'month' ? board.month === monthOf(now) : board.kind !== 'deal');
  const isKept = (win: Win) => boardsOf(win).some((board) => isCurrent(board) && ownBest(wins, board, now) === win);
  return { ...member, wins: wins.filter(isKept) };
}
