/** The best known finish from each position of a game. What is learnt about one position is passed to the others. */
import type { Card } from '../engine/cards.ts';
import { checkMove, leadCard, type Move } from '../engine/moves.ts';
import { canAutoFinish, finishingMoves, play } from '../engine/play.ts';
import {
  cardsAt,
  cell,
  column,
  homeOf,
  isWon,
  type Place,
  type Position,
  piles,
  positionKey,
  topCard,
} from '../engine/position.ts';

/** A move described by its cards, so that it means the same whichever cell or column holds them. */
interface CardMove {
  readonly card: Card;
  readonly isTakeBack: boolean;
  readonly to: Place['kind'];
  /** The card that it is put on, in a column that has one. */
  readonly onto: Card | undefined;
}

/** A linked list, so that a finish carried back through a long game costs one link a move. */
interface Finish {
  readonly length: number;
  readonly first?: CardMove;
  readonly rest?: Finish;
}

/** Whether the game is won, or Auto-finish would win it at no cost. */
const isOver = (position: Position): boolean => isWon(position) || canAutoFinish(position);

const DONE: Finish = { length: 0 };

const lengthen = (first: CardMove, rest: Finish): Finish => ({ length: rest.length + 1, first, rest });

function cardMovesOf(finish: Finish): CardMove[] {
  const moves: CardMove[] = [];
  for (let link: Finish | undefined = finish; link?.first; link = link.rest) moves.push(link.first);
  return moves;
}

function byCards(position: Position, move: Move): CardMove {
  const onto = move.to.kind === 'column' ? topCard(position, move.to) : undefined;
  return { card: leadCard(position, move), isTakeBack: move.from.kind === 'home', to: move.to.kind, onto };
}

/** The move in this position. It is `needless` if the card is there already, or has gone home. */
function byPlaces(position: Position, { card, isTakeBack, to, onto }: CardMove): Move | 'needless' | 'illegal' {
  const from = piles(position).find((pile) => cardsAt(position, pile).includes(card)) ?? homeOf(card);
  const cards = cardsAt(position, from);
  const depth = cards.indexOf(card);
  if (from.kind === 'home' ? !isTakeBack : from.kind === to && cards[depth - 1] === onto) return 'needless';

  const target = {
    home: homeOf(card),
    cell: cell(position.cells.indexOf(undefined)),
    column: column(position.columns.findIndex((pile) => pile.at(-1) === onto)),
  }[to];
  const move = { from, to: target, count: cards.length - depth };
  return depth < 0 || target.index < 0 || checkMove(position, move) ? 'illegal' : move;
}

/** A distinct position of the game. A visit is the number of moves that had been played when it occurred. */
interface Entry {
  readonly firstVisit: number;
  lastVisit: number;
  best: Finish | undefined;
}

export class Finishes {
  /** The start, then the position after each move. */
  readonly positions: readonly Position[];
  readonly autoPlay: boolean;
  readonly #moves: readonly Move[];
  readonly #entries: readonly Entry[];

  constructor(start: Position, moves: readonly Move[], autoPlay: boolean) {
    const positions = [start];
    for (const move of moves) positions.push(play(positions.at(-1)!, move, autoPlay).after);
    this.positions = positions;
    this.autoPlay = autoPlay;
    this.#moves = moves;

    const byKey = new Map<string, Entry>();
    this.#entries = positions.map((position, played) => {
      const key = positionKey(position);
      const best = isOver(position) ? DONE : undefined;
      const entry = byKey.get(key) ?? { firstVisit: played, lastVisit: played, best };
      entry.lastVisit = played;
      byKey.set(key, entry);
      return entry;
    });
  }

  /** The counted moves of the best known finish after `played` moves. Infinite where no win is known. */
  length(played: number): number {
    return this.#entries[played]?.best?.length ?? Number.POSITIVE_INFINITY;
  }

  /** The number of moves played at the last position with a known win, or -1. */
  lastWon(): number {
    return this.#entries.findLastIndex(({ best }) => best);
  }

  /** At index i, i moves plus the best known finish after them, for as long as a win is known. */
  totals(): number[] {
    return Array.from({ length: this.lastWon() + 1 }, (_, played) => played + this.length(played));
  }

  /** For each distinct position, the number of moves after which it first occurred. */
  firstVisits(): Set<number> {
    return new Set(this.#entries.map(({ firstVisit }) => firstVisit));
  }

  /** The last visit to the position after `played` moves. */
  lastVisit(played: number): number {
    return this.#entries[played]!.lastVisit;
  }

  /** Whether move `at` sends a card home in a game without auto-play. */
  isRoutine(at: number): boolean {
    return !this.autoPlay && this.#moves[at - 1]!.to.kind === 'home';
  }

  /** The best known finish as a whole win, each move of it checked and played by the engine. */
  line(played: number): Move[] {
    const best = this.#entries[played]?.best;
    const line = best && this.#follow(this.positions[played]!, cardMovesOf(best));
    if (!line) throw new Error(`No win is known after move ${played}`);
    const end = line.reduce((position, move) => play(position, move, this.autoPlay).after, this.positions[played]!);
    return [...line, ...finishingMoves(end, this.autoPlay)];
  }

  /** Keeps a win from the position after `played` moves, if it is the shortest yet. */
  offer(played: number, line: readonly Move[]): void {
    const counted: CardMove[] = [];
    let position = this.positions[played]!;
    for (const move of line) {
      if (isOver(position)) break;
      counted.push(byCards(position, move));
      position = play(position, move, this.autoPlay).after;
    }
    const finish = counted.reduceRight((rest, first) => lengthen(first, rest), DONE);
    if (finish.length < this.length(played)) this.#entries[played]!.best = finish;
  }

  /** A finish after a move is a finish before it, one move longer. */
  carryBack(): void {
    // One pass is enough unless the game came back to a position.
    for (let changed = true; changed; ) {
      changed = false;
      for (let played = this.#moves.length - 1; played >= 0; played--) {
        const rest = this.#entries[played + 1]!.best;
        if (!rest || rest.length + 1 >= this.length(played)) continue;
        this.#entries[played]!.best = lengthen(byCards(this.positions[played]!, this.#moves[played]!), rest);
        changed = true;
      }
    }
  }

  /** Tries the finish from before move `at` after it: as it is, and with the move taken back first. True if it helps. */
  carryOver(at: number): boolean {
    const [before, after] = [this.#entries[at - 1]?.best, this.#entries[at]?.best];
    if (!before || !after || before.length > after.length) return false;
    const [position, move] = [this.positions[at - 1]!, this.#moves[at - 1]!];
    const plan = cardMovesOf(before);
    const back: CardMove = {
      card: leadCard(position, move),
      isTakeBack: move.to.kind === 'home',
      to: move.from.kind,
      onto: move.from.kind === 'column' ? cardsAt(position, move.from).at(-move.count - 1) : undefined,
    };
    for (const attempt of [plan, [back, ...plan]]) {
      const line = attempt.length <= this.length(at) && this.#follow(this.positions[at]!, attempt);
      if (line) this.offer(at, line);
    }
    return this.length(at) < after.length;
  }

  /** Plays a plan that may have been made for a slightly different position: a move that is not legal yet waits. */
  #follow(start: Position, plan: readonly CardMove[]): Move[] | undefined {
    const line: Move[] = [];
    let [position, pending, next] = [start, plan, 0];
    while (!isOver(position)) {
      const wanted = pending[next];
      if (!wanted) return undefined;
      const move = byPlaces(position, wanted);
      if (move === 'illegal') {
        next++;
        continue;
      }
      // Earlier moves of this card that were still waiting are no longer needed.
      pending = pending.filter(({ card }, index) => index > next || card !== wanted.card);
      next = 0;
      if (move === 'needless') continue;
      line.push(move);
      position = play(position, move, this.autoPlay).after;
    }
    return line;
  }
}
