// The socket, and the actions that the server has yet to acknowledge.
import ReconnectingSocket from 'partysocket/ws';
import { type ActionRequest, CLOSE_CODES, type ClientMessage, HEARTBEAT_MS, type ServerMessage } from '../protocol.ts';
import { stored } from './storage.ts';

/** A line can die without closing. An answer that is this late means that it has. */
const ANSWER_MS = 12_000;

export type Ending = keyof typeof CLOSE_CODES;

export interface Listener {
  /** `request` is the action that the message acknowledges. */
  onMessage(message: Exclude<ServerMessage, { type: 'heartbeat' }>, request?: ActionRequest): void;
  onOffline(): void;
  onEnd(why: Ending): void;
}

export class Connection {
  isOnline = false;
  /** New at each load, because a duplicated tab copies its storage. Actions from before a reload keep their own. */
  readonly #page = crypto.getRandomValues(new Uint32Array(2)).join('-');
  readonly #pending = stored<readonly ActionRequest[]>('sessionStorage', 'pending', []);
  readonly #socket: ReconnectingSocket;
  readonly #listener: Listener;
  #sequence = 0;
  #watchdog: number | undefined;

  constructor(session: string, listener: Listener) {
    this.#listener = listener;
    const url = new URL('socket', location.href).href.replace(/^http/, 'ws');
    // The spread keeps thousands of pages from coming back at the same instant after a restart.
    const delays = { minReconnectionDelay: 300 + Math.random() * 700, maxReconnectionDelay: 8000 };
    this.#socket = new ReconnectingSocket(url, [], { ...delays, connectionTimeout: ANSWER_MS, maxEnqueuedMessages: 0 });
    this.#socket.addEventListener('open', () => {
      this.#write({ type: 'hello', session });
      this.#expectWithin(ANSWER_MS);
    });
    this.#socket.addEventListener('message', ({ data }) => this.#receive(JSON.parse(data)));
    this.#socket.addEventListener('close', ({ code }) => this.#closed(code));
  }

  get pending(): readonly ActionRequest[] {
    return this.#pending.get();
  }

  send(details: Omit<ActionRequest, 'type' | 'page' | 'sequence'>): void {
    const request: ActionRequest = { ...details, type: 'action', page: this.#page, sequence: ++this.#sequence };
    this.#pending.set([...this.pending, request]);
    if (!this.isOnline) return;
    this.#write(request);
    if (this.pending.length === 1) this.#expectWithin(ANSWER_MS);
  }

  #write(message: ClientMessage): void {
    this.#socket.send(JSON.stringify(message));
  }

  #receive(message: ServerMessage): void {
    let request: ActionRequest | undefined;
    if (message.type === 'welcome') {
      this.isOnline = true;
      for (const unanswered of this.pending) this.#write(unanswered);
    } else if (message.type === 'done') {
      request = this.pending.find(({ page, sequence }) => page === message.page && sequence === message.sequence);
      this.#pending.set(this.pending.filter((other) => other !== request));
    }
    this.#expectWithin(ANSWER_MS + (this.pending.length > 0 ? 0 : HEARTBEAT_MS));
    if (message.type !== 'heartbeat') this.#listener.onMessage(message, request);
  }

  #expectWithin(ms: number): void {
    clearTimeout(this.#watchdog);
    this.#watchdog = setTimeout(() => this.#socket.reconnect(), ms);
  }

  #closed(code: number): void {
    clearTimeout(this.#watchdog);
    this.isOnline = false;
    const ending = (Object.keys(CLOSE_CODES) as Ending[]).find((why) => CLOSE_CODES[why] === code);
    if (ending) {
      this.#socket.close();
      this.#listener.onEnd(ending);
    } else this.#listener.onOffline();
  }
}
