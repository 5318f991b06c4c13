import { type RulesChoice, sameRules } from '../engine/rules.ts';
import { utcDayOf } from '../game/calendar.ts';
import { type Game, liveContests } from '../game/game.ts';
import { DAILY_LIFE_DAYS } from '../game/origin.ts';
import { extendRun, type Run } from './runs.ts';
import { addWonDay, type Streak, streakThrough } from './streak.ts';
import { compareOnOneDeal, compareWins, type Person, type Score, type Win, winOf } from './win.ts';

const RECENT_SCORES = 20;

/** A player's finished deals under one set of rules. */
export interface Totals {
  readonly rules: RulesChoice;
  readonly played: number;
  readonly won: number;
  /** How many of the wins were practice. */
  readonly practice: number;
  readonly run?: Run;
  readonly longestRun: number;
  /** Oldest first. */
  readonly recentScores: readonly number[];
  /** From ranked wins only. */
  readonly records?: {
    readonly score: number;
    readonly moves: number;
    readonly seconds: number;
    /** As a leaderboard ranks it, tier first. */
    readonly win: Win;
  };
}

/** What has come of one player's games. */
export interface Career {
  /** The rules last finished come first. */
  readonly totals: readonly Totals[];
  readonly streaks: readonly Streak[];
  readonly longestStreak: number;
  /** The best win of each daily deal that is still open somewhere, to carry to other servers. */
  readonly dailyWins: readonly Win[];
}

export const NEW_CAREER: Career = { totals: [], streaks: [], longestStreak: 0, dailyWins: [] };

export function totalsFor({ totals }: Career, rules: RulesChoice): Totals {
  const none = { rules, played: 0, won: 0, practice: 0, longestRun: 0, recentScores: [] };
  return totals.find((kept) => sameRules(kept.rules, rules)) ?? none;
}

export function endRun<T extends Career>(career: T, rules: RulesChoice): T {
  const totals = career.totals.map((kept) => (sameRules(kept.rules, rules) ? { ...kept, run: undefined } : kept));
  return { ...career, totals };
}

/** How many wins in a row depend on winning this game. */
export const runAtStake = (career: Career, game: Game): number =>
  (game.inRun && totalsFor(career, game.rules).run?.length) || 0;

function withRecords({ records }: Totals, win: Win): Totals['records'] {
  if (win.practice) return records;
  const best = records ?? { ...win, win };
  return {
    score: Math.max(best.score, win.score),
    moves: Math.min(best.moves, win.moves),
    seconds: Math.min(best.seconds, win.seconds),
    win: compareWins(win, best.win) < 0 ? win : best.win,
  };
}

/** No win means that the game was given up. */
function addResult(totals: Totals, { inRun }: Game, win: Win | undefined, server?: string): Totals {
  const played = totals.played + 1;
  const extended = win && !win.practice ? extendRun(totals.run, win.at, server) : undefined;
  const run = inRun ? extended : totals.run;
  if (!win) return { ...totals, played, run };
  return {
    rules: totals.rules,
    played,
    won: totals.won + 1,
    practice: totals.practice + (win.practice ? 1 : 0),
    run,
    longestRun: Math.max(totals.longestRun, run?.length ?? 0),
    recentScores: [...totals.recentScores, win.score].slice(-RECENT_SCORES),
    records: withRecords(totals, win),
  };
}

/** The day that a game would count for, were it won at this time. */
export function dayAtStake(game: Game, time: number): number | undefined {
  const counts = liveContests(game, time).some(({ kind }) => kind === 'daily');
  return counts && game.origin?.kind === 'daily' ? game.origin.day : undefined;
}

/** How a day's deal went, from worst to best. */
export const DAY_RESULTS = ['tried', 'late', 'won'] as const;
export type DayResult = (typeof DAY_RESULTS)[number];

export function betterDayResult(kept: DayResult | undefined, game: Game): DayResult {
  const isInTime = dayAtStake(game, game.touchedAt) !== undefined;
  const added = game.status !== 'won' ? 'tried' : isInTime ? 'won' : 'late';
  return kept && DAY_RESULTS.indexOf(kept) > DAY_RESULTS.indexOf(added) ? kept : added;
}

export const dayOfWin = ({ origin }: Win): number | undefined => (origin?.kind === 'daily' ? origin.day : undefined);

function addDailyWin(career: Career, win: Win, day: number): { career: Career; win: Win } {
  const streaks = addWonDay(career.streaks, day);
  const counted = { ...win, streak: streakThrough(streaks, day) };
  const dailyWins = [...career.dailyWins, counted]
    .filter((kept) => (dayOfWin(kept) ?? 0) + DAILY_LIFE_DAYS > utcDayOf(win.at))
    .sort(compareOnOneDeal)
    .filter((kept, index, sorted) => sorted.findIndex(({ deal }) => deal === kept.deal) === index);
  const longestStreak = Math.max(career.longestStreak, ...streaks.map(({ days }) => days));
  return { career: { ...career, streaks, longestStreak, dailyWins }, win: counted };
}

/** Counts a game that has just finished. One that started from a position counts for nothing. */
export function countGame(before: Career, game: Game, player: Person, server?: string): { career: Career; win?: Win } {
  if (game.start.kind !== 'deal') return { career: before };
  const [won, day] = [winOf(game, player), dayAtStake(game, game.touchedAt)];
  const { career, win } = won && day !== undefined ? addDailyWin(before, won, day) : { career: before, win: won };
  const others = career.totals.filter(({ rules }) => !sameRules(rules, game.rules));
  return {
    career: { ...career, totals: [addResult(totalsFor(career, game.rules), game, win, server), ...others] },
    win,
  };
}

/** The earliest day that a player can still win: today, or that of a unfinished daily game. */
export const openDayOf = (unfinished: readonly Game[], today: number, now: number): number =>
  Math.min(today, ...unfinished.flatMap((game) => dayAtStake(game, now) ?? []));

/** The best that a player has done on a deal. Without a win, they have only given it up. */
export interface DealResult {
  readonly gameId: string;
  readonly win?: Score;
}

export function betterResult(kept: DealResult | undefined, added: DealResult): DealResult {
  if (!kept?.win || !added.win) return kept?.win ? kept : added;
  return compareOnOneDeal(added.win, kept.win) < 0 ? added : kept;
}

export const hasWon = ({ totals }: Career): boolean => totals.some(({ won }) => won > 0);
