// A seed fixes each player's choices and the faults drawn. How they interleave is up to the operating system.
import { expect, onTestFinished, test } from 'vitest';
import { DAY_MS, MINUTE_MS } from '../../src/game/calendar.ts';
import { POSTGRES_BIN, startPostgres } from '../support/postgres.ts';
import { localDiscord, runCli } from '../support/process.ts';
import { scratchFolder } from '../support/scratch.ts';
import { auditAnnouncements, auditCards, auditEntries, auditPosts, needsAnnouncing } from './audit-contests.ts';
import { auditPlayers } from './audit-players.ts';
import { hasTodaysPosts, playThroughFaults } from './faults.ts';
import { Host } from './host.ts';
import { setUp } from './moderating.ts';
import { seededRandom } from './random.mjs';
import { readRecords } from './records.ts';
import { auditSecrets, Sightings } from './secrets.ts';
import { Town } from './town.ts';

/** With PostgreSQL at hand, an even seed runs two processes on it. */
const SEEDS = (process.env.SIMULATION_SEEDS ?? '618').split(',').map(Number);
const ACTIONS = Number(process.env.SIMULATION_ACTIONS ?? 2000);
const SEATS = { inDiscord: 8, live: 14 };
/** The eve of summer time in Chicago, which skips that server's hour, and two days before a new week. */
const STARTS_AT = Date.parse('2030-03-09T13:00:00Z');

async function newPostgres() {
  const postgres = await startPostgres();
  onTestFinished(() => postgres.remove());
  return postgres.newDatabase();
}

async function play(town, random) {
  // The clock runs ten times too fast.
  const hurry = setInterval(() => town.host.advance(450), 50);
  const seats = Array.from({ length: SEATS.inDiscord + SEATS.live }, (_, seat) =>
    town.keepSeatFilled(seat, { prefersLive: seat >= SEATS.inDiscord }),
  );
  await playThroughFaults(town, random, ACTIONS, Promise.all(seats)).finally(() => clearInterval(hurry));
}

async function recordsAfter({ host }, url, ms) {
  await host.leap(ms);
  await host.ticked();
  // A win that has only now been credited is drawn on its card at the next edit.
  await host.leap(30_000);
  await host.ticked();
  return readRecords(url);
}

/** The players never return. A restart must be enough to finish whatever was left half done. */
async function auditAfterRestart(town, url) {
  const { host, counts } = town;
  await host.stop();
  await host.start();
  // A link that was never used names the player to be watched, for the ten minutes that it lasts.
  const records = await recordsAfter(town, url, 10 * MINUTE_MS);
  const readAt = host.now();
  Object.assign(counts, auditPlayers(town, records), auditSecrets(town, records));
  auditEntries(town, records);
  await auditPosts(town, records);
  await auditCards(town, records, readAt);
}

async function auditAfterAllHasClosed(town, url) {
  const { host, counts } = town;
  let records = await recordsAfter(town, url, 8 * DAY_MS);
  // A channel hears one result of a deal in ten minutes.
  const waiting = () => records.under('contest').filter((it) => needsAnnouncing(it) && !it.announcement).length;
  for (let before = Infinity; waiting() > 0 && waiting() < before; ) {
    before = waiting();
    records = await recordsAfter(town, url, 10 * MINUTE_MS);
  }
  Object.assign(counts, auditAnnouncements(town, records, host.now()), await auditPosts(town, records));
  await auditCards(town, records, host.now());
  await host.ticked();
  expect(hasTodaysPosts(town)).toBe(true);
}

test.for(SEEDS)(`the promises hold through ${ACTIONS} actions, with seed %i`, { timeout: 3_600_000 }, async (seed) => {
  const isShared = POSTGRES_BIN && seed % 2 === 0;
  const url = isShared ? await newPostgres() : `sqlite://${scratchFolder()}/freecell.sqlite`;
  const host = new Host(seed, STARTS_AT, isShared ? 2 : 1);
  const sightings = new Sightings(host.now);
  const discord = await localDiscord({ now: host.now, onPayload: sightings.inPayload });
  const town = new Town(discord, host, sightings);
  onTestFinished(() => {
    town.isOver = true;
    console.log(`Seed ${seed} on ${url.split(':')[0]}: ${JSON.stringify(town.counts)}`);
  });
  host.install(discord, url);
  await host.start();
  for (const server of town.servers.filter(({ timezone }) => timezone)) await setUp(town, server);

  await play(town, seededRandom(seed));
  await auditAfterRestart(town, url);
  await auditAfterAllHasClosed(town, url);
  await host.stop();

  // By the real date, streaks that have lapsed would seem to be missing from their boards.
  const NODE_OPTIONS = `--import=data:text/javascript,Date.now=()=>${host.now()}`;
  const check = await runCli(['check'], { env: { DATABASE_URL: url, NODE_OPTIONS } });
  expect(check.stdout).toContain('0 damaged, 0 missing');
  // How soon a request comes depends on the machine. All else that Discord would refuse is the bot's own fault.
  const isTiming = (violation) => /no answer within|Unknown interaction|requests in a second/.test(violation);
  town.count('late', discord.violations.filter(isTiming).length);
  expect(discord.violations.filter((violation) => !isTiming(violation))).toEqual([]);
  const errors = host.bots.flatMap(({ logged }) => logged).filter(({ level }) => level === 'error');
  const isTimeout = ({ err }) => /timeout|timed out/i.test(err?.message);
  const isInjected = ({ err }) => /simulated|worker exited|Unknown interaction/i.test(err?.message);
  town.count('timeouts', errors.filter(isTimeout).length);
  expect(errors.filter((line) => !isInjected(line) && !isTimeout(line))).toEqual([]);
});
