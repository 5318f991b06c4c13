// The rings around the places where dragged cards may go, and a bolder one where they would land. They are only ever
// moved. As marks, they would have several cards painted again at each end of a drag, and at each pile on the way.
import { type Place, samePlace } from '../../engine/position.ts';
import { element } from './dom.ts';
import type { Placement } from './layout.ts';

export interface Target {
  readonly place: Place;
  readonly at: Placement;
  /** A hint or a lesson has marked it, and a ring would hide that. */
  readonly isMarked: boolean;
}

export class Rings {
  readonly #dropRing = element('div', { class: 'ring drop-ring' });
  readonly node = element('div', { class: 'rings' }, this.#dropRing);
  readonly #rings: HTMLElement[] = [];
  #targets: readonly Target[] = [];
  #over: Place | undefined;

  /** They lie just under the cards of `layer`. */
  show(targets: readonly Target[], layer: number): void {
    this.#targets = targets;
    const ringed = targets.filter(({ isMarked }) => !isMarked);
    while (this.#rings.length < ringed.length)
      this.#rings.push(this.node.appendChild(element('div', { class: 'ring' })));
    for (const [index, ring] of this.#rings.entries()) move(ring, ringed[index]?.at);
    this.node.style.zIndex = String(layer);
  }

  showDrop(over: Place | undefined): void {
    if (over === this.#over) return;
    this.#over = over;
    move(this.#dropRing, over && this.#targets.find(({ place }) => samePlace(place, over))?.at);
  }

  hide(): void {
    this.showDrop(undefined);
    for (const ring of this.#rings) move(ring, undefined);
  }
}

function move(ring: HTMLElement, to: Placement | undefined): void {
  ring.style.transform = to ? `translate(${to.x}px, ${to.y}px) scale(${to.scale})` : '';
}
