// Plays typed moves out against a position, and gives them back in our notation.

import { type Card, rankOf, suitOf } from '../engine/cards.ts';
import { applyMove, checkMove, leadCard, type Move, type MoveRefusal, movedCards } from '../engine/moves.ts';
import { play } from '../engine/play.ts';
import {
  cardsAt,
  cell,
  column,
  homeOf,
  isWon,
  type Place,
  type Position,
  piles,
  runLength,
  topCard,
} from '../engine/position.ts';
import { ok, type Result, refuse } from '../engine/result.ts';
import { type BoardWords, isBoard } from './board-text.ts';
import { fromFreecellSolver } from './freecell-solver.ts';
import { moveLists } from './move-list.ts';
import {
  ENGLISH_MOVE_WORDS,
  type MoveVocabulary,
  type Phrase,
  readPhrases,
  type Source,
  type Target,
} from './move-phrases.ts';
import { formatMove, parseMove, placeName, sourceName } from './standard.ts';

export { ENGLISH_MOVE_WORDS, type MoveVocabulary };

/** The most that Discord lets anyone type into a command. */
export const MAX_TYPED_LENGTH = 6000;

export type BadMoveReason =
  | MoveRefusal
  | { kind: 'notNotation' }
  /** The same words, written in two ways that would each be clear. */
  | { kind: 'twoReadings'; readings: [string, string] }
  /** Other cards lie on it, in a column or at home. */
  | { kind: 'buried'; card: Card }
  /** A bare card with no move, or one sent to a cell or an empty column when there is none. */
  | { kind: 'nowhereToGo'; card: Card };

type BadMove = { kind: 'badMove'; word: string; ordinal: number; total: number; reason: BadMoveReason };

export type TypedRefusal =
  { kind: 'noMovesTyped' } | { kind: 'typedTooLong'; limit: number } | { kind: 'boardTyped' } | BadMove;

export interface TypedMoves {
  /** In our notation, and legal in order. Whatever follows a win is left out. */
  readonly moves: string[];
  /** Cards whose moves were passed over, as auto-play had taken them home. */
  readonly alreadyMade: Card[];
}

export interface TypingOptions {
  readonly autoPlay: boolean;
  /** The move of a pile's button, which is what a bare card means. Without it, a bare card is refused. */
  readonly tap?: (position: Position, pile: Place) => Move | undefined;
  readonly vocabulary?: MoveVocabulary;
  /** For telling a board from moves. */
  readonly boardWords?: BoardWords;
  /** In characters; `MAX_TYPED_LENGTH` by default. */
  readonly limit?: number;
}

const NOT_NOTATION = refuse({ kind: 'notNotation' });

const isHome = ({ home }: Position, card: Card): boolean => (home[suitOf(card)] ?? 0) >= rankOf(card);

/** Where a card is, and how many cards would move with it. */
function locate(position: Position, card: Card): { place: Place; count: number } {
  const place = piles(position).find((pile) => cardsAt(position, pile).includes(card));
  if (!place) return { place: homeOf(card), count: (position.home[suitOf(card)] ?? 0) - rankOf(card) + 1 };
  const cards = cardsAt(position, place);
  return { place, count: cards.length - cards.indexOf(card) };
}

/** A target's name in notation. */
function targetName(position: Position, to: Target, moving: Card): Result<string, BadMoveReason> {
  if (to.kind === 'pile') return ok(to.name);
  if (to.kind === 'card') {
    const { place, count } = locate(position, to.card);
    return count > 1 ? refuse({ kind: 'buried', card: to.card }) : ok(placeName(place));
  }
  const place =
    to.kind === 'anyCell'
      ? cell(position.cells.indexOf(undefined))
      : column(position.columns.findIndex((cards) => cards.length === 0));
  if (place.index < 0) return refuse({ kind: 'nowhereToGo', card: moving });
  return ok(placeName(place) + (to.kind === 'emptyColumn' && to.count ? `v${to.count}` : ''));
}

function moveBetween(position: Position, from: Source, to: Target): Result<Move, BadMoveReason> {
  const source = from.kind === 'pile' ? from.name : sourceName(locate(position, from.card).place);
  if (from.kind === 'card' && from.in && from.in !== source) return NOT_NOTATION;
  const place = parseMove(position, `${source}h`)?.from as Place;
  const moving = from.kind === 'card' ? from.card : cardsAt(position, place).at(-1);
  if (moving === undefined && to.kind !== 'pile') return refuse({ kind: 'nothingThere', place });
  const target = targetName(position, to, moving as Card);
  if (!target.ok) return target;
  const move = parseMove(position, source + target.value);
  if (!move) return NOT_NOTATION;
  // A card at home is a target only for the next of its suit.
  if (to.kind === 'card' && move.to.kind === 'home' && suitOf(to.card) !== move.to.index) {
    return refuse({ kind: 'buried', card: to.card });
  }
  if (from.kind === 'pile') return ok(move);

  // A run is named by its highest card, but tapped by its last: "7♦ → Empty ×3".
  const { count } = locate(position, from.card);
  if (target.value.includes('v') && (count === 1 || count === move.count)) return ok(move);
  if (target.value.includes('v')) return NOT_NOTATION;
  const canLead = count === 1 || (move.to.kind === 'column' && count <= runLength(position, place));
  return canLead ? ok({ ...move, count }) : refuse({ kind: 'buried', card: from.card });
}

function tapped(position: Position, card: Card, { tap }: TypingOptions): Result<Move, BadMoveReason> {
  if (!tap) return NOT_NOTATION;
  const { place, count } = locate(position, card);
  if (place.kind === 'home') return refuse({ kind: 'alreadyThere', card });
  const move = tap(position, place);
  // The head of a run has no button, but is as good a name for a tap that moves it.
  if (count > 1 && move?.count !== count) return refuse({ kind: 'buried', card });
  return move ? ok(move) : refuse({ kind: 'nowhereToGo', card });
}

/** A line part of the way through. */
interface Progress extends TypedMoves {
  readonly position: Position;
  /** The table without the moves of auto-play that the line has not yet mentioned. */
  readonly seen: Position;
  /** The line has moved a card between piles after auto-play took it home. */
  readonly hasDiverged?: boolean;
  readonly autoPlayed: readonly Card[];
}

function passOver(progress: Progress, cards: readonly Card[]): Progress {
  return { ...progress, alreadyMade: [...new Set([...progress.alreadyMade, ...cards])] };
}

function make(progress: Progress, move: Move, autoPlay: boolean): Result<Progress, BadMoveReason> {
  const { position, moves } = progress;
  const reason = checkMove(position, move);
  if (reason) return refuse(reason);
  const { after, autoPlayed } = play(position, move, autoPlay);
  return ok({ ...progress, position: after, autoPlayed, moves: [...moves, formatMove(position, move)] });
}

/** One phrase of a line that was written for this very game. */
function step(progress: Progress, phrase: Phrase, options: TypingOptions): Result<Progress, BadMoveReason> {
  const { position, seen, autoPlayed } = progress;
  if (phrase.kind === 'unread') return NOT_NOTATION;
  if (phrase.kind === 'twoReadings') return refuse({ kind: 'twoReadings', readings: phrase.readings });
  if (phrase.kind === 'autoPlayed') {
    return phrase.count === autoPlayed.length ? ok(passOver(progress, autoPlayed)) : NOT_NOTATION;
  }
  const named = phrase.kind === 'tap' ? phrase : phrase.from;
  const goesHome = phrase.kind === 'tap' || (phrase.to.kind === 'pile' && phrase.to.name === 'h');
  if (options.autoPlay && goesHome && named.kind !== 'pile' && isHome(position, named.card)) {
    return ok(passOver(progress, [named.card]));
  }
  const move =
    phrase.kind === 'tap' ? tapped(position, phrase.card, options) : moveBetween(position, phrase.from, phrase.to);
  if (!move.ok) return move;
  const made = make(progress, move.value, options.autoPlay);
  if (made.ok) return ok({ ...made.value, seen: applyMove(position, move.value) });
  // A move home that cannot be played may be one that auto-play has just made.
  const card = goesHome ? topCard(seen, move.value.from) : undefined;
  const wasMade = card !== undefined && autoPlayed.includes(card);
  return wasMade
    ? ok(passOver({ ...progress, seen: applyMove(seen, { ...move.value, to: homeOf(card) }) }, [card]))
    : made;
}

/** One move of a line that was written without auto-play. Cards that have gone home here are left out of it. */
function stepWithoutAutoPlay(progress: Progress, move: Move, autoPlay: boolean): Result<Progress, BadMoveReason> {
  const { position, seen } = progress;
  const reason = checkMove(seen, move);
  if (reason) return refuse(reason);
  const next = { ...progress, seen: applyMove(seen, move) };
  if (move.from.kind === 'home') {
    const card = leadCard(seen, move);
    return leadCard(position, move) === card ? make(next, move, autoPlay) : refuse({ kind: 'buried', card });
  }
  const cards = movedCards(seen, move);
  const count = cards.filter((card) => !isHome(position, card)).length;
  next.hasDiverged ||= count < cards.length && move.to.kind !== 'home';
  return count === 0 ? ok(passOver(next, cards)) : make(next, { ...move, count }, autoPlay);
}

/** The ways in which a phrase may be meant, likeliest first. */
type Reading = (progress: Progress, phrase: Phrase) => Result<Progress, BadMoveReason>[];

function withoutAutoPlay(autoPlay: boolean, writer: 'person' | 'solver'): Reading {
  return (progress, phrase) => {
    if (phrase.kind !== 'move' || phrase.from.kind !== 'pile' || phrase.to.kind !== 'pile') return [NOT_NOTATION];
    const { seen } = progress;
    const move = parseMove(seen, phrase.from.name + phrase.to.name) as Move;
    const isBare = move.to.kind === 'column' && cardsAt(seen, move.to).length === 0 && !phrase.to.name.includes('v');
    if (writer === 'person' || !isBare) return [stepWithoutAutoPlay(progress, move, autoPlay)];
    // Freecell Solver means one card, but with -sn it leaves out the length of a run too.
    const counts = Array.from({ length: Math.max(runLength(seen, move.from), 1) }, (_, shorter) => shorter + 1);
    return counts.map((count) => stepWithoutAutoPlay(progress, { ...move, count }, autoPlay));
  };
}

/** Bounds the search for the lengths that a solver left out. */
const MAX_RETRIED_STEPS = 3000;

/** Follows the likeliest meaning of each phrase. Where that fails, other meanings count only if they win. */
function follow(start: Position, phrases: Phrase[], reading: Reading): Result<Progress, BadMove> {
  const progress: Progress = { position: start, seen: start, moves: [], alreadyMade: [], autoPlayed: [] };
  const pending: { at: number; result: Result<Progress, BadMoveReason> }[] = [{ at: 0, result: ok(progress) }];
  let refusal: BadMove | undefined;
  let retried = 0;
  for (let next = pending.pop(); next && retried < MAX_RETRIED_STEPS; next = pending.pop()) {
    const { at, result } = next;
    const phrase = phrases[at];
    if (refusal) retried++;
    if (!result.ok) {
      const word = (phrases[at - 1] as Phrase).text;
      refusal ??= { kind: 'badMove', word, ordinal: at, total: phrases.length, reason: result.refusal };
    } else if (isWon(result.value.position) || (!phrase && !refusal)) {
      return result;
    } else if (phrase) {
      pending.push(
        ...reading(result.value, phrase)
          .map((result) => ({ at: at + 1, result }))
          .reverse(),
      );
    }
  }
  return refuse(refusal as BadMove);
}

const isWin = (end: Result<Progress, BadMove>): boolean => end.ok && isWon(end.value.position);

/** A reading that gets this many moves further than the table's own is not legal by chance. */
const CONVINCING_MOVES = 10;

/** A line is read as written without auto-play only if it then wins, or differs only by moves home. */
function followAnyWay(start: Position, phrases: Phrase[], options: TypingOptions): Result<Progress, BadMove> {
  const onTable = follow(start, phrases, (progress, phrase) => [step(progress, phrase, options)]);
  if (onTable.ok) return onTable;
  const bySolver = follow(start, phrases, withoutAutoPlay(options.autoPlay, 'solver'));
  if (isWin(bySolver)) return bySolver;
  const byPerson = follow(start, phrases, withoutAutoPlay(options.autoPlay, 'person'));
  if (byPerson.ok) return isWin(byPerson) || !byPerson.value.hasDiverged ? byPerson : onTable;
  return byPerson.refusal.ordinal >= onTable.refusal.ordinal + CONVINCING_MOVES ? byPerson : onTable;
}

/** Where a number could end a title or be the first move, a win settles it. If both could be meant, it asks. */
function chooseList(lists: Phrase[][], ends: Result<Progress, BadMove>[]): Result<Progress, BadMove> {
  const [win, otherWin] = ends.filter(isWin);
  if (win && !otherWin) return win;
  const [longest = [], shorter] = lists.filter((list, at) => at === 0 || (ends[at]?.ok && list.length > 0));
  if (!shorter || longest[0]?.kind === 'unread') return ends[0] as Result<Progress, BadMove>;
  const opening = (list: Phrase[]) =>
    list
      .slice(0, 4)
      .map(({ text }, at) => (at < 3 ? text : '…'))
      .join(' ');
  const reason: BadMoveReason = { kind: 'twoReadings', readings: [opening(longest), opening(shorter)] };
  return refuse({ kind: 'badMove', word: (longest[0] as Phrase).text, ordinal: 1, total: longest.length, reason });
}

/** Checks typed moves whole: either all of them can be played, or none is. */
export function readMoves(start: Position, text: string, options: TypingOptions): Result<TypedMoves, TypedRefusal> {
  const { limit = MAX_TYPED_LENGTH, vocabulary = ENGLISH_MOVE_WORDS, autoPlay } = options;
  if (text.length > limit) return refuse({ kind: 'typedTooLong', limit });
  if (isBoard(text, options.boardWords)) return refuse({ kind: 'boardTyped' });
  const solvers = fromFreecellSolver(text);
  const lists = moveLists(readPhrases(solvers ?? text, vocabulary), start);
  if (!lists[0]?.length) return refuse({ kind: 'noMovesTyped' });

  const ends = lists.map((phrases) =>
    solvers ? follow(start, phrases, withoutAutoPlay(autoPlay, 'solver')) : followAnyWay(start, phrases, options),
  );
  const end = chooseList(lists, ends);
  return end.ok ? ok({ moves: end.value.moves, alreadyMade: end.value.alreadyMade }) : end;
}
