import { ACE, type Card, rankName, rankOf, SUIT_LETTERS, SUITS, suitOf } from '../../engine/cards.ts';
import { art, element, wantsMotion } from './dom.ts';
import type { Point, Spot } from './layout.ts';

const COURTS = ['jack', 'queen', 'king'];
const JACK = 11;
/** As long as the transition in board.css. */
export const GLIDE_MS = 220;
/** Added to the layer of a card that is off the table. */
const IN_FLIGHT = 100;
const IN_HAND = 200;

const sameSpot = (a: Spot | undefined, b: Spot): boolean => JSON.stringify(a) === JSON.stringify(b);

/** One card on the screen. It is moved only by transforms, which cost no layout and no painting. */
export class CardView {
  readonly node: HTMLElement;
  readonly #face: HTMLElement;
  /** Where it belongs, even while it waits to leave, flies or is dragged. */
  #spot: Spot | undefined;
  #timer: number | undefined;

  constructor(card: Card, label: string) {
    const [rank, suit] = [rankOf(card), SUITS[suitOf(card)] as string];
    const court = COURTS[rank - JACK];
    const code = (rank === 10 ? 'T' : rankName(rank)) + SUIT_LETTERS.charAt(suitOf(card)).toUpperCase();
    this.#face = element(
      'div',
      { class: rank === ACE ? 'face ace' : 'face' },
      element('span', { class: 'index' }, rankName(rank), art(suit, 'suit')),
      court ? art(court, 'court') : art(suit, 'pip'),
    );
    this.node = element(
      'div',
      { class: `card ${suit}`, 'data-card': code, role: 'img', 'aria-label': label },
      this.#face,
    );
  }

  jumpTo(spot: Spot): void {
    clearTimeout(this.#timer);
    this.#spot = spot;
    this.node.classList.remove('gliding', 'dragged');
    this.#draw(spot, 0);
  }

  /** A card that is on its way to this spot already keeps its timing. */
  glideTo(spot: Spot, delayMs = 0): void {
    if (sameSpot(this.#spot, spot)) return;
    // The cards of a column that closes up stay in their layers, under whatever is flying.
    const staysInPile = this.#spot?.x === spot.x && this.#spot.layer === spot.layer;
    this.#spot = spot;
    clearTimeout(this.#timer);
    const leave = () => this.#glide(spot, staysInPile ? 0 : IN_FLIGHT);
    if (delayMs > 0 && wantsMotion()) this.#timer = setTimeout(leave, delayMs);
    else leave();
  }

  dragBy({ x, y }: Point): void {
    if (!this.#spot) return;
    clearTimeout(this.#timer);
    this.node.classList.remove('gliding');
    this.node.classList.add('dragged');
    this.#draw({ ...this.#spot, x: this.#spot.x + x, y: this.#spot.y + y }, IN_HAND);
  }

  /** Ends a drag. Unless it is given another spot, the card glides back. */
  release(): void {
    if (this.#spot && this.node.classList.contains('dragged')) this.#glide(this.#spot, IN_FLIGHT);
  }

  shake(): void {
    const frames = [0, -5, 5, -3, 3, 0].map((x) => ({ transform: `translateX(${x}px)` }));
    if (wantsMotion()) this.#face.animate(frames, 280);
  }

  remove(): void {
    clearTimeout(this.#timer);
    this.#spot = undefined;
    this.node.remove();
  }

  #glide(spot: Spot, lift: number): void {
    this.node.classList.remove('dragged');
    this.node.classList.add('gliding');
    this.#draw(spot, lift);
    this.#timer = setTimeout(() => this.#draw(spot, 0), GLIDE_MS);
  }

  #draw({ x, y, scale, layer, strip, degrees = 0 }: Spot, lift: number): void {
    const { style } = this.node;
    style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
    style.zIndex = String(layer + lift);
    style.setProperty('--strip', `${strip}px`);
    // A custom property would have the browser restyle every shape in the card's picture.
    this.#face.style.transform = degrees ? `rotate(${degrees}deg)` : '';
  }
}
