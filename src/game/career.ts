import { type RulesChoice, sameRules } from '../engine/rules.ts';
import { type ChallengeRef, countsForDay, isDayOpen } from './contest.ts';
import { challengesOf, type Game, isFinished } from './game.ts';
import { addWonDay, type Streak } from './streak.ts';
import { addResult, noTotals, type Totals } from './totals.ts';
import { compareOnOneDeal, type Person, type Win, winOf } from './win.ts';

export const MAX_UNFINISHED = 10;
export const KEPT_FINISHED = 5;

/** A result on its way to a server's boards, or to a challenge. */
export interface Credit {
  /** Absent for a challenge that was given up. */
  readonly win?: Win;
  readonly server?: string;
  readonly challenge?: ChallengeRef;
}

/** One player's games, and what has come of them. */
export interface Career {
  /** The current game first. */
  readonly unfinished: readonly Game[];
  /** The latest first. */
  readonly finished: readonly Game[];
  readonly gamesDealt: number;
  readonly totals: readonly Totals[];
  readonly streaks: readonly Streak[];
  readonly longestStreak: number;
  /** The best win of each daily deal that is still open, to carry to other servers. */
  readonly dailyWins: readonly Win[];
  readonly uncredited: readonly Credit[];
}

export const NEW_CAREER: Career = {
  unfinished: [],
  finished: [],
  gamesDealt: 0,
  totals: [],
  streaks: [],
  longestStreak: 0,
  dailyWins: [],
  uncredited: [],
};

export const allGames = ({ unfinished, finished }: Career): Game[] => [...unfinished, ...finished];

export const findGame = (career: Career, id: string): Game | undefined =>
  allGames(career).find((game) => game.id === id);

export function totalsFor(career: Career, rules: RulesChoice): Totals {
  return career.totals.find((totals) => sameRules(totals.rules, rules)) ?? noTotals(rules);
}

/** Help with a deal is help with the player's other games of the same cards, under any rules. */
export function spreadHelp<C extends Career>(career: C, deal: number, helped: Game['helped']): C {
  const isUntold = (game: Game) => game.deal === deal && !game.helped;
  if (!helped || !career.unfinished.some(isUntold)) return career;
  return { ...career, unfinished: career.unfinished.map((game) => (isUntold(game) ? { ...game, helped } : game)) };
}

/** Who is playing, and on which server if any. */
type Mover = Person & { readonly server?: string };

/** Puts a game in. An unfinished one becomes current, and one that has just ended is counted. */
export function withGame<C extends Career>(career: C, game: Game, player: Mover): C {
  const unfinished = career.unfinished.filter(({ id }) => id !== game.id);
  if (!isFinished(game)) return { ...career, unfinished: [game, ...unfinished] };
  if (unfinished.length === career.unfinished.length) {
    return { ...career, finished: career.finished.map((other) => (other.id === game.id ? game : other)) };
  }
  return count({ ...career, unfinished, finished: [game, ...career.finished].slice(0, KEPT_FINISHED) }, game, player);
}

function count<C extends Career>(before: C, game: Game, player: Mover): C {
  const { contest } = game;
  let career = before;
  let win = game.status === 'won' ? winOf(game, player) : undefined;
  if (win && contest?.kind === 'daily' && countsForDay(contest.day, game.dealtAt, win.at)) {
    const streaks = addWonDay(career.streaks, contest.day);
    win = { ...win, streak: streaks.find(({ lastDay, days }) => lastDay - days < contest.day) };
    career = {
      ...career,
      streaks,
      longestStreak: Math.max(career.longestStreak, ...streaks.map(({ days }) => days)),
      dailyWins: bestOfEachOpenDay([...career.dailyWins, win], win.at),
    };
  }

  const totals = addResult(totalsFor(career, game.rules), win);
  const credits: Credit[] = challengesOf(game).map((challenge) => ({ win, challenge }));
  if (win && player.server) credits.unshift({ win, server: player.server });
  return {
    ...career,
    totals: [totals, ...career.totals.filter(({ rules }) => !sameRules(rules, game.rules))],
    uncredited: [...career.uncredited, ...credits],
  };
}

export function bestOfEachOpenDay(wins: readonly Win[], now: number): Win[] {
  return wins
    .filter(({ contest }) => contest?.kind === 'daily' && isDayOpen(contest.day, now))
    .sort(compareOnOneDeal)
    .filter((win, index, sorted) => sorted.findIndex(({ deal }) => deal === win.deal) === index);
}
