// What a channel sees of its players: who is playing now, and who has just won.

import { describe, expect, test, vi } from 'vitest';
import { forget } from '../../src/app/account/settings.ts';
import { removeScores } from '../../src/app/contests/moderation.ts';
import { setUp } from '../../src/app/contests/set-up.ts';
import { look, perform } from '../../src/app/play/moves.ts';
import { ADA, BEN, CAT, dealNumber, inDm, MODERATOR, viewOf } from '../support/app.ts';
import {
  challenge,
  enter,
  finish,
  giveUp,
  HOUR,
  openContests,
  ownLine,
  pass,
  playToday,
  postsOf,
  winToday,
} from '../support/contests.ts';
import { unmarkedPieces } from '../support/playing.ts';

const person = (number) => ({ ...ADA, id: `${number}0${1 + (number % 4)}`, name: `P${number}` });
const told = (app) =>
  postsOf(app, 'finishes').map(({ view }) =>
    view.wins.map(({ player, leads }) => player.name + (leads ? ' leads' : '')),
  );
const progress = ({ playing }) => playing.map(({ player, cardsHome }) => [player.name, cardsHome]);

async function withPosts(request) {
  const app = openContests();
  await viewOf(setUp(app, MODERATOR, { channel: 'daily', ...request }));
  return app;
}

/** Plays the first half of a win, and gives the cards that are then home. */
async function playHalf(app, visitor) {
  const line = await ownLine(app, visitor);
  let table;
  for (const text of unmarkedPieces(line.slice(0, line.length / 2)))
    table = await viewOf(perform(app, visitor, { kind: 'line', text }));
  expect(table.game.cardsHome).toBeGreaterThan(0);
  return table.game.cardsHome;
}

describe('progress', () => {
  test('on the daily card shows who is playing and how far, and counts those who tried', async () => {
    const app = await withPosts();
    const card = async (seconds) => {
      await pass(app, seconds);
      const { server } = postsOf(app, 'daily')[0].view;
      return [progress(server), server.tried];
    };
    await playToday(app, CAT).then(() => giveUp(app, CAT));
    await winToday(app, person(1));
    for (const visitor of [ADA, BEN, inDm(person(2))]) await playToday(app, visitor);
    await pass(app);
    const home = await playHalf(app, ADA);
    const bens = (await viewOf(look(app, BEN))).game.cardsHome;
    expect(await card(90)).toEqual([
      [
        ['Ada', home],
        ['Ben', bens],
      ],
      1,
    ]);

    expect(await card(600)).toEqual([[], 3]);
    const { edits } = app.channels.posts[0];
    await pass(app, HOUR);
    expect(app.channels.posts[0].edits).toBe(edits);
    await perform(app, ADA, { kind: 'undo', count: 99 });
    expect(await card(30)).toEqual([[['Ada', bens]], 2]);
  });

  test("on a duel's card tells a player who has yet to start from one who is under way, and gives away no move", async () => {
    const app = openContests();
    await enter(app, BEN, await challenge(app, ADA, { opponent: BEN }));
    const home = await playHalf(app, BEN);
    await pass(app);
    const [card] = app.channels.posts;
    expect(card.view.playing).toEqual([{ player: { id: BEN.id, name: 'Ben' }, cardsHome: home, active: true }]);
    await pass(app, HOUR);
    expect(card.view.playing).toMatchObject([{ cardsHome: home, active: false }]);
    await giveUp(app, BEN);
    await pass(app);
    expect(card.view.playing).toEqual([]);
  });

  test("costs a move no write but its player's own record", async () => {
    const app = await withPosts();
    await playToday(app, ADA);
    const written = [];
    app.intercept = (operation, key) => void (operation === 'set' && written.push(key));
    for (const word of ['1a', '2b', '3c']) {
      app.clock.advance(60);
      await perform(app, ADA, { kind: 'move', word });
    }
    expect(written).toEqual(Array(3).fill(`player:${ADA.id}`));
  });
});

describe('the finishes message', () => {
  test('is edited as more win, and there is at most one new one in three hours', async () => {
    const app = await withPosts();
    await winToday(app, ADA, 900).then(() => pass(app));
    expect(told(app)).toEqual([['Ada leads']]);
    await pass(app, 2 * HOUR);
    await winToday(app, BEN, 1100).then(() => pass(app));
    await pass(app, HOUR);
    expect(told(app)).toEqual([['Ada', 'Ben leads']]);
    await winToday(app, CAT, 1000).then(() => pass(app));
    expect(told(app)).toEqual([['Ada', 'Ben leads'], ['Cat']]);
    expect(JSON.stringify(postsOf(app, 'finishes'))).not.toMatch(/\b5001\b/);
  });

  test('is corrected after a removal or `forget` though a later one has been sent', async () => {
    const app = await withPosts();
    for (const visitor of [ADA, BEN]) await winToday(app, visitor).then(() => pass(app));
    await pass(app, 3 * HOUR);
    await winToday(app, CAT, 900).then(() => pass(app));
    await removeScores(app, MODERATOR, ADA.id).then(() => pass(app));
    expect(told(app)).toEqual([['Ben leads'], ['Cat']]);
    await forget(app, BEN).then(() => pass(app));
    expect(told(app)).toEqual([[], ['Cat leads']]);
  });

  test('loses no win made in its last seconds, when the next begins a new one', async () => {
    const app = await withPosts();
    await winToday(app, ADA, 1100).then(() => pass(app));
    for (const visitor of [BEN, CAT]) await playToday(app, visitor);
    await pass(app, 3 * HOUR - 5);
    await finish(app, BEN, 0);
    await finish(app, CAT, 10);
    await pass(app);
    expect(told(app).map((names) => names.map((name) => name.slice(0, 3)))).toEqual([['Ada', 'Ben'], ['Cat']]);
  });

  test('holds the latest eight, and counts the rest', async () => {
    const app = await withPosts();
    for (let number = 1; number <= 11; number++) await winToday(app, person(number));
    await pass(app);
    const [{ view }, ...others] = postsOf(app, 'finishes');
    expect([view.wins.length, view.wins.at(-1).player.name, view.earlier, others]).toEqual([8, 'P11', 3, []]);
  });

  test('tells one win in twelve challenges once', async () => {
    const app = openContests();
    for (let count = 0; count < 12; count++) await challenge(app, ADA, { number: 24 });
    await dealNumber(app, BEN, 24).then(() => finish(app, BEN));
    await pass(app);
    expect([told(app), app.channels.posts.length]).toEqual([[['Ben leads']], 13]);
  });

  test('goes where the daily deal was won if there is no daily post, and never to a DM', async () => {
    const app = openContests();
    await winToday(app, { ...ADA, place: { channel: 'general', locale: 'fr' } });
    await winToday(app, { ...inDm(BEN), place: { channel: 'dm' } });
    await pass(app);
    expect(app.channels.posts).toMatchObject([{ kind: 'finishes', channel: 'general', language: 'fr' }]);
  });

  test('can be switched off', async () => {
    const app = await withPosts({ quiet: true });
    await winToday(app, ADA).then(() => pass(app));
    expect(app.channels.posts).toMatchObject([{ kind: 'daily', view: { server: { today: { total: 1 } } } }]);
  });

  test('is not tried again at every win in a channel that refuses it', async () => {
    const app = openContests();
    app.channels.block = 'cannotSend';
    const post = vi.spyOn(app.channels, 'post');
    for (const visitor of [ADA, BEN, CAT])
      await winToday(app, { ...visitor, place: { channel: 'general' } }).then(() => pass(app));
    expect(post).toHaveBeenCalledTimes(1);
  });
});
