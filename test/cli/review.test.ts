import { expect, test } from 'vitest';
import { aimless, driftingWin, finished, positionAfter } from '../../bench/review-games.ts';
import { seededRandom } from '../../bench/solver-random.ts';
import { deal } from '../../src/engine/deal.ts';
import { cell } from '../../src/engine/position.ts';
import { rulesFor } from '../../src/engine/rules.ts';
import { formatLine } from '../../src/notation/standard.ts';
import { solve } from '../../src/solver/solve.ts';
import { SOLVER_OUTPUT } from '../notation/solver-output.ts';
import { DETOUR } from '../support/detour.ts';
import { runCommand } from './run-command.ts';

const run = (...args) => runCommand(['review', ...args]);
const dealt = (number, autoPlay = true, rules = rulesFor('freecell')) => ({
  start: deal(number, rules),
  moves: [],
  autoPlay,
});
const wordsOf = ({ start, moves, autoPlay }) => formatLine(start, moves, autoPlay);

test('a detour is named in words and in JSON, whose better line wins from just before it', () => {
  const { deal: number, words } = DETOUR;
  const answer = JSON.parse(run(`${number}`, words.join(' '), '--json').stdout);
  expect(answer).toEqual({ mistakes: [{ at: DETOUR.at, cost: expect.any(Number), better: expect.any(String) }] });

  const [{ at, cost, better }] = answer.mistakes;
  expect(run(`#${number}`, ...words).stdout).toMatch(
    new RegExp(
      `^#${number} was won in ${words.length} moves\\. .*\n\nMove ${at}, .+, cost about ${cost} moves\\.\n  Better was .+: ${better}\n$`,
    ),
  );
  expect(run(`${number}`, ...words.slice(0, at - 1), better).stdout).toMatch(/^#\d+ was won in/);
});

test('a stretch is named by its first and last moves, in words and in JSON', () => {
  const args = ['1', ...wordsOf(driftingWin(dealt(1), 12, seededRandom(1)))];
  const { at, through, cost, better } = JSON.parse(run(...args, '--json').stdout).mistakes.find(
    ({ at, through, cost }) => cost <= through - at,
  );
  const took = through - at + 1;
  expect(run(...args).stdout).toContain(`Moves ${at} to ${through} took ${took} moves, and ${took - cost} would do.\n`);
  expect(run(...args.slice(0, at), better).stdout).toMatch(/^#1 was won in/);
});

test('the move that lost comes first', () => {
  const game = aimless(dealt(1, true, rulesFor('freecell', 3)), 10, seededRandom(4));
  const at = game.moves.findIndex((_, index) => solve(positionAfter(game, index + 1), game).kind === 'lost') + 1;
  const args = ['1', ...wordsOf(game), '--cells', '3'];
  expect(JSON.parse(run(...args, '--json').stdout).lostAt).toBe(at);
  expect(run(...args).stdout).toMatch(new RegExp(`^#1 is lost after .*\n\nMove ${at}, .+, lost the game\\.`));
});

test('at most five moments are told', () => {
  const win = finished(dealt(617));
  // A card goes to and fro between two cells, wherever it can.
  const circles = win.moves.flatMap((move, index) => {
    const { cells } = positionAfter(win, index);
    const [from, to] = [cells.findIndex((held) => held !== undefined), cells.indexOf(undefined)].map(cell);
    const circle = [
      { from, to, count: 1 },
      { from: to, to: from, count: 1 },
    ];
    return from.index < 0 || to.index < 0 ? [move] : [...circle, ...circle, move];
  });
  const { stdout } = run('617', ...wordsOf({ ...win, moves: circles }));
  expect(circles.length - win.moves.length).toBeGreaterThan(5 * 4);
  expect(stdout.match(/^Moves \d+ to \d+ made no progress/gm)).toHaveLength(5);
});

test('a game without auto-play keeps its numbers with --no-auto-play, and is renumbered openly without', () => {
  expect(run('2', '2a 1h', '--no-auto-play').stdout).toMatch(/^#2 can still be won after 2 moves/);
  expect(run('2', '2a 1h').stdout).toMatch(/after 1 move,.*The numbers count these: 2a\n$/s);
  expect(JSON.parse(run('2', '2a 1h', '--json').stdout).moves).toBe('2a');
});

test("Freecell Solver's output is reviewed from standard input", () => {
  const [{ number, output }] = SOLVER_OUTPUT;
  expect(runCommand(['review', `${number}`, '-'], output).stdout).toMatch(/^#4 was won in \d+ moves/);
});

test('a whole line of our own solve is read as its win', () => {
  const { stdout } = runCommand(['solve', '617']);
  expect(run('617', stdout).stdout).toMatch(/^#617 was won in \d+ moves/);
});

test('a deal that could never be won blames no move', () => {
  expect(run('11,982', '1a').stdout).toBe('#11982 could never be won.\n');
  expect(run('11982', '1a', '--json').stdout).toBe('{"mistakes":[],"neverWinnable":true}\n');
});

test.each([
  { args: ['617', '4a 47'], message: 'move 2 of 2, "47": 5♦ does not fit on J♥' },
  { args: ['617', '4a 2a'], message: 'that cell holds 4♥' },
  { args: ['617', '4a zz 46'], message: 'move 2 of 3, "zz": that is not a move' },
  { args: ['617', '4d', '--cells', '3'], message: 'this game has no cell d' },
  { args: ['617', ' '], message: 'there are no moves in that' },
  { args: ['617', '8a ab ba '.repeat(6000)], message: 'at most 50,000 characters' },
  { args: ['617', `8a ${'ab ba '.repeat(2500)}`], message: 'a review takes at most 5,000 moves' },
  { args: ['617'], message: "missing required argument 'moves'" },
  { args: ['0', '1a'], message: 'from 1 to 8,589,934,591' },
  { args: ['1', '1a', '--game', 'eightoff', '--cells', '4'], message: 'Eight Off is played with 8 cells' },
])('bad input is refused: $message', ({ args, message }) => {
  expect(run(...args)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining(message) });
});
