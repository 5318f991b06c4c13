// Decides whether a board's lines of cards are its columns or its rows, and gives the columns.
import { type Card, DECK_SIZE } from '../engine/cards.ts';
import { ok, type Result, refuse } from '../engine/result.ts';

/** A card or a mark for an empty place, and where it starts and ends in its line. */
export interface Entry {
  readonly card?: Card;
  readonly start: number;
  readonly end: number;
}
type Row = readonly Entry[];

export interface CardLine {
  readonly entries: Row;
  /** The words before its colon. A blank line has neither a label nor entries. */
  readonly label?: string;
}

export type GridRefusal =
  /** One unbroken line, or lines that could be read either way. */
  | { kind: 'rowsOrColumns' }
  /** The lines are rows, and their spacing does not say which column holds this card. */
  | { kind: 'unalignedCard'; card: Card };

/** The narrowest gap that could hide a card. */
const GAP = 4;

export const cardsOf = (row: Row): Card[] => row.flatMap(({ card }) => card ?? []);
export const isBlank = ({ entries, label }: CardLine): boolean => entries.length === 0 && label === undefined;
const hasMark = (row: Row): boolean => row.some(({ card }) => card === undefined);
const spacesIn = (row: Row): number[] => row.slice(1).map(({ start }, at) => start - (row[at] as Entry).end);
const hasGap = (row: Row, margin: number): boolean =>
  (row[0]?.start ?? 0) - margin >= GAP - 1 || spacesIn(row).some((space) => space >= GAP);

/** No row can hold more cards than the one above it. */
export const couldBeRows = (rows: readonly Row[]): boolean =>
  rows.map((row) => cardsOf(row).length).every((count, at, all) => count > 0 && count <= (all[at - 1] ?? count));

/** The top row with an entry for each empty column that its gaps leave room for. */
function withGapsFilled(top: Row): Row {
  const steps = top.slice(1).map(({ end }, at) => end - (top[at] as Entry).end);
  const pitch = Math.min(...steps);
  return top.flatMap((entry, at) => {
    const gaps = Array.from({ length: Math.round((steps[at] ?? 0) / pitch) - 1 }, (_, gap) => (gap + 1) * pitch);
    return [entry, ...gaps.map((gap) => ({ start: entry.end + gap - 2, end: entry.end + gap }))];
  });
}

/** `guides` say where each column lies along a line. */
function fromRows(rows: readonly Row[], guides: Row): Result<Card[][], GridRefusal> {
  const margin = guides[0]?.start ?? 0;
  const short = rows.filter((row) => row.length < guides.length);
  const isFreshDeal = cardsOf(rows.flat()).length === DECK_SIZE && short.length === 1 && short[0] === rows.at(-1);
  const fillsFromLeft = (isFreshDeal || rows.some(hasMark)) && !short.some((row) => hasGap(row, margin));
  // Chat and web pages squeeze runs of spaces into one, and then a card's offset says nothing.
  const isAligned =
    guides.every(({ end }, at) => at === 0 || end - (guides[at - 1] as Entry).end >= GAP - 1) &&
    [guides, ...rows].some((row) => hasGap(row, margin) || spacesIn(row).some((space) => space > 1));

  const columns = guides.map((): Card[] => []);
  for (const [depth, row] of rows.entries()) {
    for (const [at, { card, start, end }] of row.entries()) {
      if (card === undefined) continue;
      const under = columns.filter((_, index) => {
        if (fillsFromLeft || row.length === guides.length) return index === at;
        const guide = guides[index] as Entry;
        return isAligned && guide.start < end && start < guide.end;
      });
      if (under.length !== 1 || under[0]?.length !== depth) return refuse({ kind: 'unalignedCard', card });
      under[0].push(card);
    }
  }
  return ok(columns);
}

/** `heading` is a line of column numbers or a ruler; `widths` are the numbers of columns that the game may have. */
export function columnsOf(
  lines: readonly CardLine[],
  heading: Row | undefined,
  widths: readonly number[],
): Result<Card[][], GridRefusal> {
  const written = lines.filter((line) => !isBlank(line));
  const rows = written.map(({ entries }) => entries);
  const [top = []] = rows;
  if (heading) return fromRows(rows, top.length === heading.length ? top : heading);
  if (rows.length === 1 && !widths.includes(top.length)) return refuse({ kind: 'rowsOrColumns' });

  // A blank line is an empty column only where the board is short of columns without it.
  const fitting = [written, lines].find(({ length }) => widths.includes(length));
  const asColumns = ok((fitting ?? written).map(({ entries }) => cardsOf(entries)));
  if (!couldBeRows(rows)) return asColumns;

  const margin = Math.min(...rows.map((row) => row[0]?.start ?? 0));
  const couldBeColumns = !rows.some((row) => hasMark(row) || hasGap(row, margin));
  const guides = couldBeColumns || widths.includes(top.length) ? top : withGapsFilled(top);
  const isFullWidth = widths.includes(guides.length);
  if (isFullWidth && (!couldBeColumns || !fitting)) return fromRows(rows, guides);
  // A short top row may only lack its empty columns. Lines of even length are the columns of a fresh deal.
  const lacksColumns = top.length < (fitting?.length ?? 0) && top.length - (rows.at(-1)?.length ?? 0) > 1;
  const isAmbiguous = (isFullWidth || lacksColumns) && written.some(({ label }) => label === undefined);
  return couldBeColumns && !isAmbiguous ? asColumns : refuse({ kind: 'rowsOrColumns' });
}
