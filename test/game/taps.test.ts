import { expect, test } from 'vitest';
import { play } from '../../src/engine/play.ts';
import { column } from '../../src/engine/position.ts';
import { blockedRun, corrections, tapMoves } from '../../src/game/taps.ts';
import { formatMove } from '../../src/notation/standard.ts';
import { card, position } from '../support/positions.ts';

const FULL = ['KC', 'KD', 'KH', 'KS', 'QC', 'QD', 'QH'];
const table = (columns, rest) => position({ columns: [...columns, ...FULL].slice(0, 8), ...rest });
const firstTap = (at) => tapMoves(at).find(({ from }) => from.kind === 'column' && from.index === 0);

test.each([
  { goes: 'home first', at: table(['9C 5H', '6S'], { home: [0, 0, 4, 0] }), word: '1h' },
  { goes: 'onto a card before an empty column', at: table(['9C 5H', '6S', '']), word: '12' },
  { goes: 'to the column whose lowest card is highest', at: table(['9C 5H', '2D 6S', '4D 6C']), word: '13' },
  { goes: 'to an empty column with the longest run', at: table(['2C 7D 6S 5H', '']), word: '12v3' },
  {
    goes: 'with as much of a run as is allowed',
    at: table(['2C 7D 6S 5H', ''], { cells: 'JC JD JH -' }),
    word: '12v2',
  },
  { goes: 'to a cell, and never as a whole column', at: table(['5H', '']), word: '1a' },
  { goes: 'nowhere when nothing takes it', at: table(['5H'], { cells: 'JC JD JH JS' }), word: undefined },
])('a tap goes $goes', ({ at, word }) => {
  const move = firstTap(at);
  expect(move && formatMove(at, move)).toBe(word);
});

test('corrections offer cards, an empty column, a cell, and then shorter runs', () => {
  const at = table(['2C 7D 6S 5H', '6C', ''], { home: [0, 0, 4, 0] });
  const words = corrections(play(at, firstTap(at), false)).map((move) => formatMove(at, move));
  expect(words).toEqual(['12', '13v3', '1a', '13v2', '13v1']);
});

test('a run that fits but is too long is named, with both numbers', () => {
  const at = table(['2C 7D 6S 5H', '8S'], { cells: 'JC JD JH -' });
  expect(blockedRun(at, column(0))).toEqual({ card: card('7D'), onto: card('8S'), length: 3, limit: 2 });
});
