// Sorts the lines of a pasted board. Each is an optional label and then cards; a line with any other word is a note.
import { type Card, cardOf, KING } from '../engine/cards.ts';
import { type CardLine, cardsOf, type Entry, isBlank } from './board-grid.ts';
import { anyOf, CARD, parseBoardCard, parseRank, parseSuit, SUIT, tidy } from './pasted-text.ts';
import { parsePile } from './standard.ts';

/** The labels of a board in another language. Case and accents do not matter, and English is always read. */
export interface BoardWords {
  readonly cells: readonly string[];
  readonly home: readonly string[];
  readonly column: readonly string[];
  /** Said of a cell, a column or home. */
  readonly empty: readonly string[];
}

export const ENGLISH_BOARD_WORDS: BoardWords = {
  cells: ['cells', 'cell', 'freecells', 'freecell', 'free cells', 'free cell', 'fc', 'reserve'],
  home: ['home', 'foundations', 'foundation', 'founds'],
  column: ['column', 'col'],
  empty: ['empty', 'none'],
};

export interface BoardLines {
  cells: (Card | undefined)[];
  /** How many cells there are, where the text gives each its letter, as the bot's text table does. */
  cellCount?: number;
  /** The highest card of each suit that has any. */
  home: Card[];
  /** Whether any line is known to be the cells or home. */
  hasTop: boolean;
  /** The lines of cards, with the blank lines between them. `index` is from a label such as "Column 3". */
  body: (CardLine & { index?: number })[];
  heading?: Entry[];
  /** Each note's cards, and its first word that is not one. A typo is a short word after the label of a place. */
  notes: { cards: Card[]; word: string; isTypo: boolean }[];
}

/** Freecell Solver gives each card four characters. */
const ENTRY_WIDTH = 4;
const ENTRY = new RegExp(`${CARD}(?=(?:${CARD})*(?![\\p{L}\\d]))|\\S+`, 'giu');
const KNOWN_LABEL = /^(?:cells|home|column (\d+)):/;
const LATER_COLON = new RegExp(` (?=:)(?<=(?::.*|${CARD}) +)`, 'gi');
const SUIT_AND_RANK = new RegExp(`(?<!\\S)(${SUIT}) ?- ?(\\d+|[atjqk])(?![^\\s,;])`, 'gi');
const CELL_LETTER = /(?<!\S)[a-i]:?(?= )/gi;
const CELL_RULER = /^ *(?:--- +){0,7}--- *$/;
const COLUMN_HEADING = /^ *(?:(?:-- +){7,9}--|1 +2 +3 +4 +5 +6 +7 +8(?: +9 +1?0)?|0 +1 +2 +3 +4 +5 +6 +7) *$/;

const blank = (text: string): string => ' '.repeat(text.length);
const hasCard = (text: string) => text.match(ENTRY)?.some((word) => parseBoardCard(word) !== undefined);

export const boardWord = (key: keyof BoardWords, words?: BoardWords): string =>
  anyOf([...ENGLISH_BOARD_WORDS[key], ...(words?.[key] ?? [])]);

/** Spreadsheets and tables mark an empty place by its separators, where plain text has spaces. */
function spaced(line: string): string {
  const fields = line.split(/[\t,;|]/).map((field) => field.trim());
  const isTable = fields.length > 1 && fields.every((field) => field.length < ENTRY_WIDTH);
  return isTable ? fields.map((field) => field.padEnd(ENTRY_WIDTH)).join('') : line.replace(/[\t,;|]/g, ' ');
}

/** One place a line, the labels that we know as `cells:`, `home:` and `column 1:`, and each empty place a dash. */
function splitLines(text: string, words?: BoardWords): string[] {
  const says = (key: keyof BoardWords) => boardWord(key, words);
  const label = `(?:^ *- )?(?:(${says('cells')})|(${says('home')})|${says('column')} ?(\\d+)|rules)[ \\t]*:`;
  const lines = tidy(text)
    .replace(/^\s*\|\|(.*)\|\|\s*$/s, '$1')
    .replace(/^(?: *>+ ?|-# )|\*+|__/gm, '')
    .replace(/[`"'“”‘’[\]()•·]|\.(?!\S)/g, ' ')
    .replace(/\p{Pd}/gu, '-')
    .replace(/^ *(?:(?:game|deal) #?|#)\d+:?/gim, blank)
    .replace(new RegExp(label, 'gimu'), (_, cells, home, number) =>
      cells ? '\rcells:' : home ? '\rhome:' : number ? `\rcolumn ${number}:` : '\rrules:',
    )
    .replace(new RegExp(says('empty'), 'giu'), '-')
    .replace(LATER_COLON, '\r')
    // A label that already starts its line adds no blank one.
    .split(/\n(?: *\r)?|\r/);
  // A board on one line has bars between its columns, and perhaps around them.
  const [only, second] = lines.filter((line) => !KNOWN_LABEL.test(line) && hasCard(line.replace(/[|/;]/g, ' ')));
  if (!only || second || !/[|/;]/.test(only)) return lines;
  const columns = only.replace(/^[^:]*:|^\s*\|(.*)\|\s*$/, '$1').split(/[|/;]/);
  return lines.toSpliced(lines.indexOf(only), 1, ...columns.map((cards) => `:${cards}`));
}

/** A cell is known by its letter, or by Freecell Solver's spacing, which leaves an empty one blank, or by its order. */
function addCells(board: BoardLines, entries: readonly Entry[], letters: readonly string[]): void {
  const first = board.cells.length;
  const isSpaced = entries.every(({ end }) => end % ENTRY_WIDTH === 0);
  const named = letters.map((letter) => parsePile(letter.charAt(0).toLowerCase().replace('h', 'i')).index);
  const isNamed = named.length === entries.length && named.every((index, at) => index > (named[at - 1] ?? first - 1));
  for (const [at, { card, end }] of entries.entries()) {
    board.cells[isNamed ? (named[at] as number) : first + (isSpaced ? end / ENTRY_WIDTH - 1 : at)] = card;
  }
  if (isNamed && named.length > 1 && named.length === board.cells.length) board.cellCount = named.length;
}

/** Takes the likes of `H-5` out of a line, and leaves the rest where it was. */
function takeFoundations(board: BoardLines, text: string): string {
  return text.replace(SUIT_AND_RANK, (whole, suit: string, name: string) => {
    const rank = parseRank(name);
    if (rank > KING) return whole;
    if (rank > 0) board.home.push(cardOf(rank, parseSuit(suit)));
    board.hasTop = true;
    return blank(whole);
  });
}

/** `ruled` is the number of cells that Freecell Solver's ruler marks under this line. */
function readLine(board: BoardLines, line: string, ruled: number): void {
  const [, label, rest = ''] = /^(?:([^:]*):)?(.*)$/.exec(line) ?? [];
  const text = spaced(takeFoundations(board, rest));
  const isHeading = COLUMN_HEADING.test(text);
  const unmarked = label === 'cells' ? text.replace(CELL_LETTER, '') : text.replace(/^ *\d+ /, blank);
  const entries = [...(isHeading ? text : ruled ? ` ${text}` : unmarked).matchAll(ENTRY)].map(({ 0: word, index }) => ({
    word,
    card: parseBoardCard(word),
    start: index,
    end: index + word.length,
  }));
  const cards = cardsOf(entries);
  const word = entries.find(({ word, card }) => card === undefined && !/^[-_.]+$/.test(word))?.word;
  const [known, number] = KNOWN_LABEL.exec(line) ?? [];
  const cellsEnd = board.cells.length + ruled;

  if (isHeading) board.heading = entries;
  else if (word) board.notes.push({ cards, word, isTypo: !!known && !/^[\p{L}\d#]{3}/u.test(word) });
  else if (label === 'home') board.home.push(...cards);
  else if (label === 'cells' || ruled) addCells(board, entries, text.match(CELL_LETTER) ?? []);
  else if (label !== undefined || cards.length > 0 || /^[\s,;]*-?[\s,;]*$/.test(line)) {
    // Notation calls the tenth column 0.
    board.body.push({ entries, label, index: number ? (Number(number) || 10) - 1 : undefined });
  }
  // Eight cells take two lines, so blanks at the end of the first count too.
  if (board.cells.length < cellsEnd) board.cells.length = cellsEnd;
  board.hasTop ||= ruled > 0 || (!!known && !number && !word);
}

/** Whether a line's label is a word that no other line has. "Pile 1" and "Pile 2" have the same word. */
export function hasOwnLabel(line: CardLine, lines: readonly CardLine[]): boolean {
  const wordOf = ({ label = '' }: CardLine) => label.replace(/\P{L}/gu, '').toLowerCase();
  return wordOf(line).length > 1 && lines.every((other) => other === line || wordOf(other) !== wordOf(line));
}

export function readBoardLines(text: string, words?: BoardWords): BoardLines {
  const board: BoardLines = { cells: [], home: [], hasTop: false, body: [], notes: [] };
  const lines = splitLines(text, words);
  for (const [at, line] of lines.entries()) {
    readLine(board, line, CELL_RULER.exec(lines[at + 1] ?? '')?.[0].match(/---/g)?.length ?? 0);
  }
  // A label with no cards is a title, unless it is the label of the other columns.
  const body = board.body.filter((line, _, all) => line.entries.length > 0 || !hasOwnLabel(line, all));
  const isWritten = (line: CardLine) => !isBlank(line);
  return { ...board, body: body.slice(body.findIndex(isWritten), body.findLastIndex(isWritten) + 1) };
}
