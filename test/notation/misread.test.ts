// Text that people have pasted or typed, in forms that are easy to misread.
import { describe, expect, test } from 'vitest';
import { deal } from '../../src/engine/deal.ts';
import { ALL_RULES, rulesFor } from '../../src/engine/rules.ts';
import { formatBoard, parseBoard } from '../../src/notation/board-text.ts';
import { readMoves } from '../../src/notation/typed-moves.ts';
import { solve } from '../../src/solver/solve.ts';
import { catalogueFor, LANGUAGES } from '../../src/text/catalogue.ts';
import { gameTitle } from '../../src/text/words.ts';
import { cards } from '../support/positions.ts';
import { winningLine } from '../support/winning-lines.ts';

const BLANK_COLUMN = `Foundations: C-A D-A H-2 S-2
Freecells: TS - 9S KC
JD 2D 2C KD QC
5H QS KH 6D 9D 8S 7H 6C 5D 4S
6S 4H 3S
3H 5S TH 7D 7S 6H 5C 4D 3C
KS TC 9H 8C

3D QD JC TD 9C 8D 7C
JH 4C 8H QH JS`;

const CARD_SPELLING = `3D 6S 7C 10H 5S 8C 8S
QC 2H QD 1D 6C KC 8H
2C KS KD 4H 3C KH JH
10S 10D 7S 3S 1S 9D QS
JD JC 3H 7H 9H 2D
2S 4D 5H 4C 9C 9S
QH 1C 6H 5C 8D 5D
10C 1H 6D 4S JS 7D`;

const LABELS = `cascade: 4S 4H QH JD 4D KH TC
cascade: QC 3C QS KD TH 3D JH
cascade: KS 2S 8C AD AC JC AS
cascade: 7C AH 6C TS TD 2D 2C
cascade: 8H 5S 7D KC QD 5H
cascade: 4C 7H 3H 5D 9D 8D
cascade: 2H 7S JS 9S 6H 6D
cascade: 8S 6S 5C 9C 3S 9H`;

const ROWS_EMPTY_COLUMN = `Foundations: C-0 D-0 H-0 S-2
Freecells: 4S - - 7S
KC 5H 9H QC QS    6S TD
JC AC 4D 7D 5D    TC 9D
8C 2D JS 3D 4C    AD 2C
TS 9C 7C 5S 6D    AH 7H
8H KS KD 4H 3C    QD JD
6C 2H KH 3S 9S    TH 8S
QH JH 6H 3H 8D
      5C`;

const TOP_ROW = `2H 3H 9S 7H    2D    AS
AH QC KH 5D TC 5C TH JC
8S 2C 3S JS 2S 4H 4C KC
3C 6C 4S QD 7S    6H 8C
JD 6S 5S KS 9D    9H 9C
   8H 5H AC TS    JH TD
   QH 7C 4D 7D    3D 8D
   KD 6D QS`;

const TOP_ROW_OF_ACES = `5S 3C 5D TS AC AD AH AS
JS 6H KS 2S 6C QC TD 8C
4D 4H 8D 5H QS 9S JH 4S
7H 8S 7C 2H 2D TC JD
KH QH 9C TH 3S 9D 6D
3D KC 7D 2C 4C JC 6S
   8H 9H 5C 3H    KD
   7S    QD`;

const dealt = (number) => deal(number, rulesFor('freecell'));
const parsed = (...args) => {
  const result = parseBoard(...args);
  return result.ok ? result.value : result.refusal;
};
const COLUMNS = formatBoard(dealt(617)).replace(/^F.*\n|^: /gm, '');

describe('boards', () => {
  test.each([
    ['a blank line', BLANK_COLUMN, 5, ''],
    ['a gap down the rows', ROWS_EMPTY_COLUMN, 5, ''],
    ['the cards beside that gap', ROWS_EMPTY_COLUMN, 6, '6S TC AD AH QD TH'],
    ['any label', `Board:\n${LABELS}\nScore: 20`, 0, '4S 4H QH JD 4D KH TC'],
    ['1 for an ace', CARD_SPELLING, 1, 'QC 2H QD AD 6C KC 8H'],
    ['0 for a ten', CARD_SPELLING.replaceAll('10', '0'), 3, 'TS TD 7S 3S AS 9D QS'],
    ['the suit first', CARD_SPELLING.replace(/(\w+)([CDHS])/g, '$2$1'), 3, 'TS TD 7S 3S AS 9D QS'],
    ['a title with "as" in it', `Deal 24 as shown in my app\n${COLUMNS}`, 0, '7D TD TH KD 4C 4S JD'],
    ['a question that names cards', `${COLUMNS}\nShould I move QH to KC?`, 7, 'AH KH TC JS 2S QH'],
  ])('%s', (_, text, index, names) => {
    const position = parsed(text);
    expect(position.columns?.[index]).toEqual(names ? cards(names) : []);
    expect(solve(position, { autoPlay: true }).kind).toBe('winnable');
  });

  test('a top row without labels is refused, and with them is read', () => {
    const mirrored = TOP_ROW_OF_ACES.replace(/^(.{11}) (.{11})/, '$2 $1');
    for (const text of [TOP_ROW, TOP_ROW_OF_ACES, mirrored]) expect(parsed(text)).toEqual({ kind: 'topRow' });
    const lost = parsed(TOP_ROW_OF_ACES.replace(/^(.{11}) /, 'Cells: $1\nHome: '));
    const winnable = parsed(TOP_ROW.replace(/^(.{11}) /, 'Cells: $1\nHome: '));
    expect(winnable).toMatchObject({ cells: cards('2H 3H 9S 7H'), home: [0, 2, 0, 1] });
    expect([lost, winnable].map((start) => solve(start, { autoPlay: true }).kind)).toEqual(['lost', 'winnable']);
  });

  test("a label that is not the columns' own is not taken for a column", () => {
    const text = BLANK_COLUMN.replace('Freecells', 'Parked').replace('\n\n', '\n');
    expect(parsed(text)).toEqual({ kind: 'unknownLabel', label: 'Parked' });
  });
});

describe('rules in a board', () => {
  test.each(ALL_RULES)('$title with $cells cells is read back with nothing else given', (rules) => {
    const start = deal(10, rules);
    for (const gap of ['\n', ' ']) expect(parsed(formatBoard(start).replaceAll('\n', gap))).toEqual(start);
    for (const t of LANGUAGES) {
      const title = gameTitle(t, { name: { kind: 'number', number: 10 }, rules });
      expect(parsed(formatBoard(start).replace(/Rules.*/, title), {}, t.typing.boardWords)).toEqual(start);
    }
  });

  test.each(['Freecells: - -', 'Freecells:', 'FreeCell, and I have 2 cells left'])('%j leaves four cells', (line) => {
    expect(parsed(`${line}\n${COLUMNS}`)).toEqual(dealt(617));
  });

  const BAKERS = formatBoard(deal(10, rulesFor('bakers', 2)));
  test.each([
    [BAKERS, { variant: 'freecell' }, { kind: 'twoGames', written: 'bakers', other: 'freecell' }],
    [BAKERS, { variant: 'bakers', cells: 4 }, { kind: 'twoCellCounts', written: 2, other: 4 }],
    [`Eight Off\n${BAKERS}`, {}, { kind: 'twoGames', written: 'bakers', other: 'eightoff' }],
    [`FreeCell, 7 cells\n${COLUMNS}`, {}, { kind: 'noSuchCells', variant: 'freecell', cells: 7 }],
    [`Cells: 2\n${COLUMNS}`, {}, { kind: 'notACard', word: '2' }],
  ])('rules that disagree or are unclear are refused: %#', (text, asked, refusal) => {
    expect(parsed(text, asked)).toEqual(refusal);
  });
});

describe('moves', () => {
  const read = (number, text, tag = 'en') => {
    const result = readMoves(dealt(number), text, { ...catalogueFor(tag).typing, autoPlay: true });
    return result.ok ? result.value.moves.join(' ') : result.refusal;
  };
  const either = (...readings) => expect.objectContaining({ reason: { kind: 'twoReadings', readings } });

  test.each([
    ['#3008 Robin Attempt: 12 3a 6b', either('12 3a 6b', '3a 6b')],
    ['Attempt: 12 3a 6b', either('12 3a 6b', '3a 6b')],
    ['#3008 Robin Attempt: 12\n3a 6b', '3a 6b'],
    ['#3008 Robin (3 goes) 12 54 3a', '12 54 3a'],
    ['#3008 Robin (12 goes) 12 54 3a', '12 54 3a'],
    ['#3008 Attempt: 1 NumFcs=4 (WD) 12 54 3a', '12 54 3a'],
    ['#3008 Robin Attempt: 3 12 54 3a', '12 54 3a'],
    ['#3008 Solution: 12 3a 6b', '12 3a 6b'],
  ])('a title on the line of the moves: %j', (text, result) => {
    expect(read(3008, text)).toEqual(result);
  });

  test("a win settles whether a title's last number is a move", () => {
    const line = winningLine(617).join(' ');
    for (const title of ['#617 Robin', '#617 Robin Attempt: 12', '#617 won in 45, par 41']) {
      expect(read(617, `${title} ${line}`)).toBe(line);
    }
  });

  test.each([
    ['en', 'from column 8 to column 3, J♣ onto a Q♥'],
    ['en', 'move from 8 to 3, J♣ from column 5 to the Q♥'],
    ['es', 'de la columna 8 a la columna 3, el J♣ sobre la Q♥'],
    ['es', 'de la columna 8 a la 3, la J♣ a una Q♥'],
    ['pt', 'da coluna 8 para a coluna 3, J♣ sobre a Q♥'],
    ['pt', 'da coluna 8 para a 3, o J♣ da coluna 5 em cima da Q♥'],
    ['pt', 'a Q♥ sobre o K♣, o J♣ para a Q♥'],
    ['fr', 'de la colonne 8 à la colonne 3, le J♣ sur la Q♥'],
    ['de', 'von Spalte 8 in Spalte 3, den J♣ auf die Q♥'],
    ['de', 'aus der Spalte 8 zur Spalte 3, J♣ auf eine Q♥'],
  ])('%s: %j is two moves', (tag, text) => {
    expect(read(617, text, tag)).toBe('83 53');
  });

  test('the Portuguese "da" is not cell d to cell a', () => {
    expect(read(617, '5d, da coluna 8 para a coluna 2', 'pt')).toBe('5d 82');
    expect(read(617, '5d, da Q♥ para K♣', 'pt')).toEqual(either('Q♥ para K♣', 'da, Q♥ para K♣'));
    expect(read(617, '5d da 82', 'pt')).toBe('5d da 82');
    expect(read(617, '5d da 8 para 2', 'pt')).toEqual(either('8 para 2', 'da, 8 para 2'));
  });

  test('an "a" that could be an article or the cell is refused', () => {
    expect(read(617, '4♥ to a 5♦ to b')).toEqual(either('4♥ to 5♦', '4♥ to a, 5♦'));
    expect(read(617, '4♥ to a, 5♦ to b')).toBe('4a 4b');
  });

  test('a card that is not in the column named is not moved', () => {
    expect(read(617, 'Q♥ from column 7 to column 3')).toMatchObject({ kind: 'badMove', ordinal: 1 });
  });

  test.each([
    [24, '65 4a 45', '45'],
    [11, '83 21 8h 28', '8h'],
  ])('on deal %i, %j is refused at the move that is illegal on the table', (number, text, word) => {
    expect(read(number, text)).toMatchObject({ kind: 'badMove', ordinal: 3, word });
  });
});
