import { LRUCache } from 'lru-cache';
import { type Card, DECK_SIZE, rankOf, SUITS, suitOf } from '../engine/cards.ts';
import { deal } from '../engine/deal.ts';
import { checkMove } from '../engine/moves.ts';
import { play, type Turn } from '../engine/play.ts';
import type { Position } from '../engine/position.ts';
import { type RulesChoice, rulesFor, sameRules } from '../engine/rules.ts';
import { parseMove } from '../notation/standard.ts';
import { type LessonName, lessonStart } from './lessons.ts';

/** `cards` is as `packPosition` writes it. */
export type Start =
  | { readonly kind: 'deal'; readonly number: number }
  | { readonly kind: 'position'; readonly cards: string }
  /** A lesson has only a few cards of the deck. */
  | { readonly kind: 'lesson'; readonly lesson: LessonName };

/** Which cards, under which rules. */
export interface GameSetup {
  readonly start: Start;
  readonly rules: RulesChoice;
}

/** All that it takes to replay a game. */
export interface MoveLog extends GameSetup {
  readonly autoPlay: boolean;
  /** In notation. */
  readonly moves: readonly string[];
}

export const numbered = (number: number, rules: RulesChoice): GameSetup => ({ start: { kind: 'deal', number }, rules });
export const dealOf = ({ start }: GameSetup): number | undefined => (start.kind === 'deal' ? start.number : undefined);

const cardsKey = ({ start }: GameSetup) =>
  start.kind === 'deal' ? start.number : start.kind === 'lesson' ? start.lesson : start.cards;
export const sameCards = (a: GameSetup, b: GameSetup): boolean => cardsKey(a) === cardsKey(b);
export const sameSetup = (a: GameSetup, b: GameSetup): boolean => sameCards(a, b) && sameRules(a.rules, b.rules);

export const moveLogOf = ({ start, rules, autoPlay, moves }: MoveLog): MoveLog => ({ start, rules, autoPlay, moves });

const CARD_LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const EMPTY_CELL = '-';

/** The cells and then each column, a letter a card, which is short enough to ride on a button. The rest are home. */
function packPosition({ cells, columns }: Position): string {
  const letter = (card?: Card) => (card === undefined ? EMPTY_CELL : CARD_LETTERS.charAt(card));
  return [cells, ...columns].map((pile) => pile.map(letter).join('')).join('.');
}

function unpackPosition(packed: string, { variant, cells: cellCount }: RulesChoice): Position {
  const [cells = [], ...columns] = packed.split('.').map((pile) => [...pile].map((at) => CARD_LETTERS.indexOf(at)));
  const inPlay = [...cells, ...columns.flat()].filter((card) => card >= 0);
  const lowestOf = (suit: number) => Math.min(14, ...inPlay.filter((card) => suitOf(card) === suit).map(rankOf));
  return {
    rules: rulesFor(variant, cellCount),
    cells: cells.map((card) => (card < 0 ? undefined : card)),
    columns,
    home: SUITS.map((_, suit) => lowestOf(suit) - 1),
  };
}

/** Whether this is one whole deck, laid out as the rules have it. */
export function isPackedPosition(packed: string, choice: RulesChoice): boolean {
  const { rules, cells, columns, home } = unpackPosition(packed, choice);
  const inPlay = [...cells.filter((card) => card !== undefined), ...columns.flat()];
  const total = home.reduce((sum, rank) => sum + rank, inPlay.length);
  const isDeck = total === DECK_SIZE && new Set(inPlay).size === inPlay.length && !inPlay.includes(-1);
  return isDeck && cells.length === rules.cells && columns.length === rules.columns;
}

export function setupAt(position: Position): GameSetup {
  const { variant, cells } = position.rules;
  return { start: { kind: 'position', cards: packPosition(position) }, rules: { variant, cells } };
}

export function startOf({ start, rules }: GameSetup): Position {
  if (start.kind === 'lesson') return lessonStart(start.lesson);
  return start.kind === 'deal'
    ? deal(start.number, rulesFor(rules.variant, rules.cells))
    : unpackPosition(start.cards, rules);
}

/** Plays moves that were checked before they were saved. */
export function replaySaved(start: Position, words: readonly string[], autoPlay: boolean): Turn[] {
  let position = start;
  return words.map((word) => {
    const move = parseMove(position, word);
    if (!move || checkMove(position, move)) throw new Error(`A saved move is not legal: ${word}`);
    const turn = play(position, move, autoPlay);
    position = turn.after;
    return turn;
  });
}

// Answering one press asks for the position many times. This makes it one replay, however long the game.
// Only those of the presses under way are kept, because a game's turns take far more memory than its record.
const replayed = new LRUCache<readonly string[], readonly Turn[]>({
  max: 150,
  maxSize: 150_000,
  sizeCalculation: (turns) => turns.length + 1,
});

export function turnsOf(moveLog: MoveLog): readonly Turn[] {
  const turns = replayed.get(moveLog.moves) ?? replaySaved(startOf(moveLog), moveLog.moves, moveLog.autoPlay);
  replayed.set(moveLog.moves, turns);
  return turns;
}

export const positionOf = (moveLog: MoveLog): Position => turnsOf(moveLog).at(-1)?.after ?? startOf(moveLog);

/** The start, then the position after each move. */
export const positionsOf = (moveLog: MoveLog): Position[] => [
  startOf(moveLog),
  ...turnsOf(moveLog).map(({ after }) => after),
];

/** The first `kept` moves, followed by `added`, which are legal there. */
export function spliceMoves(moveLog: MoveLog, kept: number, added: readonly string[]): readonly string[] {
  const turns = turnsOf(moveLog).slice(0, kept);
  const moves = moveLog.moves.slice(0, kept).concat(added);
  replayed.set(moves, turns.concat(replaySaved(turns.at(-1)?.after ?? startOf(moveLog), added, moveLog.autoPlay)));
  return moves;
}
