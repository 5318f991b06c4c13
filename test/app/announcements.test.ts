import { expect, test, vi } from 'vitest';
import { announceHere } from '../../src/app/contests/announcements.ts';
import { postChallenge } from '../../src/app/contests/challenges.ts';
import { ADA, at, BEN, dealNumber, SOUTH, viewOf } from '../support/app.ts';
import { challenge, finishWith, HOUR, openContests, pass, postsOf } from '../support/contests.ts';

const ELSEWHERE = { ...BEN, place: { channel: 'general' } };
const announced = (app) => postsOf(app, 'result').map(({ channel, view }) => [channel, view.outcome.winner.name]);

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

test('with no card to post under, a result is told once, to a player there who is not answered in private', async () => {
  const { app, ids, decided } = await withDuels(1, async (...given) => (await viewOf(postChallenge(...given))).id);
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
