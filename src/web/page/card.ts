import { ACE, type Card, KING, rankName, rankOf, SUIT_LETTERS, SUITS, suitOf } from '../../engine/cards.ts';
import type { SuitColours } from '../../render/colours.ts';
import { type Art, showArt } from './art.ts';
import { element, wantsMotion } from './dom.ts';
import type { Point, Size, Spot } from './layout.ts';

const COURTS: readonly Art[] = ['jack', 'queen', 'king'];
const JACK = 11;
/** As long as the transition in board.css. */
export const GLIDE_MS = 220;
/** Between the cards that fan out after a win. */
const SUIT_GAP_MS = 110;
const RANK_GAP_MS = 45;
/** A lifted card grows by this share. A deeper shadow would have it painted again. */
const LIFT = 0.08;

const sameSpot = (a: Spot | undefined, b: Spot): boolean =>
  a?.x === b.x &&
  a.y === b.y &&
  a.scale === b.scale &&
  a.depth === b.depth &&
  a.strip === b.strip &&
  a.degrees === b.degrees;

/** One card on the screen. It is moved by transforms, which cost no layout. */
export class CardView {
  /** As on a real table, the card that moved last lies on top. So nothing has to be redrawn when it lands. */
  static #topLayer = 1;
  readonly node: HTMLElement;
  readonly #card: Card;
  readonly #face: HTMLElement;
  readonly #suit = element('span', { class: 'suit' });
  readonly #picture: HTMLElement;
  /** Where it belongs, even while it waits to leave, flies or is dragged. */
  #spot: Spot | undefined;
  #layer = 0;
  /** It differs from `#spot` and `#layer` while the card waits to leave. */
  #drawn: { readonly spot: Spot; readonly layer: number } | undefined;
  /** Where a drag's offset counts from. It is absent unless the card is being dragged. */
  #dragStart: Spot | undefined;
  #timer: number | undefined;

  constructor(card: Card, label: string) {
    const rank = rankOf(card);
    const code = (rank === 10 ? 'T' : rankName(rank)) + SUIT_LETTERS.charAt(suitOf(card)).toUpperCase();
    this.#card = card;
    this.#picture = element('div', { class: rank === ACE ? 'ace' : rank < JACK ? 'pip' : 'court' });
    this.#face = element(
      'div',
      { class: 'face' },
      element('div', { class: 'index' }, rankName(rank), this.#suit),
      this.#picture,
    );
    this.node = element('div', { class: 'card', 'data-card': code, role: 'img', 'aria-label': label }, this.#face);
  }

  get layer(): number {
    return this.#layer;
  }

  setColours({ ink, paper }: SuitColours): void {
    const suit = SUITS[suitOf(this.#card)] as Art;
    Object.assign(this.#face.style, { color: ink, backgroundColor: paper });
    showArt(this.#suit, suit, ink);
    showArt(this.#picture, COURTS[rankOf(this.#card) - JACK] ?? suit, ink);
  }

  jumpTo(spot: Spot): void {
    clearTimeout(this.#timer);
    this.#spot = spot;
    this.#endDrag();
    this.node.classList.remove('gliding');
    this.#draw(spot);
  }

  /** A card that is on its way to this spot already keeps its timing. */
  glideTo(spot: Spot, delayMs = 0): void {
    if (sameSpot(this.#spot, spot)) return;
    // A card keeps its layer if its column only closes up, or if it is called back before it has left.
    const drawn = this.#drawn;
    if (drawn?.spot.x === spot.x && drawn.spot.depth === spot.depth) this.#layer = drawn.layer;
    else this.#raise();
    this.#leaveFor(spot, delayMs, () => this.#glide(spot));
  }

  /** Each suit is set going in its own frame. The browser then sends off its cards with no script, king first. */
  fanOutTo(spot: Spot): void {
    const rankDelayMs = wantsMotion() ? (KING - rankOf(this.#card)) * RANK_GAP_MS : 0;
    this.#raise();
    this.#leaveFor(spot, (suitOf(this.#card) + 1) * SUIT_GAP_MS, () => {
      this.node.style.transitionDelay = `${rankDelayMs}ms`;
      this.#glide(spot);
    });
  }

  /** For when another card has been put under this one. */
  stayOver(below: CardView): void {
    if (this.#layer > below.#layer) return;
    this.#raise();
    if (this.#drawn && this.#drawn.spot === this.#spot) this.#draw(this.#spot);
  }

  /** It grows about its centre. `size` is a card's at a scale of 1. */
  lift(size: Size): void {
    const start = this.#dragStart ?? this.#startDrag();
    if (!start) return;
    const growth = start.scale * LIFT;
    const [x, y] = [start.x - (size.width * growth) / 2, start.y - (size.height * growth) / 2];
    this.#dragStart = { ...start, x, y, scale: start.scale + growth };
  }

  dragBy({ x, y }: Point): void {
    const start = this.#dragStart ?? this.#startDrag();
    if (start) this.#place(start.x + x, start.y + y, start.scale);
  }

  /** Ends a drag. Unless it is given another spot, the card glides back. */
  release(): void {
    if (this.#spot && this.#dragStart) this.#glide(this.#spot);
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

  /** It shows when the card next moves. */
  #raise(): void {
    if (this.#layer !== CardView.#topLayer) this.#layer = ++CardView.#topLayer;
  }

  #leaveFor(spot: Spot, delayMs: number, leave: () => void): void {
    clearTimeout(this.#timer);
    this.#spot = spot;
    if (delayMs > 0 && wantsMotion()) this.#timer = setTimeout(leave, delayMs);
    else leave();
  }

  #startDrag(): Spot | undefined {
    if (!this.#spot) return undefined;
    this.#raise();
    this.jumpTo(this.#spot);
    this.node.classList.add('dragged');
    this.#dragStart = this.#spot;
    return this.#spot;
  }

  #endDrag(): void {
    this.#dragStart = undefined;
    this.node.classList.remove('dragged');
  }

  #glide(spot: Spot): void {
    this.#endDrag();
    this.node.classList.add('gliding');
    this.#draw(spot);
  }

  #draw(spot: Spot): void {
    this.#drawn = { spot, layer: this.#layer };
    this.node.classList.toggle('fanned', spot.degrees !== undefined);
    this.#place(spot.x, spot.y, spot.scale, spot.degrees);
    this.node.style.zIndex = String(this.#layer);
    this.#face.style.setProperty('--strip', `${spot.strip}px`);
  }

  #place(x: number, y: number, scale: number, degrees = 0): void {
    this.node.style.transform = `translate(${x}px, ${y}px) scale(${scale}) rotate(${degrees}deg)`;
  }
}
