// Five short lessons that are played, not read. Each has only the cards that it needs, and no auto-play.

import { type Card, cardName, DECK_SIZE } from '../engine/cards.ts';
import { checkMove, leadCard, type Move } from '../engine/moves.ts';
import type { Turn } from '../engine/play.ts';
import {
  cardsAt,
  cell,
  column,
  homeOf,
  type Place,
  type Position,
  piles,
  samePlace,
  topCard,
} from '../engine/position.ts';
import { type RulesChoice, rulesFor } from '../engine/rules.ts';

export const LESSON_NAMES = ['home', 'stack', 'cell', 'run', 'column'] as const;
export type LessonName = (typeof LESSON_NAMES)[number];

export const LESSON_RULES: RulesChoice = { variant: 'freecell', cells: 4 };

interface Lesson {
  /** Buried card first. */
  readonly columns: readonly string[];
  /** The card to move, with any that lie on it, and where: home, a free cell, an empty column or another card. */
  readonly moves: readonly (readonly [card: string, to: string])[];
}

/** A tap prefers an empty column to a cell, so the lessons about making room leave no column empty. */
const LESSONS: Readonly<Record<LessonName, Lesson>> = {
  home: {
    columns: ['', '2♥', '3♥ A♥', '', '', '', '', ''],
    moves: [
      ['A♥', 'home'],
      ['2♥', 'home'],
      ['3♥', 'home'],
    ],
  },
  stack: {
    columns: ['9♥', '8♦', '7♦ 8♠', '5♣', '', '', '', ''],
    moves: [
      ['8♠', '9♥'],
      ['7♦', '8♠'],
    ],
  },
  cell: {
    columns: ['K♥', '4♣', '10♣ A♠ 9♦', '7♠', 'Q♦', '4♠', '7♣', 'K♦'],
    moves: [
      ['9♦', 'cell'],
      ['A♠', 'home'],
      ['9♦', '10♣'],
    ],
  },
  run: {
    columns: ['', 'A♦ 9♥ 8♠ 7♦', '', '10♣', '', '', '', ''],
    moves: [
      ['9♥', '10♣'],
      ['A♦', 'home'],
    ],
  },
  column: {
    columns: ['6♣', '5♥', 'A♣ K♠ Q♥ J♣', '3♠', '9♠', '3♣', '9♣', 'K♦'],
    moves: [
      ['5♥', '6♣'],
      ['K♠', 'empty'],
      ['A♣', 'home'],
    ],
  },
};

const CARD_NAMES = Array.from({ length: DECK_SIZE }, (_, card) => cardName(card));
const cardNamed = (name: string): Card => CARD_NAMES.indexOf(name);

export function lessonStart(lesson: LessonName): Position {
  const rules = rulesFor(LESSON_RULES.variant, LESSON_RULES.cells);
  return {
    rules,
    columns: LESSONS[lesson].columns.map((cards) => (cards ? cards.split(' ').map(cardNamed) : [])),
    cells: Array(rules.cells).fill(undefined),
    home: [0, 0, 0, 0],
  };
}

export const lessonLength = (lesson: LessonName): number => LESSONS[lesson].moves.length;

export const lessonAfter = (lesson: LessonName): LessonName | undefined =>
  LESSON_NAMES[LESSON_NAMES.indexOf(lesson) + 1];

const pileWith = (position: Position, card: Card): Place =>
  piles(position).find((pile) => cardsAt(position, pile).includes(card)) as Place;

function destination(position: Position, card: Card, to: string): Place {
  if (to === 'home') return homeOf(card);
  if (to === 'cell') return cell(position.cells.indexOf(undefined));
  if (to === 'empty') return column(position.columns.findIndex((cards) => cards.length === 0));
  return pileWith(position, cardNamed(to));
}

/** The move to make after `movesMade` right ones, or nothing once the lesson is done. Its `to` is the place to mark. */
export function expectedMove(lesson: LessonName, position: Position, movesMade: number): Move | undefined {
  const step = LESSONS[lesson].moves[movesMade];
  if (!step) return undefined;
  const card = cardNamed(step[0]);
  const from = pileWith(position, card);
  const cards = cardsAt(position, from);
  return { from, to: destination(position, card, step[1]), count: cards.length - cards.indexOf(card) };
}

/** Why a legal move is not the one that a lesson asked for. */
export type LessonMistake =
  | { readonly kind: 'notDueHome'; readonly card: Card; readonly due: Card }
  | { readonly kind: 'wrongRank' | 'wrongSuit'; readonly card: Card; readonly onto: Card }
  | { readonly kind: 'wrongCard' | 'markedCard' | 'wrongPlace' | 'partOfRun'; readonly card: Card };

/** Any empty cell is as good as another. */
const isSameDestination = (a: Place, b: Place): boolean => samePlace(a, b) || (a.kind === 'cell' && b.kind === 'cell');

/** A player who picks another card meant it for the marked place, so the mistake says why it cannot go there. */
export function mistakeIn(position: Position, move: Move, expected: Move): LessonMistake | undefined {
  const { from } = move;
  if (samePlace(from, expected.from)) {
    const card = leadCard(position, expected);
    if (move.count < expected.count) return { kind: 'partOfRun', card };
    return isSameDestination(move.to, expected.to) ? undefined : { kind: 'wrongPlace', card };
  }
  const card = topCard(position, from) as Card;
  if (samePlace(from, expected.to)) return { kind: 'markedCard', card };
  const refusal = checkMove(position, { from, to: expected.to.kind === 'home' ? homeOf(card) : expected.to, count: 1 });
  switch (refusal?.kind) {
    case 'notDueHome':
      return refusal;
    case 'wrongRank':
    case 'wrongSuit':
      return { kind: refusal.kind, card, onto: refusal.onto };
    default:
      return { kind: 'wrongCard', card };
  }
}

/** How many of these turns, from the start, the lesson asked for. */
export function countRightMoves(lesson: LessonName, turns: readonly Turn[]): number {
  const wrong = turns.findIndex(({ before, move }, made) => {
    const expected = expectedMove(lesson, before, made);
    return !expected || mistakeIn(before, move, expected);
  });
  return wrong < 0 ? turns.length : wrong;
}
