// Records as format 1 had them. Each is changed into format 2, and then read as that is.
import { z } from 'zod';
import { DAY_MS } from '../../game/calendar.ts';
import { CHALLENGE_MS } from '../../game/origin.ts';
import { count, dealNumber, flag, knownRules, person, text } from '../schemas.ts';
import * as format2 from './format-2.ts';
import { converted } from './format-2.ts';

const { looseObject: having, strictObject: object, array, literal } = z;
const optional = z.unknown().optional();

const win = having({ contest: optional }).transform(({ contest, ...rest }): unknown => ({ ...rest, origin: contest }));

const challengeRef = having({ id: text });

const game = having({
  id: text,
  deal: dealNumber,
  status: text,
  revision: count,
  contest: z
    .discriminatedUnion('kind', [
      having({ kind: literal('daily'), day: count }),
      having({ kind: literal('challenge'), id: text }),
    ])
    .optional(),
  earlierChallenges: array(challengeRef).default([]),
  helped: optional,
  dealtAt: count,
  touchedAt: count,
}).transform(({ deal, contest: origin, earlierChallenges, helped: aid, ...rest }) => {
  // A challenge had no closing time. An unfinished game is later given that of the contest which is made of it.
  const closesAt = rest.dealtAt + CHALLENGE_MS;
  const challenges = [...(origin?.kind === 'challenge' ? [origin] : []), ...earlierChallenges];
  const stakes = [
    ...challenges.map(({ id }) => ({ kind: 'challenge', contest: id, closesAt, countsUntil: closesAt })),
    ...(origin?.kind === 'daily' ? [origin.day] : []).map((day) => ({
      kind: 'daily',
      contest: undefined,
      closesAt: (day + 1) * DAY_MS,
      countsUntil: rest.dealtAt + DAY_MS + 1,
    })),
  ];
  const start = { kind: 'deal', number: deal };
  return { ...rest, start, origin, stakes, aid, movedAt: rest.revision, wallClock: origin !== undefined };
});

/** A result on its way to a server's boards or to a challenge. It has no win if the challenge was given up. */
const credit = object({
  win: win
    .pipe(
      having({
        player: person,
        rules: knownRules,
        deal: dealNumber,
        gameId: text,
        score: count,
        moves: count,
        seconds: count,
        mark: optional,
        at: count,
      }),
    )
    .optional(),
  server: text.optional(),
  challenge: challengeRef.optional(),
});
type Credit = z.output<typeof credit>;

function submissionOf({ player, deal, gameId, score, moves, seconds, mark, at }: NonNullable<Credit['win']>) {
  const times = { dealtAt: at - seconds * 1000, finishedAt: at };
  return { player, deal, gameId, win: { score, moves, seconds, mark, at }, ...times, positions: '' };
}

function stepsFor({ win: won, server, challenge }: Credit, finished: readonly z.output<typeof game>[]): object[] {
  if (won && challenge) return [{ kind: 'contest', contest: challenge.id, submission: submissionOf(won) }];
  if (won && server) {
    return [
      { kind: 'venue', venue: server, rules: won.rules, submission: submissionOf(won) },
      { kind: 'boards', server, win: won },
    ];
  }
  const lost = finished.findLast(
    ({ status, stakes }) => status === 'givenUp' && stakes.some(({ contest }) => contest === challenge?.id),
  );
  if (!challenge || !lost) return [];
  // It named nobody. The player's id is filled in with the rest of their pending updates.
  const { id: gameId, dealtAt, touchedAt: finishedAt, start } = lost;
  const submission = { player: { id: '', name: '' }, deal: start.number, gameId, dealtAt, finishedAt, positions: '' };
  return [{ kind: 'contest', contest: challenge.id, submission }];
}

/** It held its last five finished games, latest first, and there was no other history. */
export const player = converted(
  having({
    unfinished: array(game),
    finished: array(game),
    totals: array(having({ records: having({ win }).optional() })),
    dailyWins: array(win),
    uncredited: array(credit),
  }),
  ({ finished, uncredited, totals, ...rest }) => ({
    ...rest,
    current: [...rest.unfinished.slice(0, 1), ...finished.slice(0, 1)].sort((a, b) => b.touchedAt - a.touchedAt)[0]?.id,
    gamesFinished: finished.length,
    totals: totals.map((kept) => ({ ...kept, helped: 0 })),
    owed: [
      ...finished.toReversed().map((played, ordinal) => ({ kind: 'history', game: played, ordinal })),
      ...uncredited.flatMap((owed) => stepsFor(owed, finished)),
    ],
  }),
  format2.player,
);

export const board = converted(object({ wins: array(win), announcedAt: optional }), ({ wins }) => wins, format2.board);
export const member = converted(having({ wins: array(win) }), (same) => same, format2.member);

/** The latest challenge on one deal at a venue. */
export const challenged = object({ id: text, at: count }).transform(({ id, at }) => [
  { id, closesAt: at + CHALLENGE_MS },
]);

const duellist = person.extend({ result: z.union([literal('givenUp'), win.pipe(format2.win)]).optional() });

/** Its entries were on its deal's board. */
export const challenge = object({
  id: text,
  venue: text,
  rules: knownRules,
  deal: dealNumber,
  secret: flag,
  lost: flag,
  duel: object({ players: z.tuple([duellist, duellist]), announced: flag, rematched: flag.optional() }).optional(),
});
