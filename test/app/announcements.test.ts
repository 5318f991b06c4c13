import { expect, test, vi } from 'vitest';
import { forget } from '../../src/app/account/settings.ts';
import { announceHere } from '../../src/app/contests/announcements.ts';
import { postChallenge } from '../../src/app/contests/challenges.ts';
import { ADA, at, BEN, dealNumber, SOUTH, viewOf } from '../support/app.ts';
import { challenge, enter, finishWith, giveUp, HOUR, openContests, pass, postsOf } from '../support/contests.ts';

const ELSEWHERE = { ...BEN, place: { channel: 'general' } };
const announced = (app) => postsOf(app, 'result').map(({ channel, view }) => [channel, view.outcome.winner.name]);

const withNoCard = async (...given) => (await viewOf(postChallenge(...given))).id;

/** Ada has won deal 24, and Ben's win of it will decide each duel. */
async function withDuels(count, post = challenge) {
  const app = openContests();
  await dealNumber(app, ADA, 24).then(() => finishWith(app, ADA, 1100));
  const ids = [];
  while (ids.length < count) ids.push(await post(app, ADA, { number: 24, opponent: BEN }));
  await dealNumber(app, ELSEWHERE, 24);
  const { events } = await finishWith(app, ELSEWHERE, 1000);
  return { app, ids, decided: events.filter(({ kind }) => kind === 'decided') };
}

test("a result is due at once, under the duel's own card, and names both players", async () => {
  const { app, decided } = await withDuels(1);
  await pass(app, 0);
  expect([decided, announced(app)]).toEqual([[], [['cards', 'Ada']]]);
  expect(postsOf(app, 'result')[0].view.duellists.map(({ player }) => player.id)).toEqual([ADA.id, BEN.id]);
});

test('one win that decides twelve duels makes one message in ten minutes, and every card shows its result at once', async () => {
  const { app, ids } = await withDuels(12);
  await pass(app);
  await pass(app, 569);
  expect([announced(app).length, postsOf(app, 'card').filter(({ view }) => view.outcome).length]).toEqual([1, 12]);
  for (let turn = 0; turn < 13; turn++) await pass(app, 600);
  expect(
    postsOf(app, 'result')
      .map(({ view }) => view.id)
      .sort(),
  ).toEqual(ids.sort());
});

test('where the bot cannot post, a result is told once, to a player there who is not answered in private', async () => {
  const { app, ids, decided } = await withDuels(1, withNoCard);
  app.channels.block = 'cannotSend';
  expect(decided).toContainEqual({ kind: 'decided', contest: ids[0] });
  const say = vi.fn(async () => true);
  const tell = (visitor) => announceHere(app, visitor, ids[0], say);
  for (const visitor of [{ ...BEN, privateOnly: true }, at(SOUTH, BEN)]) await tell(visitor);
  expect(say).not.toHaveBeenCalled();
  await Promise.all([tell(ADA), tell(ELSEWHERE)]);
  await pass(app, HOUR);
  await tell(ADA);
  expect(say.mock.calls).toMatchObject([[{ outcome: { winner: { name: 'Ada' } } }]]);
});

test('with no card, the bot posts a result itself if it can: once though an answer is lost, and corrected later', async () => {
  const { app, ids } = await withDuels(1, withNoCard);
  const { post } = app.channels;
  vi.spyOn(app.channels, 'post').mockImplementationOnce((...given) => post(...given).then(() => Promise.reject('503')));
  for (const seconds of [0, HOUR]) {
    await announceHere(app, ELSEWHERE, ids[0], () => expect.unreachable());
    await pass(app, seconds);
  }
  expect(announced(app)).toEqual([['general', 'Ada']]);
  await forget(app, ADA).then(() => pass(app));
  expect(JSON.stringify(app.channels.posts)).not.toContain(ADA.id);
});

test('a channel that refused an edit of the card still gets the result', async () => {
  const app = openContests();
  await enter(app, ADA, await challenge(app, ADA, { number: 24, opponent: BEN }));
  await giveUp(app, ADA);
  app.channels.block = 'cannotView';
  await pass(app);
  app.channels.block = undefined;
  await pass(app, 7 * 24 * HOUR);
  expect(postsOf(app, 'result')).toMatchObject([{ channel: 'cards' }]);
});
