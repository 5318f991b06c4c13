import { expect, test } from 'vitest';
import { DiscordClock } from '../../src/discord/transport/clock.ts';
import { fakeClock } from '../support/clock.ts';

test.each([26, -26])("setting the host's clock by %i hours does not move the bot's time", async (hours) => {
  const [steady, host, stepMs] = [fakeClock(), fakeClock(), hours * 3_600_000];
  const clock = new DiscordClock(steady.now, host.now);
  await clock.setBy(async () => ({ headers: new Headers({ date: new Date(steady.now()).toUTCString() }) }));
  host.advance(stepMs / 1000);
  expect([clock.now(), clock.offsetMs, clock.isInDoubt]).toEqual([steady.now(), -stepMs, true]);
  // A jump forward looks just like a sleep, through which an interaction may have waited.
  expect(clock.ageOf(steady.now())).toBe(Math.max(stepMs, 0));
});
