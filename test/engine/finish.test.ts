import fc from 'fast-check';
import { expect, test } from 'vitest';
import { deal } from '../../src/engine/deal.ts';
import { countedLength, fewestMoves, finishLine } from '../../src/engine/finish.ts';
import { legalMoves } from '../../src/engine/moves.ts';
import { canAutoFinish, play, wins } from '../../src/engine/play.ts';
import { isWon, positionKey, topCard } from '../../src/engine/position.ts';
import { ALL_RULES, rulesFor } from '../../src/engine/rules.ts';
import { formatLine } from '../../src/notation/standard.ts';
import { position } from '../support/positions.ts';
import { anyPosition } from './any-position.ts';

test('a run is parked in one move', () => {
  const run = position({ home: [9, 13, 10, 10], columns: ['TC KS QH JC', 'KC QC', 'QS JS', 'KH JH'] });
  expect(formatLine(run, finishLine(run, true), true)).toEqual(['15v3']);
});

test('the moves that Auto-finish gives free do not count', () => {
  const start = position({ home: [11, 13, 13, 13], columns: ['QC KC'] });
  const line = finishLine(start, false);
  expect(formatLine(start, line, false)).toEqual(['12', '1h', '2h']);
  expect(countedLength(start, line, false)).toBe(1);
});

test('a fresh deal and a won game have no finish', () => {
  expect(finishLine(deal(617, rulesFor('freecell')), true)).toBeUndefined();
  expect(finishLine(position({ home: [13, 13, 13, 13], columns: [] }), true)).toBeUndefined();
});

test.each(ALL_RULES)('in $title with $cells cells, a finish wins, and builds on no card', (rules) => {
  let found = 0;
  fc.assert(
    fc.property(anyPosition(rules, 7), fc.boolean(), (start, autoPlay) => {
      const line = finishLine(start, autoPlay);
      if (!line) return;
      found++;
      expect(wins(start, line, autoPlay)).toBe(true);
      let before = start;
      for (const move of line) {
        if (move.to.kind !== 'home') expect(topCard(before, move.to)).toBeUndefined();
        before = play(before, move, autoPlay).after;
      }
    }),
    { seed: 617, numRuns: 100 },
  );
  expect(found).toBeGreaterThan(20);
});

/** Whether any line of at most `limit` moves leaves only what Auto-finish gives free. It tries every legal move. */
function endsWithin(start, autoPlay, limit) {
  const reached = new Map([[positionKey(start), { now: start, made: 0 }]]);
  for (const { now, made } of reached.values()) {
    if (made > limit) break;
    if (isWon(now) || canAutoFinish(now)) return true;
    for (const move of made < limit ? legalMoves(now) : []) {
      const { after } = play(now, move, autoPlay);
      const key = positionKey(after);
      if (!reached.has(key)) reached.set(key, { now: after, made: made + 1 });
    }
  }
  return false;
}

test.each(ALL_RULES)('in $title with $cells cells, brute force never beats the lower bound', (rules) => {
  const cases = fc
    .sample(fc.tuple(anyPosition(rules, 8), fc.boolean()), { seed: 617, numRuns: 120 })
    .map(([start, autoPlay]) => ({ start, autoPlay, bound: fewestMoves(start, autoPlay) }))
    .filter(({ bound }) => bound >= 2 && bound <= 4)
    .slice(0, 16);
  expect(cases).toHaveLength(16);
  for (const { start, autoPlay, bound } of cases) {
    expect(endsWithin(start, autoPlay, bound - 1)).toBe(false);
    const line = finishLine(start, autoPlay) ?? [];
    expect(countedLength(start, line, autoPlay)).toBeLessThanOrEqual(bound + 2);
  }
});

test.each([
  { why: 'a run moves as one', columns: ['JC KS QH', 'KC QC', 'KH'], home: [10, 13, 11, 12], on: 1, off: 1 },
  { why: 'each king covers its queen', columns: ['QC KC', 'QH KH'], home: [11, 13, 11, 13], on: 2, off: 2 },
  { why: 'auto-play may take K♠', columns: ['QC KS', 'QH KH', 'KC'], home: [11, 13, 11, 12], on: 1, off: 2 },
])('the lower bound is $on with auto-play and $off without: $why', ({ columns, home, on, off }) => {
  const start = position({ home, columns });
  expect([fewestMoves(start, true), fewestMoves(start, false)]).toEqual([on, off]);
});
