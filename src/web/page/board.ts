// The piles and the cards. It draws the position that it is given, and decides nothing.
import { type Card, DECK_SIZE, SUITS, suitOf } from '../../engine/cards.ts';
import { applyMove, movedCards } from '../../engine/moves.ts';
import type { Turn } from '../../engine/play.ts';
import { cardsAt, type Place, type Position, samePlace, topCard } from '../../engine/position.ts';
import { sourceName } from '../../notation/standard.ts';
import { SUIT_COLOURS, type SuitColours, TABLE_COLOURS } from '../../render/colours.ts';
import type { LiveTable, PageWords } from '../protocol.ts';
import { type Art, showArt } from './art.ts';
import { CardView, GLIDE_MS } from './card.ts';
import { element } from './dom.ts';
import { allPlaces } from './gestures.ts';
import { type Layout, layOut, type Point, type Spot, spotsOf, topOf, victorySpots } from './layout.ts';
import { Rings } from './rings.ts';
import { describePile, spokenCard } from './words.ts';

/** Chromium would keep a card blurred if it first drew it in flight, between two pixels. */
const DEAL_WAIT_MS = 40;
const DEAL_GAP_MS = 7;
/** Cards fly home this far apart, or closer if all of them would otherwise take longer than `MAX_FLIGHTS_MS`. */
const FLIGHT_GAP_MS = 90;
const MAX_FLIGHTS_MS = 1400;

/** Each is a class in board.css. */
type Mark = 'chosen' | 'held' | 'target' | 'hinted' | 'marked' | 'due';

export interface Pile {
  readonly place: Place;
  readonly node: HTMLElement;
}

export class Board {
  readonly node: HTMLElement;
  piles: readonly Pile[] = [];
  layout: Layout | undefined;
  readonly #words: PageWords;
  readonly #cards: readonly CardView[];
  readonly #homePips = SUITS.map(() => element('span', { class: 'pip' }));
  readonly #rings = new Rings();
  readonly #marked = new Map<Mark, readonly Element[]>();
  #position: Position | undefined;
  #isCelebrating = false;
  #dragged: readonly Card[] = [];
  #targets: readonly Place[] = [];
  #isResizeDue = false;

  constructor(words: PageWords) {
    this.#words = words;
    this.#cards = Array.from({ length: DECK_SIZE }, (_, card) => new CardView(card, spokenCard(words, card)));
    this.node = element('div', { class: 'board', role: 'application', 'aria-label': words.table });
    new ResizeObserver(() => this.#resize()).observe(this.node);
  }

  /** The same colours as the pictures in Discord. */
  setLook({ theme, deck }: LiveTable['look']): void {
    for (const [card, view] of this.#cards.entries()) view.setColours(SUIT_COLOURS[deck][suitOf(card)] as SuitColours);
    for (const [suit, pip] of this.#homePips.entries()) showArt(pip, SUITS[suit] as Art, TABLE_COLOURS[theme].faint);
  }

  /** Starts afresh. The cards fly out from the foot of the board. */
  deal(position: Position): void {
    this.clear();
    this.#position = position;
    this.piles = allPlaces(position).map((place) => ({ place, node: this.#pileNode(place) }));
    this.node.append(...this.piles.map(({ node }) => node), this.#rings.node);
    const layout = this.#measure(position);
    const spots = [...spotsOf(layout, position)].sort(([, a], [, b]) => a.depth - b.depth);
    const deck = { x: Math.round((layout.board.width - layout.card.width) / 2), y: layout.board.height + 40 };
    for (const [card, spot] of spots) {
      this.#view(card).jumpTo({ ...spot, ...deck, depth: DECK_SIZE });
      this.node.append(this.#view(card).node);
    }
    // A transition starts only from a style that the browser has worked out.
    this.node.getBoundingClientRect();
    for (const [order, [card, spot]] of spots.entries())
      this.#view(card).glideTo(spot, DEAL_WAIT_MS + order * DEAL_GAP_MS);
    this.#name(position);
  }

  clear(): void {
    for (const card of this.#cards) card.remove();
    this.node.replaceChildren();
    this.node.classList.remove('won');
    this.node.style.removeProperty('--rail-height');
    this.piles = [];
    this.#position = undefined;
    this.#isCelebrating = false;
  }

  /** Shows a position that `turns` led to. Returns when each card that goes home will land, in milliseconds. */
  show(position: Position, turns: readonly Turn[]): number[] {
    if (!this.layout) return [];
    const shown = this.#position;
    this.#position = position;
    const goingHome = turns.flatMap(({ before, move, autoPlayed }) => [
      ...(move.to.kind === 'home' ? movedCards(before, move) : []),
      ...autoPlayed,
    ]);
    const gap = Math.min(FLIGHT_GAP_MS, MAX_FLIGHTS_MS / goingHome.length);
    const [first] = turns;
    const waitMs = first?.move.to.kind === 'home' ? 0 : GLIDE_MS * 0.8;
    const delays = new Map(goingHome.map((card, order) => [card, waitMs + order * gap]));
    if (first) {
      // The card that was played goes where it was put, even if auto-play then takes it.
      const spots = spotsOf(this.layout, applyMove(first.before, first.move));
      for (const card of movedCards(first.before, first.move)) this.#view(card).glideTo(spots.get(card) as Spot);
    }
    const spots = spotsOf(this.layout, position);
    for (const [card, delay] of delays) this.#view(card).glideTo(spots.get(card) as Spot, delay);
    this.#arrange(spots, 'glideTo');
    this.#name(position, shown);
    return [...delays.values()].map((delay) => delay + GLIDE_MS);
  }

  celebrate(): void {
    if (!this.layout) return;
    this.#isCelebrating = true;
    this.node.classList.add('won');
    for (const [card, spot] of victorySpots(this.layout)) this.#view(card).fanOutTo(spot);
  }

  /** For when a press has become a drag. `places` are where the cards may go. */
  lift(cards: readonly Card[], places: readonly Place[]): void {
    if (!this.layout) return;
    for (const card of cards) this.#view(card).lift(this.layout.card);
    this.#dragged = cards;
    this.#targets = places;
    this.#drawRings();
  }

  /** `over` is where the cards would land if they were let go. */
  drag(cards: readonly Card[], offset: Point, over: Place | undefined): void {
    this.#dragged = cards;
    for (const card of cards) this.#view(card).dragBy(offset);
    this.#rings.showDrop(over);
  }

  release(): void {
    for (const card of this.#dragged) this.#view(card).release();
    this.#dragged = [];
    this.#targets = [];
    this.#rings.hide();
    if (this.#isResizeDue) this.#resize();
  }

  shake(cards: readonly Card[]): void {
    for (const card of cards) this.#view(card).shake();
  }

  /** Moves a mark to these cards and places. A place shows it on its last card, if it has one. */
  mark(mark: Mark, cards: readonly Card[], places: readonly Place[] = []): void {
    const nodes = [
      ...cards.map((card) => this.#view(card).node),
      ...places.flatMap((place) => this.#nodeAt(place) ?? []),
    ];
    for (const node of this.#marked.get(mark) ?? []) node.classList.toggle(mark, nodes.includes(node as HTMLElement));
    for (const node of nodes) node.classList.toggle(mark, true);
    this.#marked.set(mark, nodes);
    this.#drawRings();
  }

  pileAt(place: Place): Pile | undefined {
    return this.piles.find((pile) => samePlace(pile.place, place));
  }

  #view(card: Card): CardView {
    return this.#cards[card] as CardView;
  }

  #nodeAt(place: Place): HTMLElement | undefined {
    const top = this.#position && topCard(this.#position, place);
    return top === undefined ? this.pileAt(place)?.node : this.#view(top).node;
  }

  #drawRings(): void {
    const [layout, position, lead] = [this.layout, this.#position, this.#dragged[0]];
    if (!layout || !position || lead === undefined) return;
    const targets = this.#targets.map((place) => ({
      place,
      at: topOf(layout, position, place),
      isMarked: Boolean(this.#nodeAt(place)?.classList.contains('marked')),
    }));
    this.#rings.show(targets, this.#view(lead).layer);
  }

  #arrange(spots: ReadonlyMap<Card, Spot>, how: 'glideTo' | 'jumpTo'): void {
    let below: CardView | undefined;
    for (const [card, spot] of spots) {
      const view = this.#view(card);
      view[how](spot);
      if (below && spot.depth > 0) view.stayOver(below);
      below = view;
    }
  }

  #pileNode(place: Place): HTMLElement {
    const slot = element('span', { class: 'face' }, place.kind === 'home' && this.#homePips[place.index]);
    const attributes = { type: 'button', class: `pile ${place.kind}`, 'data-pile': sourceName(place), tabindex: '-1' };
    return element('button', attributes, slot);
  }

  #name(position: Position, shown?: Position): void {
    for (const { place, node } of this.piles) {
      const isSame = shown && String(cardsAt(shown, place)) === String(cardsAt(position, place));
      if (!isSame) node.setAttribute('aria-label', describePile(this.#words, position, place));
    }
  }

  #measure(position: Position): Layout {
    const layout = layOut({ width: this.node.clientWidth, height: this.node.clientHeight }, position);
    this.layout = layout;
    this.node.style.setProperty('--width', `${layout.card.width}px`);
    this.node.style.setProperty('--height', `${layout.card.height}px`);
    this.node.style.setProperty('--rail-height', `${layout.railHeight}px`);
    for (const { place, node } of this.piles) {
      const { x, y, width, height } = layout.boxOf(place);
      Object.assign(node.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
    }
    return layout;
  }

  #resize(): void {
    // A message can change the board's height during a drag. The piles hold still until the cards are put down.
    this.#isResizeDue = this.#dragged.length > 0;
    if (this.#isResizeDue) return;
    const [before, cardWidth] = [this.layout?.board, this.layout?.card.width];
    if (!this.#position || (before?.width === this.node.clientWidth && before.height === this.node.clientHeight))
      return;
    const layout = this.#measure(this.#position);
    const spots = this.#isCelebrating ? victorySpots(layout) : spotsOf(layout, this.#position);
    // A message that takes more or less room must not cut short the move that brought it.
    const isSameSize = layout.card.width === cardWidth && layout.board.width === before?.width;
    this.#arrange(spots, isSameSize ? 'glideTo' : 'jumpTo');
  }
}
