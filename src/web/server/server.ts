import { once } from 'node:events';
import { createServer } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { FailedSignIns, LIMITS, type Limits } from './limits.ts';
import { createRoutes } from './routes.ts';
import type { Site } from './site.ts';
import { Sockets } from './sockets.ts';

const REQUEST_MS = 10_000;

export interface WebServerOptions extends Omit<Site, 'limits' | 'failedSignIns' | 'allowsOrigin'> {
  readonly host: string;
  readonly port: number;
  /** Where the page may be served from. */
  readonly origins: readonly string[];
  readonly limits?: Partial<Limits>;
}

export interface WebServer {
  isListening(): boolean;
  socketCount(): number;
  close(): Promise<void>;
}

export async function startWebServer(options: WebServerOptions): Promise<WebServer> {
  const limits = { ...LIMITS, ...options.limits };
  const site: Site = {
    ...options,
    limits,
    failedSignIns: new FailedSignIns(limits.failedSignInsPerAddress),
    allowsOrigin: (origin) => origin !== undefined && options.origins.includes(origin),
  };
  // The adapter would otherwise replace the global Request and Response, which the rest of the bot uses.
  const listener = getRequestListener(createRoutes(site).fetch, { overrideGlobalObjects: false });
  const timeouts = { headersTimeout: REQUEST_MS, requestTimeout: REQUEST_MS, connectionsCheckingInterval: REQUEST_MS };
  const server = createServer(timeouts, listener);
  server.maxConnections = limits.sockets + limits.anonymousSockets;
  await once(server.listen(options.port, options.host), 'listening');
  const sockets = new Sockets(site);
  server.on('upgrade', (request, stream, head) => sockets.upgrade(request, stream, head));

  return {
    isListening: () => server.listening,
    socketCount: () => sockets.count,
    async close() {
      server.close();
      server.closeAllConnections();
      await sockets.close();
    },
  };
}
