import type { Seat, ShownMessage } from '../page-contract.ts';
import { byId } from './dom.ts';
import { messageView, type Run } from './message-view.ts';

const NEAR_BOTTOM_PX = 40;

/** One player's live view of one place. */
export class Channel {
  readonly seat: Seat;
  readonly #run: Run;
  readonly #log = byId('messages');
  readonly #scroller = byId('scroller');
  readonly #events: EventSource;
  readonly #shown = new Map<string, { version: number; view: HTMLElement }>();
  #drawing = Promise.resolve();

  constructor(seat: Seat, run: Run) {
    this.seat = seat;
    this.#run = run;
    this.#clear();
    this.#events = new EventSource(`/messages?${new URLSearchParams(seat)}`);
    this.#events.onmessage = ({ data }) => this.show(JSON.parse(data));
    const offline = byId('offline');
    this.#events.onerror = () => {
      offline.hidden = false;
    };
    this.#events.onopen = () => {
      // After a break the server starts again from the first message, and may be a new server.
      if (!offline.hidden) this.#clear();
      offline.hidden = true;
    };
  }

  /** Resolves once this message, and all that came before it, are on the screen. */
  show(message: ShownMessage): Promise<void> {
    this.#drawing = this.#drawing.then(() => this.#draw(message));
    return this.#drawing;
  }

  scrollToEnd(): void {
    this.#scroller.scrollTop = this.#scroller.scrollHeight;
  }

  close(): void {
    this.#events.close();
  }

  #clear(): void {
    this.#shown.clear();
    this.#log.replaceChildren();
  }

  /** The answer to an action can overtake older messages on the stream. */
  #viewAfter({ id }: ShownMessage): Element | null {
    return [...this.#log.children].find((view) => BigInt(view.id) > BigInt(id)) ?? null;
  }

  async #draw(message: ShownMessage): Promise<void> {
    const old = this.#shown.get(message.id);
    if (message.deleted) return old?.view.remove();
    if (old && old.version >= message.version) return;

    // The old view stays until the new picture is ready to paint, so that an edit does not flicker.
    const view = messageView(message, this.#run);
    await Promise.allSettled([...view.querySelectorAll('img')].map((picture) => picture.decode()));
    if (this.#events.readyState === EventSource.CLOSED) return;

    const { scrollHeight, scrollTop, clientHeight } = this.#scroller;
    if (old) replaceKeepingFocus(old.view, view);
    else this.#log.insertBefore(view, this.#viewAfter(message));
    this.#shown.set(message.id, { version: message.version, view });
    const grew = this.#scroller.scrollHeight > scrollHeight;
    if (grew && scrollHeight - scrollTop - clientHeight < NEAR_BOTTOM_PX) this.scrollToEnd();
  }
}

function replaceKeepingFocus(old: HTMLElement, view: HTMLElement): void {
  const controls = (parent: HTMLElement) => [...parent.querySelectorAll<HTMLElement>('.button, [role=combobox]')];
  const focused = controls(old).indexOf(document.activeElement as HTMLElement);
  old.replaceWith(view);
  controls(view)[focused]?.focus({ preventScroll: true });
}
