import { describe, expect, test } from 'vitest';
import { drawOnCanvas } from '../../bench/render-baseline.ts';
import { ALL_LOOKS, longestColumn, wander, wonGame, wonPosition } from '../../bench/render-scenes.ts';
import { deal } from '../../src/engine/deal.ts';
import { checkMove } from '../../src/engine/moves.ts';
import { ALL_RULES, rulesFor } from '../../src/engine/rules.ts';
import { DEFAULT_LOOK, type Look } from '../../src/render/look.ts';
import { PALETTE } from '../../src/render/palette.ts';
import { RULES_SCENE } from '../../src/render/rules-picture.ts';
import type { Scene } from '../../src/render/scene.ts';
import { compose, drawTable } from '../../src/render/table.ts';
import { decodePng, shareUnlike, textOf } from './pixels.ts';

const FREECELL = rulesFor('freecell');
const OTHER_LOOK: Look = { theme: 'light', layout: 'portrait', deck: 'fourColour' };
const game = wonGame();
const midGame = game[18];

const draw = (scene: Scene, look = DEFAULT_LOOK) => drawTable(scene, look).toString('base64');

test.each<[string, Scene, Look]>([
  ['a table with every mark', midGame, DEFAULT_LOOK],
  ['the other looks', midGame, OTHER_LOOK],
  ['the longest column', { position: longestColumn(FREECELL, 3) }, DEFAULT_LOOK],
  ['ten columns', wander(rulesFor('seahaven'), 100, 4)[3], OTHER_LOOK],
  ['a pause', { ...midGame, faceDown: true, caption: 'paused' }, DEFAULT_LOOK],
  ['the rules', RULES_SCENE, OTHER_LOOK],
  ['a win', { position: wonPosition(FREECELL) }, DEFAULT_LOOK],
])('the sprites give what a plain canvas does, for %s', async (_, scene, look) => {
  const { data, width, height } = await decodePng(drawTable(scene, look));
  const canvas = drawOnCanvas(compose(scene, look));
  expect([width, height]).toEqual([canvas.width, canvas.height]);

  // Smoothed edges differ a little, having fewer shades. Nothing else may.
  const expected = canvas.getContext('2d').getImageData(0, 0, width, height).data;
  expect(shareUnlike(data, expected, 2)).toBeLessThan(0.09);
  expect(shareUnlike(data, expected, 64)).toBeLessThan(0.0002);
});

test.each<[string, Scene, string]>([
  ['pause', { ...midGame, faceDown: true, caption: 'paused' }, 'abcd12345678h'],
  ['challenge', { ...midGame, faceDown: true, caption: 'challenge' }, 'abcd12345678h'],
  ['win', { position: wonPosition(FREECELL) }, 'abcdhKKKKJQKA'],
])('a %s has no words, only the names of places and cards', (_, scene, text) => {
  expect(textOf(compose(scene, DEFAULT_LOOK))).toBe(text);
});

test('the palette fits in a byte', () => {
  expect(PALETTE.length).toBeLessThanOrEqual(256);
});

test.each(ALL_RULES)('$title with $cells cells keeps one size a layout and stays under 50 KB', (rules) => {
  const scenes = [wander(rules, 7, 6)[3], { position: longestColumn(rules, 0) }, { position: wonPosition(rules) }];
  for (const look of [DEFAULT_LOOK, OTHER_LOOK]) {
    for (const scene of scenes) {
      const png = drawTable(scene, look);
      expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([880, look.layout === 'portrait' ? 1040 : 700]);
      expect(png.length).toBeLessThanOrEqual(50_000);
    }
  }
});

test('a picture is not changed by those drawn before or after it', () => {
  const png = drawTable(midGame, DEFAULT_LOOK);
  const before = png.toString('base64');
  draw(game[3], OTHER_LOOK);
  expect(png.toString('base64')).toBe(before);
  expect(draw(midGame)).toBe(before);
});

test('every look is different', () => {
  expect(new Set(ALL_LOOKS.map((look) => draw(midGame, look))).size).toBe(ALL_LOOKS.length);
});

test.each(ALL_LOOKS.filter(({ theme, layout }) => theme === 'dark' && layout === 'landscape'))(
  'no two cards of the $deck deck look alike when covered',
  (look) => {
    const position = longestColumn(FREECELL, 0);
    const pictures = Array.from({ length: 52 }, (_, card) =>
      draw({ position: { ...position, columns: position.columns.with(0, position.columns[0].with(5, card)) } }, look),
    );
    expect(new Set(pictures).size).toBe(52);
  },
);

describe('a face-down table', () => {
  test('is the same for every deal and deck', () => {
    const pictures = [1, 617, 11982].flatMap((number) =>
      (['classic', 'fourColour'] as const).map((deck) =>
        draw({ position: deal(number, rulesFor('eightoff')), faceDown: true }, { ...DEFAULT_LOOK, deck }),
      ),
    );
    expect(new Set(pictures).size).toBe(1);
  });

  test('shows no mark, and does not tell which cards are home', () => {
    const position = { ...midGame.position, home: [0, 1, 0, 0] };
    expect(draw({ ...midGame, faceDown: true })).toBe(draw({ position, faceDown: true }));
  });

  test('has a banner for each caption', () => {
    const captions = [undefined, 'paused', 'challenge'] as const;
    expect(new Set(captions.map((caption) => draw({ ...midGame, faceDown: true, caption }))).size).toBe(
      captions.length,
    );
  });
});

test('every move in the picture of the rules is legal', () => {
  const { position, examples } = RULES_SCENE;
  expect(examples.map((move) => checkMove(position, move))).toEqual(Array(5).fill(undefined));
});
