// A front end has no rules: each use case checks its own caller and input, and publishes what it changes.

import { expect, test, vi } from 'vitest';
import { changeSettings } from '../../src/app/account/settings.ts';
import { viewCalendar } from '../../src/app/contests/calendar.ts';
import { cancelTournament, postTournament } from '../../src/app/contests/challenges.ts';
import { viewLeaderboard } from '../../src/app/contests/leaderboards.ts';
import { askToRemove, liftBan, removeScores } from '../../src/app/contests/moderation.ts';
import { setUp, stopPosts } from '../../src/app/contests/set-up.ts';
import { createChanges } from '../../src/app/core/changes.ts';
import { start } from '../../src/app/play/dealing.ts';
import { viewGames } from '../../src/app/play/games.ts';
import { look, perform } from '../../src/app/play/moves.ts';
import { viewHistory } from '../../src/app/study/history.ts';
import { viewAllEntries, watchEntry } from '../../src/app/study/replays.ts';
import { DAILY_RULES } from '../../src/contests/contest.ts';
import { ADA, BEN, dealNumber, inDm, MODERATOR, openApp, refusalOf, viewOf } from '../support/app.ts';
import { challenge, enter, giveUp, openContests, reopen } from '../support/contests.ts';

test('of 300 instant actions a hundred pass, then eight a second, and nobody else is slowed', async () => {
  const app = openApp();
  await dealNumber(app, ADA, 617);
  async function passed() {
    const answers = await Promise.all(Array.from({ length: 300 }, () => perform(app, ADA, { kind: 'redo' })));
    expect(answers.at(-1).refusal).toEqual({ kind: 'tooFast', activity: 'press', waitSeconds: 1 });
    return answers.filter(({ ok }) => ok).length;
  }
  expect([await passed(), await refusalOf(viewGames(app, ADA)), await refusalOf(viewGames(app, BEN))]).toEqual([
    100,
    'tooFast',
    undefined,
  ]);
  app.clock.advance(1);
  expect(await passed()).toBe(8);
});

test.each([
  ['an undo of −41', perform, { kind: 'undo', count: -41 }],
  ['an undo of 1.5', perform, { kind: 'undo', count: 1.5 }],
  ['an unknown action', perform, { kind: 'win' }],
  ['a game id that is a key', look, { game: 'a:b' }],
  ['deal 0', start, { kind: 'number', number: 0 }],
  ['a deal past the last', start, { kind: 'number', number: 2 ** 33 }],
  ['an unknown game', start, { kind: 'random', rules: { variant: 'klondike' } }],
  ['a day that no date holds', start, { kind: 'daily', day: 1e9 }],
  [
    'half a deck',
    start,
    { kind: 'position', setup: { start: { kind: 'position', cards: '----.aa' }, rules: DAILY_RULES } },
  ],
  ['an unknown setting value', changeSettings, { theme: 'plaid' }],
  ['page −1', viewHistory, -1],
  ['an unknown board', viewLeaderboard, 'worst'],
  ['month NaN', viewCalendar, Number.NaN],
  ['a tournament of one deal', postTournament, { deals: 1 }],
  ['a tournament of 169 hours', postTournament, { hours: 169 }],
  ['hour 24', setUp, { channel: 'daily', hour: 24 }],
])('%s is refused with its cause, and changes nothing', async (_, useCase, input) => {
  const app = openApp();
  await dealNumber(app, MODERATOR, 617);
  await perform(app, MODERATOR, { kind: 'move', word: '1a' });
  const stored = new Map(app.texts);
  expect((await useCase(app, MODERATOR, input)).refusal).toEqual({
    kind: 'invalidInput',
    problem: expect.stringMatching(/\w/),
  });
  expect(app.texts).toEqual(stored);
});

test.each([
  ['set-up', setUp, { channel: 'daily' }],
  ['stopping the posts', stopPosts],
  ['a tournament', postTournament, {}],
  ['cancelling', cancelTournament, 'id', true],
  ['asking to remove', askToRemove, BEN],
  ['a ban', removeScores, BEN.id, true],
  ['lifting a ban', liftBan, BEN.id],
  ['listing entries', viewAllEntries, 'id', 0],
  ['watching an entry', watchEntry, 'id', 'game'],
])('%s is only for a moderator, on their server', async (_, useCase, ...inputs) => {
  const app = openApp();
  for (const visitor of [ADA, inDm(MODERATOR)])
    expect(await refusalOf(useCase(app, visitor, ...inputs))).toBe('notModerator');
  expect(app.texts.size).toBe(0);
});

test('an action that a live table sends again is applied once, even by another process', async () => {
  const app = openContests();
  const { game } = await dealNumber(app, ADA, 617);
  await perform(app, ADA, { kind: 'line', text: '4a 46 2b' });
  const undo = async (page, sequence) =>
    (await viewOf(perform(reopen(app), ADA, { kind: 'undo', count: 1 }, { game: game.id, once: { page, sequence } })))
      .game.log.moves.length;
  expect([
    await undo('one', 1),
    await undo('one', 1),
    await undo('two', 1),
    await undo('one', 1),
    await undo('one', 2),
  ]).toEqual([2, 2, 1, 1, 0]);
});

test('a change is published after it is saved, to those who listen for that player or contest', async () => {
  const app = openContests();
  const id = await challenge(app, BEN, { number: 24 });
  await enter(app, ADA, id);
  const heard = [];
  const listen = (topic) => app.changes.subscribe(topic, () => heard.push([topic, app.texts.get(topic)]));
  const [ada, ben, contest] = [`player:${ADA.id}`, `player:${BEN.id}`, `contest:${id}`];
  const [stopListening] = [ada, ben, contest].map(listen);

  await look(app, ADA);
  await perform(app, ADA, { kind: 'move', word: '1a' });
  expect(heard.splice(0)).toEqual([[ada, app.texts.get(ada)]]);
  stopListening();
  await giveUp(app, ADA);
  expect(heard).toEqual([[contest, app.texts.get(contest)]]);
});

test('changes pass between processes, and after a lost connection every listener reads again', () => {
  const notices = { send: vi.fn(), listen: vi.fn() };
  const changes = createChanges(notices);
  const heard = [];
  for (const topic of ['player:1', 'contest:a']) changes.subscribe(topic, () => heard.push(topic));
  changes.publish('player:2');
  expect([notices.send.mock.calls, notices.listen.mock.calls.length]).toEqual([[['player:2']], 1]);
  const [[hear]] = notices.listen.mock.calls;
  hear('contest:a');
  hear();
  expect(heard).toEqual(['contest:a', 'player:1', 'contest:a']);
});
