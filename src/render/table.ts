import { type Card, SUITS } from '../engine/cards.ts';
import { cardsAt, cardsHome, isDueHome, isWon, type Place, piles } from '../engine/position.ts';
import { exampleMarks, reviewMarks } from './arrows.ts';
import { cardBack, cardBody, cardIndex } from './cards.ts';
import { TABLE_COLOURS } from './colours.ts';
import { type Geometry, geometryOf, type Spot, spotOf } from './geometry.ts';
import type { Look } from './look.ts';
import { dueMark, hintMarks, movedMarks, originMark, targetMark } from './marks.ts';
import type { Picture, Stamp } from './picture.ts';
import { banner, emptyPlace, labels, tableBands } from './places.ts';
import { drawPng } from './png.ts';
import type { Scene } from './scene.ts';
import { celebration } from './victory.ts';

const COMPACT_HEIGHT = 520;
const CAPTIONS = { paused: 'pause', challenge: 'swords' } as const;
const FOUNDATIONS = SUITS.map((_, index): Place => ({ kind: 'home', index }));

/** Several times as fast as `flat`. */
const flatten = <T>(lists: readonly T[][]): T[] => ([] as T[]).concat(...lists);

interface Pile {
  readonly place: Place;
  readonly cards: readonly Card[];
}

function layOut(piles: readonly Pile[], geometry: Geometry): { card: Card; spot: Spot }[] {
  return flatten(
    piles.map(({ place, cards }) =>
      cards.map((card, depth) => ({ card, spot: spotOf(geometry, place, depth, cards.length) })),
    ),
  );
}

function pilesShown({ position, faceDown }: Scene): Pile[] {
  const shown = [...FOUNDATIONS, ...piles(position)].map((place) => ({ place, cards: cardsAt(position, place) }));
  if (!faceDown) return isWon(position) ? shown.filter(({ place }) => place.kind !== 'column') : shown;
  // All four foundations show a card back, or they would give away which aces are home.
  const onEachFoundation = cardsHome(position) > 0 ? [0] : [];
  return shown.map(({ place, cards }) => ({ place, cards: place.kind === 'home' ? onEachFoundation : cards }));
}

/** The layers of a scene, bottom first. */
function layersOf(scene: Scene, geometry: Geometry, look: Look): Stamp[][] {
  const { position, faceDown, caption } = scene;
  const colours = TABLE_COLOURS[look.theme];
  const shown = pilesShown(scene);
  const placed = layOut(shown, geometry);
  const background = flatten([
    labels(
      shown.map(({ place }) => place),
      geometry,
      colours,
    ),
    ...shown.map(({ place, cards }) => (cards.length > 0 ? [] : emptyPlace(position, geometry, place, colours))),
  ]);

  if (faceDown) {
    const banners = caption ? [banner(CAPTIONS[caption], geometry.railHeight + 4.5 * geometry.widestStep)] : [];
    return [background, ...placed.map(({ spot }) => cardBack(spot)), banners];
  }
  const bodies = placed.map(({ card, spot }) => cardBody(card, look.deck, spot));
  const indexes = placed.map(({ card, spot }) => cardIndex(card, look.deck, spot));
  if (isWon(position)) return [background, ...bodies, ...indexes, celebration(geometry, look)];
  return [
    background,
    originMark(scene, geometry, colours),
    ...bodies,
    placed.filter(({ card }) => isDueHome(position, card)).map(({ spot }) => dueMark(spot)),
    movedMarks(scene, geometry, colours),
    hintMarks(scene, geometry, colours),
    targetMark(scene, geometry, colours),
    reviewMarks(scene, geometry),
    exampleMarks(scene, geometry),
    // Last, so that no mark can hide a rank or a suit.
    ...indexes,
  ];
}

/** Decides what goes where, and paints nothing. */
export function compose(scene: Scene, look: Look): Picture {
  const geometry = geometryOf(scene.position.rules, scene.compact ? 'landscape' : look.layout);
  return {
    height: scene.compact ? COMPACT_HEIGHT : geometry.height,
    bands: tableBands(geometry, TABLE_COLOURS[look.theme]),
    stamps: flatten(layersOf(scene, geometry, look)),
  };
}

/** The scene as a PNG file. */
export const drawTable = (scene: Scene, look: Look): Buffer => drawPng(compose(scene, look));
