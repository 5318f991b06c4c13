import { SUITS } from '../engine/cards.ts';
import { cardsAt, cardsHome, isDueHome, isWon, type Place, type Position, piles } from '../engine/position.ts';
import { cardBack, cardFace } from './cards.ts';
import { TABLE_COLOURS } from './colours.ts';
import { banner, emptyPlace, labels, tableBands } from './furniture.ts';
import { type Geometry, geometryOf, spreadOf } from './geometry.ts';
import type { Look } from './look.ts';
import { dueMark, hintMarks, movedMarks, originMark } from './marks.ts';
import type { Picture, Stamp } from './picture.ts';
import type { Caption, Scene } from './scene.ts';
import { celebration } from './victory.ts';

const CAPTIONS: Readonly<Record<Caption, string>> = { paused: 'Paused', challenge: 'Challenge', daily: 'Daily deal' };
const FOUNDATIONS = SUITS.map((_, index): Place => ({ kind: 'home', index }));

function faceUpPile(position: Position, geometry: Geometry, place: Place, { theme, deck }: Look): Stamp[] {
  const cards = cardsAt(position, place);
  if (cards.length === 0) return emptyPlace(position, geometry, place, TABLE_COLOURS[theme]);

  const { at, step } = spreadOf(geometry, place, cards.length);
  const stamps: Stamp[] = [];
  cards.forEach((card, depth) => {
    const box = at(depth);
    stamps.push(...cardFace(card, deck, box, step, depth < cards.length - 1));
    if (isDueHome(position, card)) stamps.push(dueMark(box, step));
  });
  return stamps;
}

function faceDownPile(position: Position, geometry: Geometry, place: Place, { theme }: Look): Stamp[] {
  // The foundations turn over together, or they would tell which aces are home.
  const length = place.kind === 'home' ? Math.min(1, cardsHome(position)) : cardsAt(position, place).length;
  if (length === 0) return emptyPlace(position, geometry, place, TABLE_COLOURS[theme]);

  const { at, step } = spreadOf(geometry, place, length);
  return Array.from({ length }, (_, depth) => cardBack(at(depth), step, depth < length - 1)).flat();
}

/** The layers of a scene, bottom first. */
function layersOf(scene: Scene, geometry: Geometry, look: Look): Stamp[][] {
  const { position, faceDown, caption } = scene;
  const colours = TABLE_COLOURS[look.theme];
  const places = [...FOUNDATIONS, ...piles(position)];

  if (faceDown) {
    return [
      labels(places, geometry, colours),
      ...places.map((place) => faceDownPile(position, geometry, place, look)),
      caption ? [banner(CAPTIONS[caption], geometry.railHeight + 4.5 * geometry.widestStep)] : [],
    ];
  }
  const faceUp = (place: Place) => faceUpPile(position, geometry, place, look);
  if (isWon(position)) {
    const onRail = places.filter((place) => place.kind !== 'column');
    return [labels(onRail, geometry, colours), ...onRail.map(faceUp), celebration(geometry, look)];
  }
  return [
    labels(places, geometry, colours),
    originMark(scene, geometry, colours),
    ...places.map(faceUp),
    movedMarks(scene, geometry, colours),
    hintMarks(scene, geometry, colours),
  ];
}

/** Decides what goes where, and paints nothing. */
export function compose(scene: Scene, look: Look): Picture {
  const geometry = geometryOf(scene.position.rules, look.layout);
  return {
    height: geometry.height,
    bands: tableBands(geometry, TABLE_COLOURS[look.theme]),
    stamps: ([] as Stamp[]).concat(...layersOf(scene, geometry, look)),
  };
}
