import { expect, test } from 'vitest';
import { greet } from '../../src/app/account/greeting.ts';
import { postChallenge } from '../../src/app/contests/challenges.ts';
import { RATES } from '../../src/app/core/rate-limits.ts';
import { start } from '../../src/app/play/dealing.ts';
import { replay } from '../../src/app/study/replays.ts';
import { MAX_AT_WORK, MAX_AT_WORK_EACH } from '../../src/discord/transport/router.ts';
import { ADA, BEN, dealNumber, openApp, viewOf, win } from '../support/app.ts';
import { SERVER, startWorld } from '../support/world.ts';
import { stall } from './helpers.ts';

const isBusy = ({ message }) => message.text.includes('too busy');

test('past its capacity the bot says that it is busy, hands back what was typed, and then recovers', async () => {
  const world = await startWorld();
  const release = stall(world);
  const asked = Array.from({ length: MAX_AT_WORK }, (_, at) =>
    world.discord.person({ id: `${at + 1}`, name: 'P', guildId: SERVER }).command('freecell games'),
  );
  const { message } = await world.ada.command('freecell move', { moves: '4a 46' });
  expect([message.private, message.text]).toEqual([true, expect.stringMatching(/too busy.*```\n4a 46\n```/s)]);
  release();
  expect((await Promise.all(asked)).filter(isBusy)).toEqual([]);
  expect(isBusy(await world.ada.command('freecell games'))).toBe(false);
});

test('one player cannot use up the capacity of the rest', async () => {
  const world = await startWorld();
  const release = stall(world);
  const flood = Array.from({ length: MAX_AT_WORK }, () => world.ada.command('freecell games'));
  const other = world.ben.command('freecell games');
  await Promise.all([...flood.slice(MAX_AT_WORK_EACH), world.ada.command('freecell games')]);
  release();
  expect(isBusy(await other)).toBe(false);
  expect((await Promise.all(flood)).filter((answer) => !isBusy(answer))).toHaveLength(MAX_AT_WORK_EACH);
});

test('a flood is told how long to wait', async () => {
  const { ada } = await startWorld();
  for (let press = 0; press < RATES.press.burst; press++) await ada.command('freecell forget');
  expect((await ada.command('freecell forget')).message.text).toMatch(/faster than I allow.*in 1 second/);
});

test('five presses a second always pass, and a flood is refused without slowing anyone else', async () => {
  const app = openApp();
  for (let press = 0; press < 2 * RATES.press.burst; press++) {
    app.clock.advance(0.2);
    await viewOf(greet(app, ADA));
  }
  for (let press = 1; press < RATES.press.burst; press++) await viewOf(greet(app, ADA));
  expect([(await greet(app, ADA)).ok, (await greet(app, BEN)).ok]).toEqual([false, true]);
});

test('searches and replays have tighter limits', async () => {
  const app = openApp({ searches: { replay: () => new Uint8Array(1) } });
  const games = [];
  for (let count = 0; count <= RATES.replay.burst; count++) {
    await dealNumber(app, ADA, 28527);
    games.push((await viewOf(win(app, ADA))).game.id);
  }
  for (const id of games.slice(1)) await viewOf(replay(app, ADA, id, 'player'));
  expect((await replay(app, ADA, games[0], 'player')).refusal).toEqual({
    kind: 'tooFast',
    activity: 'replay',
    waitSeconds: 15,
  });

  for (let count = 0; count < RATES.search.burst; count++) await viewOf(postChallenge(app, ADA, {}));
  expect((await start(app, ADA, { kind: 'random' })).refusal).toEqual({
    kind: 'tooFast',
    activity: 'search',
    waitSeconds: 2,
  });
});
