// The first half of a check: one reading of every row, which notes all that the second half has to look into.
import { type Contest, namedIn } from '../contests/contest.ts';
import { dealOf } from '../game/move-log.ts';
import type { Origin } from '../game/origin.ts';
import { pagesOf } from './copy.ts';
import { type Database, PROBE_KEY } from './database.ts';
import { DAMAGED_PREFIX, linkKey, RECORD_KINDS } from './keys.ts';
import { decode, type RecordKind, UnreadableRecord } from './record.ts';
import type { LockedStore, RecordKey, Store } from './store.ts';

/** Something wrong with one row, and what a repair makes of it. */
export interface Finding {
  readonly key: string;
  /** A board is `short` of wins in the ordinary way too, once someone above them has been removed. */
  readonly state: 'damaged' | 'missing' | 'short';
  /** Without it, the row is only set aside. */
  readonly rebuild?: { readonly from: string; write(store: LockedStore): Promise<void> };
  /** What no other record holds. */
  readonly lost?: string;
}

export const rebuilt = <T>(from: string, record: RecordKey<T, unknown>, data: T): Finding['rebuild'] => ({
  from,
  write: (store) => store.write(record, data),
});

export class Survey {
  records = 0;
  /** What is wrong with each, by key. */
  readonly damaged = new Map<string, string>();
  readonly newer: string[] = [];
  readonly unknown: string[] = [];
  readonly players = new Set<string>();
  /** Those with a board, or a member who has won. */
  readonly servers = new Set<string>();
  /** By player, the shared records that name them and have no link. */
  readonly unlinked = new Map<string, string[]>();
  /** By day, as games and wins have them. */
  readonly dailyDeals = new Map<number, number>();
  /** By venue, without their entries. */
  readonly contests = new Map<string, Contest[]>();
  /** The time of the last move. The bot goes by Discord's clock, which may be ahead of this machine's. */
  lastMoveAt = 0;

  stateOf(key: string): 'damaged' | 'missing' {
    return this.damaged.has(key) ? 'damaged' : 'missing';
  }
}

export function addTo<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}

export async function keysUnder(store: Store, prefix: string): Promise<string[]> {
  const keys: string[] = [];
  for await (const batch of store.keys(prefix)) keys.push(...batch);
  return keys;
}

/** Decodes a row, takes note of it, and gives the players whom it must be linked to. */
function note(survey: Survey, key: string, text: string): string[] {
  const [kind = '', owner = '', member = ''] = key.split(':');
  const read = <T>(as: RecordKind<T>): T => decode(as, key, text);
  function noteDeal(origin: Origin | undefined, deal: number | undefined): void {
    if (origin?.kind === 'daily' && deal !== undefined) survey.dailyDeals.set(origin.day, deal);
  }

  switch (kind) {
    case 'player':
    case 'game': {
      survey.players.add(owner);
      const games = kind === 'game' ? [read(RECORD_KINDS.game)] : read(RECORD_KINDS.player).unfinished;
      for (const game of games) {
        noteDeal(game.origin, dealOf(game));
        survey.lastMoveAt = Math.max(survey.lastMoveAt, game.touchedAt);
      }
      return [];
    }
    case 'solved':
      read(RECORD_KINDS.solved);
      return key.split(':').slice(-1);
    case 'member':
      if (read(RECORD_KINDS.member).wins.length > 0) survey.servers.add(owner);
      return [member];
    case 'board': {
      survey.servers.add(owner);
      const wins = read(RECORD_KINDS.board);
      for (const { origin, deal } of wins) noteDeal(origin, deal);
      return wins.map(({ player }) => player.id);
    }
    case 'runs':
      return read(RECORD_KINDS.runs).map(({ player }) => player.id);
    case 'reminders':
      return read(RECORD_KINDS.reminders).players.map(({ id }) => id);
    case 'contest': {
      const contest = read(RECORD_KINDS.contest);
      addTo(survey.contests, contest.venue, { ...contest, entries: [], playing: undefined });
      if (contest.format.kind === 'daily') noteDeal(contest.format, contest.deals[0]);
      return namedIn(contest);
    }
    default:
      if (Object.hasOwn(RECORD_KINDS, kind)) read<unknown>(RECORD_KINDS[kind as keyof typeof RECORD_KINDS]);
      else if (key !== PROBE_KEY && !key.startsWith(DAMAGED_PREFIX)) survey.unknown.push(key);
      return [];
  }
}

export async function surveyRows(database: Database, progress: (done: number) => void): Promise<Survey> {
  const survey = new Survey();
  for await (const page of pagesOf(database)) {
    for (const { key, value } of page) {
      try {
        for (const player of new Set(note(survey, key, value))) {
          if ((await database.get(linkKey(player, { key }))) === undefined) addTo(survey.unlinked, player, key);
        }
      } catch (error) {
        if (!(error instanceof UnreadableRecord)) throw error;
        if (error.isNewer) survey.newer.push(key);
        else survey.damaged.set(key, error.message);
      }
    }
    survey.records += page.length;
    progress(survey.records);
  }
  return survey;
}
