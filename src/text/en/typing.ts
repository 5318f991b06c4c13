import { ENGLISH_BOARD_WORDS } from '../../notation/board-lines.ts';
import { ENGLISH_MOVE_WORDS } from '../../notation/move-phrases.ts';
import { and, cards, number, or, plural } from './counts.ts';

const howToType =
  'Type where the card is, then where it goes: `3a` moves from column 3 to cell a, `a5` from cell a to column 5, and `5h` from column 5 to home. `6♠ to 7♥` works too.';

export const typingText = {
  /** The words that typed moves and pasted boards may use. English is always read too. */
  typing: { vocabulary: ENGLISH_MOVE_WORDS, boardWords: ENGLISH_BOARD_WORDS },

  box: {
    movesTitle: 'Type your moves',
    movesLabel: 'Moves',
    movesHelp: (limit: number) =>
      `3a: column 3 to cell a. 5h: column 5 to home. Over ${limit} moves at once makes a practice game.`,
    boardTitle: 'Paste a position',
    boardLabel: 'Board',
    boardHelp: 'Paste a board from Copy board, the text table, Freecell Solver or another program.',
    echo: 'Your text, to copy:',
    echoStart: 'The start of your text, to copy:',
    nothingPlayed: 'Nothing was played.',
    tooSlow: 'The form did not open in time. Please try again.',
  },

  badLine: {
    unreadable: (at: number, total: number, word: string) =>
      `Nothing was played. Move ${at} of ${total}, **${word}**, is not a move that I can read.\n${howToType}`,
    illegal: (at: number, total: number, word: string) =>
      `Nothing was played. Move ${at} of ${total}, **${word}**, is not legal.`,
    twoReadings: (one: string, other: string) =>
      `Nothing was played. That could mean **${one}** or **${other}**. Type the one that you meant.`,
    noMovesTyped: `I found no moves in that.\n${howToType}`,
    tooLong: (limit: number) => `Nothing was played. You can type at most ${number(limit)} characters at once.`,
    boardTyped: 'That is a board, not a list of moves. `/freecell position` takes boards.',
    noSuchCell: (name: string, last: string) => `There is no cell ${name}. This game has cells a to ${last}.`,
    noSuchColumn: (name: string, last: string) => `There is no column ${name}. This game has columns 1 to ${last}.`,
    noneHome: (suit: string) => `No ${suit} card is home yet.`,
    nothingThere: (place: string) => `There is no card in ${place}.`,
    alreadyThere: (card: string) => `${card} is already there.`,
    notARun: (card: string, length: number, asked: number) =>
      `The run that ends in ${card} has ${cards(length)}, not ${asked}.`,
    oneCardOnly: 'Only one card at a time can go home or to a cell.',
    takeBackToCell: (card: string) => `${card} can come back from home to a column, but not to a cell.`,
    cellTaken: (card: string, name: string, occupant: string) =>
      `${card} can't go to cell ${name}, which holds ${occupant}.`,
    notDueHome: (card: string, due: string) => `${card} can't go home before ${due}.`,
    kingsOnly: (card: string) => `${card} can't go to an empty column. In this game only a king can.`,
    noFit: (card: string, onto: string, fitting: string[]) => `${card} can't go on ${onto}. Only ${or(fitting)} can.`,
    onAce: (card: string, onto: string) => `${card} can't go on ${onto}. Nothing goes on an ace.`,
    runTooLong: (card: string, length: number, limit: number, cells: number, columns: number) =>
      `The run from ${card} has ${cards(length)}, and with ${plural(cells, { one: '# free cell', other: '# free cells' })} and ${plural(columns, { one: '# usable empty column', other: '# usable empty columns' })} you can move only ${limit}.`,
    buried: (card: string) => `${card} is under other cards.`,
    nowhereToGo: (card: string) => `There is no free place for ${card}.`,
  },

  badBoard: {
    tooLong: (limit: number) => `A board can have at most ${number(limit)} characters.`,
    noBoard:
      'I found no cards in that. Write each as its rank and suit, like `QS` or `10♥`, with a column on each line.',
    notACard: (word: string) => `**${word}** is not a card that I can read. Write them like \`QS\` or \`10♥\`.`,
    twice: (twice: string[]) => `${and(twice)} ${twice.length > 1 ? 'are' : 'is'} there twice.`,
    missing: (missing: string[]) => `${and(missing)} ${missing.length > 1 ? 'are' : 'is'} missing.`,
    twiceAndMissing: (twice: string[], missing: string[]) =>
      `${and(twice)} ${twice.length > 1 ? 'are' : 'is'} there twice, and ${and(missing)} ${missing.length > 1 ? 'are' : 'is'} missing.`,
    rowsOrColumns: 'I cannot tell the rows from the columns. Put each column on its own line, starting with a colon.',
    unalignedCard: (card: string) =>
      `I cannot tell which column holds ${card}. Put each column on its own line, starting with a colon.`,
    topRow:
      'The top row could be the cells and home, or part of the columns. Put the cells on a line that starts with `Cells:`, and the cards at home on one that starts with `Home:`, even if there are none.',
    unknownLabel: (label: string) =>
      `I don't know if **${label}** is a column, the cells or home. Start the line with \`Cells:\` or \`Home:\`, or label it like the other columns.`,
    twoGames: (written: string, other: string) =>
      `That board says ${written}, but ${other} was given too. Remove one of the two.`,
    twoCellCounts: (written: number, other: number) =>
      `That board says ${written} cells, but ${other} cells were given too. Remove one of the two.`,
    wrongColumnCount: (game: string, expected: number, found: number) =>
      `${game} has ${expected} columns, and that board has ${found}. Write an empty column as a colon alone.`,
    missingColumn: (name: string) => `Column ${name} is missing.`,
    tooManyCells: (found: number, limit: number) => `That board uses ${found} cells, and the game has ${limit}.`,
  },
};
