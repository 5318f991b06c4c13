import { expect, test } from 'vitest';
import { changeSettings } from '../../src/app/account/settings.ts';
import { viewStats } from '../../src/app/account/stats.ts';
import { viewLeaderboard } from '../../src/app/contests/leaderboards.ts';
import { removeScores } from '../../src/app/contests/moderation.ts';
import { hint } from '../../src/app/play/advice.ts';
import { answerPrompt, resume, start } from '../../src/app/play/dealing.ts';
import { giveUpListed } from '../../src/app/play/games.ts';
import { look, perform } from '../../src/app/play/moves.ts';
import { judgeSetup } from '../../src/app/study/positions.ts';
import { DAILY_RULES } from '../../src/contests/contest.ts';
import { setupAt } from '../../src/game/move-log.ts';
import { ADA, agreeing, at, BEN, CAT, dealNumber, inDm, MODERATOR, NORTH, SOUTH, viewOf } from '../support/app.ts';
import { finish, giveUp, HOUR, ONLOOKER, openContests, winRandom } from '../support/contests.ts';

const RANDOM = { kind: 'random' };
const runOf = async (app, rules = DAILY_RULES) => (await viewOf(viewStats(app, ADA, ADA, rules))).run;
const runsAt = async (app, server = NORTH) =>
  (await viewOf(viewLeaderboard(app, at(server, ONLOOKER), 'run'))).rows.map(({ player, run }) => [
    player.name,
    run.length,
    run.best,
  ]);

async function winInARow(app, visitor, count) {
  for (let won = 1; won < count; won++) await winRandom(app, visitor);
  return winRandom(app, visitor);
}

const rowsAfter = new Map();

/** Ada has a run of this length, and is one move into its next game. Each length is played out only once. */
async function onARun(length) {
  const searches = { outlook: () => ({ kind: 'lostUntraced' }) };
  if (!rowsAfter.has(length)) {
    const first = openContests();
    await winInARow(first, ADA, length);
    rowsAfter.set(length, first.texts);
  }
  const app = openContests({ searches, texts: new Map(rowsAfter.get(length)), picked: { last: 5000 + length } });
  app.clock.advance(HOUR);
  await start(app, ADA, RANDOM);
  return { app, table: await viewOf(perform(app, ADA, { kind: 'move', word: '1a' })) };
}

const ENDINGS = {
  'giving up': (app, visitor) => giveUp(app, visitor),
  'giving up from the list': (app, visitor, { game }) => giveUpListed(app, visitor, game.id),
  restarting: (app, visitor, { game }) =>
    start(app, visitor, { kind: 'again', id: game.id }, { replacing: { game: game.id } }),
  'a hint': (app, visitor) => hint(app, visitor),

  'a long pasted line': (app, visitor) => perform(app, visitor, { kind: 'line', text: 'ab ba '.repeat(11) }),
  'the coach': async (app, visitor) => {
    const changed = await changeSettings(app, visitor, { coach: true });
    return changed.ok ? perform(app, visitor, { kind: 'move', word: 'ab' }) : changed;
  },
  'another random deal': (app, visitor) => start(app, visitor, RANDOM),
  'an easy random deal': (app, visitor) => start(app, visitor, { ...RANDOM, difficulty: 'easy' }),
};

test.each(Object.keys(ENDINGS))('%s ends a run, and from three wins up the bot asks first', async (name) => {
  const short = await onARun(2);
  await viewOf(ENDINGS[name](short.app, ADA, short.table));
  expect(await runOf(short.app)).toBe(0);

  const { app, table } = await onARun(3);
  expect((await ENDINGS[name](app, ADA, table)).refusal).toMatchObject({ kind: 'needsConfirmation', cost: { run: 3 } });
  expect([table.runAtStake, await runOf(app), await runsAt(app)]).toEqual([3, 3, [['Ada', 3, 3]]]);
  await viewOf(ENDINGS[name](app, agreeing(inDm(ADA)), table));
  expect([await runOf(app), await runsAt(app)]).toEqual([0, [['Ada', 0, 3]]]);
});

test('asking about its position ends a run too', async () => {
  const { app, table } = await onARun(3);
  const ask = (visitor) => judgeSetup(app, visitor, setupAt(table.game.position));
  expect((await ask(ADA)).refusal.cost.run).toBe(3);
  await viewOf(ask(agreeing(ADA)));
  expect(await runsAt(app)).toEqual([['Ada', 0, 3]]);
});

test('a deal that was asked about is made when its prompt is answered, and the game that it left extends no run', async () => {
  const { app, table } = await onARun(3);
  const { prompt } = (await start(app, ADA, RANDOM)).refusal;
  await viewOf(answerPrompt(app, ADA, prompt));
  expect((await finish(app, ADA)).run.length).toBe(1);
  await resume(app, ADA, table.game.id);
  await perform(app, ADA, { kind: 'undo', count: 1 });
  expect([(await finish(app, ADA)).run, await runOf(app)]).toEqual([undefined, 1]);
});

test('chosen, daily and easy deals neither extend nor end a run, and each set of rules has its own', async () => {
  const app = openContests();
  await winRandom(app, ADA, { difficulty: 'hard' });
  for (const request of [{ kind: 'number', number: 24 }, { kind: 'daily' }, { ...RANDOM, difficulty: 'easy' }]) {
    await start(app, ADA, request).then(() => finish(app, ADA));
  }
  await dealNumber(app, ADA, 1).then(() => giveUp(app, ADA));
  await start(app, ADA, RANDOM);
  const { game } = await viewOf(look(app, ADA));
  await start(app, ADA, { ...RANDOM, rules: { cells: 3 } }).then(() => giveUp(app, ADA));
  await resume(app, ADA, game.id);
  expect([(await finish(app, ADA)).run.length, await runOf(app, { cells: 3 })]).toEqual([2, 0]);
});

test('a hinted win extends no run, and the next ranked one begins another', async () => {
  const { app } = await onARun(2);
  await perform(app, ADA, { kind: 'undo', count: 1 });
  await hint(app, ADA);
  expect([(await finish(app, ADA)).run, (await winRandom(app, ADA)).run.length]).toEqual([undefined, 1]);
  expect([await runsAt(app), (await viewOf(viewStats(app, ADA, ADA))).totals.longestRun]).toEqual([[['Ada', 1, 2]], 2]);
});

test('a win names the nearest longer run on its server, whose board has only runs that were played there', async () => {
  const app = openContests();
  await winInARow(app, CAT, 4);
  await winInARow(app, BEN, 3);
  expect((await winRandom(app, ADA)).run).toEqual({ length: 1, ahead: { player: { id: BEN.id, name: 'Ben' }, by: 2 } });
  expect((await winRandom(app, at(SOUTH, ADA))).run).toEqual({ length: 2, ahead: undefined });
  expect([await runsAt(app), await runsAt(app, SOUTH)]).toEqual([
    [
      ['Cat', 4, 4],
      ['Ben', 3, 3],
      ['Ada', 1, 1],
    ],
    [['Ada', 2, 2]],
  ]);
});

test('a run that a moderator removed does not come back with its next win', async () => {
  const { app } = await onARun(2);
  await removeScores(app, MODERATOR, ADA.id);
  await perform(app, ADA, { kind: 'undo', count: 1 });
  await finish(app, ADA);
  expect([await runOf(app), await runsAt(app)]).toEqual([3, []]);
});
