// The whole product without Discord: its rows in memory, its searches in this thread, and its posts in a list.
import { pino } from 'pino';
import { expect, onTestFinished } from 'vitest';
import { createApp } from '../../src/app/core/app.ts';
import { start } from '../../src/app/play/dealing.ts';
import { perform } from '../../src/app/play/moves.ts';
import { readPlayer } from '../../src/app/services/player-lock.ts';
import { ok, refuse } from '../../src/engine/result.ts';
import { KEYS_A_BATCH } from '../../src/store/database.ts';
import { createQueues } from '../../src/store/queues.ts';
import { Store } from '../../src/store/store.ts';
import { tasks } from '../../src/workers/tasks.ts';
import { fakeClock } from './clock.ts';
import { intercepted } from './intercepted.mjs';
import { unmarkedPieces } from './playing.ts';
import { WINNING_LINES } from './winning-lines.ts';

export const [NORTH, SOUTH] = ['800000000000000000', '800000000000000002'];
export const at = (server, person) => ({ ...person, server, venue: server, alone: false });
export const inDm = (person) => ({ ...person, server: undefined, venue: `dm-${person.id.slice(-4)}`, alone: true });
export const ADA = at(NORTH, { id: '700000000000000001', name: 'Ada' });
export const BEN = at(NORTH, { id: '700000000000000002', name: 'Ben' });
export const CAT = at(NORTH, { id: '700000000000000003', name: 'Cat' });
export const MODERATOR = at(NORTH, { id: '700000000000000099', name: 'Mo', moderates: true });

function rowsIn(texts) {
  const inTurn = createQueues();
  const rows = {
    get: async (key) => texts.get(key),
    set: async (key, text) => texts.set(key, text),
    delete: async (keys) => keys.map((key) => texts.delete(key)),
    keys: async (prefix, after = '') =>
      [...texts.keys()]
        .filter((key) => key.startsWith(prefix) && key > after)
        .sort()
        .slice(0, KEYS_A_BATCH),
    lock: (name, work) => inTurn(name, () => work(rows)),
  };
  return rows;
}

/** How long Discord takes a repeat of a message for the first. */
const NONCE_WINDOW_MS = 300_000;

/** `posts` holds each message as it now stands. Set `block` to have every channel refuse. */
function listedChannels({ now }) {
  const idOf = (isWanted) => String(channels.posts.findIndex(isWanted) + 1 || '') || undefined;
  const subjectOf = ({ kind, view }) => [kind, view.id ?? view.day].join();
  const channels = {
    posts: [],
    block: undefined,
    async post(channel, post, once) {
      if (channels.block) return refuse(channels.block);
      const first = once && idOf((sent) => sent.once === once && now() - sent.sentAt < NONCE_WINDOW_MS);
      return ok(first ?? String(channels.posts.push({ ...post, channel, once, sentAt: now(), edits: 0 })));
    },
    async edit({ message }, post) {
      if (channels.block) return refuse(channels.block);
      const standing = channels.posts[message - 1];
      if (!standing) return refuse('messageGone');
      Object.assign(standing, post, { edits: standing.edits + 1 });
      return ok(undefined);
    },
    find: async (channel, post, since) =>
      ok(idOf((sent) => sent.channel === channel && sent.sentAt >= since && subjectOf(sent) === subjectOf(post))),
    canSend: async () => !channels.block,
    serves: () => true,
  };
  return channels;
}

const solved = new Map();

/** Many tests ask the solver the same question, and it always gives the same answer. */
const remembered = (name) => (input) => {
  const key = name + JSON.stringify(input);
  if (!solved.has(key)) solved.set(key, tasks[name](input));
  return structuredClone(solved.get(key));
};

/** Stands in for drawing a replay. */
export const NO_PICTURES = { replay: () => new Uint8Array(1) };

export const SEARCHES = {
  ...tasks,
  par: remembered('par'),
  outlook: remembered('outlook'),
  review: remembered('review'),
};

/** Spares a search after each win, where a line is known. */
function storedPar(moveLog) {
  const { start, rules, autoPlay } = moveLog;
  const known = WINNING_LINES.find(({ deal, cells }) => deal === start.number && cells === rules.cells);
  const moves = autoPlay && rules.variant === 'freecell' && known?.line.split(' ');
  return moves ? { moves, par: moves.length } : SEARCHES.par(moveLog);
}

/**
 * The bot picks, in turn, deals that have a line in `WINNING_LINES`. `searches` stand in for the workers' tasks, by name.
 * The test fails if an error is logged and left in `errors`.
 */
export function openApp({
  searches = {},
  texts = new Map(),
  clock = fakeClock(),
  channels = listedChannels(clock),
} = {}) {
  const deals = WINNING_LINES.filter(({ cells }) => cells === 4).map(({ deal }) => deal);
  let picked = 0;
  const run = async (name, input) =>
    ({ ...SEARCHES, par: storedPar, pickDeal: () => deals.at(-1 - (picked++ % deals.length)), ...searches })[name](
      structuredClone(input),
    );
  const errors = [];
  const app = {
    ...createApp({
      store: new Store(intercepted(rowsIn(texts), (operation, key) => app.intercept?.(operation, key))),
      workers: { run },
      channels,
      log: pino({ level: 'error' }, { write: (line) => errors.push(line) }),
      purge: async () => {},
      now: clock.now,
    }),
    texts,
    clock,
    errors,
    /** Set it to make storage slow or failing. */
    intercept: undefined,
  };
  onTestFinished(() => expect(errors).toEqual([]));
  return app;
}

/** The same app with no rate limits, since helpers play far faster than a person. */
export const unlimited = (app) => ({ ...app, limits: { take: () => ok(undefined) } });

/** The visitor, having agreed to whatever the bot asks first. */
export const agreeing = (visitor) => ({ ...visitor, confirmed: true });

/** The view of a use case that must not be refused. */
export async function viewOf(answering) {
  const answer = await answering;
  if (!answer.ok) throw new Error(`Refused: ${JSON.stringify(answer.refusal)}`);
  return answer.value.view;
}

export const refusalOf = async (answering) => (await answering).refusal?.kind;

/** What a press on this table would name. */
export const refOf = ({ game }) => ({ game: game.id, revision: game.revision });

export const dealNumber = (app, visitor, number, rules) =>
  viewOf(start(unlimited(app), visitor, { kind: 'number', number, rules }));

/** Wins the visitor's current game `seconds` after the last action, typing too little at once for it to be practice. */
export async function win(app, visitor, { seconds = 60, line } = {}) {
  const { unfinished, current } = await readPlayer(app, visitor.id);
  const { start, rules } = unfinished.find(({ id }) => id === current);
  const known = WINNING_LINES.find(({ deal, cells }) => deal === start.number && cells === rules.cells);
  app.clock.advance(seconds);
  let answer;
  for (const text of unmarkedPieces(line ?? known.line.split(' '))) {
    answer = await perform(unlimited(app), visitor, { kind: 'line', text });
  }
  expect((await viewOf(answer)).game.status).toBe('won');
  await app.idle();
  return answer;
}
