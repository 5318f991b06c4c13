import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { deal } from '../../src/engine/deal.ts';
import { checkMove, type Move } from '../../src/engine/moves.ts';
import { play } from '../../src/engine/play.ts';
import { isWon } from '../../src/engine/position.ts';
import { rulesFor } from '../../src/engine/rules.ts';
import { parseMove } from '../../src/notation/standard.ts';

const MAIN = fileURLToPath(new URL('../../dist/src/cli/main.js', import.meta.url));

const run = (args: string) => spawnSync(process.execPath, [MAIN, 'solve', ...args.split(' ')], { encoding: 'utf8' });

test.each([
  { args: '617', rules: rulesFor('freecell') },
  { args: '1 --short --cells 3', rules: rulesFor('freecell', 3) },
  { args: '1977 --game seahaven', rules: rulesFor('seahaven') },
])('solve $args --json prints moves that win', ({ args, rules }) => {
  const answer = JSON.parse(run(`${args} --json`).stdout);
  expect(answer).toMatchObject({ deal: Number.parseInt(args, 10), verdict: 'winnable' });
  let position = deal(answer.deal, rules);
  for (const word of answer.moves.split(' ')) {
    const move = parseMove(position, word) as Move;
    expect(checkMove(position, move)).toBeUndefined();
    position = play(position, move, true).after;
  }
  expect(isWon(position)).toBe(true);
});

test('a lost deal has no moves', () => {
  expect(run('11982 --json').stdout).toBe('{"deal":11982,"verdict":"lost"}\n');
});

test('a range ends in a summary, and shows no progress off a terminal', () => {
  const { stdout, stderr } = run('11981-11983');
  expect(stdout).toMatch(/^#11981 is winnable in \d+ moves: .+\n#11982 can't be won\n#11983 /);
  expect(stdout).toMatch(/3 deals of FreeCell with 4 cells in .+ s: 2 winnable, 1 lost, 0 undecided\n$/);
  expect(stderr).toBe('');
});

test.each([
  { args: '9-5', message: 'runs backwards; try 5-9' },
  { args: '0', message: 'from 1 to 8,589,934,591' },
  { args: '1-8589934592', message: 'from 1 to 8,589,934,591' },
  { args: '1.5', message: 'a range such as 1-32000' },
  { args: '1 --cells 5', message: 'FreeCell is played with 4, 3 or 2 cells' },
  { args: '1 --game eightoff --cells 4', message: 'Eight Off is played with 8 cells' },
  { args: '1 --game spider', message: 'freecell, bakers, eightoff, seahaven' },
])('solve $args is refused', ({ args, message }) => {
  expect(run(args)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining(message) });
});

test('it stops quietly when its reader goes away', async () => {
  const child = spawn(process.execPath, [MAIN, 'solve', '1-1000000', '--json']);
  child.stdout.once('data', () => child.stdout.destroy());
  const [errors, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  expect({ errors, status }).toEqual({ errors: '', status: 0 });
});
