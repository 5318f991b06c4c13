// These functions run inside the browser, so each may use nothing but its arguments and the page's globals.

// The DOM's own types would apply to all of the bot, which is compiled with this.
interface PageElement {
  readonly style: { transform: string };
  getAttribute(name: string): string | null;
  getBoundingClientRect(): { x: number; y: number };
  getAnimations(): unknown[];
}
declare const document: {
  querySelector(selector: string): PageElement;
  querySelectorAll(selector: string): Iterable<PageElement>;
};
declare const sessionStorage: { getItem(key: string): string | null };
declare const DOMMatrix: new (transform: string) => { e: number; f: number };
declare function requestAnimationFrame(callback: (time: number) => void): void;
declare function addEventListener(type: string, listener: (event: Event) => void, options: object): void;

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A point on the strip of a card that always shows, once it has landed, and one near the top of a pile. */
export function pointsOf([card, pile]: readonly [string, string]): [Point, Point] {
  const board = document.querySelector('.board').getBoundingClientRect();
  const { e, f } = new DOMMatrix(document.querySelector(`[data-card="${card}"]`).style.transform);
  const { x, y } = document.querySelector(`[data-pile="${pile}"]`).getBoundingClientRect();
  return [
    { x: board.x + e + 14, y: board.y + f + 7 },
    { x: x + 14, y: y + 7 },
  ];
}

export const isAtRest = (card: string): boolean =>
  document.querySelector(`[data-card="${card}"]`).getAnimations().length === 0;

/** From an input to the frame that shows its effect. The next frame is the first. */
export interface Lag {
  readonly frames: number;
  readonly ms: number;
}

/** Watches for the card to leave its spot after `input`, and for the move to be made and then saved after the release. */
export function watchMove([card, input]: readonly [string, string]) {
  function lagOf(type: string, read: () => string, isDone = (now: string, before: string) => now !== before) {
    const before = read();
    return new Promise<Lag>((resolve) => {
      const check = (since: number, frames: number) =>
        requestAnimationFrame(() => {
          // A timer runs once the frame has been laid out and painted.
          if (isDone(read(), before)) setTimeout(() => resolve({ frames, ms: performance.now() - since }));
          else check(since, frames + 1);
        });
      addEventListener(type, ({ timeStamp }) => check(timeStamp, 1), { once: true, capture: true });
    });
  }
  const spot = () => JSON.stringify(document.querySelector(`[data-card="${card}"]`).getBoundingClientRect());
  const piles = () =>
    [...document.querySelectorAll('[data-pile]')].map((pile) => pile.getAttribute('aria-label')).join();
  const pending = () => sessionStorage.getItem('freecell.pending') ?? '';
  return {
    moving: lagOf(input, spot),
    made: lagOf('pointerup', piles),
    saved: lagOf('pointerup', pending, (now) => now === '[]'),
  };
}
