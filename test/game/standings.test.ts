import { expect, test } from 'vitest';
import { addMemberWin, announce, rank } from '../../src/game/standings.ts';
import { addWonDay } from '../../src/game/streak.ts';

const rules = { variant: 'freecell', cells: 4 };
const win = (id, rest) => ({
  gameId: id,
  player: { id, name: id },
  rules,
  deal: 1,
  score: 1000,
  moves: 50,
  seconds: 60,
  at: 5,
  ...rest,
});
const order = (board, wins) => rank({ rules, ...board }, wins, 0).map(({ gameId }) => gameId);

const MIXED = [
  win('hint', { mark: 'hint', score: 1500 }),
  win('repeat', { mark: 'repeat', score: 1400 }),
  win('chosen', { mark: 'chosen', score: 1300 }),
  win('picked'),
];

test('tiers come before scores', () => {
  expect(order({ kind: 'best' }, MIXED)).toEqual(['picked', 'chosen', 'hint', 'repeat']);
});

test('on one deal, the top two tiers are one', () => {
  expect(order({ kind: 'deal', deal: 1 }, MIXED)).toEqual(['chosen', 'picked', 'hint', 'repeat']);
});

test('ties go to fewer moves, then less time, then the earlier win', () => {
  const wins = [
    win('late'),
    win('early', { at: 4 }),
    win('quick', { seconds: 59 }),
    win('short', { moves: 49, seconds: 64 }),
  ];
  expect(order({ kind: 'best' }, wins)).toEqual(['short', 'quick', 'early', 'late']);
});

test("a member's record stays small however much they win", () => {
  let member = { wins: [] };
  for (let day = 0; day < 400; day++) {
    const at = day * 86_400_000;
    const daily = { contest: { kind: 'daily', day }, streak: { days: day + 1, lastDay: day } };
    member = addMemberWin(member, win(`${day}`, { deal: day + 1, at, score: 1500 - day, ...daily }), at);
  }
  // The best ever, the best of February 1971, and the two open days.
  expect(member.wins.map(({ gameId }) => gameId)).toEqual(['0', '396', '398', '399']);
});

test('at most five new leaders are announced in an hour', () => {
  const busy = { wins: [], announcedAt: [0, 1, 2, 3, 4] };
  expect([announce(busy, 3_599_999), announce(busy, 3_600_000)?.announcedAt]).toEqual([
    undefined,
    [1, 2, 3, 4, 3_600_000],
  ]);
});

test.each([
  { days: [1, 2, 3], streak: { days: 3, lastDay: 3 } },
  { days: [1, 2, 2], streak: { days: 2, lastDay: 2 } },
  { days: [1, 2, 4], streak: { days: 1, lastDay: 4 } },
  { days: [1, 2, 4, 3], streak: { days: 4, lastDay: 4 } },
])('winning days $days is a streak of $streak.days', ({ days, streak }) => {
  expect(days.reduce(addWonDay, [])[0]).toEqual(streak);
});
