import { setTimeout as sleep } from 'node:timers/promises';
import { DiscordError, type ErrorCode, errorKind, type Reply, rateLimited } from './http.ts';
import type { Interaction } from './interaction.ts';

/** Discord does not publish this, so it is short enough for a test. */
const OLD_EDIT_WAIT_S = 0.05;
const TEXT_FIELDS = ['content', 'label', 'description', 'placeholder', 'title'];

export type RouteName =
  | 'gateway'
  | 'application'
  | 'commands'
  | 'listCommands'
  | 'callback'
  | 'followUp'
  | 'read'
  | 'edit'
  | 'delete'
  | 'post'
  | 'editPost'
  | 'typing'
  | 'listMessages'
  | 'oauthToken'
  | 'currentUser'
  | 'activityInstance';

export type Fault =
  | { kind: 'delay'; ms: number }
  | { kind: 'rateLimit'; retryAfterMs: number }
  /** The request has no effect, and the bot may try another. 30046 is a 429, which discord.js waits out and repeats. */
  | { kind: 'refuse'; code: ErrorCode }
  /** A 403 from the proxy in front of Discord, which has none of Discord's codes. */
  | { kind: 'proxyRefusal' }
  /** A 5xx, before or after the request took effect. */
  | { kind: 'serverError'; when: 'before' | 'after'; status?: number }
  /** 10062, on a callback only: the interaction is lost. */
  | { kind: 'unknownInteraction' }
  /** 40060, on a callback only: it took effect, as when a retry follows a response that was lost. */
  | { kind: 'alreadyAcknowledged' };

export interface RestRequest {
  route: RouteName;
  interactionId?: string;
  /** The channel of the interaction, or the one in the path. */
  channelId?: string;
  hasFiles: boolean;
  /** All the readable text of the payload. */
  text: string;
}

/** Ways to make Discord misbehave. What they cause is not counted against the bot. */
export interface Faults {
  /** Asked about every REST request. */
  rest?: (request: RestRequest) => Fault | undefined;
  /** Asked about every interaction. */
  deliverTwice?: (interactionId: string) => boolean;
  /** Cuts every gateway connection. Unless told otherwise, the bot can resume and get what it missed. */
  dropConnections(options?: { resumable?: boolean }): void;
  /** Cuts every gateway connection, and answers new ones with a 503 until the function returned is called. */
  takeGatewayDown(): () => void;
  /**
   * Keeps interactions from the bot until the function returned is called, as an outage does. Their 3 s run out
   * meanwhile, or at once on release with `expired`.
   */
  holdInteractions(): (options?: { expired?: boolean }) => void;
}

export function excuseLateness({ excused }: Interaction): void {
  excused.add('unknownInteraction').add('unknownWebhook');
}

export function excuseRepeats({ excused }: Interaction): void {
  excused.add('alreadyAcknowledged').add('unknownMessage');
}

/** Serves a request with a fault injected. */
export async function withFault(
  fault: Fault,
  route: RouteName,
  interaction: Interaction | undefined,
  serve: () => Reply,
): Promise<Reply> {
  if (interaction) excuseLateness(interaction);
  switch (fault.kind) {
    case 'delay':
      await sleep(fault.ms);
      return serve();
    case 'rateLimit':
      return rateLimited(fault.retryAfterMs, 'user');
    case 'refuse':
      return refusal(new DiscordError(errorKind(fault.code)));
    case 'proxyRefusal':
      return { status: 403, body: {} };
    case 'serverError':
      if (fault.when === 'after') serveAndLoseResponse(interaction, serve);
      return { status: fault.status ?? 500, body: { code: 0, message: 'Internal Server Error' } };
    case 'unknownInteraction':
      if (route === 'callback' && interaction && !interaction.acknowledged) interaction.facts.expired = true;
      return serve();
    case 'alreadyAcknowledged':
      if (route !== 'callback') return serve();
      serveAndLoseResponse(interaction, serve);
      return new DiscordError('alreadyAcknowledged');
  }
}

function serveAndLoseResponse(interaction: Interaction | undefined, serve: () => Reply): void {
  serve();
  if (interaction) excuseRepeats(interaction);
}

function refusal(error: DiscordError): Reply {
  if (error.status !== 429) return error;
  // No bucket is named, because the limit on edits of old messages is not the route's own.
  const body = { ...error.body, retry_after: OLD_EDIT_WAIT_S, global: false };
  return { status: error.status, body, headers: { 'retry-after': String(OLD_EDIT_WAIT_S) } };
}

/** All that a person could read in a payload, alt text included, one field to a line. */
export function textOf(payload: unknown): string {
  const pieces = (value: unknown): string[] =>
    Object.entries(value && typeof value === 'object' ? value : {}).flatMap(([key, inner]) =>
      typeof inner === 'string' && TEXT_FIELDS.includes(key) ? inner : pieces(inner),
    );
  return pieces(payload).join('\n');
}
