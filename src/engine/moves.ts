import { type Card, cardOf, KING, rankOf, SUITS, suitOf } from './cards.ts';
import {
  cardsAt,
  cell,
  column,
  emptyColumns,
  freeCells,
  hasPlace,
  homeOf,
  isDueHome,
  type Place,
  type Position,
  piles,
  runLength,
  samePlace,
  topCard,
} from './position.ts';
import { longestRun, type Rules, suitsMatch } from './rules.ts';

export interface Move {
  readonly from: Place;
  readonly to: Place;
  readonly count: number;
}

export type MoveRefusal =
  | { kind: 'noSuchPlace'; place: Place; rules: Rules }
  | { kind: 'nothingThere'; place: Place }
  | { kind: 'alreadyThere'; card: Card }
  | { kind: 'notARun'; card: Card; count: number; length: number }
  | { kind: 'oneCardOnly'; to: Place }
  | { kind: 'takeBackToCell'; card: Card }
  | { kind: 'cellTaken'; card: Card; place: Place; occupant: Card }
  | { kind: 'notDueHome'; card: Card; due: Card }
  | { kind: 'kingsOnly'; card: Card }
  | { kind: 'wrongRank' | 'wrongSuit'; card: Card; onto: Card; rules: Rules }
  /** `emptyColumns` are those that count towards the limit. */
  | { kind: 'runTooLong'; card: Card; length: number; limit: number; freeCells: number; emptyColumns: number };

export const sameMove = (a: Move, b: Move): boolean =>
  samePlace(a.from, b.from) && samePlace(a.to, b.to) && a.count === b.count;

export const movedCards = (position: Position, { from, count }: Move): readonly Card[] =>
  cardsAt(position, from).slice(-count);

/** The card that touches the destination: the highest of a run. */
export const leadCard = (position: Position, { from, count }: Move): Card => cardsAt(position, from).at(-count) as Card;

/** Why a move is illegal, or nothing if it is legal. */
export function checkMove(position: Position, move: Move): MoveRefusal | undefined {
  const { from, to, count } = move;
  if (!hasPlace(position, from)) return { kind: 'noSuchPlace', place: from, rules: position.rules };
  if (!hasPlace(position, to)) return { kind: 'noSuchPlace', place: to, rules: position.rules };

  const card = topCard(position, from);
  if (card === undefined) return { kind: 'nothingThere', place: from };
  if (samePlace(from, to)) return { kind: 'alreadyThere', card };
  if (count > 1) {
    if (to.kind !== 'column') return { kind: 'oneCardOnly', to };
    const length = runLength(position, from);
    if (count > length) return { kind: 'notARun', card, count, length };
  }

  if (to.kind === 'column') return checkOntoColumn(position, move);
  if (to.kind === 'home') {
    const due = cardOf((position.home[suitOf(card)] ?? 0) + 1, suitOf(card));
    return isDueHome(position, card) ? undefined : { kind: 'notDueHome', card, due };
  }
  if (from.kind === 'home') return { kind: 'takeBackToCell', card };
  const occupant = topCard(position, to);
  return occupant === undefined ? undefined : { kind: 'cellTaken', card, place: to, occupant };
}

function checkOntoColumn(position: Position, move: Move): MoveRefusal | undefined {
  const { rules } = position;
  const card = leadCard(position, move);
  const onto = topCard(position, move.to);
  if (onto === undefined) {
    if (rules.emptyColumn === 'kingsOnly' && rankOf(card) !== KING) return { kind: 'kingsOnly', card };
  } else {
    if (rankOf(card) + 1 !== rankOf(onto)) return { kind: 'wrongRank', card, onto, rules };
    if (!suitsMatch(rules, card, onto)) return { kind: 'wrongSuit', card, onto, rules };
  }
  if (move.count === 1) return undefined;

  const free = freeCells(position);
  const spare = rules.emptyColumn === 'anyCard' ? emptyColumns(position) - (onto === undefined ? 1 : 0) : 0;
  const limit = longestRun(rules, free, spare);
  if (move.count <= limit) return undefined;
  return { kind: 'runTooLong', card, length: move.count, limit, freeCells: free, emptyColumns: spare };
}

/** A position that nobody else holds yet. Only the cards of its columns are shared. */
export interface Draft extends Position {
  readonly columns: (readonly Card[])[];
  readonly cells: (Card | undefined)[];
  readonly home: number[];
}

/** Makes a legal move, with no auto-play. */
export const applyMove = (position: Position, move: Move): Position => draftAfter(position, move);

/** It slices and assigns, as `with` and `concat` take several times as long. */
export function draftAfter(position: Position, { from, to, count }: Move): Draft {
  const { rules, columns, cells, home } = position;
  const draft = { rules, columns: columns.slice(), cells: cells.slice(), home: home.slice() };
  const source = cardsAt(position, from);
  const card = source[source.length - count] as Card;

  if (from.kind === 'column') draft.columns[from.index] = source.slice(0, source.length - count);
  else if (from.kind === 'cell') draft.cells[from.index] = undefined;
  else draft.home[from.index] = rankOf(card) - 1;

  if (to.kind === 'column') draft.columns[to.index] = joined(cardsAt(position, to), source, count);
  else if (to.kind === 'cell') draft.cells[to.index] = card;
  else draft.home[to.index] = rankOf(card);
  return draft;
}

/** Sends the last card of a cell or column home, and returns it. */
export function sendHome(draft: Draft, from: Place): Card {
  const card = topCard(draft, from) as Card;
  if (from.kind === 'cell') draft.cells[from.index] = undefined;
  else draft.columns[from.index] = cardsAt(draft, from).slice(0, -1);
  draft.home[suitOf(card)] = rankOf(card);
  return card;
}

function joined(pile: readonly Card[], source: readonly Card[], count: number): Card[] {
  const cards = pile.slice();
  for (let depth = source.length - count; depth < source.length; depth++) cards.push(source[depth] as Card);
  return cards;
}

/** The move onto a column's last card. The ranks fix its length; where no card of the run would do, it is one card. */
export function moveOnto(position: Position, from: Place, to: Place): Move {
  const [card, onto] = [topCard(position, from), topCard(position, to)];
  const gap = card === undefined || onto === undefined ? 1 : rankOf(onto) - rankOf(card);
  return { from, to, count: gap > 1 && gap <= runLength(position, from) ? gap : 1 };
}

/**
 * The legal moves from one place: home, onto cards, to an empty column (longest run first), to a cell. Like places
 * count once, which also rules out cell to cell and a whole column to an empty one.
 */
export function movesFrom(position: Position, from: Place): Move[] {
  const cards = cardsAt(position, from);
  const card = cards.at(-1);
  if (card === undefined) return [];

  const run = runLength(position, from);
  const moves: Move[] = isDueHome(position, card) ? [{ from, to: homeOf(card), count: 1 }] : [];
  position.columns.forEach((target, index) => {
    const count = target.length > 0 ? rankOf(target[target.length - 1] as Card) - rankOf(card) : 0;
    if (count > 0 && count <= run) moves.push({ from, to: column(index), count });
  });
  const emptyColumn = position.columns.findIndex((target) => target.length === 0);
  if (emptyColumn >= 0) {
    for (let count = run; count > 0; count--) {
      if (from.kind !== 'column' || count < cards.length) moves.push({ from, to: column(emptyColumn), count });
    }
  }
  const freeCell = position.cells.indexOf(undefined);
  if (freeCell >= 0 && from.kind === 'column') moves.push({ from, to: cell(freeCell), count: 1 });
  return moves.filter((move) => !checkMove(position, move));
}

/** Every distinct legal move, take-backs last. */
export function legalMoves(position: Position): Move[] {
  const foundations = SUITS.map((_, index): Place => ({ kind: 'home', index }));
  return [...piles(position), ...foundations].flatMap((from) => movesFrom(position, from));
}
