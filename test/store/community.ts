// Small databases with rows of every kind, and the use cases over them, with no Discord.
import { pino } from 'pino';
import { expect, onTestFinished } from 'vitest';
import { forget } from '../../src/app/account/settings.ts';
import { postChallenge, postTournament } from '../../src/app/contests/challenges.ts';
import { serverJoined } from '../../src/app/contests/membership.ts';
import { removeScores } from '../../src/app/contests/moderation.ts';
import { setReminder } from '../../src/app/contests/reminders.ts';
import { setUp } from '../../src/app/contests/set-up.ts';
import { createApp } from '../../src/app/core/app.ts';
import { runDueTasks } from '../../src/app/jobs.ts';
import { start } from '../../src/app/play/dealing.ts';
import { createLink } from '../../src/app/play/live-sessions.ts';
import { perform } from '../../src/app/play/moves.ts';
import { startDailyPuzzle } from '../../src/app/study/puzzles.ts';
import { viewReview } from '../../src/app/study/reviews.ts';
import { ok } from '../../src/engine/result.ts';
import { findingsOf, repair } from '../../src/store/check.ts';
import { surveyRows } from '../../src/store/check-survey.ts';
import { upgrade } from '../../src/store/migrations/upgrade.ts';
import { openSqlite } from '../../src/store/sqlite.ts';
import { Store } from '../../src/store/store.ts';
import { unlimited } from '../support/app.ts';
import { copyOfFixture } from '../support/fixtures.ts';
import { unmarkedPieces } from '../support/playing.ts';
import { seededPuzzles } from '../support/puzzles.ts';
import { scratchFolder } from '../support/scratch.ts';
import { winningLine } from '../support/winning-lines.ts';

export const NOW = Date.parse('2030-03-10T12:00:00Z');
export const [NORTH, SOUTH] = ['800000000000000000', '800000000000000002'];
export const at = (server, person) => ({ ...person, server, venue: server });
export const ADA = at(NORTH, { id: '700000000000000001', name: 'Ada' });
export const BEN = at(NORTH, { id: '700000000000000002', name: 'Ben' });
const CAT = at(NORTH, { id: '700000000000000003', name: 'Cat' });
const DOT = at(NORTH, { id: '700000000000000004', name: 'Dot' });
export const MODERATOR = at(NORTH, { id: '700000000000000099', name: 'Mo', moderates: true });

const puzzles = seededPuzzles();
const PUZZLE = puzzles.searches.puzzle({ moves: 2 });

export async function openScratch(path = `${scratchFolder()}/test.sqlite`) {
  const database = await openSqlite(path);
  onTestFinished(() => database.close());
  await database.query('PRAGMA synchronous = OFF');
  return database;
}

export function appOn(database, services = {}) {
  const picks = [1941, 24, 3, 1];
  const searches = {
    pickDeal: () => picks.shift(),
    isLost: () => false,
    par: () => undefined,
    puzzle: () => PUZZLE,
    endingPuzzle: () => undefined,
    review: () => ok({ projected: [], mistakes: [] }),
  };
  const app = createApp({
    store: new Store(database),
    workers: { run: async (name) => searches[name]() },
    channels: { post: async () => ok('1'), edit: async () => ok(undefined), serves: () => true },
    log: pino({ level: 'silent' }),
    purge: database.purge,
    now: () => NOW,
    ...services,
  });
  return unlimited(app);
}

export async function viewOf(asked) {
  const answer = await asked;
  expect(answer).toMatchObject({ ok: true });
  return answer.value.view;
}

export async function win(app, visitor, number, request = { kind: 'number', number }) {
  let { game } = await viewOf(start(app, visitor, request));
  for (const text of unmarkedPieces(winningLine(number))) {
    ({ game } = await viewOf(perform(app, visitor, { kind: 'line', text })));
  }
  expect(game.status).toBe('won');
  return game;
}

/** Ada and Ben play all that there is to play, and Ada on a second server too. Cat is banned, and then forgotten. */
export async function community(database) {
  let time = NOW - 3_600_000;
  const app = appOn(database, { now: () => (time += 100), liveTable: { url: 'http://127.0.0.1' } });
  await upgrade(database, time);
  await serverJoined(app, NORTH);
  await viewOf(setUp(app, MODERATOR, { channel: '1', hour: 6 }));
  await viewOf(setReminder(app, ADA, true));
  for (const player of [ADA, BEN]) await win(app, player, 1941, { kind: 'daily' });
  const tournament = await viewOf(postTournament(app, MODERATOR, { deals: 2 }));
  await viewOf(postChallenge(app, ADA, { number: 617, opponent: BEN }));
  for (const player of [ADA, BEN]) {
    await win(app, player, 24, { kind: 'contest', id: tournament.id });
    await viewOf(viewReview(app, player, (await win(app, player, 617)).id));
  }
  await viewOf(startDailyPuzzle(app, ADA));
  for (const word of puzzles.made[0].solution) await viewOf(perform(app, ADA, { kind: 'move', word }));
  await win(app, at(SOUTH, ADA), 28527);
  await win(app, ADA, 1, { kind: 'random' });
  const { game } = await viewOf(start(app, ADA, { kind: 'number', number: 5 }));
  await viewOf(createLink(app, ADA, { owner: ADA.id, game: game.id, locale: 'en-US', launch: false }));

  await viewOf(start(app, CAT, { kind: 'daily' }));
  await viewOf(removeScores(app, MODERATOR, CAT.id, true));
  await viewOf(forget(app, CAT));
  await viewOf(start(app, DOT, { kind: 'daily' }));
  await app.idle();
  time += 60_000;
  await runDueTasks(app);
  return database;
}

/** Release 1's fixture, upgraded. */
export async function release1() {
  const database = await openScratch(copyOfFixture('release-1').replace('sqlite://', ''));
  await upgrade(database, NOW);
  return database;
}

export const rowsOf = async (database) =>
  new Map((await database.query('SELECT key, value FROM keyv ORDER BY key')).map(({ key, value }) => [key, value]));

export async function restore(database, rows) {
  await database.query('DELETE FROM keyv');
  await database.query('INSERT INTO keyv SELECT key, value ->> 0 FROM json_each($1)', [
    JSON.stringify(Object.fromEntries([...rows].map(([key, value]) => [key, [value]]))),
  ]);
}

/** The first key of each form, such as `board:N:deal:freecell:N:N`. */
export function oneOfEachForm(keys) {
  const formOf = (key) =>
    key
      .replace(/^(game|review|challenge|contest|sanction|tried|unfinished|held|link|task):(?!daily).*/, '$1')
      .replace(/\d+/g, 'N');
  return [...new Map(keys.toReversed().map((key) => [formOf(key), key])).values()];
}

/** As a bad edit leaves a row: most of its text is there, and it is no longer JSON. */
export const cutShort = (text) => text.slice(0, -2);

/** What `check` finds, or with `repairs` puts right. */
export async function checked(database, { repairs = false, now = NOW } = {}) {
  const findings = [];
  for await (const finding of findingsOf(database, await surveyRows(database, () => {}), now, () => {})) {
    if (repairs) await repair(database, finding, now);
    findings.push(finding);
  }
  return findings;
}
