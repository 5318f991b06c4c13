import { type IncomingMessage, STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import { type WebSocket, WebSocketServer } from 'ws';
import { CLOSE_CODES, type ClientMessage, type ServerMessage } from '../protocol.ts';
import { Allowance } from './limits.ts';
import { clientMessage, parseJson } from './messages.ts';
import { addressOf } from './routes.ts';
import type { RefusalReason, Seat, Site } from './site.ts';

const POLICY_VIOLATION = 1008;
const INTERNAL_ERROR = 1011;

/** Every open socket, and the limits on their number. */
export class Sockets {
  readonly #site: Site;
  readonly #server: WebSocketServer;
  readonly #clients = new Set<Client>();
  readonly #anonymous = new Set<Client>();
  readonly #countByPlayer = new Map<string, number>();
  readonly #heartbeat: NodeJS.Timeout;

  constructor(site: Site) {
    this.#site = site;
    this.#server = new WebSocketServer({ noServer: true, clientTracking: false, maxPayload: site.limits.messageBytes });
    this.#heartbeat = setInterval(() => {
      for (const client of this.#clients) client.beat();
    }, site.limits.heartbeatMs);
  }

  get count(): number {
    return this.#clients.size;
  }

  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    const status = this.#refusalOf(request);
    if (status) {
      stream.on('error', () => stream.destroy());
      stream.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`, () => stream.destroy());
      return;
    }
    this.#server.handleUpgrade(request, stream, head, (socket) => this.#admit(socket, addressOf(request)));
  }

  /** Resolves once every action that had begun is saved. Pages send the rest again. */
  async close(): Promise<void> {
    clearInterval(this.#heartbeat);
    await Promise.all([...this.#clients].map((client) => client.drop()));
  }

  #refusalOf(request: IncomingMessage): number | undefined {
    const { limits, failedSignIns, allowsOrigin, onRefusal } = this.#site;
    const refuse = (why: RefusalReason, status: number) => {
      onRefusal(why);
      return status;
    };
    if (request.url !== '/socket') return 404;
    if (!allowsOrigin(request.headers.origin)) return refuse('origin', 403);
    if (failedSignIns.areTooMany(addressOf(request))) return refuse('rate', 429);
    const isFull = this.#clients.size >= limits.sockets || this.#anonymous.size >= limits.anonymousSockets;
    return isFull ? refuse('full', 503) : undefined;
  }

  #admit(socket: WebSocket, address: string): void {
    let player: string | undefined;
    const client: Client = new Client(this.#site, socket, address, (id) => {
      const count = this.#countByPlayer.get(id) ?? 0;
      if (count >= this.#site.limits.socketsPerPlayer) return false;
      player = id;
      this.#countByPlayer.set(id, count + 1);
      return this.#anonymous.delete(client);
    });
    this.#clients.add(client);
    this.#anonymous.add(client);
    socket.on('close', () => {
      this.#clients.delete(client);
      this.#anonymous.delete(client);
      if (player === undefined) return;
      const left = (this.#countByPlayer.get(player) ?? 1) - 1;
      if (left > 0) this.#countByPlayer.set(player, left);
      else this.#countByPlayer.delete(player);
    });
  }
}

/** One socket. Its messages are answered strictly in order. */
class Client {
  readonly #site: Site;
  readonly #socket: WebSocket;
  readonly #address: string;
  /** Takes one of the player's places, if there is one left. */
  readonly #claim: (player: string) => boolean;
  readonly #allowance: Allowance;
  readonly #helloTimer: NodeJS.Timeout;
  #seat: Seat | undefined;
  #queue = Promise.resolve();
  #queued = 0;
  #isRereadQueued = false;
  #hasAnsweredPing = true;

  constructor(site: Site, socket: WebSocket, address: string, claim: (player: string) => boolean) {
    this.#site = site;
    this.#socket = socket;
    this.#address = address;
    this.#claim = claim;
    this.#allowance = new Allowance(site.limits.messagesPerSocket);
    this.#helloTimer = setTimeout(() => {
      site.failedSignIns.add(address);
      this.#refuse('session', POLICY_VIOLATION);
    }, site.limits.helloMs);
    socket.on('message', (data) => this.#receive(String(data)));
    socket.on('ping', () => this.#isWithinRate());
    socket.on('pong', () => {
      this.#hasAnsweredPing = this.#isWithinRate();
    });
    // The library has already closed a socket that broke the protocol or sent too much.
    socket.on('error', () => site.onRefusal('malformed'));
    socket.on('close', () => clearTimeout(this.#helloTimer));
  }

  beat(): void {
    if (!this.#hasAnsweredPing) this.#socket.terminate();
    else if (this.#seat?.hasExpired()) this.#refuse('session', CLOSE_CODES.sessionEnded);
    if (!this.#isOpen) return;
    this.#hasAnsweredPing = false;
    this.#socket.ping();
    // A page cannot see pings.
    this.#send({ type: 'heartbeat' });
  }

  drop(): Promise<void> {
    this.#socket.terminate();
    return this.#queue;
  }

  get #isOpen(): boolean {
    return this.#socket.readyState === this.#socket.OPEN;
  }

  #isWithinRate(): boolean {
    const isWithin = !this.#allowance.isSpent && this.#queued < this.#site.limits.queuedPerSocket;
    if (isWithin) this.#allowance.spend();
    else this.#refuse('rate', POLICY_VIOLATION);
    return isWithin;
  }

  #receive(text: string): void {
    if (!this.#isOpen || !this.#isWithinRate()) return;
    const message = parseJson(clientMessage, text);
    if (message) this.#enqueue(() => this.#answer(message));
    else this.#refuse('malformed', POLICY_VIOLATION);
  }

  /** A failure closes the socket with the action unacknowledged, so that the page sends it again. */
  #enqueue(task: () => Promise<void>): void {
    this.#queued++;
    this.#queue = this.#queue
      .then(() => (this.#isOpen ? task() : undefined))
      .catch((err) => {
        this.#site.log.error({ err }, 'A live table failed, and will reconnect');
        this.#socket.close(INTERNAL_ERROR);
      })
      .finally(() => this.#queued--);
  }

  async #answer(message: ClientMessage): Promise<void> {
    if (message.type === 'hello' && !this.#seat) return this.#welcome(message.session);
    if (message.type === 'hello' || !this.#seat) return this.#refuse('malformed', POLICY_VIOLATION);
    const startedAt = performance.now();
    const outcome = await this.#seat.act(message);
    if (!outcome) return this.#refuse('session', CLOSE_CODES.sessionEnded);
    this.#send({ type: 'done', page: message.page, sequence: message.sequence, ...outcome });
    this.#site.onAction((performance.now() - startedAt) / 1000);
  }

  async #welcome(session: string): Promise<void> {
    clearTimeout(this.#helloTimer);
    const seat = await this.#site.seatFor(session);
    if (!this.#isOpen) return;
    if (!seat) {
      this.#site.failedSignIns.add(this.#address);
      return this.#refuse('session', CLOSE_CODES.sessionEnded);
    }
    if (!this.#claim(seat.player)) return this.#refuse('full', CLOSE_CODES.tooManyTables);
    this.#seat = seat;
    // Subscribing before the first read leaves no gap in which a change could be missed.
    this.#socket.on(
      'close',
      seat.subscribe(() => this.#reread(seat)),
    );
    const table = await seat.read();
    if (table) this.#send({ type: 'welcome', language: seat.language, table });
    else this.#refuse('session', CLOSE_CODES.sessionEnded);
  }

  /** However many changes come meanwhile, one read shows them all. */
  #reread(seat: Seat): void {
    if (this.#isRereadQueued) return;
    this.#isRereadQueued = true;
    this.#enqueue(async () => {
      this.#isRereadQueued = false;
      const table = await seat.read();
      if (table) this.#send({ type: 'changed', table });
      else this.#refuse('session', CLOSE_CODES.sessionEnded);
    });
  }

  #send(message: ServerMessage): void {
    if (this.#socket.bufferedAmount > this.#site.limits.unsentBytes) {
      this.#site.onRefusal('slow');
      this.#socket.terminate();
    } else this.#socket.send(JSON.stringify(message));
  }

  /** A peer that does not answer the close is cut off, so that it cannot hold its place. */
  #refuse(why: RefusalReason, code: number): void {
    if (!this.#isOpen) return;
    this.#site.onRefusal(why);
    this.#socket.close(code, why);
    setTimeout(() => this.#socket.terminate(), this.#site.limits.helloMs).unref();
  }
}
