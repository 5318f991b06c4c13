// Every key in the database.
import { createHmac } from 'node:crypto';
import { z } from 'zod';
import { NEW_SERVER } from '../contests/server.ts';
import type { RulesChoice } from '../engine/rules.ts';
import { type Board, boardName } from '../ranking/board.ts';
import { DAY_RESULTS } from '../ranking/career.ts';
import { liveTokens } from './live-sessions.ts';
import { NEW_PLAYER } from './player.ts';
import { type RecordKind, recordKind } from './record.ts';
import * as schemas from './schemas.ts';
import type { RecordKey } from './store.ts';

const { count, flag, text } = schemas;
const listOf = <T>(item: z.ZodType<T>) => z.array(item).readonly();
/** A row whose key says all that it has to say. */
const keyOnly = recordKind(z.null());

/** By the first word of their keys. */
export const RECORD_KINDS = {
  format: recordKind(schemas.format),
  player: { ...recordKind(schemas.player, 3), isReadOften: true },
  game: recordKind(schemas.game, 2),
  history: recordKind(text),
  deals: recordKind(schemas.dealResults, 2),
  days: recordKind(z.record(text, z.enum(DAY_RESULTS))),
  review: recordKind(schemas.review),
  attempt: recordKind(z.strictObject({ gamesDealt: count, watched: flag.optional(), helped: flag.optional() }), 2),
  member: { ...recordKind(schemas.member, 3), isReadOften: true },
  board: recordKind(listOf(schemas.win), 3),
  runs: recordKind(listOf(schemas.runRow)),
  contest: recordKind(schemas.contest, 2),
  open: recordKind(listOf(schemas.listedContest)),
  daily: recordKind(z.strictObject({ deal: schemas.dealNumber })),
  puzzle: recordKind(schemas.madePuzzle),
  turns: recordKind(z.record(text, count)),
  server: recordKind(schemas.server, 2),
  channel: recordKind(schemas.channelNews),
  reminders: recordKind(schemas.reminders),
  sanction: recordKind(schemas.sanction),
  sessions: recordKind(liveTokens),
  hashkey: recordKind(text),
  tried: keyOnly,
  unfinished: keyOnly,
  solved: keyOnly,
  held: keyOnly,
  joined: keyOnly,
  link: keyOnly,
  task: keyOnly,
};

type Kinds = typeof RECORD_KINDS;
type Data<Name extends keyof Kinds> = Kinds[Name] extends RecordKind<infer T> ? T : never;
type Parts = readonly (string | number)[];

function recordKey<Name extends keyof Kinds, Initial extends Data<Name> | undefined>(
  name: Name,
  parts: Parts,
  initial: Initial,
) {
  const kind = RECORD_KINDS[name] as RecordKind<unknown> as RecordKind<Data<Name>>;
  const found: RecordKey<Data<Name>, Initial extends undefined ? undefined : Data<Name>> = {
    key: [name, ...parts].join(':'),
    kind,
    initial: initial as never,
  };
  return found;
}

/** For a key that was found in the database. */
export const keyAt = <Name extends keyof Kinds>(name: Name, key: string) => ({
  ...recordKey(name, [], undefined),
  key,
});

/** Raise it with the version of any kind of record, and teach migrations/ the change. */
export const FORMAT = 3;
export const FORMAT_KEY = recordKey('format', [], undefined);

// A player's own records, which their lock guards.

export const playerKey = (playerId: string) => recordKey('player', [playerId], NEW_PLAYER);
export const gameKey = (playerId: string, gameId: string) => recordKey('game', [playerId, gameId], undefined);
/** The id of the game that the player finished after this many others. */
export const historyKey = (playerId: string, ordinal: number) => recordKey('history', [playerId, ordinal], undefined);
export const reviewKey = (playerId: string, gameId: string) => recordKey('review', [playerId, gameId], undefined);
/** The player was dealt this number after that many other games, has watched it won, or has had help with its cards. */
export const attemptKey = (playerId: string, deal: number) => recordKey('attempt', [playerId, deal], undefined);
export const memberKey = (venue: string, playerId: string) => recordKey('member', [venue, playerId], { wins: [] });

export const sessionsKey = (playerId: string) => recordKey('sessions', [playerId], []);

export const DEALS_A_PAGE = 100;
export const pageOfDeal = (deal: number): number => Math.floor((deal - 1) / DEALS_A_PAGE);
/** The player's best result on each of a hundred deals, by number. */
export const dealResultsKey = (playerId: string, { variant, cells }: RulesChoice, page: number) =>
  recordKey('deals', [playerId, variant, cells, page], {});

/** How each daily deal of a month went, by day. */
export const dayResultsKey = (playerId: string, month: number) => recordKey('days', [playerId, month], {});

export const ownPrefixes = (playerId: string): string[] =>
  ['game', 'history', 'deals', 'days', 'review', 'attempt'].map((name) => `${name}:${playerId}:`);

// Shared records, each guarded by a lock of its own.

export const boardKeyAt = (key: string) => ({ ...recordKey('board', [], []), key });
export const boardKey = (server: string, board: Board) => recordKey('board', [server, boardName(board)], []);
export const contestKey = (id: string) => recordKey('contest', [id], undefined);
export const runsKey = (server: string, { variant, cells }: RulesChoice) =>
  recordKey('runs', [server, variant, cells], []);
export const openContestsKey = (venue: string) => recordKey('open', [venue], []);
export const channelKey = (venue: string, channel: string) => recordKey('channel', [venue, channel], { results: [] });
export const remindersKey = (server: string) => recordKey('reminders', [server], { players: [] });
/** By how many minutes servers' days end after UTC's, each with the last day on which that was seen. */
export const DAY_TURNS_KEY = recordKey('turns', [], {});
export const dailyKey = (day: number) => recordKey('daily', [day], undefined);
export const dailyPuzzleKey = (day: number) => recordKey('puzzle', [day], undefined);
export const serverKey = (server: string) => recordKey('server', [server], NEW_SERVER);

/** Every contest that a venue has held, so that they can be deleted with it. */
export const heldPrefix = (venue: string): string => `held:${venue}:`;
/** The servers of which the bot is a member, so that a removal while it was stopped is noticed. */
export const JOINED_PREFIX = 'joined:';
/** The ids of those who solved a day's puzzle on a server at the first try. */
export const solversPrefix = (server: string, day: number): string => `solved:${server}:${day}:`;
/** The unfinished games that can still count for a day. */
export const unfinishedPrefix = (day: number): string => `unfinished:${day}:`;

// What outlives `forget` is kept under a keyed hash of the player's id.

export const HASH_KEY = recordKey('hashkey', [], undefined);
const keyedHash = (hashKey: string, ...parts: Parts): string =>
  createHmac('sha256', hashKey).update(parts.join(':')).digest('hex').slice(0, 32);

export const sanctionKey = (hashKey: string, server: string, playerId: string) =>
  recordKey('sanction', [server, keyedHash(hashKey, server, playerId)], {});
export const TRIED_PREFIX = 'tried:';
export const triedHash = (hashKey: string, playerId: string, deal: number): string =>
  keyedHash(hashKey, playerId, deal);

/** A link is written before a shared record names a player, so that all of those can be found without a scan. */
export const linkPrefix = (playerId: string): string => `link:${playerId}:`;
export const linkKey = (playerId: string, { key }: { key: string }): string => linkPrefix(playerId) + key;

/** `check --repair` keeps the text of a damaged row under this, the time and the row's own key. */
export const DAMAGED_PREFIX = 'damaged:';
