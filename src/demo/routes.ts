import { z } from 'zod';
import type { Application } from './application.ts';
import type { RouteName } from './faults.ts';
import { DiscordError, type RequestBody } from './http.ts';
import type { Interaction } from './interaction.ts';
import { accept } from './limits.ts';
import { applicationJson, messageJson } from './payloads.ts';
import { APPLICATION_ID } from './protocol.ts';

export interface Call extends RequestBody {
  app: Application;
  params: Partial<Record<string, string>>;
  query: URLSearchParams;
  authorization?: string;
  /** The one whose token is in the path. */
  interaction?: Interaction;
}

export interface Route {
  name: RouteName;
  method: string;
  /** As Discord's OpenAPI description writes it. */
  template: string;
  /** It checks its own credentials, and needs no bot token. */
  oauth?: true;
  /** The response's body, if it has one. */
  serve(call: Call): object | undefined;
}

const historyQuery = z.strictObject({ limit: z.coerce.number().int().min(1).max(100).default(50) });

const COMMANDS = '/applications/{application_id}/commands';
const MESSAGES = '/channels/{channel_id}/messages';
const WEBHOOK = '/webhooks/{webhook_id}/{webhook_token}';
const WEBHOOK_MESSAGE = `${WEBHOOK}/messages/{message_id}`;

const ROUTES: Route[] = [
  {
    name: 'callback',
    method: 'POST',
    template: '/interactions/{interaction_id}/{interaction_token}/callback',
    serve({ app, interaction, params, query, payload, uploads }) {
      if (!interaction || interaction.id !== params.interaction_id) throw new DiscordError('unknownInteraction');
      const { type, message } = interaction.callback(payload, uploads);
      if (interaction.facts.deferred) app.emit('deferred', interaction);
      if (query.get('with_response') !== 'true') return undefined;
      return { interaction: { id: interaction.id }, resource: { type, message: message && messageJson(message) } };
    },
  },
  {
    name: 'followUp',
    method: 'POST',
    template: WEBHOOK,
    serve: (call) => messageJson(webhook(call).followUp(call.payload, call.uploads)),
  },
  {
    name: 'read',
    method: 'GET',
    template: WEBHOOK_MESSAGE,
    serve: (call) => messageJson(webhook(call).read(target(call))),
  },
  {
    name: 'edit',
    method: 'PATCH',
    template: WEBHOOK_MESSAGE,
    serve: (call) => messageJson(webhook(call).edit(target(call), call.payload, call.uploads)),
  },
  {
    name: 'delete',
    method: 'DELETE',
    template: WEBHOOK_MESSAGE,
    serve: (call) => void webhook(call).delete(target(call)),
  },
  {
    name: 'gateway',
    method: 'GET',
    template: '/gateway/bot',
    serve: ({ app }) => ({
      url: app.gateway.url,
      shards: 1,
      session_start_limit: { total: 1000, remaining: 1000, reset_after: 0, max_concurrency: 16 },
    }),
  },
  {
    name: 'application',
    method: 'GET',
    template: '/applications/@me',
    serve: ({ app }) => applicationJson(app.portal),
  },
  {
    name: 'commands',
    method: 'PUT',
    template: COMMANDS,
    serve: (call) => application(call).register(call.payload),
  },
  {
    name: 'listCommands',
    method: 'GET',
    template: COMMANDS,
    serve(call) {
      const { commands } = application(call);
      return call.query.get('with_localizations') === 'true' ? commands : withoutLocalizations(commands);
    },
  },
  {
    name: 'post',
    method: 'POST',
    template: MESSAGES,
    serve: (call) => messageJson(call.app.channels.post(channel(call), call.payload, call.uploads)),
  },
  {
    name: 'editPost',
    method: 'PATCH',
    template: `${MESSAGES}/{message_id}`,
    serve: (call) => messageJson(call.app.channels.edit(channel(call), target(call), call.payload, call.uploads)),
  },
  {
    name: 'typing',
    method: 'POST',
    template: '/channels/{channel_id}/typing',
    serve: (call) => void call.app.channels.settings.check(channel(call), 'send'),
  },
  {
    name: 'listMessages',
    method: 'GET',
    template: MESSAGES,
    serve(call) {
      const { limit } = accept(historyQuery, Object.fromEntries(call.query));
      return call.app.channels.history(channel(call), limit).map(messageJson);
    },
  },
  {
    name: 'activityInstance',
    method: 'GET',
    template: '/applications/{application_id}/activity-instances/{instance_id}',
    serve: (call) => application(call).activities.instanceJson(call.params.instance_id),
  },
  {
    name: 'oauthToken',
    method: 'POST',
    template: '/oauth2/token',
    oauth: true,
    serve: ({ app, payload, authorization }) => app.activities.exchange(payload, authorization),
  },
  {
    name: 'currentUser',
    method: 'GET',
    template: '/users/@me',
    oauth: true,
    serve: ({ app, authorization }) => app.activities.currentUser(authorization),
  },
];

const PATTERNS = ROUTES.map((route) => ({
  route,
  pattern: new RegExp(`^/api(?:/v10)?${route.template.replace(/\{(\w+)\}/g, '(?<$1>[^/]+)')}$`),
}));

export function findRoute(method: string | undefined, path: string) {
  for (const { route, pattern } of PATTERNS) {
    const match = route.method === method && pattern.exec(path.replaceAll('%40', '@'));
    if (match) return { route, params: match.groups ?? {} };
  }
  return undefined;
}

/** Other paths under `/api/` may be the Activity's own. */
export const isDiscordApi = (path: string): boolean => /^\/api\/(v\d+|oauth2|users)\//.test(path);

function webhook({ interaction, params }: Call): Interaction {
  if (params.webhook_id !== APPLICATION_ID) throw new DiscordError('unknownWebhook');
  if (!interaction) throw new DiscordError('expiredToken');
  return interaction;
}

const target = ({ params }: Call) => params.message_id ?? '';
const channel = ({ params }: Call) => params.channel_id ?? '';

function application({ app, params }: Call): Application {
  if (params.application_id !== APPLICATION_ID) throw new DiscordError('unknownApplication');
  return app;
}

function withoutLocalizations(commands: object): object {
  return JSON.parse(JSON.stringify(commands, (key, value) => (key.endsWith('_localizations') ? undefined : value)));
}
