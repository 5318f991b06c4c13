import { EventEmitter } from 'node:events';
import type { Message } from './message.ts';

const MAX_MESSAGES = 3000;

/** The messages of every channel as they now stand. Those longest untouched are forgotten first. */
export class History extends EventEmitter<{ change: [Message] }> {
  readonly #messages = new Map<string, Message>();

  constructor() {
    super();
    // Every open tab listens.
    this.setMaxListeners(0);
  }

  get(id: string): Message | undefined {
    return this.#messages.get(id);
  }

  /** A deleted message is put here too, so that it is not mistaken for a forgotten one. */
  put(message: Message): Message {
    this.#messages.delete(message.id);
    this.#messages.set(message.id, Object.freeze(message));
    forgetOldest(this.#messages, MAX_MESSAGES);
    this.emit('change', message);
    return message;
  }

  list(channelId?: string): Message[] {
    return [...this.#messages.values()]
      .filter((message) => !message.deleted && (channelId === undefined || message.channelId === channelId))
      .sort((a, b) => Number(BigInt(a.id) - BigInt(b.id)));
  }
}

export function forgetOldest(map: Map<string, unknown>, keep: number): void {
  for (const key of map.keys()) {
    if (map.size <= keep) return;
    map.delete(key);
  }
}
