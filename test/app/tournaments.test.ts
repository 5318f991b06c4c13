import { expect, test } from 'vitest';
import { changeSettings, forget } from '../../src/app/account/settings.ts';
import { cancelTournament, postTournament } from '../../src/app/contests/challenges.ts';
import { viewLeaderboard } from '../../src/app/contests/leaderboards.ts';
import { removeScores } from '../../src/app/contests/moderation.ts';
import { share } from '../../src/app/contests/sharing.ts';
import { hint } from '../../src/app/play/advice.ts';
import { start } from '../../src/app/play/dealing.ts';
import { look, perform } from '../../src/app/play/moves.ts';
import { viewEntries } from '../../src/app/study/history.ts';
import { viewAllEntries, viewLine, watchEntry, watchWinner } from '../../src/app/study/replays.ts';
import { ADA, agreeing, at, BEN, CAT, inDm, MODERATOR, NO_PICTURES, refusalOf, SOUTH, viewOf } from '../support/app.ts';
import {
  cardOf,
  enter,
  finish,
  finishWith,
  giveUp,
  HOUR,
  openContests,
  pass,
  postsOf,
  restart,
  scores,
  tournament,
} from '../support/contests.ts';

/** No score is a give-up. */
async function playRounds(app, visitor, id, ...wanted) {
  for (const score of wanted) {
    await enter(app, visitor, id);
    await (score ? finishWith(app, visitor, score) : giveUp(app, visitor));
  }
}

test.each([
  { asked: {}, deals: 5, hours: 48 },
  { asked: { deals: 2, hours: 1 }, deals: 2, hours: 1 },
  { asked: { deals: 10, hours: 168 }, deals: 10, hours: 168 },
])('asking for $asked gives $deals hidden deals for $hours hours', async ({ asked, deals, hours }) => {
  const app = openContests();
  const card = await viewOf(postTournament(app, MODERATOR, asked));
  expect(card.deals).toEqual(Array.from({ length: deals }, (_, index) => ({ kind: 'tournament', round: index + 1 })));
  expect(card.closesAt - app.now()).toBe(hours * HOUR * 1000);
});

test('Play next deals each deal in turn, in private, with one try and no hint or coach', async () => {
  const app = openContests();
  const id = await tournament(app, { deals: 2 });
  await changeSettings(app, ADA, { coach: true });
  const { game } = await enter(app, ADA, id);
  expect(game).toMatchObject({
    private: true,
    canPause: false,
    canHint: false,
    name: { kind: 'tournament', round: 1 },
  });
  expect((await perform(app, ADA, { kind: 'move', word: '1a' })).value.events).toEqual([]);
  expect(await viewOf(hint(app, agreeing(ADA)))).toMatchObject({
    note: { kind: 'noHints' },
    game: { practice: undefined },
  });
  const again = (visitor, options) => refusalOf(start(app, visitor, { kind: 'again', id: game.id }, options));
  expect(await again(ADA, { replacing: { game: game.id } })).toBe('oneTry');
  expect((await enter(app, ADA, id)).game).toMatchObject({ id: game.id, moveCount: 1 });

  expect((await viewOf(giveUp(app, ADA))).next).toEqual({ kind: 'contest', id });
  expect([await again(ADA), await again(inDm(ADA))]).toEqual(['oneTry', 'oneTry']);
  expect((await enter(app, ADA, id)).game.name.round).toBe(2);
  const won = await finish(app, ADA);
  expect(won.next).toBeUndefined();
  expect(await refusalOf(start(app, ADA, { kind: 'contest', id }))).toBe('allPlayed');

  const shown = [
    won,
    await cardOf(app, id),
    await share(app, ADA, won.game.id),
    await viewLeaderboard(app, BEN, 'best'),
  ];
  expect(JSON.stringify(shown)).not.toMatch(/\b500[12]\b/);
});

test('it ends by itself with one podium, and only then can its deals be studied and its winners watched', async () => {
  const app = openContests({ searches: NO_PICTURES });
  const id = await tournament(app, { deals: 2, hours: 3 });
  await playRounds(app, ADA, id, 1200, undefined);
  await playRounds(app, BEN, id, 540, 560);
  await playRounds(app, CAT, id, 1100);
  await enter(app, CAT, id);
  const [gaveUp] = (await viewOf(viewEntries(app, ADA, id))).games.filter(({ status }) => status === 'givenUp');
  const refusals = async () => [
    await refusalOf(viewLine(app, ADA, gaveUp.id)),
    await refusalOf(watchWinner(app, BEN, { id, round: 3 })),
  ];
  await pass(app);
  expect([await refusals(), postsOf(app, 'result')]).toEqual([['withheld', 'withheld'], []]);

  await pass(app, 3 * HOUR);
  expect((await finish(app, CAT)).game.contest.counts).toBe(false);
  await pass(app, HOUR);
  const podium = [
    ['Ben', 1100],
    ['Ada', 1200],
    ['Cat', 1100],
  ];
  expect(app.channels.posts.map(({ kind, view }) => [kind, view.outcome.winner.name, scores(view)])).toEqual([
    ['card', 'Ben', podium],
    ['result', 'Ben', podium],
  ]);
  expect(await refusals()).toEqual([undefined, 'noWinToWatch']);
  expect(await viewOf(watchWinner(app, BEN, { id, round: 1 }))).toMatchObject({
    player: { name: 'Ada' },
    name: { number: 5001 },
  });
});

test('a copied win counts for nothing, and a removal gives no try back', async () => {
  const app = openContests();
  const id = await tournament(app, { deals: 2 });
  await playRounds(app, ADA, id, 900);
  await enter(app, BEN, id);
  const copied = await finish(app, BEN, 5, ADA);
  expect([copied.game.practice, copied.placing, scores(await cardOf(app, id))]).toEqual([
    'copied',
    undefined,
    [['Ada', 900]],
  ]);

  await playRounds(app, CAT, id, 1000);
  await removeScores(app, MODERATOR, ADA.id);
  await forget(app, CAT);
  await pass(app);
  expect(app.channels.posts[0].view.total).toBe(0);
  expect((await enter(app, ADA, id)).game.name.round).toBe(2);
});

test("only that server's moderators can post or cancel one, and a cancelled one has no winner and keeps no secrets", async () => {
  const app = openContests();
  expect(await refusalOf(postTournament(app, ADA, {}))).toBe('notModerator');
  const id = await tournament(app, { deals: 2 });
  await playRounds(app, ADA, id, 900);
  await enter(app, BEN, id);
  expect(await refusalOf(cancelTournament(app, ADA, id, true))).toBe('notModerator');
  expect(await refusalOf(cancelTournament(app, at(SOUTH, MODERATOR), id, true))).toBe('tournamentOver');
  expect((await viewOf(cancelTournament(app, MODERATOR, id, false))).open).toBe(true);

  await cancelTournament(app, MODERATOR, id, true);
  expect(await refusalOf(cancelTournament(app, MODERATOR, id, true))).toBe('tournamentOver');
  await pass(app);
  expect(app.channels.posts).toMatchObject([
    { view: { open: false, cancelled: true, outcome: { winner: undefined } } },
  ]);
  expect((await viewLine(app, ADA, (await viewOf(look(app, ADA))).game.id)).ok).toBe(true);
  expect(await finish(app, BEN)).toMatchObject({ game: { contest: { counts: false } }, next: undefined });
  await pass(app, 48 * HOUR);
  expect(postsOf(app, 'result')).toEqual([]);
});

test("a cancelled tournament's unfinished game is told so, and has Hint, Pause and Restart at no cost", async () => {
  const app = openContests();
  const id = await tournament(app, { deals: 2 });
  for (const visitor of [ADA, BEN]) await enter(app, visitor, id);
  await perform(app, ADA, { kind: 'move', word: '1a' });
  await cancelTournament(app, MODERATOR, id, true);
  const { game } = await viewOf(look(app, ADA));
  expect(game).toMatchObject({
    contest: { counts: false, cancelled: true },
    canHint: true,
    canPause: true,
    canRestart: true,
  });
  expect((await restart(app, ADA, game.id)).game).toMatchObject({ moveCount: 0, name: { number: 5001 } });
  expect((await viewOf(hint(app, BEN))).game.choices.advice.kind).toBe('hint');
});

test('a moderator can list and watch any entry, but only once it has closed', async () => {
  const app = openContests({ searches: NO_PICTURES });
  const id = await tournament(app, { deals: 2, hours: 1 });
  await playRounds(app, ADA, id, 900);
  await playRounds(app, BEN, id, 800, undefined);
  expect(await refusalOf(viewAllEntries(app, MODERATOR, id, 0))).toBe('withheld');
  app.clock.advance(HOUR);
  const { entries } = await viewOf(viewAllEntries(app, MODERATOR, id, 0));
  expect(entries.map(({ player, round, win }) => [player.name, round, win?.score])).toEqual([
    ['Ada', 1, 900],
    ['Ben', 1, 800],
    ['Ben', 2, undefined],
  ]);
  const watch = (visitor) => watchEntry(app, visitor, id, entries[1].gameId);
  expect([await refusalOf(watch(CAT)), await refusalOf(watch(at(SOUTH, MODERATOR)))]).toEqual([
    'notModerator',
    'noSuchContest',
  ]);
  expect(await viewOf(watch(MODERATOR))).toMatchObject({ player: { name: 'Ben' }, name: { number: 5001 } });
});
