import { expect, test } from 'vitest';
import { readMoves } from '../../src/notation/typed-moves.ts';
import { position } from '../support/positions.ts';
import { OTHER_WORDS } from './other-words.ts';

const START = position({ columns: ['6S', '7H', '9H', 'AC', '2D KS'] });
const read = (text, autoPlay = false) => readMoves(START, text, { autoPlay, vocabulary: OTHER_WORDS });

test.each([
  ['6♠ a 7♥', '12'],
  ['6♠ à 7♥', '12'],
  ['« 6♠ sur 7♥ »', '12'],
  ['6♠ para o 7♥', '12'],
  ['Spalte 1 auf Spalte 2', '12'],
  ['9♥ a la celda a 6♠ a 7♥', '3a 12'],
  ['9♥ a una celda 6♠ a 7♥', '3a 12'],
  ['9♥ para a célula b', '3b'],
  ['9♥ para a celula a', '3a'],
  ['9♥ dans une case libre', '3a'],
  ['9♥ in eine Zelle', '3a'],
  ['9♥ in eine freie Zelle', '3a'],
  ['A♣ à la base', '4h'],
  ['A♣ À LA BASE', '4h'],
  ['A♣ para a fundação'.normalize('NFD'), '4h'],
  ["A♣ sur la pile d'arrivee", '4h'],
  ['A♣ zum ZIELSTOSS', '4h'],
  ['A♣ nach Hause', '4h'],
  ['4 nach Hause', '4h'],
  ['K♠ a una columna vacía', '56'],
  ['K♠ in eine leere Spalte', '56'],
  ['K♠ a la columna 7', '57'],
  ['3 a a, a a 8', '3a a8'],
  ['Mi solución: 12 3a', '12 3a'],
  ['9♥ to a cell, A♣ home', '3a 4h'],
])('%j is %s', (text, moves) => {
  expect(read(text).value?.moves.join(' ')).toBe(moves);
});

test("the bot's news of what went home can be pasted back", () => {
  expect(read('6♠ a 7♥ · A♣ a la base', true).value.moves).toEqual(['12']);
});

test.each(['12\nla dama a la célula', '9♥ a ninguna parte'])('%j is refused, not passed over', (text) => {
  expect(read(text).refusal).toMatchObject({ kind: 'badMove', reason: { kind: 'notNotation' } });
});
