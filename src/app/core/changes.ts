import { EventEmitter } from 'node:events';
import type { Notices } from '../../store/database.ts';

export type Topic = `player:${string}` | `contest:${string}`;

/** Tells listeners, in this process and in any other, that a record has been saved. They read it again to see how. */
export interface Changes {
  publish(topic: Topic): void;
  /** Gives a function that unsubscribes. */
  subscribe(topic: Topic, listener: () => void): () => void;
}

export function createChanges(notices?: Notices): Changes {
  const listeners = new EventEmitter().setMaxListeners(0);
  let isListening = false;

  function hear(topic?: string): void {
    for (const name of topic ? [topic] : listeners.eventNames()) listeners.emit(name);
  }

  return {
    publish(topic) {
      hear(topic);
      notices?.send(topic);
    },
    subscribe(topic, listener) {
      if (!isListening) notices?.listen(hear);
      isListening = true;
      listeners.on(topic, listener);
      return () => void listeners.off(topic, listener);
    },
  };
}
