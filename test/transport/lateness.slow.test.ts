import { expect, test } from 'vitest';
import { DiscordClock } from '../../src/discord/transport/clock.ts';
import { fakeClock } from '../support/clock.ts';
import { HOUR } from '../support/world.ts';
import { dropped, movesOn, playing } from './helpers.ts';

test.each([0, HOUR, -HOUR])('with the host %i s ahead, three failed /undos change nothing', async (ahead) => {
  const world = await playing(ahead);
  const { ada, discord } = world;
  // A new process has only the dates of its first responses to go by.
  await world.restart();
  const rows = await world.rows();
  const release = discord.faults.holdInteractions();
  const failed = Promise.allSettled([1, 2, 3].map(() => ada.command('undo')));
  world.passBoth(4);
  release({ expired: true });
  await dropped(world, 3);
  expect((await failed).map(({ status }) => status)).toEqual(Array(3).fill('rejected'));
  expect(await world.rows()).toEqual(rows);

  const fresh = await ada.command('undo');
  expect([fresh.deferred, movesOn(fresh.message)]).toEqual([false, 4]);
});

test('one that is late but still alive is deferred first, and then acts', async () => {
  const world = await playing();
  const release = world.discord.faults.holdInteractions();
  const late = world.ada.command('undo');
  world.passBoth(2);
  release();
  const { deferred, message } = await late;
  expect([deferred, movesOn(message)]).toEqual([true, 4]);
});

test.each([HOUR, -HOUR])(
  "a host's clock that is moved by %i s loses no press, and lets in no old one",
  async (step) => {
    const world = await playing();
    world.clock.advance(step);
    expect(movesOn((await world.ada.command('undo')).message)).toBe(4);
    const next = await world.ada.command('undo');
    expect([next.deferred, movesOn(next.message)]).toEqual([false, 5]);

    const release = world.discord.faults.holdInteractions();
    world.ada.command('undo').catch(() => {});
    world.passBoth(4);
    release({ expired: true });
    await dropped(world, 1);
  },
);

test('a response that was itself held up does not make an old interaction look fresh', async () => {
  const host = fakeClock();
  const clock = new DiscordClock(host.now);
  const stampedAt = host.now() - HOUR * 1000;
  const respondAfter = (seconds) => async () => {
    host.advance(seconds);
    return { headers: new Headers({ date: new Date(stampedAt).toUTCString() }) };
  };
  await clock.setBy(respondAfter(0));
  await clock.setBy(respondAfter(10));
  await clock.setBy(async () => ({ headers: new Headers() }));
  expect(clock.ageOf(stampedAt)).toBe(10_000);
});

test('a command delivered twice acts once', async () => {
  const { ada, discord } = await playing();
  discord.faults.deliverTwice = () => true;
  await ada.command('undo');
  expect(movesOn((await ada.command('freecell play')).message)).toBe(4);
});
