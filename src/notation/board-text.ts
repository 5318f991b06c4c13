// A position as text: written as Freecell Solver reads it, and read as people paste it.
import { type Card, DECK_SIZE, rankName, rankOf, SUIT_LETTERS, SUITS, suitOf } from '../engine/cards.ts';
import type { Position } from '../engine/position.ts';
import { ok, type Result, refuse } from '../engine/result.ts';
import { type RulesChoice, rulesFor, sameRules, VARIANT_RULES, VARIANTS, type Variant } from '../engine/rules.ts';
import { cardsOf, columnsOf, couldBeRows, type GridRefusal, isBlank } from './board-grid.ts';
import { type BoardLines, type BoardWords, boardWord, hasOwnLabel, readBoardLines } from './board-lines.ts';
import { parseSuit, tidy } from './pasted-text.ts';

export type { BoardWords };

/** The most that Discord lets anyone type into a box. */
export const MAX_BOARD_LENGTH = 4000;

export type BoardRefusal =
  | { kind: 'boardTooLong'; limit: number }
  | { kind: 'noBoard' }
  | { kind: 'notACard'; word: string }
  | { kind: 'wrongCards'; twice: Card[]; missing: Card[] }
  | GridRefusal
  /** The first row may be the cells and home, and has no labels to say so. */
  | { kind: 'topRow' }
  /** One line's label differs from those of the columns, and is not one that we know. */
  | { kind: 'unknownLabel'; label: string }
  | { kind: 'wrongColumnCount'; variant: Variant; found: number; expected: number }
  /** Numbered columns skip this one. */
  | { kind: 'missingColumn'; index: number }
  | { kind: 'tooManyCells'; found: number; limit: number }
  | { kind: 'noSuchCells'; variant: Variant; cells: number }
  /** The text gives one game or number of cells. The caller, or another part of the text, gives the other. */
  | { kind: 'twoGames'; written: Variant; other: Variant }
  | { kind: 'twoCellCounts'; written: number; other: number };

const DECK = Array.from({ length: DECK_SIZE }, (_, card) => card);
const DEFAULT_RULES = rulesFor('freecell');
const GAME_NAMES: Record<Variant, RegExp> = {
  // "Freecell:" is a label, and the other two are programs that play every game.
  freecell: /\bfreecell\b(?! *:| solver| pro)/i,
  bakers: /\bbaker['’]?s\b/i,
  eightoff: /\b(?:eight|8)[ _-]?off\b/i,
  seahaven: /\bsea ?haven/i,
};

const rankLetter = (rank: number): string => (rank === 0 ? '0' : rankName(rank).replace('10', 'T'));
const cardLetters = (card?: Card): string =>
  card === undefined ? '-' : rankLetter(rankOf(card)) + SUIT_LETTERS.charAt(suitOf(card)).toUpperCase();

export function formatBoard({ rules, home, cells, columns }: Position): string {
  return [
    ['Foundations:', ...[...'HCDS'].map((suit) => `${suit}-${rankLetter(home[parseSuit(suit)] ?? 0)}`)],
    ['Freecells:', ...cells.map(cardLetters)],
    ...columns.map((cards) => [':', ...cards.map(cardLetters)]),
    // Freecell Solver stops reading after the last column, so this line has to come last.
    ...(sameRules(rules, DEFAULT_RULES) ? [] : [[`Rules: ${rules.title}, ${rules.cells} cells`]]),
  ]
    .map((words) => `${words.join(' ')}\n`)
    .join('');
}

/** The rules that the text and the caller give between them. The length of a list of cells gives none. */
function agreedRules(
  text: string,
  { cellCount }: BoardLines,
  asked: Partial<RulesChoice>,
  words?: BoardWords,
): Result<Partial<RulesChoice>, BoardRefusal> {
  const gamesIn = (part: string) => VARIANTS.filter((variant) => GAME_NAMES[variant].test(part));
  // People call the whole family FreeCell, so any other name in the text outranks it.
  const named = gamesIn(text).filter((variant, _, all) => variant !== 'freecell' || all.length === 1);
  const [variant, otherGame] = new Set([...named, ...(asked.variant ? [asked.variant] : [])]);
  if (variant && otherGame) return refuse({ kind: 'twoGames', written: variant, other: otherGame });

  // "2 cells" counts beside a game's name or on a line of its own, and not in "I have 2 cells left".
  const count = new RegExp(`(?<![#\\d])(\\d+)[ -]${boardWord('cells', words)}(?! *:| left)`, 'iu');
  const isAboutRules = (line: string) => gamesIn(line).length > 0 || !/\p{L}/u.test(line.replace(count, ''));
  const lines = tidy(text).split(/\n|rules:/i);
  const counts = lines.filter(isAboutRules).map((line) => Number(count.exec(line)?.[1]));
  const [cells, other] = new Set([...counts, cellCount, asked.cells].filter(Number.isInteger));
  if (cells !== undefined && other !== undefined) return refuse({ kind: 'twoCellCounts', written: cells, other });
  return ok({ variant, cells });
}

const withCardsUnder = (top: Card): Card[] => DECK.filter((card) => suitOf(card) === suitOf(top) && card <= top);

function wrongCards({ cells, home, body }: BoardLines): { twice: Card[]; missing: Card[] } {
  const cards = [...cells, ...home.flatMap(withCardsUnder), ...body.flatMap(({ entries }) => cardsOf(entries))];
  return {
    twice: DECK.filter((card) => cards.indexOf(card) !== cards.lastIndexOf(card)),
    missing: DECK.filter((card) => !cards.includes(card)),
  };
}

/** Whether the first row could be cells with home to one side, which would account for every missing card. */
function couldBeTopRow({ hasTop, body }: BoardLines, missing: Card[], cells: number): boolean {
  const [top = [], ...rows] = body.filter((line) => !isBlank(line)).map(({ entries }) => entries);
  const isWide = Math.max(top.length, rows[0]?.length ?? 0) >= DEFAULT_RULES.columns;
  if (hasTop || body[0]?.label !== undefined || !isWide || !couldBeRows(rows)) return false;
  const cards = cardsOf(top);
  const isInCell = (card: Card) => withCardsUnder(card).some((under) => under !== card && !missing.includes(under));
  const home = cards.filter((card) => !isInCell(card)).flatMap(withCardsUnder);
  const cellsNeeded = cards.findLastIndex(isInCell) - cards.findIndex(isInCell) + 1;
  return cellsNeeded <= cells && missing.every((card) => home.includes(card));
}

function checkCards(lines: BoardLines, cells: number): BoardRefusal | undefined {
  const { twice, missing } = wrongCards(lines);
  const misspelt = lines.notes.find(({ cards, isTypo }) => isTypo || cards.some((card) => missing.includes(card)));
  if (misspelt) return { kind: 'notACard', word: misspelt.word };
  if (missing.length === DECK_SIZE) return { kind: 'noBoard' };
  if (twice.length === 0 && couldBeTopRow(lines, missing, cells)) return { kind: 'topRow' };
  return twice.length + missing.length > 0 ? { kind: 'wrongCards', twice, missing } : undefined;
}

function readColumns({ body, heading }: BoardLines, variant?: Variant): Result<Card[][], BoardRefusal> {
  const lines = body.filter((line) => !isBlank(line));
  const odd = lines.filter((line) => hasOwnLabel(line, lines));
  if (odd[0]?.label && odd.length < lines.length) return refuse({ kind: 'unknownLabel', label: odd[0].label.trim() });
  const widths = (variant ? [variant] : VARIANTS).map((game) => VARIANT_RULES[game].columns);
  const numbered = lines.filter(({ index }) => index !== undefined);
  if (numbered.length === 0) return columnsOf(body, heading, widths);
  const [stray] = lines.flatMap(({ index, entries }) => (index === undefined ? cardsOf(entries) : []));
  if (stray !== undefined) return refuse({ kind: 'unalignedCard', card: stray });
  const columns = numbered.map((_, at) => numbered.find(({ index }) => index === at));
  if (columns.every((line) => line !== undefined)) return ok(columns.map(({ entries }) => cardsOf(entries)));
  return refuse({ kind: 'missingColumn', index: columns.indexOf(undefined) });
}

/** `asked` holds only what the user chose. What neither they nor the text give is the usual for the board's shape. */
export function parseBoard(
  text: string,
  asked: Partial<RulesChoice> = {},
  words?: BoardWords,
): Result<Position, BoardRefusal> {
  if (text.length > MAX_BOARD_LENGTH) return refuse({ kind: 'boardTooLong', limit: MAX_BOARD_LENGTH });
  const lines = readBoardLines(text, words);
  const given = agreedRules(text, lines, asked, words);
  if (!given.ok) return given;
  const fault = checkCards(lines, rulesFor(given.value.variant ?? 'freecell').cells);
  if (fault) return refuse(fault);
  const columns = readColumns(lines, given.value.variant);
  if (!columns.ok) return columns;

  const { cells, home } = lines;
  const found = columns.value.length;
  const isShapeOf = (game: Variant) => rulesFor(game).columns === found;
  const hasRoom = (game: Variant) => (given.value.cells ?? cells.length) <= rulesFor(game).cells;
  const variant =
    given.value.variant ?? VARIANTS.filter(isShapeOf).find(hasRoom) ?? VARIANTS.find(isShapeOf) ?? 'freecell';
  const rules = rulesFor(variant, given.value.cells);
  if (found !== rules.columns) return refuse({ kind: 'wrongColumnCount', variant, found, expected: rules.columns });
  if (!rules.cellChoices.includes(rules.cells)) return refuse({ kind: 'noSuchCells', variant, cells: rules.cells });
  const used = cells.findLastIndex((card) => card !== undefined) + 1;
  if (used > rules.cells) return refuse({ kind: 'tooManyCells', found: used, limit: rules.cells });

  return ok({
    rules,
    columns: columns.value,
    cells: Array.from({ length: rules.cells }, (_, index) => cells[index]),
    home: SUITS.map((_, suit) => Math.max(0, ...home.filter((card) => suitOf(card) === suit).map(rankOf))),
  });
}

/** A board with a few typos still has most cards once, where a list of moves repeats some and leaves others out. */
const MAX_WRONG_CARDS = 4;

/** Whether a text is meant as a board, even if as one it would be refused. */
export function isBoard(text: string, words?: BoardWords): boolean {
  if (text.length > MAX_BOARD_LENGTH) return false;
  const { twice, missing } = wrongCards(readBoardLines(text, words));
  return twice.length + missing.length <= MAX_WRONG_CARDS;
}
