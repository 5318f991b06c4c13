import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import type { Application } from './application.ts';
import { type RouteName, textOf, withFault } from './faults.ts';
import { DiscordError, type Reply, rateLimited, readBody } from './http.ts';
import { type Call, findRoute, type Route } from './routes.ts';

const COUNTED_TOWARDS_A_BAN = [401, 403, 429];

/** A request with a body that was accepted. The method and template find its schema in Discord's OpenAPI description. */
export interface AcceptedPayload {
  route: RouteName;
  method: string;
  template: string;
  payload: unknown;
}

export interface RestOptions {
  /** The limit on all requests but answers to interactions. Discord raises it from 50 for large bots. */
  requestsPerSecond?: number;
  onPayload?: (accepted: AcceptedPayload) => void;
}

/** The REST API. */
export class Rest {
  /** How many TCP connections have been used for it. */
  connections = 0;
  /** How many of its responses count towards a ban. */
  forbidden = 0;
  readonly #app: Application;
  readonly #options: RestOptions;
  readonly #sockets = new WeakSet<Socket>();
  #second = { endsAt: 0, requests: 0 };

  constructor(app: Application, options: RestOptions) {
    this.#app = app;
    this.#options = options;
  }

  async serve(request: IncomingMessage, url: URL): Promise<Reply> {
    if (!this.#sockets.has(request.socket)) this.connections++;
    this.#sockets.add(request.socket);
    const { status, body, headers } = await this.#reply(request, url);
    if (COUNTED_TOWARDS_A_BAN.includes(status)) this.forbidden++;
    return { status, body, headers: { ...headers, date: new Date(this.#app.channels.clock.now()).toUTCString() } };
  }

  async #reply(request: IncomingMessage, url: URL): Promise<Reply> {
    const app = this.#app;
    const found = findRoute(request.method, url.pathname);
    if (!found) {
      const error = new DiscordError('notFound');
      app.refused(`${request.method} ${url.pathname}`, error);
      return error;
    }
    const { route, params } = found;
    const token = params.interaction_token ?? params.webhook_token;
    const { authorization } = request.headers;
    const needsBotToken = !token && !route.oauth;
    if (needsBotToken && authorization !== `Bot ${app.token}`) return new DiscordError('unauthorized');
    const interaction = token ? app.interactions.get(token) : undefined;
    const limited = needsBotToken ? this.#overGlobalLimit(route.name) : undefined;

    try {
      const body = await readBody(request);
      const call = { app, interaction, params, query: url.searchParams, authorization, ...body };
      return limited ?? (await this.#run(route, call));
    } catch (error) {
      if (!(error instanceof DiscordError)) throw error;
      app.refused(route.name, error, interaction);
      return error;
    }
  }

  async #run({ name, method, template, oauth, serve }: Route, call: Call): Promise<Reply> {
    const { interaction, params, payload, uploads } = call;
    const reply = (): Reply => {
      const body = serve(call);
      if (payload && !oauth) this.#options.onPayload?.({ route: name, method, template, payload });
      return { status: body ? 200 : 204, body };
    };
    const fault = this.#app.faults.rest?.({
      route: name,
      interactionId: interaction?.id,
      channelId: interaction?.channelId ?? params.channel_id,
      hasFiles: uploads.length > 0,
      text: textOf(payload),
    });
    return fault ? withFault(fault, name, interaction, reply) : reply();
  }

  /** A second begins with the first request after the last one ended. */
  #overGlobalLimit(route: RouteName): Reply | undefined {
    const { requestsPerSecond = 50 } = this.#options;
    const now = performance.now();
    if (now >= this.#second.endsAt) this.#second = { endsAt: now + 1000, requests: 0 };
    if (++this.#second.requests <= requestsPerSecond) return undefined;
    this.#app.violations.push(`${route} refused: more than ${requestsPerSecond} requests in a second (429)`);
    return rateLimited(Math.ceil(this.#second.endsAt - now), 'global');
  }
}
