// The parts of the page that need no browser.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { deal } from '../../src/engine/deal.ts';
import { legalMoves } from '../../src/engine/moves.ts';
import { play } from '../../src/engine/play.ts';
import { cardsAt, cell, column, piles } from '../../src/engine/position.ts';
import { ALL_RULES, rulesFor } from '../../src/engine/rules.ts';
import { act } from '../../src/game/actions.ts';
import { positionOf, startOf, turnsOf } from '../../src/game/move-log.ts';
import { corrections } from '../../src/game/taps.ts';
import { formatMove, parseMove } from '../../src/notation/standard.ts';
import { LANGUAGES } from '../../src/text/catalogue.ts';
import { english } from '../../src/text/en/index.ts';
import { allPlaces, asCorrection, dropOn, putDown, sendOff, targetsOf } from '../../src/web/page/gestures.ts';
import { gripAt, layOut, overlap, spotsOf } from '../../src/web/page/layout.ts';
import { fingerprintOf, positionIn, predict } from '../../src/web/page/prediction.ts';
import { describePile, spoken, whyRefused } from '../../src/web/page/words.ts';
import { positionFromJson, positionToJson } from '../../src/web/protocol.ts';
import { position } from '../support/positions.ts';
import { freshGame, played, randomGames, seeded } from '../support/random-games.ts';

const words = english.live.page;
const overJson = (value) => JSON.parse(JSON.stringify(value));

function liveGame(game) {
  const { id, autoPlay, moves, undone, moveCount } = game;
  return overJson({ id, moveCount, history: { start: positionToJson(startOf(game)), autoPlay, moves, undone } });
}

test.each(ALL_RULES)('a position of $variant with $cells cells survives JSON', (rules) => {
  expect(positionFromJson(overJson(positionToJson(deal(7, rules))))).toStrictEqual(deal(7, rules));
});

describe('the prediction', () => {
  function actionIn(game, choice) {
    const [last, now] = [turnsOf(game).at(-1), positionOf(game)];
    const pick = (kind, before, moves) =>
      moves.length > 0 ? { kind, word: formatMove(before, moves[choice % moves.length]) } : { kind: 'redo' };
    return [
      pick('move', now, legalMoves(now)),
      pick('move', now, legalMoves(now)),
      pick('correct', last?.before, last ? corrections(last) : []),
      { kind: 'undo', count: 1 + (choice % 3) },
      { kind: 'redo' },
      { kind: 'finish' },
    ][(choice >> 8) % 6];
  }

  test('is what the server comes to, however many of the actions it has saved', () => {
    const choices = fc.array(fc.nat(), { maxLength: 20, size: 'max' });
    const property = fc.property(randomGames(rulesFor('freecell')), choices, fc.nat(), (start, picked, cut) => {
      const [games, pending] = [[start], []];
      for (const choice of picked) {
        const action = actionIn(games.at(-1), choice);
        const outcome = act(games.at(-1), action, 0);
        if (!outcome.ok || outcome.value.status === 'won') continue;
        pending.push({ game: start.id, seen: fingerprintOf(predict(liveGame(games.at(-1)), [])), action });
        games.push(outcome.value);
      }
      const saved = cut % games.length;
      const predicted = predict(liveGame(games[saved]), pending.slice(saved));
      expect(positionIn(predicted)).toEqual(positionOf(games.at(-1)));
      expect(predicted).toMatchObject({ undone: games.at(-1).undone, moveCount: games.at(-1).moveCount });
    });
    fc.assert(property, seeded(100));
  });

  test('plays no turn twice, so that only new ones are animated, even while a correction is unsaved', () => {
    const game = liveGame(played(freshGame(), '1a 2b'));
    const pending = [];
    let last = predict(game, pending);
    for (const [kind, word, kept] of [
      ['correct', '2c', 1],
      ['move', '3b', 2],
      ['move', '4d', 3],
    ]) {
      pending.push({ game: game.id, seen: fingerprintOf(last), action: { kind, word } });
      const next = predict(overJson(game), pending, last);
      expect(next.turns.map((turn) => last.turns.includes(turn))).toEqual([...Array(kept).fill(true), false]);
      last = next;
    }
  });

  test('follows a watched game, whose start moves on with each turn', () => {
    const [first, second] = turnsOf(played(freshGame(), '1a 2b'));
    const watched = ({ before, move }) => ({
      id: 'game',
      history: { start: positionToJson(before), autoPlay: true, moves: [formatMove(before, move)], undone: [] },
    });
    expect(positionIn(predict(watched(second), [], predict(watched(first), [])))).toEqual(second.after);
  });

  test('does not repeat an undo that was saved but never acknowledged', () => {
    const game = played(freshGame(), '1a 2b');
    const undo = {
      game: game.id,
      seen: fingerprintOf(predict(liveGame(game), [])),
      action: { kind: 'undo', count: 1 },
    };
    expect(predict(liveGame(game), [undo]).turns).toHaveLength(1);
    expect(predict(liveGame(act(game, undo.action, 0).value), [undo]).turns).toHaveLength(1);
  });
});

describe('gestures', () => {
  const table = position({ cells: 'KC - - -', columns: ['2D 8H 7S 6D', '9C', '9S', '4C AH', 'QS 3C'] });
  const grip = (index, count) => ({ from: column(index), count });
  const said = (result) => (result.ok ? formatMove(table, result.value) : whyRefused(words, result.refusal));

  test.each([
    [grip(0, 1), '12'],
    [grip(0, 2), '16v2'],
    [grip(0, 3), '12'],
    [grip(0, 4), '2♦ is under other cards. Move those first.'],
    [grip(3, 1), '4h'],
  ])('a tap on %j gives %s', (tapped, expected) => {
    expect(said(sendOff(table, tapped))).toBe(expected);
  });

  test('a tap on cards that cannot go says why', () => {
    const full = position({ cells: 'KC KD KH -', columns: ['8H 7S', '9C', '2C', '2D', '2H', '2S', '3C', '3D'] });
    expect(formatMove(full, sendOff(full, grip(0, 2)).value)).toBe('12');
    const stuck = { ...full, cells: [48, 49, 50, 51] };
    expect(said(sendOff(stuck, grip(0, 2)))).toBe('That run has 2 cards, and you have room to move only 1.');
    expect(said(targetsOf(stuck, grip(0, 1)))).toBe('7♠ has nowhere to go right now.');
  });

  test.each([
    [grip(3, 1), { kind: 'home', index: 0 }, '4h'],
    [grip(4, 1), { kind: 'home', index: 0 }, "3♣ can't go home before A♣."],
    [grip(0, 1), cell(0), 'A free cell holds only one card.'],
    [grip(0, 2), cell(1), 'Only one card at a time can go there.'],
    [grip(0, 1), column(1), "6♦ can't go on 9♣. It needs the next higher card of the opposite colour."],
  ])('dropping %j on %j gives %s', (dragged, place, expected) => {
    expect(said(dropOn(table, dragged, place))).toBe(expected);
  });

  test('putting a picked-up card on a column takes as much of its run as fits', () => {
    expect(putDown(table, grip(0, 1), column(1)).value.count).toBe(3);
  });

  test('moving tapped cards on is a correction, but moving others is not', () => {
    const tapped = play(table, parseMove(table, '12'), false);
    expect(formatMove(table, asCorrection(tapped, parseMove(tapped.after, '23')))).toBe('13');
    expect(asCorrection(tapped, parseMove(tapped.after, '2b'))).toBeUndefined();
  });
});

describe.each([
  { width: 320, height: 410 },
  { width: 390, height: 590 },
  { width: 512, height: 284 },
  { width: 1280, height: 650 },
])('a board of $width by $height', (board) => {
  test.each(ALL_RULES)('fits $variant with $cells cells, and shows each of 18 cards in a column', (rules) => {
    const dealt = deal(1, rules);
    const all = dealt.columns.flat();
    const long = { ...dealt, columns: dealt.columns.map((_, index) => (index === 0 ? all.slice(0, 18) : [])) };
    const layout = layOut(board, long);
    const boxes = allPlaces(long).map(layout.boxOf);
    for (const box of boxes) {
      expect(overlap(box, { x: 0, y: 0, ...board })).toBe(box.width * box.height);
      expect(boxes.filter((other) => overlap(box, other) > 0)).toEqual([box]);
    }
    const spots = spotsOf(layout, long);
    for (const from of piles(long)) {
      for (const [above, card] of cardsAt(long, from).toReversed().entries()) {
        const { x, y, strip } = spots.get(card);
        expect(Math.min(strip, board.height - y)).toBeGreaterThanOrEqual(11);
        expect(gripAt(layout, long, { x: x + 10, y: y + 5 })).toEqual({ from, count: above + 1 });
      }
    }
  });
});

test('a screen reader hears cards by name, the playable one first', () => {
  expect(spoken(words, "10♥ can't go on Q♠.")).toBe("10 of hearts can't go on queen of spades.");
  const table = position({ columns: ['2D KH'] });
  expect(describePile(words, table, column(0))).toBe('Column 1: king of hearts, 2 of diamonds');
  expect(describePile(words, table, cell(1))).toBe('Free cell b: empty');
});

test.each(LANGUAGES)('$name fills in the same values as English', ({ live }) => {
  const namesIn = (texts) => Object.entries(texts).map(([key, text]) => [key, String(text).match(/{\w+}/g)?.sort()]);
  expect(namesIn(live.page)).toEqual(namesIn(words));
  expect([live.page.ranks.length, live.page.suits.length]).toEqual([13, 4]);
});
