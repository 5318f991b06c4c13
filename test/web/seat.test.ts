// Where the live table meets contests and moderation, with no server or socket.
import { expect, test } from 'vitest';
import { forget } from '../../src/app/account/settings.ts';
import { viewCard } from '../../src/app/contests/cards.ts';
import { cancelTournament, postChallenge } from '../../src/app/contests/challenges.ts';
import { removeScores } from '../../src/app/contests/moderation.ts';
import { createLink, openActivity, redeemLink } from '../../src/app/play/live-sessions.ts';
import { readPlayer } from '../../src/app/services/player-lock.ts';
import { isWon } from '../../src/engine/position.ts';
import { fingerprintOf, predict } from '../../src/web/page/prediction.ts';
import { seatFor } from '../../src/web/server/seat.ts';
import { ADA, BEN, dealNumber, MODERATOR, unlimited, viewOf } from '../support/app.ts';
import {
  enter,
  finish,
  giveUp,
  openContests,
  pass,
  postsOf,
  rowsNaming,
  tournament,
  winToday,
} from '../support/contests.ts';

const openLive = () => unlimited({ ...openContests(), liveTable: { url: 'https://cards.example/', activity: false } });

/** A token for the owner's current game. */
async function linkTo(app, visitor, { owner = visitor, launch = false } = {}) {
  const request = { owner: owner.id, game: (await readPlayer(app, owner.id)).current, locale: 'en', launch };
  return (await viewOf(createLink(app, visitor, request))).url.split('#')[1];
}

async function sitDown(app, visitor, options) {
  const seat = await seatFor(app, await redeemLink(app, await linkTo(app, visitor, options)));
  let sequence = 0;
  const live = {
    table: await seat.read(),
    async act(action, confirmed) {
      const { game } = live.table;
      const seen = fingerprintOf(predict(game, []));
      const outcome = await seat.act({ page: 'page', sequence: ++sequence, game: game.id, seen, action, confirmed });
      live.table = outcome.table;
      await app.idle();
      return outcome;
    },
  };
  return live;
}

test('a game that is dropped to make room is named', async () => {
  const app = openLive();
  for (let number = 1; number <= 10; number++) await dealNumber(app, ADA, number);
  const { table } = await (await sitDown(app, ADA)).act({ kind: 'newDeal' });
  expect(table.message).toContain('I dropped #1 to make room.');
});

test('a game that is dealt as practice says why', async () => {
  const app = openLive();
  await dealNumber(app, ADA, 1).then(() => giveUp(app, ADA));
  const live = await sitDown(app, ADA);
  for (const { table } of [await live.act({ kind: 'restart' }), await sitDown(app, ADA)]) {
    expect(table.message).toContain('Practice game: you have seen these cards.');
  }
});

test('a game of a cancelled tournament is told so', async () => {
  const app = openLive();
  const id = await tournament(app, { deals: 2 });
  await enter(app, ADA, id);
  await viewOf(cancelTournament(app, MODERATOR, id, true));
  expect((await sitDown(app, ADA)).table.message).toContain('A moderator cancelled this tournament.');
});

test('a beginner is warned when the last free cell fills', async () => {
  const app = openLive();
  await dealNumber(app, ADA, 1);
  const live = await sitDown(app, ADA);
  for (const word of ['6a', '7b', '8c']) await live.act({ kind: 'move', word });
  expect(live.table.message).toBeUndefined();
  expect((await live.act({ kind: 'move', word: '5d' })).table.message).toMatch(/^All cells are full/);
});

test('a seventh day in a row is marked', async () => {
  const app = openLive();
  for (let day = 1; day <= 7; day++) {
    app.clock.advance(86_400);
    await winToday(app, ADA);
  }
  expect((await sitDown(app, ADA)).table.panel.lines).toContain('★ 7 days in a row!');
});

test.each([
  ['in the channel where the link was asked for', undefined, ['general']],
  ['later by its card’s buttons, if Discord refuses', 'cannotSend', []],
])('a duel with no card that is decided live is announced %s', async (_, block, channels) => {
  const app = openLive();
  await dealNumber(app, ADA, 24).then(() => finish(app, ADA));
  const { id } = await viewOf(postChallenge(app, ADA, { number: 24, opponent: BEN }));
  await dealNumber(app, BEN, 24);
  app.channels.block = block;
  await (await sitDown(app, { ...BEN, place: { channel: 'general' } })).act({ kind: 'giveUp' }, 'cost');
  await pass(app, 0);
  expect(postsOf(app, 'result').map(({ channel }) => channel)).toEqual(channels);
  const { events } = (await viewCard(app, ADA, id)).value;
  expect(events.some(({ kind }) => kind === 'decided')).toBe(Boolean(block));
});

test('a banned player is told once', async () => {
  const app = openLive();
  await dealNumber(app, ADA, 1);
  await viewOf(removeScores(app, MODERATOR, ADA.id, true));
  const live = await sitDown(app, ADA);
  expect((await live.act({ kind: 'newDeal' })).warning).toMatch(/banned you/);
  expect((await live.act({ kind: 'newDeal' })).warning).toBeUndefined();
});

test('a watcher is sent the last move, and not the line that won', async () => {
  const app = openLive();
  await dealNumber(app, ADA, 24).then(() => finish(app, ADA));
  const { game } = (await sitDown(app, BEN, { owner: ADA })).table;
  expect(game.history.moves).toHaveLength(1);
  expect(predict(game, []).turns.map(({ after }) => isWon(after))).toEqual([true]);
});

test.each([false, true])('forget deletes others’ unused links to watch the player (launch: %s)', async (launch) => {
  const app = openLive();
  await dealNumber(app, ADA, 1).then(() => dealNumber(app, BEN, 2));
  const own = await linkTo(app, BEN);
  await linkTo(app, BEN, { owner: ADA, launch });
  await viewOf(forget(app, ADA));
  expect(rowsNaming(app, ADA)).toEqual([]);
  expect(await redeemLink(app, own)).toBeDefined();
});

test('a puzzle outlasts a reload of the Activity, and its menu leads back to the game', async () => {
  const app = openLive();
  await dealNumber(app, ADA, 1);
  const live = await sitDown(app, ADA);
  const { table } = await live.act({ kind: 'nextPuzzle' });
  const reloaded = await seatFor(app, await viewOf(openActivity(app, ADA, 'en')));
  expect((await reloaded.read()).title).toBe('Win in 2');
  const { action } = table.menu.find(({ label }) => label === 'Back to game');
  expect((await live.act(action)).table.title).toBe('FreeCell #1');
});
