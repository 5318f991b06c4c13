import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocket, WebSocketServer } from 'ws';
import { z } from 'zod';
import { BOT_USER } from './payloads.ts';
import { APPLICATION_ID, Intent } from './protocol.ts';
import type { Servers } from './servers.ts';

const Op = { dispatch: 0, heartbeat: 1, identify: 2, resume: 6, invalidSession: 9, hello: 10, ack: 11 } as const;
const Close = { normal: 1000, goingAway: 1001, decodeError: 4002, badToken: 4004, invalidShard: 4010 } as const;
const HEARTBEAT_MS = 41_250;
const MAX_REPLAY = 1000;

const frameSchema = z.object({ op: z.int(), d: z.unknown().optional() });
const identifySchema = z.object({
  token: z.string(),
  intents: z.int().default(0),
  shard: z.tuple([z.int(), z.int()]).default([0, 1]),
});
const resumeSchema = z.object({ token: z.string(), session_id: z.string(), seq: z.int() });

interface Session {
  id: string;
  shard: number;
  intents: number;
  socket: WebSocket;
  sequence: number;
  /** The last events sent, for a resume to replay. */
  recent: string[];
}

/** The WebSocket side of Discord: one session a shard, which outlives its connection. */
export class Gateway {
  readonly url: string;
  readonly #token: string;
  readonly #servers: Servers;
  readonly #webSockets = new WebSocketServer({ noServer: true });
  readonly #sessions = new Map<number, Session>();
  #shardCount = 1;
  #isDown = false;

  constructor(url: string, token: string, servers: Servers) {
    this.url = url;
    this.#token = token;
    this.#servers = servers;
    servers.on('event', (event, guild) => {
      const session = this.#sessions.get(this.#shardOf(guild.id));
      if (session && session.intents & Intent.guilds) send(session, event, guild);
    });
  }

  get connected(): boolean {
    return [...this.#sessions.values()].filter(({ socket }) => isOpen(socket)).length === this.#shardCount;
  }

  accept(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    if (this.#isDown) {
      stream.on('error', () => stream.destroy()).end('HTTP/1.1 503 Service Unavailable\r\n\r\n');
      return;
    }
    this.#webSockets.handleUpgrade(request, stream, head, (socket) => {
      socket.on('error', () => socket.terminate());
      socket.on('message', (frame) => {
        try {
          this.#receive(socket, frameSchema.parse(JSON.parse(String(frame))));
        } catch {
          socket.close(Close.decodeError, 'Error while decoding payload.');
        }
      });
      socket.on('close', (code) => {
        if (code === Close.normal || code === Close.goingAway) this.#endSessionOn(socket);
      });
      socket.send(JSON.stringify({ op: Op.hello, d: { heartbeat_interval: HEARTBEAT_MS } }));
    });
  }

  /** Sends an event to the shard that serves a server, and returns a way to ask whether that connection is still open. */
  dispatch(guildId: string | null, event: string, data: object): () => boolean {
    const shard = this.#shardOf(guildId);
    const session = this.#sessions.get(shard);
    if (!session) throw new Error(`No bot is connected to shard ${shard}`);
    const { socket } = session;
    send(session, event, data);
    return () => isOpen(socket);
  }

  dropConnections({ resumable = true } = {}): void {
    for (const socket of this.#webSockets.clients) socket.terminate();
    if (!resumable) this.#sessions.clear();
  }

  takeDown(): () => void {
    this.#isDown = true;
    this.dropConnections();
    return () => {
      this.#isDown = false;
    };
  }

  #shardOf(guildId: string | null): number {
    return guildId ? Number((BigInt(guildId) >> 22n) % BigInt(this.#shardCount)) : 0;
  }

  #receive(socket: WebSocket, { op, d }: z.infer<typeof frameSchema>): void {
    if (op === Op.heartbeat) socket.send(JSON.stringify({ op: Op.ack }));
    if (op !== Op.identify && op !== Op.resume) return;
    const request = (op === Op.identify ? identifySchema : resumeSchema).parse(d);
    if (request.token.replace(/^Bot /, '') !== this.#token) socket.close(Close.badToken, 'Authentication failed.');
    else if ('shard' in request) this.#identify(socket, request);
    else this.#resume(socket, request.session_id, request.seq);
  }

  #identify(socket: WebSocket, { intents, shard: [shard, shardCount] }: z.infer<typeof identifySchema>): void {
    if (shard < 0 || shard >= shardCount) {
      socket.close(Close.invalidShard, 'Invalid shard.');
      return;
    }
    if (shardCount !== this.#shardCount) this.#sessions.clear();
    this.#shardCount = shardCount;
    const session = { id: randomUUID(), shard, intents, socket, sequence: 0, recent: [] };
    this.#sessions.set(shard, session);
    const guildIds = this.#servers.withBot().filter((id) => this.#shardOf(id) === shard);
    send(session, 'READY', {
      v: 10,
      user: BOT_USER,
      guilds: guildIds.map((id) => ({ id, unavailable: true })),
      application: { id: APPLICATION_ID, flags: 0 },
      shard: [shard, shardCount],
      session_id: session.id,
      resume_gateway_url: this.url,
    });
    if (intents & Intent.guilds) for (const id of guildIds) send(session, 'GUILD_CREATE', this.#servers.json(id));
  }

  #resume(socket: WebSocket, sessionId: string, lastSeen: number): void {
    const session = [...this.#sessions.values()].find(({ id }) => id === sessionId);
    const missed = (session?.sequence ?? 0) - lastSeen;
    if (!session || missed < 0 || missed > session.recent.length) {
      socket.send(JSON.stringify({ op: Op.invalidSession, d: false }));
      return;
    }
    session.socket = socket;
    for (const frame of session.recent.slice(session.recent.length - missed)) socket.send(frame);
    send(session, 'RESUMED', {});
  }

  #endSessionOn(socket: WebSocket): void {
    for (const session of this.#sessions.values()) if (session.socket === socket) this.#sessions.delete(session.shard);
  }
}

function send(session: Session, event: string, data: object): void {
  const frame = JSON.stringify({ op: Op.dispatch, t: event, s: ++session.sequence, d: data });
  if (session.recent.push(frame) > MAX_REPLAY) session.recent.shift();
  if (isOpen(session.socket)) session.socket.send(frame);
}

const isOpen = (socket: WebSocket) => socket.readyState === WebSocket.OPEN;
