// The product without Discord, on a database that is as full as a benchmark needs.
import { KeyvSqlite } from '@keyv/sqlite';
import { pino } from 'pino';
import type { Answer } from '../src/app/core/answer.ts';
import { type App, createApp, type Visitor } from '../src/app/core/app.ts';
import type { Channels } from '../src/app/core/channels.ts';
import { start } from '../src/app/play/dealing.ts';
import { perform } from '../src/app/play/moves.ts';
import { deal } from '../src/engine/deal.ts';
import { ok } from '../src/engine/result.ts';
import { rulesFor } from '../src/engine/rules.ts';
import { MAX_UNMARKED_LINE } from '../src/game/game.ts';
import { formatLine } from '../src/notation/standard.ts';
import { BOARD_SIZE } from '../src/ranking/board.ts';
import { solve } from '../src/solver/solve.ts';
import { openSqlite } from '../src/store/sqlite.ts';
import { Store } from '../src/store/store.ts';
import { startWorkers } from '../src/workers/pool.ts';
import { range } from './figures.ts';

const SERVER = '800000000000000000';
/** One more than a board holds, so that the last is on none. */
export const REAL_PLAYERS = BOARD_SIZE + 1;
/** In two lines, as one that long would make a practice game. */
export const SHORT_WIN = {
  number: 28527,
  opening: '6a 86 8h 7h 1h 1h 1h 7b 71 17 3c 8d 48v2 41 47 64 6h 32 23v3 51',
  last: '2h',
};

/** Spread over the key space, as Discord's are. */
export const playerId = (index: number): string => String(10n ** 17n + ((BigInt(index) * 7919n) % 1_000_003n));

export const visitorAt = (index: number): Visitor => ({
  id: playerId(index),
  name: `Player ${index}`,
  server: SERVER,
  venue: SERVER,
});

/** Channels that take every post. */
const NO_DISCORD: Channels = {
  post: async () => ok('1'),
  edit: async () => ok(undefined),
  canSend: async () => true,
  find: async () => ok(undefined),
  serves: () => true,
};

export async function openProduct(path: string) {
  const database = await openSqlite(path);
  const workers = startWorkers(new URL('../src/workers/tasks.js', import.meta.url));
  const product = createApp({
    store: new Store(database),
    workers,
    channels: NO_DISCORD,
    log: pino({ level: 'error' }),
    purge: database.purge,
    now: Date.now,
  });
  // One player here does the work of years in seconds.
  const app: App = { ...product, limits: { take: () => ok(undefined) } };
  return { app, database, close: () => app.idle().then(() => Promise.all([workers.close(), database.close()])) };
}

/** Fills a database without waiting for the disk at each write. */
export async function fill(path: string, work: (app: App) => Promise<void>): Promise<void> {
  const { app, database, close } = await openProduct(path);
  await database.query('PRAGMA synchronous = OFF');
  await work(app).finally(close);
}

export async function viewOf<View>(answering: Promise<Answer<View>>): Promise<View> {
  const answer = await answering;
  if (!answer.ok) throw new Error(`Refused: ${JSON.stringify(answer.refusal)}`);
  return answer.value.view;
}

export const dealNumber = (app: App, visitor: Visitor, number: number) =>
  viewOf(start(app, visitor, { kind: 'number', number }));

export const type = (app: App, visitor: Visitor, text: string) => viewOf(perform(app, visitor, { kind: 'line', text }));

export async function winShortGame(app: App, visitor: Visitor): Promise<void> {
  await dealNumber(app, visitor, SHORT_WIN.number);
  await type(app, visitor, SHORT_WIN.opening);
  await type(app, visitor, SHORT_WIN.last);
}

/** A win of a deal, in lines short enough to stay ranked. */
export function winningLines(number: number): string[] {
  const dealt = deal(number, rulesFor('freecell'));
  const verdict = solve(dealt, { autoPlay: true });
  if (verdict.kind !== 'winnable') throw new Error(`Deal ${number} was not won`);
  const moves = formatLine(dealt, verdict.line, true);
  const starts = range(0, Math.ceil(moves.length / MAX_UNMARKED_LINE) - 1).map((piece) => piece * MAX_UNMARKED_LINE);
  return starts.map((from) => moves.slice(from, from + MAX_UNMARKED_LINE).join(' '));
}

/** Copies every row whose key names the model, under each of the other ids. */
export async function copyRows(path: string, model: string, ids: readonly string[]): Promise<void> {
  const sqlite = new KeyvSqlite(`sqlite://${path}`);
  const rows = await sqlite.query('SELECT key FROM keyv WHERE instr(key, ?)', model);
  if (rows.length === 0) throw new Error(`No key in ${path} names ${model}, so there is nothing to copy.`);
  await sqlite.query(
    `WITH model AS MATERIALIZED (SELECT key, value FROM keyv WHERE instr(key, ?1))
     INSERT INTO keyv SELECT replace(model.key, ?1, id.value), replace(model.value, ?1, id.value)
     FROM json_each(?2) AS id, model`,
    model,
    JSON.stringify(ids),
  );
  await sqlite.close();
}

export const copyLastPlayer = (path: string, players: number): Promise<void> =>
  copyRows(path, playerId(REAL_PLAYERS), range(REAL_PLAYERS + 1, players).map(playerId));

/**
 * A database in which each player has won one game on one server and has another unfinished. Enough of them to fill
 * the boards really play, and the rest are copies of the last.
 */
export async function populate(path: string, players: number): Promise<void> {
  await fill(path, async (app) => {
    for (const visitor of range(1, REAL_PLAYERS).map(visitorAt)) {
      await winShortGame(app, visitor);
      await dealNumber(app, visitor, 617);
    }
  });
  await copyLastPlayer(path, players);
}
