// Dragging and tapping, with a mouse, a finger or a pen.
import type { Card } from '../../engine/cards.ts';
import { type Place, type Position, samePlace } from '../../engine/position.ts';
import {
  allPlaces,
  dropOn,
  type GestureRefusal,
  type Grip,
  grippedCards,
  HOMES,
  putDown,
  targetsOf,
} from './gestures.ts';
import type { Hand } from './hand.ts';
import { type Box, gripAt, type Layout, mostCovered, type Point, type Spot, spotsOf } from './layout.ts';
import { preferences } from './storage.ts';
import type { Table } from './table.ts';

/** A press that slides less than this is a tap. */
const TAP_SLIDE_PX = 10;
const DOUBLE_TAP_MS = 400;

interface Press {
  readonly pointerId: number;
  readonly position: Position;
  readonly layout: Layout;
  readonly grip: Grip;
  readonly start: Point;
  dragged?: DraggedCards;
  /** Why the cards cannot be lifted. A press on an empty pile has neither this nor `dragged`. */
  refusal?: GestureRefusal;
  isDrag: boolean;
}

/** Worked out once, at the press, so that each frame of the drag has little to do. */
interface DraggedCards {
  readonly cards: readonly Card[];
  /** Of the highest card, before it was lifted. */
  readonly box: Box;
  /** Where the cards may go. */
  readonly targets: readonly Place[];
  /** The pile that they left, then the targets, then the other home piles if theirs is a target. */
  readonly piles: readonly Place[];
}

/** Returns a function that ends any drag, for when the cards change under it. */
export function listenToPointer(table: Table, hand: Hand): () => void {
  const { board } = table;
  let press: Press | undefined;
  let lastTapAt = 0;

  function begin(event: PointerEvent): void {
    if (press || event.button !== 0) return;
    if (table.saved.watching) table.refuse(table.words.onlyWatching);
    const [position, layout] = [table.playable, board.layout];
    if (!position || !layout) return;
    const { left, top } = board.node.getBoundingClientRect();
    const start = { x: event.clientX, y: event.clientY };
    const grip = gripAt(layout, position, { x: start.x - left, y: start.y - top });
    if (!grip) {
      hand.putBack();
      return;
    }
    board.node.setPointerCapture(event.pointerId);
    press = { pointerId: event.pointerId, position, layout, grip, start, isDrag: false };
    if (grip.count === 0) return;
    const targets = targetsOf(position, grip);
    if (targets.ok) press.dragged = draggedCards(press, targets.value);
    else press.refusal = targets.refusal;
  }

  function follow(event: PointerEvent): void {
    if (event.pointerId !== press?.pointerId) return;
    const { position, grip, dragged } = press;
    const offset = offsetOf(press, event);
    if (!press.isDrag && Math.hypot(offset.x, offset.y) >= TAP_SLIDE_PX) {
      press.isDrag = true;
      hand.empty();
      if (dragged) board.lift(dragged.cards, dragged.targets);
      else if (press.refusal) hand.refuse(position, grip, press.refusal);
    }
    if (dragged) board.drag(dragged.cards, offset, press.isDrag ? targetUnder(press, offset) : undefined);
  }

  function end(event: PointerEvent): void {
    if (event.pointerId !== press?.pointerId) return;
    const ended = press;
    press = undefined;
    board.release();
    if (ended.isDrag) drop(ended, offsetOf(ended, event));
    else tap(ended.position, ended.grip, event.timeStamp);
  }

  function drop(ended: Press, offset: Point): void {
    const { position, layout, grip, dragged } = ended;
    hand.empty();
    if (!dragged) return;
    const place = targetUnder(ended, offset) ?? mostCovered(layout, allPlaces(position), shifted(dragged.box, offset));
    const isPutBack = !place || samePlace(place, grip.from) || (place.kind === 'cell' && grip.from.kind === 'cell');
    if (!isPutBack) hand.play(position, grip, dropOn(position, grip, place));
  }

  function tap(position: Position, grip: Grip, time: number): void {
    const { held } = hand;
    const isDouble = held && samePlace(held.from, grip.from) && time - lastTapAt < DOUBLE_TAP_MS;
    lastTapAt = time;
    // A card never leaves home by one stray tap.
    const sendsAtOnce = !held && !preferences.tapTwice.get() && grip.from.kind !== 'home';
    if (isDouble || sendsAtOnce) hand.send(position, grip);
    else if (held && grip.count > 0 && changesMind(position, held, grip)) hand.pickUp(position, grip);
    else hand.choose(position, grip);
  }

  function cancel(): void {
    if (!press) return;
    press = undefined;
    board.release();
    hand.empty();
  }

  board.node.addEventListener('pointerdown', begin);
  board.node.addEventListener('pointermove', follow);
  board.node.addEventListener('pointerup', end);
  board.node.addEventListener('pointercancel', ({ pointerId }) => pointerId === press?.pointerId && cancel());
  board.node.addEventListener('contextmenu', (event) => event.preventDefault());
  addEventListener('keydown', ({ key }) => key === 'Escape' && cancel());
  addEventListener('blur', cancel);
  addEventListener('resize', cancel);
  return cancel;
}

function draggedCards({ layout, position, grip }: Press, targets: readonly Place[]): DraggedCards {
  const cards = grippedCards(position, grip);
  const { x, y, scale } = spotsOf(layout, position).get(cards[0] as Card) as Spot;
  const box = { x, y, width: layout.card.width * scale, height: layout.card.height * scale };
  const homes = targets.some(isHome) ? HOMES : [];
  return { cards, box, targets, piles: [grip.from, ...targets, ...homes] };
}

const isHome = ({ kind }: Place): boolean => kind === 'home';

const offsetOf = ({ start }: Press, { clientX, clientY }: PointerEvent): Point => ({
  x: clientX - start.x,
  y: clientY - start.y,
});

const shifted = (box: Box, { x, y }: Point): Box => ({ ...box, x: box.x + x, y: box.y + y });

/** The legal pile that the dragged card covers most, unless it is still mostly over its own. */
function targetUnder({ layout, grip, dragged }: Press, offset: Point): Place | undefined {
  const place = dragged && mostCovered(layout, dragged.piles, shifted(dragged.box, offset));
  if (!place || place === grip.from) return undefined;
  return isHome(place) ? dragged.targets.find(isHome) : place;
}

/** A tap on other cards that can move, where the held ones cannot go, picks those up instead. */
function changesMind(position: Position, held: Grip, grip: Grip): boolean {
  if (samePlace(held.from, grip.from)) return held.count !== grip.count;
  return grip.from.kind !== 'home' && !putDown(position, held, grip.from).ok && targetsOf(position, grip, putDown).ok;
}
