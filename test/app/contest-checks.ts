// Random play against the real use cases, after each step of which everything shown must agree with a plain model.

import fc from 'fast-check';
import { expect } from 'vitest';
import { viewStats } from '../../src/app/account/stats.ts';
import { viewCalendar } from '../../src/app/contests/calendar.ts';
import { viewCard } from '../../src/app/contests/cards.ts';
import { viewDaily } from '../../src/app/contests/daily.ts';
import { viewLeaderboard, viewRanking } from '../../src/app/contests/leaderboards.ts';
import { DAILY_RULES } from '../../src/contests/contest.ts';
import { at, unlimited, viewOf } from '../support/app.ts';
import { DAY, HOUR, ONLOOKER, openContests, pass, postsOf } from '../support/contests.ts';
import { createModel, dayAt } from './contest-model.ts';
import { actsOn, PEOPLE, SERVERS } from './contest-play.ts';

const WEIGHTS = {
  ...{ dealByNumber: 4, dealRandom: 1, playToday: 7, playPastDay: 3, pressCard: 12, tryAgain: 3 },
  ...{ win: 16, winToday: 6, winRandom: 4, playRound: 6, copy: 4, paste: 2, giveUp: 4 },
  ...{ challenge: 2, duel: 4, tournament: 2, cancel: 1, remove: 2, ban: 1, liftBan: 3, forget: 1, remind: 4 },
  ...{ setUp: 3, stopPosts: 1, wait: 3, evening: 3, midnight: 4, downtime: 1, clockBack: 1 },
};
const ACTS = Object.entries(WEIGHTS).flatMap(([name, weight]) => Array(weight).fill(name));
/** Each is just before the clocks change in the zone that one of the servers begins with. */
const STARTS = [
  ['2030-03-09T23:00Z', 'America/Chicago'],
  ['2030-03-30T22:00Z', 'Europe/Berlin'],
  ['2030-11-02T12:00Z', 'America/Chicago'],
];
const HOUR_MS = 1000 * HOUR;

const rowsOf = ({ rows }) => rows.map(({ player, score, tier }) => [player.id, score, tier === 'practice']);
const cardSays = (card) => [
  rowsOf(card),
  card.outcome ? (card.outcome.winner?.id ?? 'nobody') : 'undecided',
  card.open,
];
const modelSays = (model, contest) => [model.standings(contest), model.outcome(contest), model.isOpen(contest)];
const contestOn = (model, { view }) => model.contests.find(({ id }) => id === view.id);
const postsIn = (app, server, kind) => postsOf(app, kind).filter(({ channel }) => channel === server);

function dailyStandings(model, server, ...days) {
  const dailies = days.map((day) => model.contests.find((c) => c.venue === server && c.day === day));
  return model.standings(...dailies.map((daily) => daily ?? { deals: [0], entries: [] }));
}

function checkDailyCard({ reached }, model, server, { day, open, server: card }) {
  const { best, others } = card.yesterday;
  const streak = model.serverStreak(server);
  expect(
    [day, open, rowsOf(card.today), best ? [best.player.id, ...others] : others, card.streak],
    'daily card',
  ).toEqual([
    model.today(server),
    true,
    dailyStandings(model, server, day),
    dailyStandings(model, server, day - 1).map(([id]) => id),
    streak ?? card.streak,
  ]);
  if (streak > 1) reached.add('server streak');
}

function checkAnnouncements({ app }, model) {
  for (const post of postsOf(app, 'result').filter(({ checked }) => !checked)) {
    const contest = contestOn(model, post);
    expect([model.isNews(contest), contest.announcedAt], 'an announcement is due, and made once').toEqual([
      true,
      undefined,
    ]);
    expect(cardSays(post.view), 'announcement').toEqual(modelSays(model, contest));
    [post.checked, contest.announcedAt] = [true, post.sentAt];
  }
}

async function checkCard({ app }, model, contest) {
  const onlooker = at(contest.venue, ONLOOKER);
  const { view, events } = (await viewCard(app, onlooker, contest.id)).value;
  expect(cardSays(view), 'card').toEqual(modelSays(model, contest));
  const isDue = model.isNews(contest) && !contest.announcedAt && !contest.isLive;
  expect(
    events.some(({ kind }) => kind === 'decided'),
    'an announcement is due',
  ).toBe(isDue);
  const standings = await viewOf(viewRanking(app, onlooker, { kind: 'contest', id: contest.id }));
  expect(rowsOf(standings), 'standings').toEqual(model.standings(contest));
}

async function checkServer(scene, model, server) {
  const [{ app }, onlooker, today] = [scene, at(server, ONLOOKER), model.today(server)];
  checkDailyCard(scene, model, server, await viewOf(viewDaily(app, onlooker)));
  expect((await viewOf(viewDaily(app, onlooker, today - 1))).open, 'yesterday is open').toBe(false);

  const monday = today - ((new Date(today * DAY * 1000).getUTCDay() + 6) % 7);
  const [daily, week, runs] = await Promise.all(
    ['daily', 'week', 'run'].map((name) => viewOf(viewLeaderboard(app, onlooker, name))),
  );
  expect([daily, week].map(rowsOf), 'boards').toEqual([
    dailyStandings(model, server, today),
    dailyStandings(model, server, ...[0, 1, 2, 3, 4, 5, 6].map((offset) => monday + offset)),
  ]);
  for (const { id } of PEOPLE) {
    const shown = model.shownRuns[server + id];
    const length = shown && (shown.run === model.runs[id] ? shown.length : 0);
    expect(runs.rows.find(({ player }) => player.id === id)?.run.length, 'run on the board').toBe(length);
  }
}

async function checkPlayer({ app, reached }, model, visitor) {
  const { venue, id } = visitor;
  if (model.isBanned(venue, id)) return;
  const stats = await viewOf(viewStats(app, visitor, visitor, DAILY_RULES));
  const [streak, run] = [model.streakOf(venue, id), model.runs[id]?.length ?? 0];
  expect([stats.streak, stats.run], 'streak and run').toEqual([streak ?? stats.streak, run]);
  const days = (await viewOf(viewCalendar(app, visitor))).days.filter(({ day }) => day <= model.today(venue));
  expect(days, 'calendar').toEqual(days.map(({ day }) => ({ day, state: model.calendarState(venue, id, day) })));
  if (streak > 1) reached.add('streak');
  if (run > 1) reached.add('run');
  if (days.some(({ state }) => state === 'late')) reached.add('late win');
}

function checkReminders({ app, setUpOn, reached }, model, server) {
  const today = model.today(server);
  const isEvening = (time) => dayAt(time + 4 * HOUR_MS, model.schedules[server]) > today;
  const hasPlayed = (id, day) => model.gamesOf(id).some((game) => game.day === day);
  const posts = postsIn(app, server, 'reminder');
  expect(new Set(posts.map(({ view }) => view.day)).size, 'days reminded').toBe(posts.length);
  for (const post of posts.filter(({ checked }) => !checked)) {
    expect([post.view.day, isEvening(post.sentAt)], 'time of a reminder').toEqual([today, true]);
    for (const id of post.view.players) {
      const days = model.reminders[server + id]?.days;
      const isIgnoring = days?.length >= 3 && !model.gamesOf(id).some(({ day }) => day >= days.at(-3));
      expect([days !== undefined, hasPlayed(id, today), isIgnoring], 'who is reminded').toEqual([true, false, false]);
      days.push(today);
    }
    post.checked = true;
    reached.add('reminder');
  }
  // The day's one reminder may have gone out under the set-up before.
  if (!model.schedules[server] || setUpOn[server] === today || !isEvening(app.now())) return;
  for (const { id } of PEOPLE.filter((person) => !hasPlayed(person.id, today))) {
    const { since, days } = model.reminders[server + id] ?? {};
    if (days?.length < 3 && !isEvening(since)) expect(days, 'a reminder is due').toContain(today);
  }
}

/** What stands in the channels once the bot has caught up. */
function checkPosts(scene, model) {
  const { app, postedDays } = scene;
  for (const post of [...postsOf(app, 'card'), ...postsIn(app, 'cards', 'result')]) {
    const contest = contestOn(model, post);
    // An announcement says who won, and is not edited merely because the card has since closed.
    const compared = post.kind === 'card' ? 3 : 2;
    expect(cardSays(post.view).slice(0, compared), `live ${post.kind}`).toEqual(
      modelSays(model, contest).slice(0, compared),
    );
    const isWaiting = model.contests.some(
      ({ deals, announcedAt }) => deals[0] === contest.deals[0] && app.now() < announcedAt + 600_000,
    );
    expect(model.isNews(contest) && !contest.announcedAt && !isWaiting, 'a result is unannounced').toBe(false);
  }
  for (const server of SERVERS) {
    if (model.schedules[server]) postedDays[server].add(model.today(server));
    const posts = postsIn(app, server, 'daily');
    expect(
      posts.map(({ view }) => view.day),
      'days posted',
    ).toEqual([...postedDays[server]]);
    if (model.schedules[server]) checkDailyCard(scene, model, server, posts.at(-1).view);
    checkReminders(scene, model, server);
    const times = postsIn(app, server, 'finishes').map(({ sentAt }) => sentAt);
    expect(
      times.filter((time, index) => time - times[index - 1] < 3 * HOUR_MS),
      'finishes told too often',
    ).toEqual([]);
  }
}

/** Gives the names of the less common states that it reached. */
export async function playSeed(seed, steps) {
  const chances = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: steps * 20 });
  const pick = (things) => things[chances.pop() % things.length];
  const postedDays = Object.fromEntries(SERVERS.map((server) => [server, new Set()]));
  const scene = { app: unlimited(openContests()), postedDays, setUpOn: {}, reached: new Set() };
  const [time, timeZone] = STARTS[seed % STARTS.length];
  scene.app.clock.set(time);
  const model = createModel(scene.app.now);
  scene.catchUp = async () => {
    // A task that is run late may book another that is due already.
    for (const seconds of [25, 0]) await pass(scene.app, seconds);
    checkAnnouncements(scene, model);
    checkPosts(scene, model);
  };
  const acts = actsOn(scene, model, pick);
  await acts.setUp(pick(SERVERS), { hour: pick([2, 9, 18]), timeZone });

  const done = [];
  try {
    while (done.length < steps) {
      scene.app.clock.advance(3);
      done.push(pick(ACTS));
      await acts[done.at(-1)]();
      checkAnnouncements(scene, model);
      if (pick([true, false])) await scene.catchUp();
      const cards = model.contests.filter(({ day }) => !day);
      for (const card of done.length % 10 === 0 ? cards : cards.slice(-4)) await checkCard(scene, model, card);
      for (const server of SERVERS) await checkServer(scene, model, server);
      await checkPlayer(scene, model, at(pick(SERVERS), pick(PEOPLE)));
    }
  } catch (error) {
    throw Object.assign(error, {
      message: `Seed ${seed}, step ${done.length}, after ${done.slice(-5)}: ${error.message}`,
    });
  }
  for (const { day, duel, deals, announcedAt, entries } of model.contests) {
    const kind = day ? 'daily' : deals.length > 1 ? 'tournament' : duel ? 'duel' : 'challenge';
    if (entries.filter(({ won }) => won).length > 1) scene.reached.add(`${kind} with rivals`);
    if (announcedAt) scene.reached.add(`${kind} announced`);
  }
  return [...scene.reached];
}
