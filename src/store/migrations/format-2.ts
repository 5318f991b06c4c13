// Records as format 2 had them. Each schema names only the fields that changed, and today's schema checks the result.
import { z } from 'zod';
import { dailyId } from '../../contests/contest.ts';
import { DECK_SIZE } from '../../engine/cards.ts';
import { cardsHome } from '../../engine/position.ts';
import type { PracticeReason } from '../../game/game.ts';
import { positionOf } from '../../game/move-log.ts';
import { NEW_PLAYER } from '../player.ts';
import * as schemas from '../schemas.ts';

const { looseObject: having, array } = z;
const { count, flag, text } = schemas;
const optional = z.unknown().optional();

/** Changes what `old` reads, and hands that to `next`. */
export const converted = <Old, T>(old: z.ZodType<Old>, change: (data: Old) => unknown, next: z.ZodType<T>) =>
  old.transform(change).pipe(next) as z.ZodType<T>;

const mark = z.enum(['chosen', 'repeat', 'hint', 'coach', 'solver', 'pasted', 'sameLine']);

const PRACTICE: Record<z.output<typeof mark>, PracticeReason | undefined> = {
  chosen: undefined,
  repeat: 'seen',
  hint: 'helped',
  coach: 'helped',
  solver: 'helped',
  pasted: 'pasted',
  sameLine: 'copied',
};

const score = having({ mark: mark.optional() }).transform(({ mark: marked, ...rest }): unknown => ({
  ...rest,
  chosen: marked === 'chosen' || undefined,
  practice: marked && PRACTICE[marked],
}));
const withScore = having({ win: score.optional() });

export const win = score.pipe(schemas.win);
export const board = array(win);
export const deals = converted(z.record(text, withScore), (results) => results, schemas.dealResults);

/** Format 1 did not record where a daily game was dealt. A DM's daily contest has no record, and shows nothing. */
const UNKNOWN_VENUE = 'dm-unknown';

export const game = converted(
  having({
    origin: having({ day: count.optional() }).optional(),
    stakes: array(having({ contest: text.optional() })),
    repeat: flag,
    aid: mark.optional(),
    news: having({ kind: text }).optional(),
    wallClock: flag,
    first: flag,
  }),
  ({ stakes, repeat, aid, news, wallClock: _wall, first: _first, ...rest }) => ({
    ...rest,
    contests: stakes.map(({ contest = dailyId(UNKNOWN_VENUE, rest.origin?.day ?? 0), ...terms }) => ({
      ...terms,
      contest,
    })),
    practice: aid ? PRACTICE[aid] : repeat ? 'seen' : undefined,
    news: news?.kind === 'helped' ? { kind: 'becamePractice' } : news,
    cardsHome: DECK_SIZE,
    sinceMoveMs: 0,
  }),
  schemas.game.transform((read) =>
    read.status === 'won' ? read : { ...read, cardsHome: cardsHome(positionOf(read)) },
  ),
);

/** Its records may still be those of practice wins, and it has no runs, until they are rebuilt from the games. */
const totals = having({
  helped: count,
  winStreak: count,
  longestWinStreak: count,
  records: withScore.optional(),
}).transform(({ helped, winStreak: _run, longestWinStreak: _longest, ...rest }) => ({
  ...rest,
  practice: helped,
  longestRun: 0,
}));

const request = having({ puzzle: optional }).transform(({ puzzle, ...rest }) =>
  puzzle ? { ...rest, setup: puzzle } : rest,
);

export const player = converted(
  having({
    settings: having({}),
    unfinished: array(game),
    totals: array(totals),
    dailyWins: array(score),
    owed: array(having({ game: game.optional(), submission: withScore.optional(), win: score.optional() })),
    waiting: having({ request }).optional(),
  }),
  ({ owed, settings, ...rest }) => ({
    ...NEW_PLAYER,
    ...rest,
    settings: { ...NEW_PLAYER.settings, ...settings },
    pendingUpdates: owed,
  }),
  schemas.player,
);

export const member = z.strictObject({
  name: text.optional(),
  wins: array(win),
  removal: z.strictObject({ at: count, lastDay: count }).optional(),
});

export const contest = converted(
  having({
    venue: text,
    entries: array(withScore),
    card: having({ channel: text }).optional(),
    announced: flag.optional(),
    leadsAt: optional,
  }),
  ({ announced, leadsAt: _, ...rest }) => ({
    ...rest,
    announcement: announced ? announcedIn(rest.card?.channel ?? rest.venue) : undefined,
  }),
  schemas.contest,
);

/** Neither the message nor its time was recorded. */
export const announcedIn = (channel: string) => ({ channel, startedAt: 0, state: 'sent' }) as const;

export const server = converted(
  having({ post: optional }),
  ({ post, ...rest }) => ({ ...rest, posts: post ? [post] : [] }),
  schemas.server,
);

/** The contests that were opened on one deal at a venue. */
export const challenged = array(z.strictObject({ id: text, closesAt: count }));
