import { z } from 'zod';
import type { Challenge } from '../game/challenge.ts';
import { type Board, boardName, type Member, type Standings } from '../game/standings.ts';
import { NEW_PLAYER, type Player } from './player.ts';
import * as schemas from './schemas.ts';
import type { Slot } from './store.ts';

const slot = <T>(key: string, schema: z.ZodType<T>, initial: T): Slot<T> => ({ key, schema, initial });

const names = z.array(z.string());
const attempt = z.strictObject({ gamesDealt: schemas.count }).optional();
const daily = z.strictObject({ deal: schemas.dealNumber }).optional();
const challenge = schemas.challenge.optional();
const challenged = z.strictObject({ id: z.string(), at: schemas.count }).optional();
const indexHead = z.strictObject({ fullPages: schemas.count, keys: names });

// Guarded by the player's lock.

export const playerSlot = (id: string): Slot<Player> => slot(`player:${id}`, schemas.player, NEW_PLAYER);

/** The player was dealt this number, after that many other games. */
export const attemptSlot = (playerId: string, deal: number) => slot(`attempt:${playerId}:${deal}`, attempt, undefined);

export const memberSlot = (venue: string, playerId: string): Slot<Member> =>
  slot(`member:${venue}:${playerId}`, schemas.member, { wins: [] });

export const indexHeadSlot = (playerId: string) => slot(`index:${playerId}`, indexHead, { fullPages: 0, keys: [] });
export const indexPageSlot = (playerId: string, page: number) => slot(`index:${playerId}:${page}`, names, []);

// Guarded by locks of their own.

export const boardKeyPrefix = (venue: string): string => `board:${venue}:`;
export const boardSlotAt = (key: string): Slot<Standings> => slot(key, schemas.standings, { wins: [] });
export const boardSlot = (venue: string, board: Board) => boardSlotAt(boardKeyPrefix(venue) + boardName(board));

export const challengeSlot = (id: string): Slot<Challenge | undefined> => slot(`challenge:${id}`, challenge, undefined);

/** The latest challenge on a deal number. */
export const challengedSlot = (venue: string, deal: number) =>
  slot(`challenged:${venue}:${deal}`, challenged, undefined);

export const dailySlot = (day: number) => slot(`daily:${day}`, daily, undefined);

/** Players whose record may hold unfinished business: a result to credit, or a request to be forgotten. */
export const PENDING = slot('pending', names, []);
