import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { deal } from '../../src/engine/deal.ts';
import { rulesFor } from '../../src/engine/rules.ts';
import { formatBoard } from '../../src/notation/board-text.ts';
import { runCommand } from './run-command.ts';

const boardOf = (number, variant = 'freecell', cells?) => formatBoard(deal(number, rulesFor(variant, cells)));
const BOARD = boardOf(617);
const solve = (args, input?) => runCommand(['solve', ...args], input);
const solveBoard = (text, ...args) => solve(['--board', '-', ...args], text);

test.each([
  ['#617', '617'],
  ['11,982', '11982'],
  ['#11,981 – #11,982', '11981-11982'],
])('solve %s is solve %s', (written, plain) => {
  const { status, stdout } = solve([written, '--json']);
  expect({ status, stdout }).toEqual({ status: 0, stdout: solve([plain, '--json']).stdout });
});

test('a board in a file, as Windows saves it, gives the verdict and moves of its deal', () => {
  const folder = mkdtempSync(join(tmpdir(), 'board-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'board.txt');
  writeFileSync(file, `\uFEFF${BOARD.replaceAll('\n', '\r\n')}`);
  const { moves } = JSON.parse(solve(['617', '--json']).stdout);
  expect(JSON.parse(solve(['--board', file, '--json']).stdout)).toEqual({ verdict: 'winnable', moves });
});

test.each([
  { text: boardOf(11982), args: ['--json'], says: /^\{"verdict":"lost"\}\n$/ },
  {
    text: BOARD.replace('QH', '\x1b[31mQH\x1b[0m'),
    args: [],
    says: /^This FreeCell position with 4 cells is winnable/,
  },
  { text: boardOf(10, 'bakers'), args: [], says: /^This Baker's Game position with 4 cells can't be won/ },
  { text: boardOf(1, 'freecell', 2), args: [], says: /^This FreeCell position with 2 cells / },
  { text: boardOf(1977, 'seahaven'), args: [], says: /^This Seahaven Towers position with 4 cells is winnable/ },
  { text: BOARD, args: ['--game', 'bakers', '--cells', '2'], says: /^This Baker's Game position with 2 cells / },
  { text: `Foundations: H-K C-K D-K S-K\n${':\n'.repeat(8)}`, args: [], says: / is already won\n$/ },
])('a board on standard input: $says', ({ text, args, says }) => {
  expect(solveBoard(text, ...args)).toMatchObject({ status: 0, stdout: expect.stringMatching(says) });
});

test.each([
  { text: BOARD.replace('QH', 'QS'), message: 'Q♠ is there twice, and Q♥ is missing.' },
  { text: BOARD.replace('QH', 'QX'), message: '"QX" is not a card' },
  { text: BOARD.match(/\b\w[CDHS]\b/g).join(' '), message: 'could be in rows or in columns' },
  { text: Buffer.from(`\uFEFF${BOARD}`, 'utf16le'), message: 'Save it as UTF-8' },
  { text: boardOf(1, 'bakers'), args: ['--game', 'freecell'], message: "It says Baker's Game, but FreeCell was given" },
  { text: boardOf(1, 'freecell', 2), args: ['--cells', '4'], message: 'It says 2 cells, but 4 cells were given' },
  { text: '', message: 'There are no cards in it' },
  { text: BOARD.repeat(20), message: 'at most 4,000 characters' },
  { text: BOARD, args: ['--game', 'seahaven'], message: 'Seahaven Towers has 10 columns, and this board has 8' },
  { text: BOARD, args: ['--cells', 'two'], message: "FreeCell is played with 4, 3 or 2 cells, not 'two'" },
  { text: BOARD, args: ['617'], message: 'give deals or --board, not both' },
  { text: '', args: ['--board', 'no-such-board.txt'], message: '"no-such-board.txt": no such file' },
])('refused: $message', ({ text, args = [], message }) => {
  expect(solveBoard(text, ...args)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining(message) });
});

test('review says to save UTF-16 as UTF-8, as solve does', () => {
  const { status, stderr } = runCommand(['review', '617', '-'], Buffer.from('\uFEFF83 53', 'utf16le'));
  expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringContaining('Save it as UTF-8') });
});
