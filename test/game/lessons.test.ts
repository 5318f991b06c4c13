import { describe, expect, test } from 'vitest';
import { cardName } from '../../src/engine/cards.ts';
import { applyMove, checkMove, legalMoves, sameMove } from '../../src/engine/moves.ts';
import { cell } from '../../src/engine/position.ts';
import { expectedMove, LESSON_NAMES, lessonLength, lessonStart, mistakeIn } from '../../src/game/lessons.ts';
import { tapMove } from '../../src/game/taps.ts';
import { parseMove } from '../../src/notation/standard.ts';

/** Each position of a lesson that is played without a mistake, with the move that it asks for. */
function stepsOf(lesson) {
  let position = lessonStart(lesson);
  return Array.from({ length: lessonLength(lesson) }, (_, made) => {
    const step = { position, expected: expectedMove(lesson, position, made) };
    position = applyMove(position, step.expected);
    return step;
  });
}

test('the five lessons take at most 14 moves', () => {
  expect(LESSON_NAMES.flatMap(stepsOf).length).toBeLessThanOrEqual(14);
});

describe.each(LESSON_NAMES)('the lesson "%s"', (lesson) => {
  test('has real cards, each once, on eight columns', () => {
    const { columns } = lessonStart(lesson);
    expect(columns).toHaveLength(8);
    expect(new Set(columns.flat().filter(cardName)).size).toBe(columns.flat().length);
  });

  test('asks only for legal moves, each made by one tap, and then ends', () => {
    for (const { position, expected } of stepsOf(lesson)) {
      expect(checkMove(position, expected)).toBeUndefined();
      expect(tapMove(position, expected.from)).toEqual(expected);
    }
    expect(expectedMove(lesson, lessonStart(lesson), lessonLength(lesson))).toBeUndefined();
  });

  test('accepts the move that it asks for, and no other', () => {
    for (const { position, expected } of stepsOf(lesson)) {
      const accepted = legalMoves(position).filter((move) => !mistakeIn(position, move, expected));
      expect(accepted.map((move) => sameMove(move, expected))).toEqual([true]);
    }
  });
});

test.each([
  { lesson: 'home', word: '2a', mistake: 'notDueHome 2♥ A♥' },
  { lesson: 'home', word: '3a', mistake: 'wrongPlace A♥' },
  { lesson: 'stack', word: '2a', mistake: 'wrongSuit 8♦ 9♥' },
  { lesson: 'stack', word: '4a', mistake: 'wrongRank 5♣ 9♥' },
  { lesson: 'stack', word: '1a', mistake: 'markedCard 9♥' },
  { lesson: 'cell', word: '1a', mistake: 'wrongCard K♥' },
  { lesson: 'run', word: '2a', mistake: 'partOfRun 9♥' },
])('$word in "$lesson" is $mistake', ({ lesson, word, mistake }) => {
  const [{ position, expected }] = stepsOf(lesson);
  const { kind, ...cards } = mistakeIn(position, parseMove(position, word), expected);
  expect([kind, ...Object.values(cards).map(cardName)].join(' ')).toBe(mistake);
});

test('any free cell will do, and the lesson follows the card there', () => {
  const [{ position, expected }] = stepsOf('cell');
  const move = { ...expected, to: cell(3) };
  expect(mistakeIn(position, move, expected)).toBeUndefined();
  expect(expectedMove('cell', applyMove(position, move), 2).from).toEqual(cell(3));
});
