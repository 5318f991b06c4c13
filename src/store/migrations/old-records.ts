// Reading a row that an older release wrote.
import type { z } from 'zod';
import { RECORD_KINDS } from '../keys.ts';
import { decode, recordKind, UnreadableRecord } from '../record.ts';
import type { Store } from '../store.ts';
import * as format1 from './format-1.ts';
import * as format2 from './format-2.ts';

/** Each kind's older versions, from 1 up. A kind that format 2 added began at version 1. */
export const OLD = {
  player: [format1.player, format2.player],
  game: [format2.game],
  deals: [format2.deals],
  attempt: [RECORD_KINDS.attempt.schema],
  member: [format1.member, format2.member],
  board: [format1.board, format2.board],
  contest: [format2.contest],
  server: [format2.server],
  challenge: [format1.challenge],
  challenged: [format1.challenged, format2.challenged],
};

/** The record in today's shape. Nothing if its row is missing, damaged, or of none of these versions. */
export async function readOld<T>(store: Store, versions: readonly z.ZodType<T>[], key: string): Promise<T | undefined> {
  const text = (await store.text(key)) ?? '';
  const version = Number(/"version"\s*:\s*(\d+)/.exec(text)?.[1]);
  const schema = versions[version - 1];
  try {
    // Decoding remembers large records by key, and this is not what the key will hold.
    return schema && decode(recordKind(schema, version), `old ${key}`, text);
  } catch (error) {
    if (error instanceof UnreadableRecord) return undefined;
    throw error;
  }
}
