import { expect, test } from 'vitest';
import { enter, isFullFor, MAX_PLAYERS, strikeOff } from '../../src/contests/contest.ts';
import { isUnannounced, outcomeOf, standingsOf, weekStandings } from '../../src/contests/standings.ts';

const DAY_MS = 86_400_000;
const CLOSES_AT = 10 * DAY_MS;
const person = (id) => ({ id, name: id });
const contestOf = (format) => ({ format, deals: [1, 2, 3], closesAt: CLOSES_AT, entries: [] });
const DAILY = contestOf({ kind: 'daily', day: 9 });
const CHALLENGE = contestOf({ kind: 'challenge' });
const DUEL = contestOf({ kind: 'challenge', duel: { players: [person('a'), person('b')] } });
const TOURNAMENT = contestOf({ kind: 'tournament' });

/** Without a score it was given up. */
function game(id, score, { practice, finishedAt = 5, ...rest } = {}) {
  const win = score && { score, practice, moves: 50, seconds: 60, at: finishedAt };
  return { player: person(id), deal: 1, gameId: `${id}${score}`, win, dealtAt: 0, finishedAt, positions: '', ...rest };
}
const after = (contest, ...games) => games.reduce(enter, contest);
const listed = (standings) => standings.map(({ player, score }) => `${player.id} ${score}`);
const top = (contest, ...games) => listed(standingsOf(after(contest, ...games)));
/** The fingerprints of positions `from` up to `to`. */
const prints = (from, to) => Array.from({ length: to - from }, (_, at) => `${from + at}`.padStart(4, '0')).join('');

test('the best game stands in a challenge, and the first in a duel or a tournament', () => {
  const games = [
    game('a', 900),
    game('a', 1000),
    game('a'),
    game('b'),
    game('b', 1200),
    game('c', 800),
    game('c', 850),
  ];
  expect(top(CHALLENGE, ...games)).toEqual(['b 1200', 'a 1000', 'c 850']);
  expect(top(DUEL, ...games)).toEqual(['a 900', 'c 850']);
  expect(top(TOURNAMENT, ...games)).toEqual(['a 900', 'c 800']);
});

test('entering a game again changes nothing, even once it has been struck off', () => {
  const once = after(CHALLENGE, game('a', 900));
  const struck = strikeOff(once, 'a');
  expect(enter(once, game('a', 900))).toBe(once);
  expect(enter(struck, game('a', 900))).toBe(struck);
  expect(top(struck, game('a', 700))).toEqual(['a 700']);
});

test.each([
  { contest: CHALLENGE, dealtAt: 0, finishedAt: CLOSES_AT - 1, counts: true },
  { contest: CHALLENGE, dealtAt: CLOSES_AT - 1, finishedAt: CLOSES_AT, counts: false },
  { contest: TOURNAMENT, dealtAt: CLOSES_AT - 1, finishedAt: CLOSES_AT, counts: false },
  { contest: DAILY, dealtAt: CLOSES_AT - 1, finishedAt: CLOSES_AT - 1 + DAY_MS, counts: true },
  { contest: DAILY, dealtAt: CLOSES_AT - 1, finishedAt: CLOSES_AT + DAY_MS, counts: false },
  { contest: DAILY, dealtAt: CLOSES_AT, finishedAt: CLOSES_AT, counts: false },
])('a $contest.format.kind game from $dealtAt to $finishedAt counts: $counts', ({ contest, counts, ...times }) => {
  expect(top(contest, game('a', 900, times))).toEqual(counts ? ['a 900'] : []);
});

test.each([
  { why: 'four fifths of a win', copy: { positions: prints(10, 90) }, practice: 'copied' },
  { why: 'one position fewer', copy: { positions: prints(11, 90) }, practice: undefined },
  { why: 'a win of another deal', copy: { positions: prints(0, 50), deal: 2 }, practice: undefined },
  { why: 'a win that came later', copy: { positions: prints(0, 50), finishedAt: 4 }, practice: undefined },
  { why: "one's own win", copy: { positions: prints(0, 50), player: person('a') }, practice: undefined },
  { why: 'a win, with a hint', copy: { positions: prints(0, 50), practice: 'helped' }, practice: 'helped' },
])('passing through $why is practice: $practice', ({ copy, practice }) => {
  const { entries } = after(CHALLENGE, game('a', 900, { positions: prints(0, 50) }), game('b', 1000, copy));
  expect(entries.find(({ gameId }) => gameId === 'b1000').win.practice).toBe(practice);
});

test('a copy is known whichever of the two wins is entered first', () => {
  const games = [
    game('a', 900, { positions: prints(0, 50) }),
    game('b', 1000, { positions: prints(0, 50), finishedAt: 6 }),
  ];
  expect([top(DUEL, ...games), top(DUEL, ...games.toReversed())]).toEqual(Array(2).fill(['a 900', 'b 1000']));
});

test('a very long win is kept as a hundred positions at most, and its copy is still known', () => {
  const long = { positions: prints(0, 1234) };
  const { entries } = after(CHALLENGE, game('a', 900, long), game('b', 1000, long));
  expect(entries.map(({ trail, win }) => [trail.length / 4, win.practice])).toEqual([
    [95, undefined],
    [95, 'copied'],
  ]);
});

test('a full contest drops its lowest, but never a duellist, and a full tournament takes nobody new', () => {
  const crowd = Array.from({ length: MAX_PLAYERS }, (_, at) => game(`p${at}`, 1400 - at));
  const full = after(DUEL, game('a', 600), ...crowd);
  expect([full.entries.length, ...top(full).slice(-2)]).toEqual([250, 'p248 1152', 'a 600']);
  expect(enter(full, game('late', 700))).toBe(full);

  const tournament = after(TOURNAMENT, ...crowd, game('late', 1500), game('p9', 1000, { deal: 2 }));
  expect([isFullFor(tournament, 'late'), top(tournament)[0], top(tournament).length]).toEqual([true, 'p9 2391', 250]);
});

test('a tournament ranks by deals won and then by total, and a practice win counts for neither', () => {
  const two = (id, first, second, practice) => [game(id, first), game(id, second, { deal: 2, practice })];
  const games = [game('a', 1500), ...two('b', 600, 600), ...two('c', 700, 600), ...two('d', 1400, 1400, 'pasted')];
  expect(top(TOURNAMENT, ...games, game('e', 1510, { practice: 'copied' }))).toEqual([
    'c 1300',
    'b 1200',
    'a 1500',
    'd 1400',
  ]);
});

test("a week adds up each player's best five days, and practice wins only for someone who has no other", () => {
  const days = [900, 1000, 600, 1100, 700, 1200, 800].map((score, day) =>
    after(
      DAILY,
      game('a', score),
      game('b', 1300, { practice: day > 0 ? 'helped' : undefined }),
      game('c', 1400, { practice: 'pasted' }),
    ),
  );
  expect(listed(weekStandings(days))).toEqual(['a 5000', 'b 1300', 'c 7000']);
});

test.each([
  { games: [game('a', 900), game('c', 1500)], open: undefined, closed: 'a' },
  { games: [game('a', 900), game('b', 1000), game('c', 1500)], open: 'b', closed: 'b' },
  { games: [game('a', 900), game('b', 1400, { practice: 'helped' })], open: 'a', closed: 'a' },
  { games: [game('a'), game('b'), game('c', 1500)], open: 'nobody', closed: 'nobody' },
])('duel %# is won by $open while open, and by $closed once closed', ({ games, open, closed }) => {
  const duel = after(DUEL, ...games);
  const winners = [0, CLOSES_AT].map((now) => outcomeOf(duel, now)).map((end) => end && (end.winner?.id ?? 'nobody'));
  expect(winners).toEqual([open, closed]);
});

test('a duel or tournament that nobody played closes without a word, as an open challenge does', () => {
  const played = (contest) => after(contest, game('a', 900));
  const contests = [DUEL, TOURNAMENT, played(CHALLENGE), played(DUEL), played(TOURNAMENT)];
  expect(contests.map((contest) => isUnannounced(contest, CLOSES_AT))).toEqual([false, false, false, true, true]);
});

test.each([
  { other: game('b', 1000), reason: 'score' },
  { other: game('b', 1459, { practice: 'seen' }), reason: 'practice' },
  { other: game('b', 1429, { finishedAt: 6 }), reason: 'tieBreak' },
  { other: game('b'), reason: undefined },
])('a duel won by 1429 gives the reason $reason', ({ other, reason }) => {
  expect(outcomeOf(after(DUEL, game('a', 1429), other), 0)).toEqual({ winner: person('a'), reason });
});
