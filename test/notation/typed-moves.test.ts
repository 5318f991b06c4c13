import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cardName } from '../../src/engine/cards.ts';
import { deal } from '../../src/engine/deal.ts';
import { leadCard, movesFrom } from '../../src/engine/moves.ts';
import { play } from '../../src/engine/play.ts';
import { isWon, topCard } from '../../src/engine/position.ts';
import { rulesFor } from '../../src/engine/rules.ts';
import { formatBoard } from '../../src/notation/board-text.ts';
import { parseMove, placeName } from '../../src/notation/standard.ts';
import { MAX_TYPED_LENGTH, readMoves } from '../../src/notation/typed-moves.ts';
import { card, cards, NO_MOVES, SUPERMOVE } from '../support/positions.ts';
import { WINNING_LINES, winningLine } from '../support/winning-lines.ts';
import { OTHER_WORDS } from './other-words.ts';
import { SOLVER_OUTPUT } from './solver-output.ts';

const tap = (table, pile) => movesFrom(table, pile)[0];
const dealt = (number, variant = 'freecell') => deal(number, rulesFor(variant));
const read = (text, start = dealt(617), options = {}) => readMoves(start, text, { autoPlay: true, tap, ...options });
const movesOf = (...args) => {
  const result = read(...args);
  return result.ok ? result.value.moves.join(' ') : result.refusal;
};
const turnsOf = (start, words, autoPlay = true) => {
  let after = start;
  return words.map((word) => {
    const turn = play(after, parseMove(after, word), autoPlay);
    after = turn.after;
    return turn;
  });
};

test.each([
  '83 53',
  '83,53;',
  '\uFEFF83\r\n\r\n53\r\n',
  '8-3 5>3',
  '8 - 3, 5 -> 3',
  '8 → 3 5–3',
  '8 to 3 5 to 3',
  'column 8 to column 3, 5 onto Q♥',
  '1. 83 2. 53',
  '1.83 2.53.',
  '1) 83 2) 53',
  '1: 83 2: 53',
  'Move 1: 83\nMove 2: 53',
  'Move 83. Move 53.',
  '1. 83\n1. 53',
  '3. 83 10. 53',
  '12. 83\n13.\n53 14.',
  '1. 8 to 3. 2. 5 to 3.',
  '83. 53.',
  '83. 53',
  '```\n83 53\n```',
  '```text\n83\n53```',
  '“83\u00A0\u200B５３”',
  '> 83 53',
  '> 83 > 53',
  '**83 53**',
  '||83 53||',
  '- 83\n- 53',
  '# FreeCell #617, 24 moves\n83 53',
  '# FreeCell #617, 24 moves 83 53',
  '# not 4a 46\n83 53',
  '#617 won in 46\n83 53',
  '#617 personal record 42\n83 53',
  '#617 my try 1. 83\n2. 53',
  '#617 won in 45, par 40\n83 53',
  '#617 in 12:45\n83 53',
  '#617 on 2024-12-25\n83 53',
  '#617 my try 83 53',
  '#617 my try 83 53\nGood luck!',
  'Game #24\n83 53',
  'Solution: 83 53',
  '-=-=-=-\n83 53\nThat should be a good start.',
  '-=-=-=- 83 53 That should be a good start.',
  'Q♥ to K♣ J♣ to Q♥',
  'QH to KC, jc on qh',
  'Q♥\uFE0F → K♣\uFE0E\nJ♧ -> Q ♡',
  'Q:hearts: to K:clubs: Move the J♣ to column 3',
])('%j is two moves', (text) => {
  expect(movesOf(text)).toBe('83 53');
});

test.each([
  ['4a. 46. 2b. 21. 41.', '4a 46 2b 21 41'],
  ['1. 4a. 2. 46. 3. 2b.', '4a 46 2b'],
  ['20. 4a 46 22. 2b 21 24. 41', '4a 46 2b 21 41'],
  ['#617 my try 4a\n46', '4a 46'],
  ['Q♥ J♣', '82 52'],
  ['- Q♥ - J♣', '82 52'],
  ['★ Q♥\uFE0E J♣\uFE0E', '82 52'],
  ['4♥ to cell a', '4a'],
  ['8 to 3', '83'],
  ['4H to cell c', '4c'],
  ['4♥ to b', '4b'],
  ['4♥ to a cell, 5♦ → Cell', '4a 4b'],
  ['4 to a 4c', '4a 4c'],
  ['4c - 4d', '4c 4d'],
  ['4a cell a to cell b', '4a ab'],
])('%j is %s', (text, moves) => {
  expect(movesOf(text)).toBe(moves);
});

test('a suit symbol always means a card', () => {
  expect(movesOf('3♦', dealt(1))).toBe('6a');
  expect(movesOf('3d', dealt(1))).toBe('3d');
  expect(movesOf('3♦', dealt(1), { tap: undefined })).toMatchObject({ reason: { kind: 'notNotation' } });
});

test.each([
  ['4a. 47. 2b.', '47', 2, 3, 'wrongRank'],
  ['4a. 49. 2b.', '49', 2, 3, 'noSuchPlace'],
  ['83 5 53', '5', 2, 3, 'notNotation'],
  ['83 ~~4a~~ 53', '~', 2, 7, 'notNotation'],
  ['83 banana', 'banana', 2, 2, 'notNotation'],
  ['83\nand then this\n53', 'and', 2, 5, 'notNotation'],
  ['83\njack onto queen', 'jack', 2, 4, 'notNotation'],
  ['#617 my try 8x 53', '8x', 1, 2, 'notNotation'],
  ['→ K♣', '→', 1, 2, 'notNotation'],
  ['4♥ to nowhere', '4♥ to nowhere', 1, 1, 'notNotation'],
  ['4c -> 4d', '4c -> 4d', 1, 1, 'notNotation'],
  ['QH', 'QH', 1, 1, 'notNotation'],
  ['3 cards home', '3', 1, 3, 'notNotation'],
  ['83 · 3 cards home', '3 cards home', 2, 2, 'notNotation'],
  ['3♦', '3♦', 1, 1, 'buried'],
  ['A♣ home', 'A♣ home', 1, 1, 'buried'],
  ['J♣ to Q♦', 'J♣ to Q♦', 1, 1, 'buried'],
  ['Q♥ to an empty column', 'Q♥ to an empty column', 1, 1, 'nowhereToGo'],
  ['4♥ to K♣', '4♥ to K♣', 1, 1, 'wrongRank'],
])('%j is refused at %j', (text, word, ordinal, total, kind) => {
  expect(movesOf(text)).toMatchObject({ kind: 'badMove', word, ordinal, total, reason: { kind } });
});

test('texts that are not moves at all', () => {
  expect(movesOf(' \n``` ```')).toEqual({ kind: 'noMovesTyped' });
  expect(movesOf("#11982 can't be won")).toEqual({ kind: 'noMovesTyped' });
  expect(movesOf(formatBoard(dealt(1)))).toEqual({ kind: 'boardTyped' });
  expect(movesOf(formatBoard(dealt(1)).replace('QH', 'QS').replaceAll('\n', ' '))).toEqual({ kind: 'boardTyped' });
  expect(movesOf('8'.repeat(MAX_TYPED_LENGTH + 1))).toEqual({ kind: 'typedTooLong', limit: 6000 });
});

test.each([
  ['13', '13v2'],
  ['1->3v1', '13v1'],
  ['10♠ to column 3', '13v2'],
  ['9♥ to an empty column', '13v1'],
  ['9♥ → Empty ×2', '13v2'],
  ['Q♠ run to K♦', '12'],
  ['6♠ back to column 3', 'hs3'],
  ['h♠ → 3', 'hs3'],
])('with runs and an empty column, %j is %s', (text, moves) => {
  expect(movesOf(text, SUPERMOVE)).toBe(moves);
});

test('a card whose button is grey has nowhere to go', () => {
  expect(movesOf('10♠', NO_MOVES)).toMatchObject({ reason: { kind: 'nowhereToGo', card: card('TS') } });
});

describe('moves that auto-play has made', () => {
  test.each(['2a 1h', '2a A♠ home', '2a · A♠ home', '2a A♠'])('%j passes over the ace', (text) => {
    expect(read(text, dealt(2)).value).toEqual({ moves: ['2a'], alreadyMade: cards('AS') });
  });

  test('without auto-play they are played', () => {
    expect(read('2a · A♠ home', dealt(2), { autoPlay: false }).value).toEqual({ moves: ['2a', '1h'], alreadyMade: [] });
  });

  test('a later slip is the one that is blamed', () => {
    expect(movesOf('2a 1h 3a', dealt(2))).toMatchObject({ word: '3a', reason: { kind: 'cellTaken' } });
  });
});

describe("solvers' output", () => {
  const isWin = (start, text, autoPlay) =>
    isWon(turnsOf(start, read(text, start, { autoPlay }).value.moves, autoPlay).at(-1).after);

  test.each(['#617', 'This FreeCell position with 4 cells'])('our own, about %s', (subject) => {
    const line = winningLine(617).join(' ');
    expect(movesOf(`${subject} is winnable in 42 moves: ${line}\n`)).toBe(line);
  });

  test.each(SOLVER_OUTPUT)('fc-solve $flags on $variant $number', ({ number, variant, output }) => {
    for (const text of [output, output.replaceAll('\n', ' ')]) {
      for (const autoPlay of [true, false]) expect(isWin(dealt(number, variant), text, autoPlay)).toBe(true);
    }
  });

  test("fc-solve's moves alone", () => {
    const { number, output } = SOLVER_OUTPUT[0];
    expect(isWin(dealt(number), output.split('\n\n')[1], true)).toBe(true);
  });

  test.each([
    ['Move a card from stack 7 to stack 2', 'Move a card from stack 4 to stack 2'],
    ['Move: 83', 'Move: 53'],
  ])('fc-solve -sam draws a board after %j', (...moves) => {
    const boards = turnsOf(dealt(617), ['83', '53'], false).map(({ after }) => formatBoard(after).replaceAll(' -', ''));
    const steps = [formatBoard(dealt(617)), ...moves.map((move, at) => `${move}\n\n${boards[at]}`)];
    const text = `-=-=-=-=-=-=-=-=-=-=-=-\n\n${steps.join('\n\n====================\n\n')}`;
    expect(movesOf(text)).toBe('83 53');
    expect(movesOf(`${text}\n8x`)).toMatchObject({ word: '8x', reason: { kind: 'notNotation' } });
  });

  test("fc-solve's sentences count from 0", () => {
    const text = 'Move a card from stack 0 to freecell 3\n\n====\n\nMove 2 cards from stack 0 to stack 2';
    expect(movesOf(text, SUPERMOVE)).toMatchObject({ ordinal: 2, reason: { kind: 'runTooLong' } });
    expect(movesOf('Move 2 cards from stack 0 to stack 2', SUPERMOVE, { autoPlay: false })).toBe('13v2');
  });
});

describe('fuzzing', () => {
  const seeded = (numRuns) => ({ seed: 617, numRuns });
  const inWords = ({ before, move, autoPlayed }) => {
    const onto = topCard(before, move.to);
    const place = onto === undefined ? `${move.to.kind} ${placeName(move.to)}` : cardName(onto);
    const sent = autoPlayed.length > 2 ? `${autoPlayed.length} cards` : autoPlayed.map(cardName).join(' ');
    const made = `${cardName(leadCard(before, move))} ${move.to.kind === 'home' ? 'home' : `to ${place}`}`;
    return made + (sent && ` · ${sent} home`);
  };

  test('part of a win reads the same however it is written', () => {
    const style = fc.record({
      win: fc.constantFrom(...WINNING_LINES),
      from: fc.nat(20),
      length: fc.integer({ min: 5, max: 50 }),
      link: fc.constantFrom('', '', '-', ' -> ', ' to ', 'words'),
      number: fc.constantFrom('', '', '. ', ') ', ': '),
      between: fc.constantFrom(' ', ', ', '. ', '\n', '.\r\n', ' ; '),
      wrap: fc.constantFrom('$', '```\n$\n```', '**$**', '#5 my solution $', 'My line:\n$\nHave fun!'),
      words: fc.constantFrom(undefined, OTHER_WORDS),
    });
    fc.assert(
      fc.property(style, ({ win, from, length, link, number, between, wrap, words }) => {
        const line = win.line.split(' ');
        const start = Math.min(from, line.length - 5);
        const turns = turnsOf(deal(win.deal, rulesFor('freecell', win.cells)), line).slice(start, start + length);
        const moves = line.slice(start, start + length);
        const written = moves.map((word, at) => {
          const move = link === 'words' ? inWords(turns[at]) : word[0] + link + word.slice(1);
          return (number && start + at + 1 + number) + move;
        });
        // A command has no line breaks, and before one, a title may end in a number.
        const text = wrap.replace(
          '$',
          written.join(wrap.startsWith('#') ? between.replace('\n', ' ').replace('\r', '') : between),
        );
        expect(movesOf(text, turns[0].before, { vocabulary: words }), text).toBe(moves.join(' '));
      }),
      seeded(200),
    );
  });

  test('any text is either refused or read as moves that read back the same', () => {
    const pieces = [...'0123458adhsv->.,#`·♥ \n', ' to ', ' home', ' cell ', '9♥', '10♠', 'K♦', ' empty', '×2'];
    const near = fc.string({ unit: fc.constantFrom(...pieces), maxLength: 8 });
    fc.assert(
      fc.property(fc.oneof({ weight: 4, arbitrary: near }, fc.string({ unit: 'binary' })), (text) => {
        const result = read(text, SUPERMOVE);
        if (!result.ok) expect(['badMove', 'noMovesTyped']).toContain(result.refusal.kind);
        else if (result.value.moves.length > 0) {
          const line = result.value.moves.join(' ');
          expect(movesOf(line, SUPERMOVE)).toBe(line);
        }
      }),
      seeded(1500),
    );
  });
});
