import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cardName, cardOf } from '../../src/engine/cards.ts';
import { deal } from '../../src/engine/deal.ts';
import { play, wins } from '../../src/engine/play.ts';
import { cell, column } from '../../src/engine/position.ts';
import { ALL_RULES, rulesFor } from '../../src/engine/rules.ts';
import { formatBoard, MAX_BOARD_LENGTH, parseBoard } from '../../src/notation/board-text.ts';
import { parseMove, placeName } from '../../src/notation/standard.ts';
import { readMoves } from '../../src/notation/typed-moves.ts';
import { solve } from '../../src/solver/solve.ts';
import { anyPosition } from '../engine/any-position.ts';
import { card, cards } from '../support/positions.ts';

const FRESH = deal(617, rulesFor('freecell'));
const PLAYED = '83 8a 8b 8c 8d 8h b3'
  .split(' ')
  .reduce((before, word) => play(before, parseMove(before, word), false).after, FRESH);

const COLUMNS = `7D TD TH KD 4C 4S JD
AD 7S QC 5H QS TS KS
5C QD 3H 9S 9C 2H KC
3S AC 9D 3C 9H 5D 4H
5S 6D 6S 8S 7C JC
8C 8H 8D 7H 6H 6C
2D AS 3D 4D 2C JH
AH KH TC JS 2S QH`;

const ROWS = `7D AD 5C 3S 5S 8C 2D AH
TD 7S QD AC 6D 8H AS KH
TH QC 3H 9D 6S 8D 3D TC
KD 5H 9S 3C 8S 7H 4D JS
4C QS 9C 9H 7C 6H 2C 2S
4S TS 2H 5D JC 6C JH QH
JD KS KC 4H`;

const IN_PROGRESS = `Foundations: H-A C-0 D-0 S-0
Freecells: 2S - TC KH
: 7D TD TH KD 4C 4S JD
: AD 7S QC 5H QS TS KS
: 5C QD 3H 9S 9C 2H KC QH JS
: 3S AC 9D 3C 9H 5D 4H
: 5S 6D 6S 8S 7C JC
: 8C 8H 8D 7H 6H 6C
: 2D AS 3D 4D 2C JH
:
`;

const DRAWN = ` 2S     10C  KH         H-A C-0 D-0 S-0
--- --- --- ---


 --  --  --  --  --  --  --  --
 7D  AD  5C  3S  5S  8C  2D
10D  7S  QD  AC  6D  8H  AS
10H  QC  3H  9D  6S  8D  3D
 KD  5H  9S  3C  8S  7H  4D
 4C  QS  9C  9H  7C  6H  2C
 4S 10S  2H  5D  JC  6C  JH
 JD  KS  KC  4H
         QH
         JS`;

const MARKED = `Cells: 2S TC KH
Home: AH
${ROWS.replace(/ \S+$/gm, ' -').replace('KC -', 'KC 4H')}
- - QH
- - JS`;

const eachLine = (text, change) => text.split('\n').map(change).join('\n');
const parsed = (...args) => {
  const result = parseBoard(...args);
  return result.ok ? result.value : result.refusal;
};

const PASTINGS = [
  (text) => text,
  (text) => text.toLowerCase(),
  (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}\r\n\r\n`,
  (text) => `\`\`\`text\n${text}\n\`\`\``,
  (text) => eachLine(text, (line) => `> ${line}`),
  (text) => `Game #617\n\n${text}\nCan this be won?`,
  (text) => text.replaceAll(' ', '\u00A0'),
];

test.each([
  ['columns', COLUMNS, FRESH],
  ['columns with colons', eachLine(COLUMNS, (line) => `: ${line}`), FRESH],
  ['numbered columns', eachLine(COLUMNS, (line, at) => `${at + 1}. ${line}`), FRESH],
  [
    'named columns with suit symbols',
    eachLine(COLUMNS, (line, at) => `Column ${at + 1}: ${cards(line).map(cardName).join(' ')}`),
    FRESH,
  ],
  ['columns with tens and commas', COLUMNS.replaceAll('T', '10').replaceAll(' ', ', '), FRESH],
  ['columns without spaces', COLUMNS.replaceAll(' ', ''), FRESH],
  ['one line with bars', COLUMNS.replaceAll('\n', ' | '), FRESH],
  ['rows', ROWS, FRESH],
  ['rows with tens', ROWS.replaceAll('T', '10'), FRESH],
  ['rows with colons', eachLine(ROWS, (line) => `: ${line}`), FRESH],
  ['rows under numbers', `1 2 3 4 5 6 7 8\n${ROWS}`, FRESH],
  [
    "Freecell Solver's drawing of a deal",
    `${' '.repeat(24)}H-0 C-0 D-0 S-0\n--- --- --- ---\n\n\n${' -- '.repeat(8)}\n${ROWS.replace(/\S+/g, (name) => name.replace('T', '10').padStart(3))}`,
    FRESH,
  ],
  ['rows from a spreadsheet', ROWS.replaceAll(' ', '\t'), FRESH],
  ['rows that mark their empty places', MARKED, { ...PLAYED, cells: [...cards('2S TC KH'), undefined] }],
  ['a game in progress', IN_PROGRESS, PLAYED],
  ['cells padded as Freecell Solver pads them', IN_PROGRESS.replace('2S - TC KH', ' 2S  -  TC  KH'), PLAYED],
  ['short labels', IN_PROGRESS.replace(/Foundations.*/, 'Founds: H-A').replace('Freecells', 'FC'), PLAYED],
  ['a blank for an empty cell', IN_PROGRESS.replace('2S - TC KH', ' 2S      TC  KH'), PLAYED],
  ['line breaks lost', IN_PROGRESS.replaceAll('\n', ' '), PLAYED],
  ["Freecell Solver's drawing", DRAWN, PLAYED],
])('%s, however pasted', (_, text, position) => {
  for (const paste of PASTINGS) expect(parsed(paste(text)), paste(text)).toEqual(position);
});

test('a board is written as Freecell Solver reads it', () => {
  expect(formatBoard(PLAYED)).toBe(IN_PROGRESS);
});

const names = (list, none = 'empty') => list.map(cardName).join(' ') || none;
const homeCards = ({ home }) => home.flatMap((rank, suit) => (rank ? cardOf(rank, suit) : []));
const columnLines = ({ columns }) => columns.map((pile, at) => `Column ${placeName(column(at))}: ${names(pile)}.`);
const tableLines = (position) => [
  `Cells: ${position.cells.map((held, at) => `${placeName(cell(at))} ${names(held === undefined ? [] : [held])}`).join(', ')}.`,
  `Home: ${names(homeCards(position), 'none')}.`,
  ...columnLines(position),
];

function drawn({ cells, columns, home }) {
  const slots = (list) => list.map((held) => (held === undefined ? '' : cardName(held)).padStart(3)).join(' ');
  const depth = Math.max(...columns.map((pile) => pile.length));
  return [
    `${slots(cells.slice(0, 4))}     ${home.map((rank, suit) => `${'CDHS'[suit]}-${rank}`).join(' ')}`,
    '--- '.repeat(Math.min(cells.length, 4)),
    ...(cells.length > 4 ? [slots(cells.slice(4)), '--- '.repeat(4)] : []),
    ' -- '.repeat(columns.length),
    ...Array.from({ length: depth }, (_, row) => slots(columns.map((pile) => pile[row]))),
  ].join('\n');
}

describe.each(ALL_RULES)('$title with $cells cells', (rules) => {
  const always = (check, numRuns) => fc.assert(fc.property(anyPosition(rules), check), { seed: 617, numRuns });

  test('every form of any position reads back', () => {
    always((position) => {
      const lines = tableLines(position);
      const bold = lines.map((line) => line.replace(/^.*?:/, '**$&**'));
      for (const text of [formatBoard(position), drawn(position), lines.join(' '), bold.join('\n')]) {
        expect(parsed(text, rules), text).toEqual(position);
      }
      if (rules.variant !== 'bakers') expect(parsed(lines.join('\n'))).toEqual(position);
    }, 20);
  });

  test('rows that have lost their heading or their spacing are read rightly or refused', () => {
    always((position) => {
      const all = drawn(position).split('\n');
      const top = all.splice(0, rules.cells > 4 ? 4 : 2);
      const [heading, ...rows] = all;
      const squeezed = [heading, ...rows].map((row) => row.trim().replace(/ +/g, ' '));
      for (const lines of [squeezed, ...(position.columns.every((pile) => pile.length > 0) ? [rows] : [])]) {
        const result = parseBoard([...top, ...lines].join('\n'), rules);
        if (result.ok) expect(result.value).toEqual(position);
      }
    }, 50);
  });

  test('the solver copes with any position', () => {
    always((position) => {
      const verdict = solve(position, { autoPlay: true, budget: 2000 });
      if (verdict.kind === 'winnable') expect(wins(position, verdict.line, true)).toBe(true);
    }, 10);
  });
});

test('a text table that does not name its cells fills them from the left', () => {
  const text = ['Cells: 2♠ 10♣ K♥.', 'Home: A♥.', ...columnLines(PLAYED)].join(' ');
  expect(parsed(text)).toEqual({ ...PLAYED, cells: [...cards('2S TC KH'), undefined] });
  expect(parsed(['Cells: empty.', 'Home: empty.', ...columnLines(FRESH)].join('\n'))).toEqual(FRESH);
});

test.each([
  ['Células', 'Fundação', 'Coluna', 'vazia'],
  ['Celdas libres', 'Base', 'Columna', 'vacía'],
  ['Cases libres ', 'Piles d’arrivée ', 'Colonne', 'aucune carte'],
  ['Freie Zellen', 'Zielstöße', 'Spalte', 'leer'],
])('labels in another language: %s, %s, %s, %s', (...labels) => {
  const [cells, home, column, empty] = labels.map((label) => [label.trim().toLowerCase()]);
  const words = { cells, home, column, empty };
  const text = tableLines(PLAYED)
    .join(' ')
    .replace('Cells', labels[0])
    .replace('Home', labels[1])
    .replaceAll('Column', labels[2])
    .replaceAll('empty', labels[3]);
  expect(parsed(text, {}, words)).toEqual(PLAYED);
  expect(parsed(text.normalize('NFD'), {}, words)).toEqual(PLAYED);
  expect(readMoves(FRESH, text, { autoPlay: true, boardWords: words }).refusal).toEqual({ kind: 'boardTyped' });
});

test.each(['seahaven', 'eightoff'])('%s is known by its shape', (variant) => {
  const start = deal(1, rulesFor(variant));
  expect(parsed(formatBoard(start))).toEqual(start);
});

test('eight rows with the last column empty are not taken for eight columns', () => {
  const lines = [
    'KS KH KD KC QS QH QD',
    'QC JS JH JD JC TS TH',
    'TD TC 9S 9H 9D 9C 8S',
    '8H 8D 8C 7S 7H 7D',
    '7C 6S 6H 6D 6C',
    '5S 5H 5D 5C',
    '4S 4H 4D',
    '4C',
  ];
  const board = (label) => ['Home: 3S 3H 3D 3C', ...lines.map((line) => label + line)].join('\n');
  expect(parseBoard(board('')).refusal).toEqual({ kind: 'rowsOrColumns' });
  expect(parsed(board(': ')).columns).toEqual(lines.map(cards));
});

test("Baker's Game is known only by its name", () => {
  expect(parsed(`Baker's Game #617\n${COLUMNS}`).rules).toEqual(rulesFor('bakers'));
});

test.each(
  [
    [COLUMNS.replace('QH', 'QS'), {}, { kind: 'wrongCards', twice: cards('QS'), missing: cards('QH') }],
    [IN_PROGRESS.replace('H-A', 'H-2'), {}, { kind: 'wrongCards', twice: cards('2H'), missing: [] }],
    [COLUMNS.replace('QH', 'QX'), {}, { kind: 'notACard', word: 'QX' }],
    [IN_PROGRESS.replace('H-A', 'H-14'), {}, { kind: 'notACard', word: 'H-14' }],
    [COLUMNS.replaceAll('\n', ' '), {}, { kind: 'rowsOrColumns' }],
    [DRAWN.replace(/ +/g, ' '), {}, { kind: 'unalignedCard', card: card('7D') }],
    [DRAWN.replace(/^ -- .*/m, '1 2 3 4 5 6 7 8'), {}, { kind: 'unalignedCard', card: card('7D') }],
    [IN_PROGRESS.replace(/:\n$/, ''), {}, { kind: 'wrongColumnCount', variant: 'freecell', found: 7, expected: 8 }],
    [COLUMNS, { variant: 'seahaven' }, { kind: 'wrongColumnCount', variant: 'seahaven', found: 8, expected: 10 }],
    [columnLines(FRESH).join(' ').replace('Column 3', 'Column 2'), {}, { kind: 'missingColumn', index: 2 }],
    [IN_PROGRESS, { cells: 2 }, { kind: 'tooManyCells', found: 4, limit: 2 }],
    [COLUMNS, { variant: 'freecell', cells: 5 }, { kind: 'noSuchCells', variant: 'freecell', cells: 5 }],
    ['Game #617', {}, { kind: 'noBoard' }],
    [' '.repeat(MAX_BOARD_LENGTH + 1), {}, { kind: 'boardTooLong', limit: 4000 }],
  ].map(([text, choice, refusal]) => ({ text, choice, refusal })),
)('refused: $refusal.kind', ({ text, choice, refusal }) => {
  expect(parsed(text, choice)).toEqual(refusal);
});
