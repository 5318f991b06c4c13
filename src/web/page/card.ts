import { ACE, type Card, KING, rankName, rankOf, SUIT_LETTERS, SUITS, suitOf } from '../../engine/cards.ts';
import type { SuitColours } from '../../render/colours.ts';
import { type Art, showArt } from './art.ts';
import { element, wantsMotion } from './dom.ts';
import type { Point, Spot } from './layout.ts';

const COURTS: readonly Art[] = ['jack', 'queen', 'king'];
const JACK = 11;
/** As long as the transition in board.css. */
export const GLIDE_MS = 220;
/** Between the cards that fan out after a win. */
const SUIT_GAP_MS = 110;
const RANK_GAP_MS = 45;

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
    this.node.classList.remove('gliding', 'dragged');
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

  dragBy({ x, y }: Point): void {
    if (!this.#spot) return;
    if (!this.node.classList.contains('dragged')) {
      this.#raise();
      this.jumpTo(this.#spot);
      this.node.classList.add('dragged');
    }
    this.#place({ ...this.#spot, x: this.#spot.x + x, y: this.#spot.y + y });
  }

  /** Ends a drag. Unless it is given another spot, the card glides back. */
  release(): void {
    if (this.#spot && this.node.classList.contains('dragged')) this.#glide(this.#spot);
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

  #glide(spot: Spot): void {
    this.node.classList.remove('dragged');
    this.node.classList.add('gliding');
    this.#draw(spot);
  }

  #draw(spot: Spot): void {
    this.#drawn = { spot, layer: this.#layer };
    this.node.classList.toggle('fanned', spot.degrees !== undefined);
    this.#place(spot);
    this.node.style.zIndex = String(this.#layer);
    this.#face.style.setProperty('--strip', `${spot.strip}px`);
  }

  #place({ x, y, scale, degrees = 0 }: Spot): void {
    this.node.style.transform = `translate(${x}px, ${y}px) scale(${scale}) rotate(${degrees}deg)`;
  }
}
