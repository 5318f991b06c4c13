import { expect, test } from 'vitest';
import { play } from '../../src/engine/play.ts';
import { isWon } from '../../src/engine/position.ts';
import { parseBoard } from '../../src/notation/board-text.ts';
import { parseMove } from '../../src/notation/standard.ts';
import { runCommand } from './run-command.ts';

const run = (args) => runCommand(['puzzle', ...args.split(' ')]);

test('the JSON holds a board, and that many moves that win it', () => {
  const { board, moves } = JSON.parse(run('--moves 4 --seed 7 --json').stdout);
  const words = moves.split(' ');
  const end = words.reduce((at, word) => play(at, parseMove(at, word), true).after, parseBoard(board).value);
  expect([words.length, isWon(end)]).toEqual([4, true]);
});

test('a random puzzle names the seed that gives it again', () => {
  const { stdout } = run('--moves 2');
  const [, seed] = /^Win in 2 \(seed (\w+)\)/.exec(stdout);
  expect(run(`--moves 2 --seed ${seed}`).stdout).toBe(stdout);
});

test.each(['--moves 1', '--moves 7', '--moves 2.5'])('%s is refused with the range', (args) => {
  expect(run(args)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining('from 2 to 6 moves') });
});
