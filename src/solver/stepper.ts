/** Playing a step on the board, together with the moves home that follow by themselves. */
import type { Card } from '../engine/cards.ts';
import type { Board } from './board.ts';
import type { Leads } from './rule-tables.ts';
import type { Step, Support } from './step.ts';
import * as steps from './step.ts';

const { CARDS, FLOOR, CELL, HOME, NOTHING, stepOf, stepCard, stepSupport } = steps;

/** Which cards go home automatically. */
export interface AutoMoves {
  /** Those that the game's auto-play sends. */
  readonly autoPlay: boolean;
  /** Those that are safe, which then also stay home. */
  readonly safeMoves: boolean;
}

/** Plays steps on a board, with one search's automatic moves. */
export class Stepper {
  readonly board: Board;
  /** Whether auto-play has sent home a card that was not taken to be safe. */
  sentUnsafeCard = false;
  private readonly autoPlay: boolean;
  private readonly safeMoves: boolean;
  private recorded: Step[] | undefined = undefined;

  constructor(board: Board, { autoPlay, safeMoves }: AutoMoves) {
    this.board = board;
    this.autoPlay = autoPlay;
    this.safeMoves = safeMoves;
  }

  /** Whether safe moves are on and no win needs this card, due or home, in play. */
  isSafe(card: Card): boolean {
    return this.safeMoves && this.leadsWithin(card, this.board.tables.safe);
  }

  /** Plays a step, first parking any cards in its way: in the cells, then in empty columns. */
  play(step: Step): void {
    const { board } = this;
    const card = stepCard(step);
    const to = stepSupport(step);
    if (board.under(card) === HOME) {
      this.move(card, to);
      return;
    }
    for (;;) {
      const obstacle = this.obstacle(card, to);
      if (obstacle === NOTHING) break;
      this.move(obstacle, board.room(CELL) > 0 ? CELL : FLOOR);
      if (this.playAutoMoves() && (board.under(card) === HOME || (to < CARDS && board.under(to) === HOME))) return;
    }
    this.move(card, to);
    this.playAutoMoves();
  }

  /** What a step adds to a line. Without auto-play every line sends every card home, so that move is not counted. */
  movesIn(step: Step): number {
    const { board } = this;
    const card = stepCard(step);
    const to = stepSupport(step);
    const parked = board.cover(to <= FLOOR ? board.runEnd(board.runHead(card)) : card) + board.cover(to);
    const endsFree = to === HOME && parked > 0 && (!this.autoPlay || this.isAutoPlayed(card));
    return endsFree ? parked : parked + 1;
  }

  private isAutoPlayed(card: Card): boolean {
    return this.autoPlay && (card < 8 || this.leadsWithin(card, this.board.tables.autoPlayed));
  }

  /** Plays a path, and returns the single moves that it consists of, parked cards and moves home included. */
  expand(path: readonly Step[]): Step[] {
    const moves: Step[] = [];
    this.recorded = moves;
    for (const step of path) this.play(step);
    this.recorded = undefined;
    return moves;
  }

  private move(card: Card, to: Support): void {
    this.recorded?.push(stepOf(card, to));
    this.board.move(card, to);
  }

  /** The next card to get out of the way before `card` can go to `to`, or `NOTHING`. */
  private obstacle(card: Card, to: Support): Card {
    const { board } = this;
    if (board.cover(to) > 0) return board.top(board.pile(to));
    const top = board.top(board.pile(card));
    const moved = to <= FLOOR ? board.runEnd(board.runHead(card)) : card;
    return moved === top ? NOTHING : top;
  }

  /** Makes the automatic moves home, and says whether there were any. */
  private playAutoMoves(): boolean {
    const { board } = this;
    let sent = false;
    for (let suits = this.uncoveredSuits(); suits !== 0; ) {
      const card = board.due(31 - Math.clz32(suits));
      suits ^= 1 << (card & 3);
      if (!this.isSafe(card)) {
        if (!this.isAutoPlayed(card)) continue;
        this.sentUnsafeCard = true;
      }
      this.move(card, HOME);
      sent = true;
      suits = this.uncoveredSuits();
    }
    return sent;
  }

  /** A bit for each suit whose due card can go home. */
  private uncoveredSuits(): number {
    const { board } = this;
    return (
      +board.isUncovered(board.due(0)) |
      (+board.isUncovered(board.due(1)) << 1) |
      (+board.isUncovered(board.due(2)) << 2) |
      (+board.isUncovered(board.due(3)) << 3)
    );
  }

  private leadsWithin(card: Card, { otherColour, ownColour }: Leads): boolean {
    const { board } = this;
    const suit = card & 3;
    const rank = card >> 2;
    // A suit XOR 1 or 2 is of the other colour, and XOR 3 of the same.
    const first = (board.due(suit ^ 1) >> 2) + otherColour - rank;
    const second = (board.due(suit ^ 2) >> 2) + otherColour - rank;
    const own = (board.due(suit ^ 3) >> 2) + ownColour - rank;
    return (first | second | own) >= 0;
  }
}
