// Discord's URL mapping for `/`. Here the Activity shares the demo page's origin, because the SDK would ignore messages
// from any other local one.
import { request as httpRequest, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from 'node:http';
import { connect } from 'node:net';
import { type Duplex, pipeline } from 'node:stream';
import { APPLICATION_ID } from './protocol.ts';

/** Where Discord serves an Activity from, and so the `Origin` that its server sees. */
const ACTIVITY_ORIGIN = `https://${APPLICATION_ID}.discordsays.com`;
/** Discord blocks every origin that is not mapped. */
const DISCORD_CSP = "default-src 'self' 'unsafe-inline' 'unsafe-eval' blob: data:";

export class ActivityProxy {
  readonly #target: URL;
  readonly #sockets = new Set<Duplex>();

  constructor(url: string) {
    this.#target = new URL(url);
    if (this.#target.protocol !== 'http:' || !['127.0.0.1', 'localhost'].includes(this.#target.hostname)) {
      throw new Error(`An Activity can be mapped only to http://127.0.0.1 or http://localhost, not to ${url}`);
    }
  }

  forward(request: IncomingMessage, response: ServerResponse): void {
    const options = { ...this.#mapped(request), method: request.method, agent: false };
    const upstream = httpRequest(this.#target, options, (answer) => {
      const policies = (answer.headersDistinct['content-security-policy'] ?? []).map(framedByDemo);
      const headers = { ...answer.headers, 'content-security-policy': [...policies, DISCORD_CSP].join(', ') };
      pipeline(answer, response.writeHead(answer.statusCode ?? 502, headers), () => upstream.destroy());
    });
    upstream.on('error', ({ message }) => {
      if (response.headersSent) response.destroy();
      else response.writeHead(502, { 'content-type': 'text/plain' }).end(`The Activity's server failed: ${message}`);
    });
    request.pipe(upstream);
  }

  /** Repeats the WebSocket handshake upstream, and then copies bytes both ways until either side closes. */
  forwardSocket(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    const { path, headers } = this.#mapped(request);
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    const upstream = connect(Number(this.#target.port || 80), this.#target.hostname).setNoDelay();
    upstream.write(`GET ${path} HTTP/1.1\r\n${lines.join('')}\r\n`);
    upstream.write(head);
    this.#sockets.add(socket);
    pipeline(socket, upstream, socket, () => this.#sockets.delete(socket));
  }

  close(): void {
    for (const socket of this.#sockets) socket.destroy();
  }

  #mapped({ url = '/', headers }: IncomingMessage): { path: string; headers: IncomingHttpHeaders } {
    return {
      path: this.#target.pathname.replace(/\/$/, '') + url.replace(/^\/\.proxy(?=\/)/, ''),
      headers: { ...headers, host: this.#target.host, ...(headers.origin && { origin: ACTIVITY_ORIGIN }) },
    };
  }
}

/** The demo page may frame whatever lets discord.com do so, and nothing that does not. */
function framedByDemo(policy: string): string {
  return policy.replace(/frame-ancestors[^;]*/, (directive) =>
    directive.split(/\s+/).includes('https://discord.com') ? "frame-ancestors 'self'" : "frame-ancestors 'none'",
  );
}
