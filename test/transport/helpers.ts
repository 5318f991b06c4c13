import { expect, vi } from 'vitest';
import { fakeClock } from '../support/clock.ts';
import { typeLine, visible } from '../support/playing.ts';
import { winningLine } from '../support/winning-lines.ts';
import { startWorld } from '../support/world.ts';

export const dealt = async (person, number = 617) => (await person.command('freecell deal', { number })).message;

/** A press from a second device, which the first one's lock does not stop. */
export const pressElsewhere = (person, message, wanted) =>
  person.send(message, message.buttons.find(({ label }) => visible(label) === wanted).customId);

export const movesOn = (message) => Number(/Moves (\d+)/.exec(message.text)[1]);

export const eventually = (check) => vi.waitFor(check, { timeout: 20_000, interval: 10 });

export const logged = ({ logs }, words) =>
  logs.map((line) => JSON.parse(line)).filter(({ msg }) => msg.includes(words));

export const waitForDefers = (discord, count) =>
  eventually(() => expect(discord.interactions().filter(({ deferred }) => deferred)).toHaveLength(count));

/** Holds every read and write until the function that it returns is called. */
export function stall(world) {
  let release;
  const gate = new Promise((resolve) => {
    release = resolve;
  });
  world.intercept = () => gate;
  return release;
}

/** Lists each request from now on, and gives it the fault that `faultFor` names. */
export function watchRequests({ faults }, faultFor = () => undefined) {
  const requests = [];
  faults.rest = (request) => {
    const fault = faultFor(request);
    requests.push({ ...request, fault });
    return fault;
  };
  return requests;
}

/** Ada is three moves into a game, on a host whose clock is `ahead` of Discord's by so many seconds. */
export async function playing(ahead = 0) {
  const discordClock = fakeClock();
  discordClock.advance(-ahead);
  const world = await startWorld({ now: discordClock.now });
  await dealt(world.ada);
  await typeLine(world.ada, winningLine(617).slice(0, 3));
  const passBoth = (seconds) => [discordClock, world.clock].map((clock) => clock.advance(seconds));
  return Object.assign(world, { passBoth });
}

export const dropped = (world, count) => eventually(() => expect(logged(world, 'came too late')).toHaveLength(count));
