import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { CLIENT_SECRET } from './activities.ts';
import { ActivityProxy } from './activity-proxy.ts';
import { Application, type ApplicationOptions, type RegisteredCommand } from './application.ts';
import type { Channel } from './channel-settings.ts';
import type { Faults } from './faults.ts';
import { isLocal, sendJson } from './http.ts';
import type { InteractionFacts } from './interaction.ts';
import type { Message } from './message.ts';
import { isPageUrl, PageServer } from './page-server.ts';
import { createPerson, type Person, type Who } from './person.ts';
import { APPLICATION_ID } from './protocol.ts';
import { Rest, type RestOptions } from './rest.ts';
import { isDiscordApi } from './routes.ts';
import type { Role, Server } from './servers.ts';

export type { Answer, Modal } from './answer.ts';
export type { Fault, RestRequest } from './faults.ts';
export type { Message, Person };

const HOST = '127.0.0.1';
const GATEWAY_PATH = '/discord-gateway';
const READY_POLL_MS = 10;

export interface LocalDiscordOptions extends ApplicationOptions, RestOptions {
  /** By default, any free one. */
  port?: number;
  /** For the page's clock buttons: moves `now` forward, and resolves when the bot has run its due tasks. */
  advanceClock?: (ms: number) => Promise<void>;
}

export interface LocalDiscord {
  /** The web page. */
  readonly url: string;
  /** For discord.js's `rest.api`. */
  readonly apiUrl: string;
  readonly token: string;
  readonly applicationId: string;
  readonly clientSecret: string;
  readonly commands: readonly RegisteredCommand[];
  /** Everything the bot did that Discord would have rejected, and every interaction that it left unanswered. */
  readonly violations: string[];
  readonly faults: Faults;
  /** Resolves when every shard is connected and commands are registered. */
  ready(): Promise<void>;
  person(who: Who): Person;
  /** The messages that have not been deleted, private ones too, oldest first. */
  messages(channelId?: string): Message[];
  latest(message: Message): Message;
  /** As a moderator would. */
  deleteMessage(message: Message): void;
  server(id: string): Server;
  channel(id: string): Channel;
  role(id: string): Role;
  /** Maps the Activity's `/` to a server on loopback. The page then opens it in an iframe when it is launched. */
  mapActivity(url: string): void;
  /** How many TCP connections have been made to the REST API. */
  connections(): number;
  /** How many responses were a 401, 403 or 429, which count towards a ban. */
  forbidden(): number;
  /** The latest interactions, oldest first. */
  interactions(): InteractionFacts[];
  close(): Promise<void>;
}

/** Starts a stand-in for Discord on loopback: a gateway and REST API for one bot, and a page to play it in. */
export async function startLocalDiscord(options: LocalDiscordOptions = {}): Promise<LocalDiscord> {
  const { port = 0 } = options;
  // Like Discord, it keeps an idle connection open and sends no Keep-Alive timeout.
  const server = createServer({ keepAliveTimeout: 0 });
  await once(server.listen(port, HOST), 'listening');
  const address = `${HOST}:${(server.address() as AddressInfo).port}`;
  const app = new Application(`ws://${address}${GATEWAY_PATH}`, options);
  const { gateway, token } = app;
  const rest = new Rest(app, options);
  const page = new PageServer(app, options.advanceClock);
  let proxy: ActivityProxy | undefined;

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!isLocal(request)) return sendJson(response, { status: 403, body: { message: 'Local requests only' } });
    const url = new URL(request.url ?? '/', `http://${address}`);
    if (isDiscordApi(url.pathname)) return sendJson(response, await rest.serve(request, url));
    if (isPageUrl(url)) return page.serve(request, response, url);
    if (proxy) return proxy.forward(request, response);
    sendJson(response, { status: 404, body: { message: 'Not found, and no Activity is mapped' } });
  }

  server.on('request', (request, response) =>
    serve(request, response).catch((error: unknown) => {
      // A bot that is killed in mid-request has done nothing wrong. Anything else must not pass unseen.
      if (request.complete) app.violations.push(`The local Discord failed: ${error}`);
      sendJson(response, { status: 500, body: { code: 0, message: String(error) } });
    }),
  );
  server.on('upgrade', (request, stream, head) => {
    if (!isLocal(request)) stream.destroy();
    else if (request.url?.startsWith(GATEWAY_PATH)) gateway.accept(request, stream, head);
    else if (proxy) proxy.forwardSocket(request, stream, head);
    else stream.destroy();
  });

  return {
    url: `http://${address}/`,
    apiUrl: `http://${address}/api`,
    token,
    applicationId: APPLICATION_ID,
    clientSecret: CLIENT_SECRET,
    get commands() {
      return app.commands;
    },
    violations: app.violations,
    faults: app.faults,
    async ready() {
      // Waiting first lets the socket of a bot that has just died be seen to close.
      do {
        await sleep(READY_POLL_MS);
        if (app.closed) throw new Error('The local Discord was closed before a bot was ready');
      } while (!gateway.connected || app.slashCommands.length === 0);
    },
    person: (who) => createPerson(app, who),
    messages: (channelId) => app.channels.list(channelId),
    latest: (message) => app.channels.get(message.id) ?? message,
    deleteMessage: (message) => app.channels.deleteAsModerator(message),
    server: (id) => app.servers.control(id),
    channel: (id) => app.channels.control(id),
    role: (id) => app.servers.role(id),
    mapActivity(url) {
      proxy?.close();
      proxy = new ActivityProxy(url);
    },
    connections: () => rest.connections,
    forbidden: () => rest.forbidden,
    interactions: () => [...app.interactions.values()].map(({ facts }) => ({ ...facts })),
    async close() {
      if (app.closed) return;
      app.close();
      proxy?.close();
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
