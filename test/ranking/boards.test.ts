import { expect, test } from 'vitest';
import { addMemberWin, admit, BOARD_SIZE, rank } from '../../src/ranking/board.ts';
import { betterResult } from '../../src/ranking/career.ts';

const DAY_MS = 86_400_000;
const rules = { variant: 'freecell', cells: 4 };
const win = (id, rest) => ({
  ...{ gameId: id, player: { id, name: id }, rules, deal: 1 },
  ...{ score: 1000, moves: 50, seconds: 60, at: 5, ...rest },
});
const order = (kind, wins, now = 0) => rank({ kind, rules }, wins, now).map(({ gameId }) => gameId);

const MIXED = [
  win('pasted', { practice: 'pasted', score: 1510 }),
  win('hint', { practice: 'helped', score: 1500 }),
  win('copied', { practice: 'copied', score: 1450 }),
  win('seen', { practice: 'seen', score: 1400 }),
  win('chosen', { chosen: true, score: 1300 }),
  win('picked'),
];

test('tiers come before scores, and on one deal the top two tiers are one', () => {
  const last = ['pasted', 'hint', 'copied', 'seen'];
  expect(order('best', MIXED)).toEqual(['picked', 'chosen', ...last]);
  expect(order('deal', MIXED)).toEqual(['chosen', 'picked', ...last]);
});

test('ties go to fewer moves, then less time, then the earlier win', () => {
  const wins = [
    win('late'),
    win('early', { at: 4 }),
    win('quick', { seconds: 59 }),
    win('short', { moves: 49, seconds: 64 }),
  ];
  expect(order('best', wins)).toEqual(['short', 'quick', 'early', 'late']);
});

test("a board holds each player's best, for a hundred players", () => {
  const crowd = Array.from({ length: BOARD_SIZE + 1 }, (_, index) => win(`${index}`, { score: 1400 - index }));
  const ranked = order('best', [...crowd, win('50', { gameId: 'better', score: 1500 }), crowd[0]]);
  expect([ranked.length, ...ranked.slice(0, 3), ranked.at(-1)]).toEqual([100, 'better', '0', '1', '99']);
  expect(ranked).not.toContain('50');
});

test('a new streak takes the place of a longer one that has ended, and one long dead leaves the board', () => {
  const streak = (gameId, id, days, lastDay) => win(id, { gameId, streak: { days, lastDay } });
  const wins = [
    streak('old', 'a', 9, 18),
    streak('new', 'a', 1, 20),
    streak('b', 'b', 2, 20),
    streak('dead', 'c', 9, 14),
  ];
  expect(order('streak', wins, 20 * DAY_MS)).toEqual(['b', 'new']);
});

test("a member's record stays small however much they win, and however often a win is added", () => {
  let member = { wins: [] };
  for (let day = 0; day < 400; day++) {
    const daily = { at: day * DAY_MS, origin: { kind: 'daily', day }, streak: { days: day + 1, lastDay: day } };
    for (const _ of [1, 2])
      member = addMemberWin(member, win(`${day}`, { score: 1500 - day, ...daily, player: { id: 'a' } }), daily.at);
  }
  // The best ever, the best of February 1971, and the streak.
  expect(member.wins.map(({ gameId }) => gameId)).toEqual(['0', '396', '399']);
});

test('after a removal a server takes only later wins, and counts a streak from there', () => {
  const sanction = { removal: { at: 5, lastDay: 20 } };
  expect(admit(sanction, win('a', { at: 5 }))).toBeUndefined();
  expect(admit(sanction, win('a', { at: 6, streak: { days: 9, lastDay: 22 } })).streak).toEqual({
    days: 2,
    lastDay: 22,
  });
});

test('a ban lets no win in', () => {
  expect(admit({ ban: { told: true } }, win('a'))).toBeUndefined();
});

test("a player's result on a deal is a win before a give-up, and a ranked win before a better practice one", () => {
  const [gaveUp, helped, ranked] = [undefined, { practice: 'helped', score: 1500 }, {}].map((won) => ({
    win: won && win('a', won),
  }));
  for (const [worse, better] of [
    [gaveUp, helped],
    [helped, ranked],
  ]) {
    expect([betterResult(worse, better), betterResult(better, worse)]).toEqual([better, better]);
  }
});
