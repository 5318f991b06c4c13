import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatMove, parseMove, splitLine } from '../../src/engine/notation.ts';
import { readLine } from '../../src/game/line.ts';
import { position, SUPERMOVE } from '../support/positions.ts';
import { seeded } from '../support/random-games.ts';

test.each([
  '3a 45 hs3 23v4',
  '3A 45 HS3 23V4',
  '3a,45, hs3;23v4.',
  '\uFEFF3a\r\n45\r\n\r\nhs3\t23v4\r\n',
  '3-a 4>5 hs->3 2->3v4',
  '3 - a, 4 -> 5, h♠ → 3, 2–3v4',
  '1. 3a 2. 45 3.hs3 10. 23v4',
  '```\n3a 45 hs3 23v4\n```',
  '```text\n3a 45\nhs3 23v4```',
  '`3a 45 hs3 23v4`',
  '# FreeCell #617, 4 moves\n3a 45\nhs3 23v4',
  '- 3a\n- 45\n- hs3\n- 23v4',
  '“3a\u00A045\u200B hs3 ２３v4”',
])('%j is the same four moves', (text) => {
  expect(splitLine(text)).toEqual(['3a', '45', 'hs3', '23v4']);
});

test('a full stop that ends a line does not make its last move a move number', () => {
  expect(splitLine('3a 45.')).toEqual(['3a', '45']);
  expect(splitLine('10. 3a\n11.\n45 12.')).toEqual(['3a', '45']);
});

test('a bare move to an empty column carries what the cells alone allow', () => {
  expect(parseMove(SUPERMOVE, '13').count).toBe(2);
});

test('a count is written only where there is a choice', () => {
  const written = ['13', '13v1', '23', '12'].map((word) => formatMove(SUPERMOVE, parseMove(SUPERMOVE, word)));
  expect(written).toEqual(['13v2', '13v1', '23', '12']);
});

test('ten cards is va or v10, the tenth column is 0, and the eighth cell is i', () => {
  const table = position({ columns: [] });
  expect([parseMove(table, '12va').count, parseMove(table, '12v10').count]).toEqual([10, 10]);
  expect(parseMove(table, '0i')).toMatchObject({ from: { kind: 'column', index: 9 }, to: { kind: 'cell', index: 7 } });
});

test('any text is either refused or read as moves that read back the same', () => {
  const near = fc.string({ unit: fc.constantFrom(...'0123458adhsv->.,#` \n'), maxLength: 12 });
  fc.assert(
    fc.property(fc.oneof(near, fc.string({ unit: 'binary' })), (text) => {
      const line = readLine(SUPERMOVE, text, true);
      if (Array.isArray(line)) expect(readLine(SUPERMOVE, line.join(' '), true)).toEqual(line);
      else expect(['badMove', 'emptyLine']).toContain(line.kind);
    }),
    seeded(5000),
  );
});
