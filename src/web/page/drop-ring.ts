// The ring around the place where dragged cards would land. It is only ever moved: as a mark, it would be painted
// again at each pile that the cards cross.
import { type Place, type Position, samePlace, topCard } from '../../engine/position.ts';
import { element } from './dom.ts';
import { type Layout, spotsOf } from './layout.ts';

export class DropRing {
  readonly node = element('div', { class: 'drop-ring' });
  #place: Place | undefined;

  /** It follows a drag from just under the cards in the hand. */
  follow(layer: number): void {
    this.node.classList.add('following');
    this.node.style.zIndex = String(layer);
  }

  moveTo(place: Place, layout: Layout, position: Position): void {
    if (this.#place && samePlace(this.#place, place)) return;
    this.#place = place;
    const [box, top] = [layout.boxOf(place), topCard(position, place)];
    const { x, y } = (top !== undefined && spotsOf(layout, position).get(top)) || box;
    this.node.style.transform = `translate(${x}px, ${y}px) scale(${box.width / layout.card.width})`;
  }

  hide(): void {
    this.#place = undefined;
    this.node.style.transform = '';
  }

  stop(): void {
    this.hide();
    this.node.classList.remove('following');
  }
}
