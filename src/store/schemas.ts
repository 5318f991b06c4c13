// Format version 1. Objects are strict, so that a field we do not know is refused and never dropped by the next write.
import { z } from 'zod';
import { MAX_DEAL } from '../engine/deal.ts';
import { ALL_RULES, sameRules, VARIANTS } from '../engine/rules.ts';
import type { Challenge } from '../game/challenge.ts';
import type { Game } from '../game/game.ts';
import type { Member, Standings } from '../game/standings.ts';
import type { Totals } from '../game/totals.ts';
import { MARKS } from '../game/win.ts';
import { DECKS, LAYOUTS, THEMES } from '../render/look.ts';
import type { Player } from './player.ts';

const { strictObject: object, array } = z;
const text = z.string();
const flag = z.boolean();
export const count = z.int().nonnegative();
export const dealNumber = z.int().min(1).max(MAX_DEAL);

const rules = object({ variant: z.enum(VARIANTS), cells: count }).refine(
  (choice) => ALL_RULES.some((known) => sameRules(known, choice)),
  'No game has these rules',
);

const contest = z.discriminatedUnion('kind', [
  object({ kind: z.literal('daily'), day: count }),
  object({ kind: z.literal('challenge'), id: text, venue: text, secret: flag }),
]);

const challengeRef = object({ id: text, venue: text });

const game: z.ZodType<Game> = object({
  id: text,
  deal: dealNumber,
  rules,
  autoPlay: flag,
  moves: array(text),
  revision: count,
  status: z.enum(['playing', 'paused', 'won', 'givenUp']),
  private: flag,
  contest: contest.optional(),
  earlierChallenges: array(challengeRef).optional(),
  chosen: flag,
  repeat: flag,
  helped: z.enum(['hint', 'coach']).optional(),
  first: flag,
  dealtBy: text.optional(),
  undone: array(text),
  moveCount: count,
  correctable: flag,
  plan: object({ start: count, line: array(text) }).optional(),
  dealtAt: count,
  touchedAt: count,
  elapsedMs: count,
  par: count.optional(),
  sharedAt: count.optional(),
});

const person = object({ id: text, name: text });
const streak = object({ days: count, lastDay: count });

const win = object({
  gameId: text,
  player: person,
  rules,
  deal: dealNumber,
  contest: contest.optional(),
  mark: z.enum(MARKS).optional(),
  score: count,
  moves: count,
  seconds: count,
  at: count,
  streak: streak.optional(),
});

const totals: z.ZodType<Totals> = object({
  rules,
  played: count,
  won: count,
  winStreak: count,
  longestWinStreak: count,
  recentScores: array(count),
  records: object({ score: count, moves: count, seconds: count, win }).optional(),
});

const credit = object({
  win: win.optional(),
  server: text.optional(),
  challenge: challengeRef.optional(),
});

export const player: z.ZodType<Player> = object({
  unfinished: array(game),
  finished: array(game),
  gamesDealt: count,
  totals: array(totals),
  streaks: array(streak),
  longestStreak: count,
  dailyWins: array(win),
  uncredited: array(credit),
  settings: object({
    theme: z.enum(THEMES),
    layout: z.enum(LAYOUTS),
    deck: z.enum(DECKS),
    rules,
    autoPlay: flag,
    textTable: flag,
    private: flag,
    coach: flag,
  }),
  forgetting: flag.optional(),
});

export const standings: z.ZodType<Standings> = object({
  wins: array(win),
  announcedAt: array(count).optional(),
});

export const member: z.ZodType<Member> = object({
  wins: array(win),
  removal: object({ at: count, lastDay: count }).optional(),
});

const duellist = person.extend({ result: z.union([win, z.literal('givenUp')]).optional() });

export const challenge: z.ZodType<Challenge> = object({
  id: text,
  venue: text,
  rules,
  deal: dealNumber,
  secret: flag,
  lost: flag,
  duel: object({ players: z.tuple([duellist, duellist]), announced: flag, rematched: flag.optional() }).optional(),
});
