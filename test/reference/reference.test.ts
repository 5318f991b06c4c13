// Checks against other people's data and programs. Each is skipped where what it needs is missing.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { deal } from '../../src/engine/deal.ts';
import { applyMove, checkMove } from '../../src/engine/moves.ts';
import { cell, column, homeOf, isWon, topCard } from '../../src/engine/position.ts';
import { rulesFor } from '../../src/engine/rules.ts';
import { card, cards } from '../support/positions.ts';
import { freshGame, played } from '../support/random-games.ts';
import { hasFreecellSolver } from '../support/say-what-is-skipped.ts';

const folder = process.env.REFERENCE_DATA;
const read = (name) => readFileSync(join(folder, name), 'utf8');

describe.skipIf(!folder)('the files in REFERENCE_DATA', () => {
  test('every deal vector matches', () => {
    const vectors = read('deal-vectors.txt').split(/^# /m).slice(1);
    expect(vectors).not.toHaveLength(0);
    for (const vector of vectors) {
      const [title, ...rows] = vector.trim().split('\n');
      const [name, number] = title.split(' ');
      const variant = { seahaven_towers: 'seahaven', eight_off: 'eightoff' }[name] ?? name;
      const dealt = deal(Number(number), rulesFor(variant));
      const held = rows[0].startsWith('Freecells') ? rows.shift().split(' ').slice(1) : [];
      expect(dealt.columns).toEqual(rows.map(cards));
      expect(dealt.cells).toEqual(dealt.cells.map((_, at) => ((held[at] ?? '-') === '-' ? undefined : card(held[at]))));
    }
  });

  test.each([
    { variant: 'bakers', number: 24, file: 'fcs-bakers-game-24.txt' },
    { variant: 'eightoff', number: 200, file: 'fcs-eight-off-200.txt' },
    { variant: 'seahaven', number: 1977, file: 'fcs-seahaven-towers-1977.txt' },
  ])('$file replays, board for board', ({ variant, number, file }) => {
    let position = deal(number, rulesFor(variant));
    for (const step of read(`variant-solutions/${file}`)
      .split(/^Move /m)
      .slice(1)) {
      const [, count, ...ends] = /^(a|\d+) cards? from (\w+) (\d+) to (\w+) (\w+)/.exec(step);
      const pile = (kind, index) => (kind === 'stack' ? column : cell)(Number(index));
      const from = pile(ends[0], ends[1]);
      const to = ends[2] === 'the' ? homeOf(topCard(position, from)) : pile(ends[2], ends[3]);
      const move = { from, to, count: Number(count) || 1 };
      expect(checkMove(position, move)).toBeUndefined();
      position = applyMove(position, move);
      expect(position.columns).toEqual(step.match(/^:.*/gm).map((row) => cards(row.slice(1))));
    }
    expect(isWon(position)).toBe(true);
  });
});

test.skipIf(!hasFreecellSolver)("Freecell Solver's solutions to deals 1 to 1,000 replay", { timeout: 300_000 }, () => {
  for (let number = 1; number <= 1000; number++) {
    const input = execFileSync('make-microsoft-freecell-board', ['-t', String(number)]);
    const output = execFileSync('fc-solve', ['-l', 'lg', '-m', '-snx'], { input, encoding: 'utf8', stdio: 'pipe' });
    // Its bare move to an empty column is one card, which a count says in any notation.
    let game = freshGame({ deal: number, autoPlay: false });
    for (const word of output.match(/\b[1-8a-d][1-8a-dh](v\w+)?(?= |$)(?!.*[.=])/gm)) {
      game = (/^\d\d$/.test(word) && played(game, `${word}v1`)) || played(game, word);
    }
    expect([number, game.status]).toEqual([number, 'won']);
  }
});
