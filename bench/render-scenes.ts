import { cardOf, DECK_SIZE, KING } from '../src/engine/cards.ts';
import { deal } from '../src/engine/deal.ts';
import { legalMoves, type Move, movedCards } from '../src/engine/moves.ts';
import { play } from '../src/engine/play.ts';
import type { Position } from '../src/engine/position.ts';
import { type Rules, rulesFor } from '../src/engine/rules.ts';
import { parseMove } from '../src/notation/standard.ts';
import { DECKS, LAYOUTS, type Look, THEMES } from '../src/render/look.ts';
import type { Scene } from '../src/render/scene.ts';

export const ALL_LOOKS: readonly Look[] = LAYOUTS.flatMap((layout) =>
  THEMES.flatMap((theme) => DECKS.map((deck) => ({ theme, layout, deck }))),
);

const WIN_OF_617 =
  '4a 46 2b 21 41 72 4c 4d 83 ch 47 74v2 7c 83 82 74 87 d2 27 18v2 2d 12 c1 16 1h 21 2c 4h 81 32v3 34 b8 3b 38 58 5h 57 53 5h 13v5 12 18';

/** The start, then a scene after each move that `choose` gives. Each has the move after it as its hint. */
function playOut(start: Position, choose: (position: Position, index: number) => Move | undefined): Scene[] {
  let scene: Scene = { position: start, hint: choose(start, 0) };
  const scenes = [scene];
  while (scene.hint) {
    const position = play(scene.position, scene.hint, true).after;
    const lastMove = { from: scene.hint.from, cards: movedCards(scene.position, scene.hint) };
    scene = { position, lastMove, hint: choose(position, scenes.length) };
    scenes.push(scene);
  }
  return scenes;
}

export const withoutHint = ({ position, lastMove }: Scene): Scene => ({ position, lastMove });

/** FreeCell deal 617, from the deal to the win. */
export function wonGame(): Scene[] {
  const words = WIN_OF_617.split(' ');
  return playOut(deal(617, rulesFor('freecell')), (position, index) => parseMove(position, words[index] ?? ''));
}

/** Up to `moves` arbitrary moves, the same on every run. It mostly avoids the cells, so as not to get stuck. */
export function wander(rules: Rules, number: number, moves: number): Scene[] {
  return playOut(deal(number, rules), (position, index) => {
    if (index >= moves) return undefined;
    const all = legalMoves(position);
    const choices = index % 4 === 0 ? all : all.filter((move) => move.to.kind !== 'cell');
    return choices[(number + index * index) % choices.length] ?? all[0];
  });
}

export function wonPosition(rules: Rules): Position {
  const { columns, cells } = deal(1, rules);
  return { rules, columns: columns.map(() => []), cells: cells.map(() => undefined), home: [KING, KING, KING, KING] };
}

/** A table with one column as long as it can get: its dealt cards, ending in a king, and a run down to the ace. */
export function longestColumn(rules: Rules, index: number): Position {
  const run = Array.from({ length: KING }, (_, depth) =>
    cardOf(KING - depth, rules.build === 'sameSuit' || depth % 2 === 0 ? 3 : 2),
  );
  const rest = deal(1, rulesFor('freecell'))
    .columns.flat()
    .filter((card) => !run.includes(card));
  const dealt = Math.ceil((DECK_SIZE - rules.dealtCells.length) / rules.columns);
  const long = [...rest.splice(0, dealt - 1), ...run];
  const others = Array.from({ length: rules.columns - 1 }, (_, column) =>
    rest.filter((_, at) => at % (rules.columns - 1) === column),
  );
  const cells = Array.from({ length: rules.cells }, () => undefined);
  return { rules, columns: others.toSpliced(index, 0, long), cells, home: [0, 0, 0, 0] };
}
