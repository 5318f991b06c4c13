/** Playing a step on the board, together with the moves home that follow by themselves. */
import type { Card } from '../engine/cards.ts';
import type { Position } from '../engine/position.ts';
import { board } from './board.ts';
import type { Step, Support } from './step.ts';
import * as steps from './step.ts';

const { CARDS, FLOOR, CELL, HOME, NOTHING, stepOf, stepCard, stepSupport } = steps;
const { shape, under, over, pileOf, runHead, level, tops, due, freeCells, move } = board;

/** Which cards go home without being asked. */
export interface Homing {
  /** Those that the game's auto-play sends. */
  readonly autoPlay: boolean;
  /** Those that are safe, which then also stay home. */
  readonly safeMoves: boolean;
}

const homing = { autoPlay: false, safeMoves: false, sentUnsafe: false };
let transcript: Step[] | undefined;

export function begin(position: Position, { autoPlay, safeMoves }: Homing, costs: Int16Array): void {
  homing.autoPlay = autoPlay;
  homing.safeMoves = safeMoves;
  homing.sentUnsafe = false;
  board.setUp(position, costs);
}

/** Whether auto-play has, since `begin`, sent home a card that was not taken to be safe. */
export const sentUnsafeCard = (): boolean => homing.sentUnsafe;

/** The rank, from 0, of the lower of the two cards due in the other colour. */
const otherColourDue = (card: Card): number => Math.min(due[(card & 3) ^ 1]!, due[(card & 3) ^ 2]!) >> 2;

/**
 * Whether safe moves are on and no win needs this card, due or home, in play: whatever could be put on it can go home
 * instead, and so on down. Auto-play's rule forgets the other suit of the card's colour, which take-backs make matter.
 */
function isSafe(card: Card): boolean {
  if (!homing.safeMoves) return false;
  const rank = card >> 2;
  return shape.sameSuit || (rank <= otherColourDue(card) + 1 && rank <= (due[(card & 3) ^ 3]! >> 2) + 2);
}

const isAutoPlayed = (card: Card): boolean =>
  homing.autoPlay && (shape.sameSuit || card >> 2 <= Math.max(1, otherColourDue(card)));

function shift(card: Card, to: Support): void {
  transcript?.push(stepOf(card, to));
  move(card, to);
}

function settle(): void {
  for (let suit = 0, idle = 0; idle < 4; suit = (suit + 1) & 3, idle++) {
    const card = due[suit]!;
    if (over[card] !== NOTHING) continue;
    if (!isSafe(card)) {
      if (!isAutoPlayed(card)) continue;
      homing.sentUnsafe = true;
    }
    shift(card, HOME);
    idle = -1;
  }
}

/** The next card to get out of the way before `card` can go to `to`, or `NOTHING`. */
function obstacle(card: Card, to: Support): Card {
  if (to < CARDS && over[to] !== NOTHING) return tops[pileOf[to]!]!;
  if (over[card] === NOTHING) return NOTHING;
  const top = tops[pileOf[card]!]!;
  const movesAsRun = to <= FLOOR && level[runHead[top]!]! <= level[card]!;
  return movesAsRun ? NOTHING : top;
}

/** Plays a step, first parking any cards in its way: in the cells, then in empty columns. */
function play(step: Step): void {
  const card = stepCard(step);
  const to = stepSupport(step);
  if (under[card] === HOME) {
    shift(card, to);
    return;
  }
  for (let parked = obstacle(card, to); parked !== NOTHING; parked = obstacle(card, to)) {
    shift(parked, freeCells() > 0 ? CELL : FLOOR);
    settle();
    if (under[card] === HOME || (to < CARDS && under[to] === HOME)) return;
  }
  shift(card, to);
  settle();
}

/** Plays a path, and returns every single move that it came to: parked cards and moves home too. */
export function spellOut(path: readonly Step[]): Step[] {
  const moves: Step[] = [];
  transcript = moves;
  for (const step of path) play(step);
  transcript = undefined;
  return moves;
}

export const turn = { play, isSafe };
