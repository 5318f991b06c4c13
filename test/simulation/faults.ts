// What goes wrong while people play. Storage and the solver fail inside the bot: see unlucky-bot.mjs.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { HOUR_MS, MINUTE_MS } from '../../src/game/calendar.ts';
import { postsOf } from './audit-contests.ts';
import { CLOCK_ERROR_MS, dayOn } from './clocks.ts';
import { ifUnanswered } from './town.ts';

const LONGEST_DELAY_MS = 800;
/** How far a machine's clock may be set ahead of Discord's. */
const WRONG_CLOCKS = [0, 3 * MINUTE_MS, -3 * MINUTE_MS, 26 * HOUR_MS, -26 * HOUR_MS, 400 * 24 * HOUR_MS];
/** A run goes on until each of these has happened, however slow the machine. */
const MUST_HAPPEN = ['kills', 'serverError', 'stale', 'droppedSockets', 'replayed', 'wonLive'];
const FAULTS = [
  { kind: 'rateLimit', retryAfterMs: 200 },
  { kind: 'serverError', when: 'before' },
  { kind: 'serverError', when: 'after' },
  { kind: 'unknownInteraction' },
  { kind: 'alreadyAcknowledged' },
  { kind: 'delay', ms: LONGEST_DELAY_MS },
];
const REFUSALS = [400001, 200000].map((code) => ({ kind: 'refuse', code }));

/** Every request takes a while. Posts are few, so they meet faults more often than answers do. */
function disturb(town, random) {
  const { faults } = town.discord;
  faults.deliverTwice = () => random() < 0.03;
  faults.rest = ({ route, interactionId, channelId, hasFiles }) => {
    if (!channelId) return undefined;
    const luck = random();
    const isRefused = route === 'callback' && hasFiles && luck < 0.002;
    if (!isRefused && luck >= (interactionId ? 0.04 : 0.25)) return { kind: 'delay', ms: 30 + random() * 170 };
    const fault = random.pick(isRefused ? REFUSALS : FAULTS);
    town.count(fault.kind);
    return fault;
  };
}

/** Some hours, to just before a server's day turns, or to when its reminder is due. */
function leapMs(town, random) {
  const [now, server] = [town.host.now(), random.pick(town.servers.filter(({ steady }) => steady))];
  const step = HOUR_MS / 2;
  let turn = Math.ceil(now / step) * step;
  while (dayOn(server, turn) === dayOn(server, now)) turn += step;
  const toTurn = Math.max(turn - now - random() * 60_000, 0);
  return random.pick([random() * 30 * HOUR_MS, toTurn, toTurn, Math.max(toTurn - 4 * HOUR_MS, 0)]);
}

/** It is done while Discord is quiet, since the bot takes the time from each of its responses. */
async function setOneClock(town, random) {
  const release = town.discord.faults.holdInteractions();
  await sleep(400);
  town.host.setClock(random.below(town.host.shards), random.pick(WRONG_CLOCKS));
  town.count('clocksSet');
  await sleep(200);
  // A shard that has lost its session gets none of them.
  await Promise.resolve().then(release).catch(ifUnanswered);
}

export const hasTodaysPosts = (town) =>
  town.servers.every(
    (server) => !server.steady || postsOf(town, server).at(-1).day >= dayOn(server, town.host.now() - CLOCK_ERROR_MS),
  );

/** Plays until so many actions have been made. Between spells of play, clocks jump and processes are killed. */
export async function playThroughFaults(town, random, actions, playing) {
  const { discord, host, counts } = town;
  const spell = Math.min(actions / 8, 1500);
  async function waitUntil(what, holds) {
    for (const deadline = performance.now() + 300_000; !holds(); ) {
      expect(performance.now(), what).toBeLessThan(deadline);
      await Promise.race([sleep(100), playing]);
    }
  }

  async function killOne() {
    const bot = random.pick(host.bots);
    if (random() < 0.5) void bot.end('SIGKILL');
    else bot.order({ writesLeft: random.below(20) });
    await Promise.race([bot.ended, playing]);
    town.count('kills');
    // What it had sent still reaches Discord.
    await sleep(LONGEST_DELAY_MS);
    if (random() < 0.5) await host.leap(leapMs(town, random));
    await bot.start();
  }

  disturb(town, random);
  host.order({ calm: false });
  for (let spells = 1; counts.actions < actions || !MUST_HAPPEN.every((what) => counts[what]); spells++) {
    const goal = counts.actions + spell;
    await waitUntil('people can play', () => counts.actions >= goal - spell / 2);
    if (random() < 0.5) await setOneClock(town, random);
    await waitUntil('people can play', () => counts.actions >= goal);
    town.noteContestMessages();
    if (random() < 0.2) discord.faults.dropConnections({ resumable: random() < 0.7 });
    if (spells % 3 === 0) await killOne();
    else {
      await waitUntil("today's post is made", () => hasTodaysPosts(town));
      await host.leap(leapMs(town, random));
    }
  }

  town.isOver = true;
  discord.faults.rest = undefined;
  discord.faults.deliverTwice = undefined;
  host.order({ calm: true });
  await playing;
}
