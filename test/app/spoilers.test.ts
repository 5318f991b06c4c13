import { describe, expect, test, vi } from 'vitest';
import { postChallenge, postTournament } from '../../src/app/contests/challenges.ts';
import { viewDaily } from '../../src/app/contests/daily.ts';
import { viewLeaderboard } from '../../src/app/contests/leaderboards.ts';
import { setUp } from '../../src/app/contests/set-up.ts';
import { hint } from '../../src/app/play/advice.ts';
import { resume, start } from '../../src/app/play/dealing.ts';
import { look } from '../../src/app/play/moves.ts';
import { judgePosition } from '../../src/app/study/positions.ts';
import { replay, viewLine } from '../../src/app/study/replays.ts';
import { suitOf } from '../../src/engine/cards.ts';
import { deal } from '../../src/engine/deal.ts';
import { rulesFor } from '../../src/engine/rules.ts';
import { setupAt } from '../../src/game/move-log.ts';
import { CHALLENGE_MS } from '../../src/game/origin.ts';
import { formatBoard } from '../../src/notation/board-text.ts';
import {
  ADA,
  agreeing,
  at,
  BEN,
  CAT,
  dealNumber,
  inDm,
  MODERATOR,
  NO_PICTURES,
  openApp,
  refusalOf,
  SOUTH,
  unlimited,
  viewOf,
  win,
} from '../support/app.ts';
import { dayOf, giveUp } from '../support/contests.ts';

const searches = { ...NO_PICTURES, outlook: () => ({ kind: 'unknown' }) };
const judge = (app, position, visitor = ADA, rules = {}) =>
  judgePosition(app, visitor, { text: formatBoard(position), rules });
const playFrom = (app, position, visitor = ADA) => start(app, visitor, { kind: 'position', setup: setupAt(position) });
const dealt = async (app, request, visitor = ADA) => (await viewOf(start(app, visitor, request))).game;

/** Where each of clubs, diamonds, hearts and spades goes, in every way that keeps the colours paired. */
const SUIT_SWAPS = ['0123', '0213', '3120', '3210', '1032', '1302', '2031', '2301'];

/** The same puzzle, with other suits and its columns in another order. */
const disguised = (position, swap = '3210') => ({
  ...position,
  columns: position.columns
    .map((cards) => cards.map((card) => card - suitOf(card) + Number(swap[suitOf(card)])))
    .toReversed(),
});

describe('a pasted position', () => {
  test.each(['daily', 'tournament'])('of an open %s is secret from everyone until that closes', async (kind) => {
    const app = openApp({ searches });
    const { id } = await viewOf(postTournament(app, MODERATOR, { deals: 2, hours: 1 }));
    const { position } = await dealt(app, kind === 'daily' ? { kind } : { kind: 'contest', id });
    async function refusals(swaps = ['3210']) {
      const asked = [];
      for (const visitor of [ADA, inDm(ADA), BEN].map(agreeing)) {
        for (const shown of [position, ...swaps.map((swap) => disguised(position, swap))]) {
          for (const consult of [judge, playFrom]) asked.push(await refusalOf(consult(unlimited(app), shown, visitor)));
        }
      }
      return new Set(asked);
    }
    expect(await refusals(SUIT_SWAPS)).toEqual(new Set(['withheld']));
    await giveUp(app, ADA);
    expect(await refusals()).toEqual(new Set(['withheld']));
    app.clock.set('2030-03-11T00:00Z');
    expect(await refusals()).toEqual(new Set([undefined]));
  });

  test("of a tournament gets no hint in a game that was begun before it, nor does the deal's own number", async () => {
    const app = openApp({
      searches: { ...searches, pickDeal: vi.fn().mockReturnValueOnce(617).mockReturnValueOnce(1) },
    });
    await viewOf(playFrom(app, disguised(deal(617, rulesFor('freecell')))));
    await postTournament(app, MODERATOR, { deals: 2 });
    await dealNumber(app, BEN, 617, { cells: 3 });
    for (const visitor of [ADA, BEN]) expect(await refusalOf(hint(app, agreeing(visitor)))).toBe('withheld');
  });

  test.each(['before', 'after'])(
    "of a duel makes the player's game practice, dealt %s it, and is private",
    async (when) => {
      const app = openApp({ searches });
      const { id } = await viewOf(postChallenge(app, ADA, { opponent: BEN }));
      const position = disguised((await dealt(app, { kind: 'contest', id }, BEN)).position);
      if (when === 'before') await dealt(app, { kind: 'contest', id });
      expect((await playFrom(app, position)).refusal).toMatchObject({
        kind: 'needsConfirmation',
        cost: { contest: true },
      });
      expect((await viewOf(playFrom(app, position, agreeing(ADA)))).game.private).toBe(true);
      expect((await dealt(app, { kind: 'contest', id })).practice).toBe('helped');
      expect((await viewOf(look(app, BEN))).game.practice).toBeUndefined();
    },
  );

  test.each([{ variant: 'freecell', cells: 4 }, { variant: 'eightoff' }])(
    'makes practice of the $variant game of its number, under whatever cells it is asked about',
    async (rules) => {
      const app = openApp({ searches });
      await dealNumber(app, ADA, 617, rules);
      expect((await viewOf(judge(app, deal(617, rulesFor('freecell')), agreeing(ADA), { cells: 3 }))).marked).toBe(
        true,
      );
      expect((await viewOf(look(app, ADA))).game.practice).toBe('helped');
    },
  );
});

test('a daily game dealt at 23:57 keeps its deal secret from everyone after midnight, until it is finished', async () => {
  const app = openApp({ searches });
  await dealt(app, { kind: 'daily' }, BEN);
  const { game } = await viewOf(win(app, BEN));
  app.clock.set('2030-03-10T23:57Z');
  await dealt(app, { kind: 'daily' }, at(SOUTH, ADA));
  app.clock.set('2030-03-11T00:01Z');
  const shareSolvers = () => refusalOf(replay(app, BEN, game.id, 'solver', true));
  await dealt(app, { kind: 'daily', day: dayOf('2030-03-10') }, CAT);
  expect([await shareSolvers(), await refusalOf(hint(app, CAT))]).toEqual(['withheld', 'withheld']);
  await giveUp(app, ADA);
  expect([await shareSolvers(), await refusalOf(hint(app, CAT))]).toEqual([undefined, undefined]);
});

describe('a daily deal that has closed where it was played', () => {
  async function eastAndWest() {
    const app = openApp({ searches });
    await viewOf(setUp(app, MODERATOR, { channel: 'west', hour: 23, timeZone: 'America/Chicago' }));
    await viewOf(setUp(app, at(SOUTH, MODERATOR), { channel: 'east', timeZone: 'Pacific/Auckland' }));
    app.clock.set('2030-03-11T12:00Z');
    return { app, east: at(SOUTH, ADA) };
  }

  test.each([
    { there: 'has yet to begin', now: '2030-03-12T12:00Z' },
    { there: 'is open', now: '2030-03-13T12:00Z' },
  ])('is studied and shared nowhere, while on another server it $there', async ({ now }) => {
    const { app, east } = await eastAndWest();
    const { id } = await dealt(app, { kind: 'daily' }, east);
    await giveUp(app, east);
    app.clock.set(now);
    const withheld = { kind: 'withheld', until: Date.parse('2030-03-14T04:00Z') };
    expect((await viewLine(app, ADA, id)).refusal).toEqual(withheld);
    expect((await replay(app, ADA, id, 'solver', true)).refusal).toEqual(withheld);
    for (const visitor of [east, inDm(ADA)]) expect((await viewLine(app, visitor, id)).refusal).toEqual(withheld);
    app.clock.set('2030-03-14T04:00Z');
    expect((await viewLine(app, ADA, id)).ok).toBe(true);
  });

  test('cannot be made public while its number is hidden', async () => {
    const { app, east } = await eastAndWest();
    await dealt(app, { kind: 'daily' }, east);
    const privacyOn = async (date) => {
      app.clock.set(date);
      return (await viewOf(resume(app, ADA, undefined, { private: false }))).game.private;
    };
    expect([await privacyOn('2030-03-13T12:00Z'), await privacyOn('2030-03-16T00:00Z')]).toEqual([true, false]);
  });

  test('is dealt in private, until it can be open nowhere', async () => {
    const { app, east } = await eastAndWest();
    const isPrivate = async (date) => (await dealt(app, { kind: 'daily', day: dayOf(date) }, east)).private;
    expect([await isPrivate('2030-03-11'), await isPrivate('2030-03-07')]).toEqual([true, false]);
  });
});

test('a win from before a challenge is not shared as a replay while that is open', async () => {
  const app = openApp({ searches });
  await dealNumber(app, ADA, 617);
  const { game } = await viewOf(win(app, ADA));
  await viewOf(postChallenge(app, BEN, { number: 617 }));
  const refusal = (visitor) => refusalOf(replay(app, visitor, game.id, 'player', true));
  expect([await refusal(ADA), await refusal(at(SOUTH, ADA))]).toEqual(['withheld', undefined]);
});

test("a duellist's second try counts for nothing, and still cannot be made public", async () => {
  const app = openApp();
  const { id } = await viewOf(postChallenge(app, ADA, { opponent: BEN }));
  await dealt(app, { kind: 'contest', id });
  await giveUp(app, ADA);
  expect((await dealt(app, { kind: 'contest', id })).contest.counts).toBe(false);
  const isPrivate = async () => (await viewOf(resume(app, ADA, undefined, { private: false }))).game.private;
  expect(await isPrivate()).toBe(true);
  app.clock.advance(7 * 86_400);
  expect(await isPrivate()).toBe(false);
});

test('a daily line that is copied in a DM is practice on every board of the server that it is carried to', async () => {
  const app = openApp();
  for (const visitor of [ADA, inDm(BEN)]) {
    await dealt(app, { kind: 'daily' }, visitor);
    await win(app, visitor);
  }
  await viewDaily(app, BEN);
  for (const board of ['daily', 'best', 'month']) {
    const { rows } = await viewOf(viewLeaderboard(app, ADA, board));
    expect(rows.map(({ wins }) => wins[0].practice)).toEqual([undefined, 'copied']);
  }
});

test.each([
  ['from a position', { kind: 'position', setup: setupAt(deal(617, rulesFor('freecell'))) }],
  ['under other rules', { kind: 'number', number: 617, rules: { cells: 3 } }],
])('a game of a challenge’s cards %s can be made public only once that has closed', async (_, request) => {
  const app = openApp();
  await viewOf(postChallenge(app, BEN, { number: 617 }));
  await viewOf(start(app, agreeing(ADA), request));
  const staysPrivate = async () => (await viewOf(resume(app, ADA, undefined, { private: false }))).game.private;
  expect(await staysPrivate()).toBe(true);
  app.clock.advance(CHALLENGE_MS / 1000);
  expect(await staysPrivate()).toBe(false);
});
