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

  jumpTo(spot: Spot, lift = 0): void {
    clearTimeout(this.#timer);
    this.#spot = spot;
    this.node.classList.remove('gliding', 'dragged');
    this.#draw(spot, lift);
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

  /** As `glideTo`, but it changes layer at once. The browser then runs the wait and the flight with no script. */
  fanOutTo(spot: Spot, delayMs: number): void {
    clearTimeout(this.#timer);
    this.#spot = spot;
    this.node.style.transitionDelay = `${wantsMotion() ? delayMs : 0}ms`;
    this.node.classList.add('gliding');
    this.#draw(spot, 0);
  }

  dragBy({ x, y }: Point): void {
    if (!this.#spot) return;
    if (!this.node.classList.contains('dragged')) {
      this.jumpTo(this.#spot, IN_HAND);
      this.node.classList.add('dragged');
    }
    this.#place({ ...this.#spot, x: this.#spot.x + x, y: this.#spot.y + y });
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
    this.node.style.transitionDelay = '';
    this.node.remove();
  }

  #glide(spot: Spot, lift: number): void {
    this.node.classList.remove('dragged');
    this.node.classList.add('gliding');
    this.#draw(spot, lift);
    this.#timer = setTimeout(() => this.#draw(spot, 0), GLIDE_MS);
  }

  #draw(spot: Spot, lift: number): void {
    this.#place(spot);
    this.node.style.zIndex = String(spot.layer + lift);
    this.node.style.setProperty('--strip', `${spot.strip}px`);
  }

  #place({ x, y, scale, degrees = 0 }: Spot): void {
    this.node.style.transform = `translate(${x}px, ${y}px) scale(${scale}) rotate(${degrees}deg)`;
  }
}
