// Why typed moves or a pasted board were refused. `quote` makes the player's own words safe to show.

import { ACE, cardName, cardOf, rankOf, SUIT_SYMBOLS, SUITS } from '../engine/cards.ts';
import { cell, column } from '../engine/position.ts';
import { fits, type RulesChoice, VARIANT_RULES } from '../engine/rules.ts';
import type { BoardRefusal } from '../notation/board-text.ts';
import { placeName } from '../notation/standard.ts';
import type { BadMoveReason, TypedRefusal } from '../notation/typed-moves.ts';
import type { Catalogue } from './catalogue.ts';
import { placeWords } from './words.ts';

type Quote = (typed: string) => string;

export const whyNoSuchCells = (t: Catalogue, { variant, cells }: RulesChoice): string =>
  t.refusals.noSuchCells(t.games[variant], VARIANT_RULES[variant].cellChoices.map(String), cells);

function whyIllegal(t: Catalogue, why: Exclude<BadMoveReason, { kind: 'notNotation' | 'twoReadings' }>): string {
  const words = t.badLine;
  switch (why.kind) {
    case 'noSuchPlace':
      return why.place.kind === 'cell'
        ? words.noSuchCell(placeName(why.place), placeName(cell(why.rules.cells - 1)))
        : words.noSuchColumn(placeName(why.place), placeName(column(why.rules.columns - 1)));
    case 'nothingThere':
      return why.place.kind === 'home'
        ? words.noneHome(SUIT_SYMBOLS.charAt(why.place.index))
        : words.nothingThere(placeWords(t, why.place));
    case 'notARun':
      return words.notARun(cardName(why.card), why.length, why.count);
    case 'oneCardOnly':
      return words.oneCardOnly;
    case 'cellTaken':
      return words.cellTaken(cardName(why.card), placeName(why.place), cardName(why.occupant));
    case 'notDueHome':
      return words.notDueHome(cardName(why.card), cardName(why.due));
    case 'wrongRank':
    case 'wrongSuit': {
      const { card, onto, rules } = why;
      if (rankOf(onto) === ACE) return words.onAce(cardName(card), cardName(onto));
      const fitting = SUITS.map((_, suit) => cardOf(rankOf(onto) - 1, suit)).filter((lower) =>
        fits(rules, lower, onto),
      );
      return words.noFit(cardName(card), cardName(onto), fitting.map(cardName));
    }
    case 'runTooLong':
      return words.runTooLong(cardName(why.card), why.length, why.limit, why.freeCells, why.emptyColumns);
    default:
      return words[why.kind](cardName(why.card));
  }
}

export function whyBadLine(t: Catalogue, why: TypedRefusal, quote: Quote): string {
  if (why.kind === 'typedTooLong') return t.badLine.tooLong(why.limit);
  if (why.kind !== 'badMove') return t.badLine[why.kind];
  const { ordinal, total, word, reason } = why;
  if (reason.kind === 'twoReadings') return t.badLine.twoReadings(quote(reason.readings[0]), quote(reason.readings[1]));
  if (reason.kind === 'notNotation') return t.badLine.unreadable(ordinal, total, quote(word));
  return `${t.badLine.illegal(ordinal, total, quote(word))}\n${whyIllegal(t, reason)}`;
}

export function whyBadBoard(t: Catalogue, why: BoardRefusal, quote: Quote): string {
  const words = t.badBoard;
  switch (why.kind) {
    case 'boardTooLong':
      return words.tooLong(why.limit);
    case 'notACard':
      return words.notACard(quote(why.word));
    case 'wrongCards': {
      const [twice, missing] = [why.twice.map(cardName), why.missing.map(cardName)];
      if (twice.length === 0) return words.missing(missing);
      return missing.length === 0 ? words.twice(twice) : words.twiceAndMissing(twice, missing);
    }
    case 'unalignedCard':
      return words.unalignedCard(cardName(why.card));
    case 'wrongColumnCount':
      return words.wrongColumnCount(t.games[why.variant], why.expected, why.found);
    case 'unknownLabel':
      return words.unknownLabel(quote(why.label));
    case 'twoGames':
      return words.twoGames(t.games[why.written], t.games[why.other]);
    case 'twoCellCounts':
      return words.twoCellCounts(why.written, why.other);
    case 'missingColumn':
      return words.missingColumn(placeName(column(why.index)));
    case 'tooManyCells':
      return words.tooManyCells(why.found, why.limit);
    case 'noSuchCells':
      return whyNoSuchCells(t, why);
    default:
      return words[why.kind];
  }
}
