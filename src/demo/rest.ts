import type { IncomingMessage } from 'node:http';
import type { Application } from './application.ts';
import { DiscordError } from './errors.ts';
import { type RouteName, withFault } from './faults.ts';
import { type Reply, readBody } from './http.ts';
import { findRoute } from './routes.ts';

/** A request with a body that was accepted. The method and template find its schema in Discord's OpenAPI description. */
export interface AcceptedPayload {
  route: RouteName;
  method: string;
  template: string;
  payload: unknown;
}

/** Answers one request to the REST API. */
export async function serveRest(
  app: Application,
  request: IncomingMessage,
  url: URL,
  onPayload?: (accepted: AcceptedPayload) => void,
): Promise<Reply> {
  const found = findRoute(request.method, url.pathname);
  if (!found) {
    const error = new DiscordError('notFound');
    app.refused(`${request.method} ${url.pathname}`, error);
    return error;
  }
  const { route, params } = found;
  const token = params.interaction_token ?? params.webhook_token;
  if (!token && request.headers.authorization !== `Bot ${app.token}`) return new DiscordError('unauthorized');
  const interaction = token ? app.interactions.get(token) : undefined;

  try {
    const { payload, uploads } = await readBody(request);
    const serve = (): Reply => {
      const body = route.serve({ app, interaction, params, query: url.searchParams, payload, uploads });
      if (payload) onPayload?.({ route: route.name, method: route.method, template: route.template, payload });
      return { status: body ? 200 : 204, body };
    };
    const fault = app.faults.rest?.({ route: route.name, interactionId: interaction?.id });
    return fault ? await withFault(fault, route.name, interaction, serve) : serve();
  } catch (error) {
    if (!(error instanceof DiscordError)) throw error;
    app.refused(route.name, error, interaction);
    return error;
  }
}
