// Things that people do, each done both to the real use cases and to the model.

import { expect } from 'vitest';
import { forget } from '../../src/app/account/settings.ts';
import { announceHere } from '../../src/app/contests/announcements.ts';
import { viewCard } from '../../src/app/contests/cards.ts';
import { cancelTournament, postChallenge, postTournament } from '../../src/app/contests/challenges.ts';
import { viewDaily } from '../../src/app/contests/daily.ts';
import { liftBan, removeScores } from '../../src/app/contests/moderation.ts';
import { setReminder } from '../../src/app/contests/reminders.ts';
import { setUp, stopPosts } from '../../src/app/contests/set-up.ts';
import { resume, start } from '../../src/app/play/dealing.ts';
import { perform } from '../../src/app/play/moves.ts';
import { readContest } from '../../src/app/services/contest-records.ts';
import { readGame, readPlayer } from '../../src/app/services/player-lock.ts';
import { ADA, agreeing, at, BEN, CAT, inDm, MODERATOR, NORTH, SOUTH, unlimited, viewOf } from '../support/app.ts';
import { DAY, finish, giveUp, HOUR, keepLive, ownLine, pass, reopen } from '../support/contests.ts';
import { dayAt } from './contest-model.ts';

export const SERVERS = [NORTH, SOUTH];
export const PEOPLE = [ADA, BEN, CAT].map(agreeing);
const VENUES = [...SERVERS, ...PEOPLE.map((person) => inDm(person).venue)];
const ZONES = ['UTC', 'America/Chicago', 'Europe/Berlin', 'Asia/Kolkata', 'Pacific/Auckland', 'Pacific/Honolulu'];

/** `scene` holds the `app`, which a restart replaces. `pick` chooses among some things at random. */
export function actsOn(scene, model, pick) {
  const someServer = () => pick([NORTH, NORTH, NORTH, SOUTH]);
  const somewhere = (person) => pick([at(someServer(), person), at(someServer(), person), inDm(person)]);
  const someCard = (wanted = () => true) => pick(model.contests.filter((c) => !c.day && wanted(c)).slice(-4));
  const someGame = (ended) => pick(model.games.filter(({ endedAt }) => Boolean(endedAt) === ended).slice(-6));
  const isRunningTournament = (card) => card.deals.length > 1 && model.isOpen(card);
  const playerOf = (game) => PEOPLE.find(({ id }) => id === game.player);

  /** Discord refuses one announcement in three. */
  async function follow(visitor, events) {
    for (const { contest: id } of events.filter(({ kind }) => kind === 'decided')) {
      const say = async (view) =>
        pick([true, true, false]) && (await scene.app.channels.post('here', { kind: 'result', view })).ok;
      await announceHere(scene.app, visitor, id, say);
    }
  }

  /** Cards are seen if they were dealt before. `forget` may undo that, but not in a contest that is still open. */
  function wereSeen(player, deal, shown) {
    const isSame = (game) => game.player === player && game.deal === deal;
    const forgotten = model.forgotten.filter(isSame);
    const isStillOpen = forgotten.some(({ playedFor }) => [...playedFor].some(model.isOpen));
    const seen = model.games.some(isSame) || isStillOpen || (forgotten.length > 0 && shown === 'seen');
    expect(shown, 'a new game').toBe(seen ? 'seen' : undefined);
    return seen;
  }

  async function deal(visitor, request, earlier) {
    const { app } = scene;
    if ((await readPlayer(app, visitor.id)).unfinished.length >= 10) return;
    const answer = await start(app, visitor, request);
    if (!answer.ok) {
      const banned = model.isBanned(visitor.venue, visitor.id) ? ['banned'] : [];
      return void expect(['allPlayed', 'oneTry', 'tournamentOver', ...banned]).toContain(answer.refusal.kind);
    }
    const { id, practice, rules } = answer.value.view.game;
    const cards = { deal: (await readGame(app, visitor.id, id)).value.start.number, cells: rules.cells };

    const day = request.kind === 'daily' ? (request.day ?? model.today(visitor.venue)) : earlier?.day;
    if (day && !model.contests.some((contest) => contest.day === day)) {
      model.contests.push(...VENUES.map((venue) => ({ day, venue, deals: [cards.deal], cells: 4, entries: [] })));
    }
    if (!model.games.some((game) => game.id === id)) {
      const dealtOn = Object.fromEntries(VENUES.map((venue) => [venue, model.today(venue)]));
      const terms = { day, seen: wereSeen(visitor.id, cards.deal, practice), inRun: request.kind === 'random' };
      model.deal({ ...cards, ...terms, id, player: visitor.id, dealtAt: app.now(), dealtOn, playedFor: new Set() });
    }
    const game = model.games.find((known) => known.id === id);
    for (const contest of earlier?.playedFor ?? []) if (model.isOpen(contest)) game.playedFor.add(contest);
    for (const contest of model.contests.filter((c) => c.venue === visitor.venue && model.fits(c, game))) {
      if (!(contest.day > model.today(contest.venue))) model.press(contest, visitor.id);
    }
    await follow(visitor, answer.value.events);
    return game;
  }

  async function press(contest, person = pick(PEOPLE)) {
    if (!contest) return;
    const visitor = at(contest.venue, person);
    const { events } = (await viewCard(scene.app, visitor, contest.id)).value;
    model.press(contest, person.id);
    await follow(visitor, events);
    return deal(visitor, { kind: 'contest', id: contest.id });
  }

  async function end(play, game) {
    if (!game || game.endedAt) return;
    const visitor = somewhere(playerOf(game));
    await resume(scene.app, visitor, game.id);
    const { table, ...result } = await play(visitor);
    const { moveCount: moves, score, practice } = table.game;
    model.finish(game, { ...result, moves, endedIn: visitor.server });
    if (game.won) expect([score, Boolean(practice)], 'a win').toEqual([game.score, game.practice]);
    await follow(visitor, table.events);
  }

  const tableIn = ({ value }) => ({ ...value.view, events: value.events });
  const winLike = (like) => async (visitor) => ({
    won: true,
    line: await ownLine(scene.app, visitor, like),
    table: await finish(scene.app, visitor, pick([5, 30, 200]), like),
  });

  async function paste(visitor) {
    const line = await ownLine(scene.app, visitor);
    const table = tableIn(await perform(scene.app, visitor, { kind: 'line', text: line.join(' ') }));
    return { won: true, pasted: true, line, table };
  }

  async function post(visitor, answer, terms) {
    const { view, events } = answer.value;
    const { deals } = await readContest(scene.app.store, view.id);
    const contest = {
      id: view.id,
      venue: visitor.venue,
      deals,
      cells: 4,
      entries: [],
      isLive: pick([true, true, false]),
      ...terms,
    };
    model.contests.push(contest);
    if (deals.length === 1) model.press(contest, visitor.id);
    if (contest.isLive) await keepLive(scene.app, view);
    await follow(visitor, events);
  }

  async function challenge(challenger, opponent) {
    const [visitor, number] = [at(someServer(), challenger), pick([24, 24, 2, undefined])];
    const cells = number ? pick([4, 4, 4, 3]) : 4;
    const named = (opponent ? [challenger, opponent] : [challenger]).map(({ id }) => id);
    const answer = await postChallenge(scene.app, visitor, { number, opponent, rules: { cells } });
    expect(answer.ok, 'a challenge').toBe(!named.some((id) => model.isBanned(visitor.venue, id)));
    if (answer.ok)
      await post(visitor, answer, { cells, closesAt: scene.app.now() + 7000 * DAY, duel: opponent && named });
  }

  async function playToday(visitor = somewhere(pick(PEOPLE))) {
    await viewDaily(scene.app, visitor);
    if (visitor.server) model.carry(visitor.server, visitor.id);
    return deal(visitor, { kind: 'daily' });
  }

  async function remove(ban, server = someServer(), { id } = pick(PEOPLE)) {
    await viewOf(removeScores(scene.app, at(server, MODERATOR), id, ban));
    model.remove(server, id, ban);
  }

  /** To within a minute of this many seconds before a server's day turns. */
  function waitUntil(seconds, server = someServer()) {
    const [today, { clock }] = [model.today(server), scene.app];
    for (const step of [HOUR, 60]) {
      while (dayAt(clock.now() + (step + seconds) * 1000, model.schedules[server]) <= today) clock.advance(step);
    }
  }

  return {
    dealByNumber: () =>
      deal(somewhere(pick(PEOPLE)), { kind: 'number', number: pick([24, 24, 2]), rules: { cells: pick([4, 4, 3]) } }),
    dealRandom: () => deal(somewhere(pick(PEOPLE)), { kind: 'random' }),
    winRandom: async () =>
      end(winLike(), await deal(somewhere(pick([ADA, ADA, BEN].map(agreeing))), { kind: 'random' })),
    playToday,
    winToday: async () => end(winLike(), await playToday()),
    playPastDay: (visitor = somewhere(pick(PEOPLE))) =>
      deal(visitor, { kind: 'daily', day: model.today(visitor.venue) - pick([1, 1, 2]) }),
    pressCard: () => press(someCard()),
    playRound: async () => end(winLike(pick([undefined, ADA])), await press(someCard(isRunningTournament))),
    tryAgain: (game = someGame(true)) => game && deal(somewhere(playerOf(game)), { kind: 'again', id: game.id }, game),
    win: () => end(winLike(), someGame(false)),
    copy: () => end(winLike(ADA), someGame(false)),
    paste: () => end(paste, someGame(false)),
    giveUp: () =>
      end(async (visitor) => ({ won: false, table: tableIn(await giveUp(scene.app, visitor)) }), someGame(false)),

    challenge: () => challenge(pick(PEOPLE)),
    duel: (challenger = pick(PEOPLE)) => challenge(challenger, pick(PEOPLE.filter((other) => other !== challenger))),
    async tournament(moderator = at(someServer(), MODERATOR), hours = pick([1, 30])) {
      const answer = await postTournament(scene.app, moderator, { deals: 2, hours });
      await post(moderator, answer, { closesAt: scene.app.now() + hours * HOUR * 1000 });
    },
    async cancel(contest = someCard(isRunningTournament)) {
      if (!contest) return;
      await viewOf(cancelTournament(scene.app, at(contest.venue, MODERATOR), contest.id, true));
      Object.assign(contest, { cancelled: true, closesAt: scene.app.now() });
    },

    remove: () => remove(false),
    ban: () => remove(true),
    async liftBan(server = someServer(), { id } = pick(PEOPLE)) {
      await viewOf(liftBan(scene.app, at(server, MODERATOR), id));
      model.liftBan(server, id);
    },
    async forget(person = pick(PEOPLE)) {
      await viewOf(forget(scene.app, somewhere(person)));
      model.forget(person.id);
      expect([...scene.app.texts].filter((row) => row.join().includes(person.id))).toEqual([]);
    },
    async remind(visitor = at(someServer(), pick(PEOPLE))) {
      const { venue, id } = visitor;
      await setReminder(scene.app, visitor, false);
      delete model.reminders[venue + id];
      if (pick([true, false, false, false])) return;
      const { ok } = await setReminder(scene.app, visitor, true);
      expect(ok, 'a reminder').toBe(Boolean(model.schedules[venue]) && !model.isBanned(venue, id));
      if (ok) model.reminders[venue + id] = { since: scene.app.now(), days: [] };
    },

    async setUp(server = someServer(), change = pick([{ hour: pick([0, 2, 9, 18, 23]) }, { timeZone: pick(ZONES) }])) {
      await viewOf(setUp(scene.app, at(server, MODERATOR), { ...change, channel: server }));
      model.reschedule(server, { hour: 0, timeZone: 'UTC', ...model.schedules[server], ...change });
      scene.setUpOn[server] = model.today(server);
      scene.postedDays[server].add(model.today(server));
    },
    async stopPosts(server = someServer()) {
      await stopPosts(scene.app, at(server, MODERATOR));
      model.reschedule(server, undefined);
    },

    wait: () => scene.app.clock.advance(pick([600, 2 * HOUR, 9 * HOUR])),
    evening: () => waitUntil(4 * HOUR),
    midnight: () => waitUntil(0),
    downtime() {
      scene.app.clock.advance(pick([0, 0, 3 * DAY, 30 * DAY]));
      scene.app = unlimited(reopen(scene.app));
    },
    /** A process starts with a slow clock, runs its tasks, and is then put right. */
    async clockBack(seconds = pick([60, HOUR, 2 * DAY])) {
      await scene.catchUp();
      const posted = scene.app.channels.posts.length;
      await pass(reopen(scene.app), -seconds);
      scene.app.clock.advance(seconds);
      expect(scene.app.channels.posts.length, 'posts made in the past').toBe(posted);
    },
  };
}
