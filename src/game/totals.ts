import type { RulesChoice } from '../engine/rules.ts';
import { compareWins, type Win } from './win.ts';

const RECENT_SCORES = 20;

/** A player's finished games under one set of rules. */
export interface Totals {
  readonly rules: RulesChoice;
  readonly played: number;
  readonly won: number;
  readonly winStreak: number;
  readonly longestWinStreak: number;
  /** Oldest first. */
  readonly recentScores: readonly number[];
  readonly records?: {
    readonly score: number;
    readonly moves: number;
    readonly seconds: number;
    /** As a leaderboard ranks it, tier first. */
    readonly win: Win;
  };
}

export function noTotals(rules: RulesChoice): Totals {
  return { rules, played: 0, won: 0, winStreak: 0, longestWinStreak: 0, recentScores: [] };
}

/** No win means that the game was given up. */
export function addResult(totals: Totals, win: Win | undefined): Totals {
  const played = totals.played + 1;
  if (!win) return { ...totals, played, winStreak: 0 };
  const records = totals.records ?? { ...win, win };
  return {
    rules: totals.rules,
    played,
    won: totals.won + 1,
    winStreak: totals.winStreak + 1,
    longestWinStreak: Math.max(totals.longestWinStreak, totals.winStreak + 1),
    recentScores: [...totals.recentScores, win.score].slice(-RECENT_SCORES),
    records: {
      score: Math.max(records.score, win.score),
      moves: Math.min(records.moves, win.moves),
      seconds: Math.min(records.seconds, win.seconds),
      win: compareWins(win, records.win) < 0 ? win : records.win,
    },
  };
}
