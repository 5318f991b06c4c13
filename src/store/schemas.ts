// Today's shape of each record. To change one, raise its version in keys.ts and add to migrations/.

import { z } from 'zod';
import type { Contest, Duel, ListedContest } from '../contests/contest.ts';
import type { Entry, Submission } from '../contests/entry.ts';
import { BLOCKS, type ChannelNews, type Delivery } from '../contests/posting.ts';
import type { DailyPost, Reminders, Schedule, Server } from '../contests/server.ts';
import { MAX_DEAL } from '../engine/deal.ts';
import { PUZZLE_LENGTHS, PUZZLE_RESULTS } from '../engine/puzzle.ts';
import { ALL_RULES, DIFFICULTIES, sameRules, VARIANTS } from '../engine/rules.ts';
import { type ContestEntry, type Game, PRACTICE_REASONS } from '../game/game.ts';
import type { Goal, MadePuzzle } from '../game/goal.ts';
import { LESSON_NAMES } from '../game/lessons.ts';
import type { Member, Sanction } from '../ranking/board.ts';
import type { DealResult, Totals } from '../ranking/career.ts';
import type { PuzzleTotals } from '../ranking/puzzle-level.ts';
import type { Run, RunRow } from '../ranking/runs.ts';
import type { Score, Win } from '../ranking/win.ts';
import { DECKS, LAYOUTS, THEMES } from '../render/look.ts';
import type { GameReview } from '../solver/game-review.ts';
import type { Player, Settings } from './player.ts';
import { checkedOnce, shapeOf } from './record.ts';

const { strictObject: object, array, literal } = z;
const oneOf = <const Kinds extends readonly [z.ZodObject, ...z.ZodObject[]]>(...kinds: Kinds) =>
  z.discriminatedUnion('kind', kinds);

export const text = z.string();
export const flag = z.boolean();
export const count = z.int().nonnegative();
export const dealNumber = z.int().min(1).max(MAX_DEAL);
export const person = object({ id: text, name: text });
export const streak = object({ days: count, lastDay: count, excused: array(count).readonly().optional() });

/** `upgrading` is how far an unfinished upgrade has got, and the time by which it tells open contests from closed. */
export const format = object({
  format: count,
  upgrading: object({ now: count, step: count, after: text.optional(), toDelete: array(text) }).optional(),
});

const askedRules = object({ variant: z.enum(VARIANTS), cells: count });
export const knownRules = askedRules.refine(
  (choice) => ALL_RULES.some((known) => sameRules(known, choice)),
  'No game has these rules',
);
const rules = knownRules;

const start = oneOf(
  object({ kind: literal('deal'), number: dealNumber }),
  object({ kind: literal('position'), cards: text }),
  object({ kind: literal('lesson'), lesson: z.enum(LESSON_NAMES) }),
);

const origin = oneOf(
  object({ kind: literal('daily'), day: count }),
  object({ kind: literal('challenge'), id: text, venue: text, secret: flag }),
  object({ kind: literal('tournament'), id: text, venue: text, round: count, closesAt: count }),
);

export const source = oneOf(
  object({ kind: literal('pasted') }),
  object({ kind: literal('deal'), number: dealNumber, origin: origin.optional(), made: count }),
);

const puzzleFields = { moves: literal(PUZZLE_LENGTHS), wins: array(z.record(text, count)) };
export const madePuzzle = shapeOf<MadePuzzle>({ ...puzzleFields, setup: object({ start, rules }) });

const goal: z.ZodType<Goal> = oneOf(
  object({ kind: literal('lesson') }),
  object({
    kind: literal('puzzle'),
    ...puzzleFields,
    source: oneOf(
      object({ kind: literal('level') }),
      object({ kind: literal('daily'), day: count }),
      object({ kind: literal('ending'), taken: count }),
    ),
    firstTry: z.enum(PUZZLE_RESULTS).optional(),
  }),
);

const practice = z.enum(PRACTICE_REASONS).optional();
export const difficulty = z.enum(DIFFICULTIES).optional();

const contestEntry = shapeOf<ContestEntry>({
  kind: z.enum(['daily', 'challenge', 'tournament']),
  contest: text,
  closesAt: count,
  countsUntil: count,
  cancelled: flag.optional(),
});

export const game = shapeOf<Game>({
  id: text,
  start,
  rules,
  autoPlay: flag,
  moves: array(text),
  revision: count,
  movedAt: count,
  lastPress: text.optional(),
  status: z.enum(['playing', 'paused', 'won', 'givenUp']),
  private: flag,
  origin: origin.optional(),
  source: source.optional(),
  goal: goal.optional(),
  contests: array(contestEntry),
  chosen: flag,
  difficulty,
  practice,
  inRun: flag.optional(),
  dealtBy: text.optional(),
  undone: array(text),
  moveCount: count,
  cardsHome: count,
  correctable: flag,
  news: oneOf(
    object({ kind: literal('line'), count, alreadyMade: array(count) }),
    object({ kind: literal('undid'), count }),
    object({ kind: literal('wrongMove'), word: text }),
    object({ kind: z.enum(['becamePractice', 'keptOther']) }),
  ).optional(),
  advice: oneOf(
    object({ kind: z.enum(['hint', 'neverWinnable', 'lostUntraced']) }),
    object({ kind: literal('lost'), lastWinnable: count, exact: flag }),
    object({ kind: literal('unknown'), lastWinnable: count.optional() }),
  ).optional(),
  plan: object({ start: count, line: array(text) }).optional(),
  proposed: array(text).optional(),
  dealtAt: count,
  touchedAt: count,
  elapsedMs: count,
  sinceMoveMs: count,
  par: count.optional(),
  sharedAt: count.optional(),
  replaySharedAt: object({ player: count.optional(), solver: count.optional() }).optional(),
});

const scoreFields = { score: count, moves: count, seconds: count, chosen: flag.optional(), practice, at: count };
const score = shapeOf<Score>(scoreFields);

export const win = shapeOf<Win>({
  ...scoreFields,
  gameId: text,
  player: person,
  rules,
  deal: dealNumber,
  origin: origin.optional(),
  streak: streak.optional(),
});

const totals = shapeOf<Totals>({
  rules,
  played: count,
  won: count,
  practice: count,
  run: shapeOf<Run>({ length: count, startedAt: count, servers: array(text) }).optional(),
  longestRun: count,
  recentScores: array(count),
  records: object({ score: count, moves: count, seconds: count, win }).optional(),
});

const resultFields = { player: person, deal: dealNumber, gameId: text, win: score.optional() };
const submission = shapeOf<Submission>({ ...resultFields, dealtAt: count, finishedAt: count, positions: text });
const entry = shapeOf<Entry>({ ...resultFields, removed: flag.optional(), trail: text.optional() });

const channelRef = { channel: text, locale: text.optional() };

const pendingUpdate = oneOf(
  object({ kind: literal('history'), game, ordinal: count }),
  object({ kind: literal('contest'), contest: text, submission, place: object(channelRef).optional() }),
  object({ kind: literal('venue'), venue: text, rules, submission }),
  object({ kind: literal('boards'), server: text, win }),
  object({ kind: literal('run'), server: text, rules, length: count }),
  object({ kind: literal('puzzleSolved'), server: text, day: count }),
);

export const someRules = askedRules.partial().optional();
export const dealRequest = oneOf(
  object({ kind: literal('random'), rules: someRules, difficulty }),
  object({ kind: literal('number'), rules: someRules, number: dealNumber }),
  object({ kind: literal('position'), setup: object({ start, rules }), source: source.optional() }),
  object({ kind: literal('daily'), day: count.optional() }),
  object({ kind: z.enum(['contest', 'again', 'another', 'next']), id: text }),
);

export const settingsSchema = shapeOf<Settings>({
  theme: z.enum(THEMES),
  layout: z.enum(LAYOUTS),
  deck: z.enum(DECKS),
  rules,
  autoPlay: flag,
  textTable: flag,
  private: flag,
  coach: flag,
  language: text.optional(),
});

// Every move checks one game and its player, so these two are compiled.
const openGame = checkedOnce(z.compile(game));

export const player = z.compile(
  shapeOf<Player>({
    settings: checkedOnce(settingsSchema),
    unfinished: array(openGame),
    exercises: array(openGame),
    puzzles: shapeOf<PuzzleTotals>({ level: count, tried: count, solved: count }).optional(),
    puzzleDays: array(count).optional(),
    current: text.optional(),
    gamesDealt: count,
    gamesFinished: count,
    totals: array(checkedOnce(totals)),
    streaks: array(streak),
    longestStreak: count,
    dailyWins: array(checkedOnce(win)),
    pendingUpdates: array(pendingUpdate),
    contestVenues: array(object({ venue: text, until: count })),
    pages: array(object({ page: text, sequence: count })),
    waiting: object({ id: text, request: dealRequest, private: flag.optional() }).optional(),
    forgetting: flag.optional(),
  }),
);

export const dealResults = z.record(text, shapeOf<DealResult>({ gameId: text, win: score.optional() }));

export const review = shapeOf<GameReview>({
  projected: array(count.nullable()),
  mistakes: array(object({ at: count, cost: count, better: array(text), through: count.optional() })),
  lost: object({ at: count, exact: flag, better: array(text) }).optional(),
  neverWinnable: literal(true).optional(),
});

export const member = shapeOf<Member>({ name: text.optional(), wins: array(win) });
export const runRow = shapeOf<RunRow>({ player: person, length: count, best: count });

export const sanction = shapeOf<Sanction>({
  removal: object({ at: count, lastDay: count }).optional(),
  ban: object({ told: flag }).optional(),
});

const deliveryFields = { channel: text, startedAt: count, state: z.enum(['unsure', 'sent']), message: text.optional() };
const delivery = shapeOf<Delivery>(deliveryFields).optional();

const finishes = object({ from: count, until: count, contests: array(text), delivery });

export const channelNews = shapeOf<ChannelNews>({
  finishes: finishes.optional(),
  earlierFinishes: array(finishes).optional(),
  results: array(object({ contest: text, deal: dealNumber, at: count })),
});

export const reminders = shapeOf<Reminders>({
  players: array(object({ id: text, ignored: count, remindedOn: count.optional() })),
  latest: object({ day: count, delivery }).optional(),
});

export const listedContest = shapeOf<ListedContest>({
  id: text,
  kind: z.enum(['challenge', 'tournament']),
  rules,
  deals: array(dealNumber),
  closesAt: count,
});

const duel = shapeOf<Duel>({ players: z.tuple([person, person]), rematched: flag.optional() });

export const contest = shapeOf<Contest>({
  id: text,
  format: oneOf(
    object({ kind: literal('daily'), day: count }),
    object({ kind: literal('challenge'), secret: flag, lost: flag, duel: duel.optional(), duelOff: flag.optional() }),
    object({ kind: literal('tournament'), cancelled: flag.optional() }),
  ),
  venue: text,
  rules,
  deals: array(dealNumber),
  closesAt: count,
  entries: array(checkedOnce(entry)),
  playing: array(object({ playerId: text, gameId: text })).optional(),
  card: object({ ...channelRef, message: text }).optional(),
  resultPlace: object(channelRef).optional(),
  announcement: delivery,
  news: object({ ...channelRef, since: count }).optional(),
});

export const server = shapeOf<Server>({
  schedule: shapeOf<Schedule>({
    channel: text,
    hour: count.max(23),
    timeZone: text,
    role: text.optional(),
    locale: text.optional(),
  }).optional(),
  posts: array(shapeOf<DailyPost>({ ...deliveryFields, day: count })),
  missedDay: count.optional(),
  quiet: flag.optional(),
  leftAt: count.optional(),
  stopped: object({ why: z.enum(BLOCKS), told: flag }).optional(),
  language: text.optional(),
  streaks: array(streak),
  pastDays: array(object({ day: count, openUntil: count, cutShort: flag })).optional(),
});
