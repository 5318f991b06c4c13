import { expect, test } from 'vitest';
import { forget } from '../../src/app/account/settings.ts';
import { announceHere } from '../../src/app/contests/announcements.ts';
import { viewCard } from '../../src/app/contests/cards.ts';
import { postChallenge, rematch } from '../../src/app/contests/challenges.ts';
import { viewRanking } from '../../src/app/contests/leaderboards.ts';
import { removeScores } from '../../src/app/contests/moderation.ts';
import { share } from '../../src/app/contests/sharing.ts';
import { ADA, at, BEN, CAT, dealNumber, inDm, MODERATOR, refusalOf, SOUTH, viewOf } from '../support/app.ts';
import {
  cardOf,
  challenge,
  DAY,
  enter,
  finish,
  finishWith,
  giveUp,
  keepLive,
  ONLOOKER,
  openContests,
  pass,
  postsOf,
  restart,
  scores,
} from '../support/contests.ts';

const duel = (app, rules) => challenge(app, ADA, { number: 24, opponent: BEN, rules });
const states = ({ duellists }) => duellists.map(({ state }) => state);
const announced = (app) => postsOf(app, 'result').map(({ view }) => view.outcome.winner?.name);

async function winBy(app, visitor, score) {
  await dealNumber(app, visitor, 24);
  return finishWith(app, visitor, score);
}

/** The card as it is pressed and as it stands in its channel, the standings, and the announcement. */
async function expectAllToSay(app, id, rows, winner) {
  await pass(app);
  const standings = await viewOf(viewRanking(app, ONLOOKER, { kind: 'contest', id }));
  const cards = [await cardOf(app, id), ...app.channels.posts.map(({ view }) => view).filter((view) => view.id === id)];
  expect([standings, ...cards].map(scores)).toEqual([rows, rows, rows, rows]);
  expect(cards.map(({ outcome }) => outcome.winner.name)).toEqual([winner, winner, winner]);
}

test('a win from before the card is the score to beat, and wins the duel', async () => {
  const app = openContests();
  await winBy(app, ADA, 1200);
  const id = await duel(app);
  expect(states(await cardOf(app, id))).toEqual(['won', 'waiting']);
  expect((await enter(app, ADA, id)).game.status).toBe('won');

  expect((await enter(app, BEN, id)).note.toBeat).toMatchObject({ player: { name: 'Ada' }, score: 1200 });
  await finishWith(app, BEN, 1148);
  await expectAllToSay(
    app,
    id,
    [
      ['Ada', 1200],
      ['Ben', 1148],
    ],
    'Ada',
  );
});

test('an unfinished game enters every challenge on it at a press, with the score that it shows, and stays public', async () => {
  const app = openContests();
  await dealNumber(app, BEN, 24);
  app.clock.advance(600);
  const ids = [await duel(app), await duel(app)];
  await viewCard(app, BEN, ids[0]);
  await viewCard(app, BEN, ids[1]);
  const { game, placing } = await finish(app, inDm(BEN));
  expect([game.private, game.seconds, placing]).toEqual([false, 120, undefined]);

  await winBy(app, ADA, 700);
  await pass(app);
  await pass(app, 600);
  for (const id of ids)
    await expectAllToSay(
      app,
      id,
      [
        ['Ben', game.score],
        ['Ada', 700],
      ],
      'Ben',
    );
});

test('a second challenge on the number, with three cells, takes nothing from the first', async () => {
  const app = openContests();
  const [four, three] = [await duel(app), await duel(app, { cells: 3 })];
  await winBy(app, ADA, 1200);
  await winBy(app, BEN, 1148);
  await expectAllToSay(
    app,
    four,
    [
      ['Ada', 1200],
      ['Ben', 1148],
    ],
    'Ada',
  );
  expect(states(await cardOf(app, three))).toEqual(['waiting', 'waiting']);
});

test('giving up or restarting finishes a duel, and the next try says that it does not count', async () => {
  const app = openContests();
  const id = await duel(app);
  const { game } = await enter(app, BEN, id);
  const again = await restart(app, BEN, game.id);
  expect(again.game.contest).toEqual({ kind: 'challenge', counts: false });
  await finish(app, BEN);
  await winBy(app, ADA, 700);
  await expectAllToSay(app, id, [['Ada', 700]], 'Ada');
  expect(states(await cardOf(app, id))).toEqual(['won', 'givenUp']);
});

test('a removed score wins no duel and cannot be shared there, but can be elsewhere', async () => {
  const app = openContests();
  const id = await duel(app);
  const { game } = await winBy(app, BEN, 1200);
  await removeScores(app, MODERATOR, BEN.id);
  await enter(app, BEN, id);
  await finish(app, BEN);
  await winBy(app, ADA, 700);
  await expectAllToSay(app, id, [['Ada', 700]], 'Ada');
  expect(states(await cardOf(app, id))).toEqual(['won', 'removed']);
  expect(await refusalOf(share(app, BEN, game.id))).toBe('scoreRemoved');
  expect((await viewOf(share(app, at(SOUTH, BEN), game.id))).score).toBe(1200);
});

test("a removed win from before the card is no entry, so the card's button deals a game that is", async () => {
  const app = openContests();
  await winBy(app, BEN, 1200);
  await removeScores(app, MODERATOR, BEN.id);
  const id = await duel(app);
  expect((await enter(app, BEN, id)).game).toMatchObject({ status: 'playing', practice: 'seen' });
  await finishWith(app, BEN, 800);
  expect(scores(await cardOf(app, id))).toEqual([['Ben', 800]]);
  expect((await enter(app, BEN, id)).game.score).toBe(800);
});

test('a duel that ends in a DM says nothing there, and is announced once in its channel', async () => {
  const app = openContests();
  const id = await duel(app);
  await winBy(app, ADA, 1200);
  await enter(app, BEN, id);
  await finishWith(app, inDm(BEN), 1148);
  await announceHere(app, inDm(BEN), id, () => expect.unreachable());
  await pass(app);
  await pass(app, 8 * DAY);
  expect(announced(app)).toEqual(['Ada']);
});

test('a result is announced until Discord has taken it, and then never again', async () => {
  const app = openContests();
  await winBy(app, ADA, 1200);
  await winBy(app, BEN, 1148);
  const view = await viewOf(postChallenge(app, ADA, { number: 24, opponent: BEN }));
  const { events } = (await viewCard(app, BEN, view.id)).value;
  expect(events.map(({ kind }) => kind)).toEqual(['cardShown', 'decided']);
  await announceHere(app, ADA, view.id, async () => false);
  await keepLive(app, view);

  const { post } = app.channels;
  app.channels.post = () => Promise.reject(new Error('503'));
  await pass(app);
  app.channels.post = post;
  await pass(app);
  expect(announced(app)).toEqual(['Ada']);
  expect((await viewCard(app, ADA, view.id)).value.events).toMatchObject([{ kind: 'cardShown' }]);
});

test('a card that the bot cannot reach is left alone, and its result is told at the next press', async () => {
  const app = openContests();
  const id = await duel(app);
  await winBy(app, ADA, 1200);
  await winBy(app, BEN, 1148);
  app.channels.block = 'cannotView';
  await pass(app);
  app.channels.block = undefined;
  await pass(app, 8 * DAY);
  expect(app.channels.posts.map(({ edits }) => edits)).toEqual([0]);
  expect((await viewCard(app, CAT, id)).value.events).toEqual([{ kind: 'decided', contest: id }]);
});

test('when a duellist is forgotten the duel is off, and the challenge goes on', async () => {
  const app = openContests();
  const id = await duel(app);
  await winBy(app, ADA, 1200);
  await forget(app, inDm(BEN));
  await pass(app);
  const [{ view }] = app.channels.posts;
  expect([view.duelOff, view.duellists, view.open, scores(view)]).toEqual([true, [], true, [['Ada', 1200]]]);
  expect(await refusalOf(rematch(app, ADA, id))).toBe('noSuchContest');
});

test('a duel that only one has played is theirs when it closes', async () => {
  const app = openContests();
  await duel(app);
  await winBy(app, BEN, 700);
  await pass(app, 6 * DAY);
  expect(announced(app)).toEqual([]);
  await pass(app, DAY);
  expect(announced(app)).toEqual(['Ben']);
});

test.each([
  { refusal: 'ownOpponent', visitor: ADA, opponent: ADA },
  { refusal: 'botOpponent', visitor: ADA, opponent: { ...BEN, isBot: true } },
  { refusal: 'nobodyToDuel', visitor: inDm(ADA), opponent: BEN },
  { refusal: 'cannotPost', visitor: { ...ADA, privateOnly: true }, opponent: BEN },
])('a duel is refused as $refusal, and nothing is stored', async ({ refusal, visitor, opponent }) => {
  const app = openContests();
  expect([await refusalOf(postChallenge(app, visitor, { opponent })), app.texts.size]).toEqual([refusal, 0]);
});

test('only the two can ask for a rematch, and both at once get one', async () => {
  const app = openContests();
  const id = await duel(app, { cells: 3 });
  expect(await refusalOf(rematch(app, ADA, id))).toBe('duelUndecided');
  for (const visitor of [ADA, BEN]) await enter(app, visitor, id).then(() => giveUp(app, visitor));
  expect(await refusalOf(rematch(app, CAT, id))).toBe('notYourDuel');
  const [first, second] = [rematch(app, BEN, id), rematch(app, ADA, id)];
  const { duellists, rules, deals } = await viewOf(first);
  expect([duellists.map(({ player }) => player.name), rules.cells, deals]).toEqual([
    ['Ben', 'Ada'],
    3,
    [{ kind: 'challenge' }],
  ]);
  expect(await refusalOf(second)).toBe('rematchPosted');
});

test.each([
  { first: ADA, copier: BEN },
  { first: BEN, copier: ADA },
])(
  "a quicker copy of $first.name's win loses the duel, though both were made before the card",
  async ({ first, copier }) => {
    const app = openContests();
    await winBy(app, first, 900);
    await dealNumber(app, copier, 24).then(() => finish(app, copier, 5, first));
    const id = await duel(app);
    await viewCard(app, BEN, id);
    const { outcome, rows } = await cardOf(app, id);
    expect([outcome.winner.name, rows[1].wins[0].practice]).toEqual([first.name, 'copied']);
  },
);
