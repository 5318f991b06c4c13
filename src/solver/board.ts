/** The position that a search works on, changed in place with no allocation. */
import type { Card } from '../engine/cards.ts';
import type { Position } from '../engine/position.ts';
import type { RuleTables } from './rule-tables.ts';
import type { Support } from './step.ts';
import * as steps from './step.ts';

const { CARDS, FLOOR, CELL, HOME, NOTHING, stepOf } = steps;

/** Piles are numbered: the columns from 0, the cells from here. */
const FIRST_CELL = 16;
/** An empty pile, for the cards at home and the supports that are not cards. */
const NO_PILE = 31;

// Everything is in one buffer, so that one copy saves or restores it. These are where its tables start, in bytes…
const UNDER = 32;
const OVER = UNDER + 64;
const PILE = OVER + 64;
const LEVEL = PILE + 64;
const RUN_HEAD = LEVEL + 64;
const RUN_END = RUN_HEAD + 64;
const LOWEST = RUN_END + 64;
/** How many more cards a support can take. Only the entries for `FLOOR`, `CELL` and `HOME` are read. */
const ROOM = LOWEST + 64;
const TOPS = ROOM + 64;
const DUE = TOPS + 32;
// …and in 32-bit words. The key comes first.
const KEY_WORDS = 6;
const COST = 6;
/** A bit for each empty pile. */
const VACANT = 7;
/** For each card, `costUpTo` in the high half and `lowestBySuit` in the low. */
const SUMS = (DUE + 32) / 4;
const BOARD_WORDS = SUMS + 64;

/** What `lowest` gives for the supports that are not cards. */
const ON_FLOOR = 15;
const IN_CELL = 14;

/**
 * A card can only ever lie where it started, on one of two cards that it fits, or on `FLOOR`, `CELL` or `HOME`. So the
 * key, which tells a position from all others of its search, needs three bits a card. These are the codes, after 0.
 */
const ON_PARENT = 4;
const NOT_A_CARD = FLOOR - 1;

export const LAYOUT = { FIRST_CELL, KEY_WORDS, BOARD_WORDS, ON_FLOOR, IN_CELL };

export class Board {
  readonly tables: RuleTables;
  readonly words = new Int32Array(BOARD_WORDS);
  private readonly bytes = new Uint8Array(this.words.buffer);
  private readonly startedOn = new Uint8Array(CARDS);
  /** Indexed as `setUp` describes. */
  private cardCosts: Int16Array = new Int16Array(0);

  constructor(tables: RuleTables) {
    this.tables = tables;
  }

  under(card: Card): Support {
    return this.bytes[UNDER + card]!;
  }

  /** Also true of a card at home. */
  isUncovered(card: Card): boolean {
    return this.bytes[OVER + card] === NOTHING;
  }

  pile(card: Card): number {
    return this.bytes[PILE + card]!;
  }

  /** A pile's last card, or `FLOOR` or `CELL` if it is empty. */
  top(pile: number): Support {
    return this.bytes[TOPS + pile]!;
  }

  /** A card's height in its pile, from 1 for the most buried. */
  level(card: Support): number {
    return this.bytes[LEVEL + card]!;
  }

  /** How many cards lie on one. */
  cover(card: Support): number {
    return this.level(this.top(this.pile(card))) - this.level(card);
  }

  /** The highest card of the run that a card is in. */
  runHead(card: Card): Card {
    return this.bytes[RUN_HEAD + card]!;
  }

  /** The lowest card of the run that a card heads. */
  runEnd(head: Card): Card {
    return this.bytes[RUN_END + head]!;
  }

  /** The lowest rank, from 0, among a card and those beneath it. */
  lowest(card: Support): number {
    return this.bytes[LOWEST + card]!;
  }

  /** The same for each suit, four bits apiece, with 15 for none. */
  lowestBySuit(card: Support): number {
    return this.words[SUMS + card]! & 0xffff;
  }

  /** The next card that a foundation takes. */
  due(suit: number): Card {
    return this.bytes[DUE + suit]!;
  }

  /** The free cells, the empty columns, or the cards still to go home. */
  room(support: typeof CELL | typeof FLOOR | typeof HOME): number {
    return this.bytes[ROOM + support]!;
  }

  /** A hash of which cards still lie where they started, out of sequence. Such a card never comes back once moved. */
  unmovedHash(): number {
    let hash = 0;
    for (let word = 0; word < KEY_WORDS; word++) {
      const codes = this.words[word]!;
      hash = Math.imul(hash ^ (hash >>> 15) ^ ((codes | (codes >> 1) | (codes >> 2)) & 0o1111111111), 0x9e3779b1);
    }
    return hash;
  }

  /** The sum of the card costs over the cards in play. */
  cost(): number {
    return this.words[COST]!;
  }

  /** The same over a card and those beneath it. */
  costUpTo(card: Support): number {
    return this.words[SUMS + card]! >> 16;
  }

  /** What a card would cost on a support. */
  costOn(card: Card, support: Support): number {
    const blocksSuit = (((this.lowestBySuit(support) >> ((card & 3) << 2)) & 15) - (card >> 2)) >>> 31;
    const inRun = this.tables.fitting[stepOf(card, support)]!;
    return this.cardCosts[(this.lowest(support) << 6) | (card & ~3) | (blocksSuit << 1) | inRun]!;
  }

  /** `cardCosts` is by `lowest` beneath × 64 + rank × 4 + (2 if above a lower card of its suit) + (1 if in a run). */
  setUp({ columns, cells }: Position, cardCosts: Int16Array): void {
    const { bytes, words, startedOn } = this;
    this.cardCosts = cardCosts;
    startedOn.fill(HOME);
    for (const card of cells) if (card !== undefined) startedOn[card] = CELL;
    for (const cards of columns) {
      for (let depth = 0; depth < cards.length; depth++)
        startedOn[cards[depth]!] = depth > 0 ? cards[depth - 1]! : FLOOR;
    }
    for (let support = CARDS; support <= NOTHING; support++) {
      bytes[UNDER + support] = HOME;
      bytes[PILE + support] = NO_PILE;
      bytes[RUN_HEAD + support] = HOME;
      bytes[LOWEST + support] = support === CELL ? IN_CELL : ON_FLOOR;
      words[SUMS + support] = 0xffff;
    }
    for (let word = 0; word < KEY_WORDS; word++) words[word] = 0;
    for (let card = 0; card < CARDS; card++) this.encode(card, startedOn[card]!);
    this.rebuild();
  }

  private encode(card: Card, support: Support): void {
    const fit = -this.tables.fitting[stepOf(card, support)]!;
    const code = (fit & (ON_PARENT | (support & 1))) | Math.max(0, support - NOT_A_CARD);
    const word = (card / 10) | 0;
    const shift = 3 * (card - 10 * word);
    this.words[word] = (this.words[word]! & ~(7 << shift)) | (code << shift);
  }

  private decode(card: Card): Support {
    const word = (card / 10) | 0;
    const code = (this.words[word]! >> (3 * (card - 10 * word))) & 7;
    if (code < ON_PARENT) return code === 0 ? this.startedOn[card]! : code + NOT_A_CARD;
    const parent = this.tables.parents[2 * card]!;
    return (parent ^ code) & 1 ? this.tables.parents[2 * card + 1]! : parent;
  }

  /** Works out everything else from the key. */
  rebuild(): void {
    const { bytes, words, tables } = this;
    let columns = 0;
    let cells = 0;
    let inPlay = CARDS;
    for (let suit = 0; suit < 4; suit++) bytes[DUE + suit] = suit;
    for (let card = 0; card < CARDS; card++) bytes[OVER + card] = NOTHING;
    for (let pile = 0; pile <= NO_PILE; pile++) bytes[TOPS + pile] = pile < FIRST_CELL ? FLOOR : CELL;
    for (let card = 0; card < CARDS; card++) {
      const support = this.decode(card);
      bytes[UNDER + card] = support;
      if (support < CARDS) bytes[OVER + support] = card;
      else if (support === FLOOR) bytes[TOPS + columns++] = card;
      else if (support === CELL) bytes[TOPS + FIRST_CELL + cells++] = card;
      else {
        this.putHome(card);
        inPlay--;
      }
    }
    words[COST] = 0;
    words[VACANT] = ~(((1 << columns) - 1) | (((1 << cells) - 1) << FIRST_CELL));
    bytes[ROOM + CELL] = tables.cells - cells;
    bytes[ROOM + FLOOR] = tables.columns - columns;
    bytes[ROOM + HOME] = inPlay;
    for (let pile = 0; pile < columns; pile++) this.stack(this.top(pile), FLOOR, pile);
    for (let pile = FIRST_CELL; pile < FIRST_CELL + cells; pile++) this.stack(this.top(pile), CELL, pile);
  }

  /** Moves a card, with whatever lies on it. The caller has made sure that it may. */
  move(card: Card, to: Support): void {
    const { bytes, words } = this;
    const from = this.under(card);
    bytes[UNDER + card] = to;
    bytes[ROOM + from]!++;
    bytes[ROOM + to]!--;
    this.encode(card, to);

    if (from === HOME) bytes[DUE + (card & 3)] = card;
    else {
      const pile = this.pile(card);
      words[COST]! -= this.costUpTo(this.top(pile)) - this.costUpTo(from);
      words[VACANT]! |= +(from >= FLOOR) << pile;
      bytes[TOPS + pile] = from;
      bytes[OVER + from] = NOTHING;
      bytes[RUN_END + this.runHead(from)] = from;
    }

    if (to === HOME) this.putHome(card);
    else if (to < CARDS) {
      bytes[OVER + to] = card;
      this.stack(card, to, this.pile(to));
    } else {
      const vacant = words[VACANT]! & (-1 << ((to - FLOOR) * FIRST_CELL));
      words[VACANT]! ^= vacant & -vacant;
      this.stack(card, to, 31 - Math.clz32(vacant & -vacant));
    }
  }

  private putHome(card: Card): void {
    this.bytes[DUE + (card & 3)] = card + 4;
    this.bytes[PILE + card] = NO_PILE;
    this.bytes[RUN_HEAD + card] = NOTHING;
  }

  /** Updates the cards from `lead` up. Bit masks stand in for comparisons, whose outcomes the processor cannot guess. */
  private stack(lead: Card, base: Support, pile: number): void {
    const { bytes, words, cardCosts } = this;
    const { fitting } = this.tables;
    let support = base;
    let low = this.lowest(base);
    let lows = this.lowestBySuit(base);
    let head = this.runHead(base);
    let level = this.level(base);
    let cost = this.costUpTo(base);
    words[COST]! -= cost;
    for (let card = lead; card !== NOTHING; card = bytes[OVER + card]!) {
      const rank = card >> 2;
      const shift = (card & 3) << 2;
      const suitGap = ((lows >> shift) & 15) - rank;
      const blocksSuit = suitGap >>> 31;
      const inRun = fitting[stepOf(card, support)]!;
      cost += cardCosts[(low << 6) | (card & ~3) | (blocksSuit << 1) | inRun]!;
      lows -= (suitGap & (blocksSuit - 1)) << shift;
      low += (rank - low) & ((rank - low) >> 31);
      head = card ^ ((card ^ head) & -inRun);
      words[SUMS + card] = (cost << 16) | lows;
      bytes[LOWEST + card] = low;
      bytes[RUN_HEAD + card] = head;
      bytes[RUN_END + head] = card;
      bytes[LEVEL + card] = ++level;
      bytes[PILE + card] = pile;
      support = card;
    }
    bytes[TOPS + pile] = support;
    words[COST]! += cost;
  }
}
