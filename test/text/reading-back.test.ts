import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { small, text } from '../../src/discord/parts.ts';
import { deal } from '../../src/engine/deal.ts';
import { legalMoves } from '../../src/engine/moves.ts';
import { play } from '../../src/engine/play.ts';
import { cardsHome, isWon } from '../../src/engine/position.ts';
import { ALL_RULES, rulesFor } from '../../src/engine/rules.ts';
import { replaySaved } from '../../src/game/move-log.ts';
import { tapMove } from '../../src/game/taps.ts';
import { viewTurn } from '../../src/game/view.ts';
import { parseBoard } from '../../src/notation/board-text.ts';
import { formatMove } from '../../src/notation/standard.ts';
import { readMoves } from '../../src/notation/typed-moves.ts';
import { LANGUAGES } from '../../src/text/catalogue.ts';
import { english } from '../../src/text/en/index.ts';
import { joined, moveWords, positionLines, sentHomeWords } from '../../src/text/words.ts';
import { anyPosition } from '../engine/any-position.ts';
import { position } from '../support/positions.ts';
import { WINNING_LINES } from '../support/winning-lines.ts';

const positions = fc
  .constantFrom(...ALL_RULES)
  .chain(({ variant, cells }) => anyPosition(rulesFor(variant, cells)))
  .filter((start) => cardsHome(start) < 52);
const seeded = (numRuns) => ({ seed: 617, numRuns });

/** As the bot sends it, and so as it is copied. */
const asSent = (...lines) => text(...lines).component.content;

function newsOf(t, turn) {
  return asSent(joined(moveWords(t, viewTurn(turn)), sentHomeWords(t, turn.autoPlayed)));
}

const read = (t, start, typed, autoPlay = true) => {
  const result = readMoves(start, typed, { ...t.typing, autoPlay, tap: tapMove });
  return result.ok ? result.value.moves : result.refusal;
};

describe.each(LANGUAGES)('$name', (t) => {
  test('what the bot says of any legal move is read back as that move, and so are English and notation', () => {
    fc.assert(
      fc.property(positions, fc.boolean(), (start, autoPlay) => {
        for (const move of legalMoves(start)) {
          const [turn, word] = [play(start, move, autoPlay), formatMove(start, move)];
          for (const typed of [newsOf(t, turn), newsOf(t, turn).toUpperCase(), newsOf(english, turn), word]) {
            expect(read(t, start, typed, autoPlay), typed).toEqual([word]);
          }
        }
      }),
      seeded(20),
    );
  });

  test("a whole game's news is read back, however its moves are parted", () => {
    for (const { deal: number, cells, line } of WINNING_LINES.slice(0, 4)) {
      const start = deal(number, rulesFor('freecell', cells));
      const turns = replaySaved(start, line.split(' '), true);
      expect(isWon(turns.at(-1).after)).toBe(true);
      for (const gap of ['\n', ', ', ' ']) {
        expect(read(t, start, turns.map((turn) => newsOf(t, turn)).join(gap))).toEqual(line.split(' '));
      }
    }
  });

  test('a text table or alt text is read back as its position, and is not taken for moves', () => {
    fc.assert(
      fc.property(positions, fc.constantFrom(t, english), fc.constantFrom('\n', ' '), (start, writer, gap) => {
        const board = asSent(positionLines(writer, start).join(gap));
        const { variant, cells } = start.rules;
        expect(parseBoard(board, { variant, cells }, t.typing.boardWords).value, board).toEqual(start);
        expect(read(t, start, board)).toEqual({ kind: 'boardTyped' });
      }),
      seeded(40),
    );
  });

  test('a text table is read with the lines that stand around it', () => {
    const start = deal(617, rulesFor('freecell'));
    const figures = small(joined(t.figures.moves(0), '0:00', t.figures.score(0), t.figures.maxRun(5)));
    const copied = asSent('**FreeCell #617**', figures, ...positionLines(t, start), t.news.yourMove);
    expect(parseBoard(copied, {}, t.typing.boardWords).value).toEqual(start);
  });

  test("the help's example in words is a move", () => {
    const start = position({ columns: ['6S', '7H'] });
    for (const advice of [t.help.pages.controls, t.badLine.noMovesTyped]) {
      expect(read(t, start, /`(6♠ .+? 7♥)`/.exec(advice)[1], false)).toEqual(['12']);
    }
  });
});

test.each([
  ['es', 'mueve el 6♠ sobre el 7♥, 9♥ a una celda libre, A♣ a la fundacion, K♠ a una columna vacía'],
  ['pt', 'mova o 6♠ para o 7♥, 9♥ para uma célula livre, A♣ para a fundação, K♠ para a coluna vazia'],
  ['fr', 'le 6♠ sur le 7♥, 9♥ dans une case libre, A♣ vers la fondation, K♠ sur une colonne vide'],
  ['de', 'die 6♠ auf die 7♥, 9♥ in eine freie Zelle, A♣ ablegen, K♠ in eine leere Spalte'],
])('a player may put moves in their own way: %s', (tag, typed) => {
  const start = position({ columns: ['6S', '7H', '9H', 'AC', '2D KS'] });
  const t = LANGUAGES.find((language) => language.tag === tag);
  expect(read(t, start, typed, false)).toEqual(['12', '3a', '4h', '51']);
});
