// Reads the board of `solve --board`, and says what is wrong with one.

import { type Card, cardName } from '../engine/cards.ts';
import type { Position } from '../engine/position.ts';
import { type Result, refuse } from '../engine/result.ts';
import { type RulesChoice, VARIANT_RULES } from '../engine/rules.ts';
import { type BoardRefusal, MAX_BOARD_LENGTH, parseBoard } from '../notation/board-text.ts';
import { grouped, noSuchCells, readText } from './options.ts';

const ALL = new Intl.ListFormat('en-GB');

const cardsAre = (cards: Card[], what: string): string[] =>
  cards.length === 0 ? [] : [`${ALL.format(cards.map(cardName))} ${cards.length === 1 ? 'is' : 'are'} ${what}`];

function explain(refusal: BoardRefusal): string {
  switch (refusal.kind) {
    case 'boardTooLong':
      return `A board can have at most ${grouped(refusal.limit)} characters.`;
    case 'noBoard':
      return 'There are no cards in it. Write one column a line, such as "7D TD TH KD".';
    case 'notACard':
      return `${JSON.stringify(refusal.word)} is not a card. Write cards as 7D, TD or 10♦.`;
    case 'wrongCards':
      return `${[...cardsAre(refusal.twice, 'there twice'), ...cardsAre(refusal.missing, 'missing')].join(', and ')}.`;
    case 'rowsOrColumns':
      return 'These cards could be in rows or in columns. Put each column on a line that starts with a colon.';
    case 'unalignedCard':
      return `It is not clear which column holds ${cardName(refusal.card)}. Put each column on a line that starts with a colon.`;
    case 'wrongColumnCount':
      return `${VARIANT_RULES[refusal.variant].title} has ${refusal.expected} columns, and this board has ${refusal.found}. An empty column is a colon alone.`;
    case 'topRow':
      return 'The top row could be the cells and home, or part of the columns. Put the cells on a line that starts with "Cells:", and the cards at home on one that starts with "Home:", even if there are none.';
    case 'unknownLabel':
      return `${JSON.stringify(refusal.label)} could be a column, the cells or home. Start the line with "Cells:" or "Home:", or label it like the other columns.`;
    case 'twoGames':
      return `It says ${VARIANT_RULES[refusal.written].title}, but ${VARIANT_RULES[refusal.other].title} was given too. Remove one of the two.`;
    case 'twoCellCounts':
      return `It says ${refusal.written} cells, but ${refusal.other} cells were given too. Remove one of the two.`;
    case 'missingColumn':
      return `Column ${refusal.index + 1} is missing.`;
    case 'tooManyCells':
      return `The board uses ${refusal.found} cells, and this game has ${refusal.limit}.`;
    case 'noSuchCells':
      return noSuchCells(refusal.variant, refusal.cells);
  }
}

export async function readBoardFile(file: string, choice: Partial<RulesChoice>): Promise<Result<Position, string>> {
  const text = await readText(file, MAX_BOARD_LENGTH);
  if (!text.ok) return text;
  const board = parseBoard(text.value, choice);
  return board.ok ? board : refuse(explain(board.refusal));
}
