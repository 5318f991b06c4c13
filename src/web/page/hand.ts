// The cards that have been picked up and not yet put down, by a tap or a key.
import type { Move } from '../../engine/moves.ts';
import { type Position, samePlace } from '../../engine/position.ts';
import type { Result } from '../../engine/result.ts';
import { type GestureRefusal, type Grip, grippedCards, putDown, sendOff, targetsOf } from './gestures.ts';
import type { Table } from './table.ts';
import { fill, spokenCards, whyRefused } from './words.ts';

export class Hand {
  held: Grip | undefined;
  readonly #table: Table;

  constructor(table: Table) {
    this.#table = table;
  }

  /** Picks these cards up, or puts down on their pile what is held. */
  choose(position: Position, grip: Grip): void {
    const { held } = this;
    if (!held) this.pickUp(position, grip);
    else if (samePlace(held.from, grip.from)) this.putBack();
    else this.play(position, held, putDown(position, held, grip.from));
  }

  pickUp(position: Position, grip: Grip): void {
    if (grip.count === 0) return;
    const { board, frame, words } = this.#table;
    const targets = targetsOf(position, grip, putDown);
    if (!targets.ok) {
      this.refuse(position, grip, targets.refusal);
      return;
    }
    const cards = grippedCards(position, grip);
    this.held = grip;
    board.mark('held', cards);
    board.mark('target', [], targets.value);
    frame.announce(fill(words.pickedUp, { cards: spokenCards(words, cards) }));
  }

  putBack(): void {
    if (this.held) this.#table.frame.announce(this.#table.words.putBack);
    this.empty();
  }

  empty(): void {
    this.held = undefined;
    for (const mark of ['held', 'target'] as const) this.#table.board.mark(mark, []);
  }

  /** Sends these cards where they fit. */
  send(position: Position, grip: Grip): void {
    if (grip.count > 0) this.play(position, grip, sendOff(position, grip), true);
  }

  play(position: Position, grip: Grip, move: Result<Move, GestureRefusal>, isTap = false): void {
    this.empty();
    if (move.ok) this.#table.move(move.value, isTap);
    else this.refuse(position, grip, move.refusal);
  }

  refuse(position: Position, grip: Grip, refusal: GestureRefusal): void {
    this.#table.board.shake(grippedCards(position, grip));
    this.#table.refuse(whyRefused(this.#table.words, refusal));
  }
}
