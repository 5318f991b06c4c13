// Playing by keys. The cursor is the focused pile, so a screen reader follows it.
import { column, type Place, type Position, runLength, samePlace } from '../../engine/position.ts';
import { parsePile } from '../../notation/standard.ts';
import { showKeys } from './dialogs.ts';
import { type Grip, grippedCards } from './gestures.ts';
import type { Hand } from './hand.ts';
import { setSound } from './sound.ts';
import { preferences } from './storage.ts';
import type { Table } from './table.ts';
import { spokenCards } from './words.ts';

/** Returns a function that redraws the cursor, for when the cards have moved. */
export function listenToKeys(table: Table, hand: Hand): () => void {
  const { board, frame, words } = table;
  let cursor: Grip = { from: column(0), count: 1 };
  let isInUse = false;

  const gripIn = (position: Position): Grip => ({
    from: cursor.from,
    count: Math.min(cursor.count, runLength(position, cursor.from)),
  });

  function point(from: Place, count = 1): void {
    cursor = { from: board.pileAt(from) ? from : column(0), count };
    const stop = board.pileAt(cursor.from)?.node;
    if (stop?.tabIndex !== 0) for (const { node } of board.piles) node.tabIndex = node === stop ? 0 : -1;
    const position = isInUse && table.playable;
    board.mark('chosen', position ? grippedCards(position, cursor) : [], position ? [cursor.from] : []);
  }

  const focusCursor = () => board.pileAt(cursor.from)?.node.focus();

  /** Left to right along the columns, then along the cells and home piles, and round again. */
  function step(by: number): void {
    const order = ['column', 'cell', 'home'].flatMap((kind) => board.piles.filter(({ place }) => place.kind === kind));
    const at = order.findIndex(({ place }) => samePlace(place, cursor.from));
    const next = order.at((at + by) % order.length);
    if (next) point(next.place);
  }

  function take(position: Position, more: number): void {
    const { from, count } = hand.held ?? cursor;
    const grip = { from, count: Math.max(1, Math.min(count + more, runLength(position, from))) };
    if (samePlace(from, cursor.from)) point(from, grip.count);
    if (hand.held) hand.pickUp(position, grip);
    else frame.announce(spokenCards(words, grippedCards(position, grip)));
  }

  function playKey(key: string, position: Position): (() => void) | undefined {
    const choose = () => hand.choose(position, gripIn(position));
    if (/^\d$/.test(key) && board.pileAt(parsePile(key))) {
      return () => {
        point(parsePile(key));
        choose();
      };
    }
    return {
      arrowleft: () => step(-1),
      arrowright: () => step(1),
      arrowup: () => take(position, 1),
      arrowdown: () => take(position, -1),
      enter: choose,
      ' ': choose,
      escape: () => hand.putBack(),
      a: () => hand.send(position, hand.held ?? gripIn(position)),
    }[key];
  }

  function commandKey(key: string, { shiftKey }: KeyboardEvent): (() => void) | undefined {
    const { game } = table.saved;
    const undo = () => table.act({ kind: 'undo', count: 1 });
    const redo = () => table.act({ kind: 'redo' });
    return {
      u: undo,
      z: shiftKey ? redo : undo,
      y: redo,
      h: () => game?.canHint && table.act({ kind: 'hint' }),
      f: () => frame.press('finish'),
      n: () => table.act({ kind: 'newDeal' }),
      p: () => !game?.goal && table.act({ kind: game?.status === 'paused' ? 'resume' : 'pause' }),
      m: () => setSound(!preferences.sound.get()),
      '?': () => showKeys(words),
    }[key];
  }

  addEventListener('keydown', (event) => {
    const key = event.key.toLowerCase();
    const isBrowsers = event.altKey || ((event.ctrlKey || event.metaKey) && key !== 'z' && key !== 'y');
    const pressesButton = (key === 'enter' || key === ' ') && document.activeElement?.matches('button:not(.pile)');
    if (isBrowsers || pressesButton || document.querySelector('dialog[open]')) return;
    const position = table.playable;
    const play = position && playKey(key, position);
    const run = play ?? commandKey(key, event);
    if (!run) return;
    event.preventDefault();
    if (event.repeat && !/^(arrow.*|[uzy])$/.test(key)) return;
    if (play) isInUse = true;
    run();
    if (!play) return;
    point(cursor.from, cursor.count);
    focusCursor();
  });

  const placeOf = ({ target }: Event) => board.piles.find(({ node }) => node.contains(target as Node))?.place;

  board.node.addEventListener('focusin', (event) => {
    const place = placeOf(event);
    if (!place || !(event.target as Element).matches(':focus-visible')) return;
    isInUse = true;
    point(place, samePlace(place, cursor.from) ? cursor.count : 1);
  });

  // A screen reader presses a pile with a click that no pointer made.
  board.node.addEventListener('click', (event) => {
    const [place, position] = [placeOf(event), table.playable];
    if (event.detail > 0 || !place || !position) return;
    point(place);
    hand.choose(position, gripIn(position));
  });

  addEventListener('pointerdown', () => {
    isInUse = false;
    point(cursor.from);
  });

  return () => {
    point(cursor.from);
    // A new deal has new piles, and the focus went with the old ones.
    if (isInUse && !document.activeElement?.matches('button, input')) focusCursor();
  };
}
