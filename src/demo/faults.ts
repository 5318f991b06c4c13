import { setTimeout as sleep } from 'node:timers/promises';
import { DiscordError } from './errors.ts';
import type { Reply } from './http.ts';
import type { Interaction } from './interaction.ts';

export type RouteName = 'gateway' | 'application' | 'commands' | 'callback' | 'followUp' | 'read' | 'edit' | 'delete';

export type Fault =
  | { kind: 'delay'; ms: number }
  | { kind: 'rateLimit'; retryAfterMs: number }
  /** A 5xx, before or after the request took effect. */
  | { kind: 'serverError'; when: 'before' | 'after'; status?: number }
  /** 10062, on a callback only: the interaction is lost. */
  | { kind: 'unknownInteraction' }
  /** 40060, on a callback only: it took effect, as when a retry follows a response that was lost. */
  | { kind: 'alreadyAcknowledged' };

/** Ways to make Discord misbehave. What they cause is not counted against the bot. */
export interface Faults {
  /** Asked about every REST request. */
  rest?: (request: { route: RouteName; interactionId?: string }) => Fault | undefined;
  /** Asked about every interaction. */
  deliverTwice?: (interactionId: string) => boolean;
  /** Cuts every gateway connection. Unless told otherwise, the bot can resume and get what it missed. */
  dropConnections(options?: { resumable?: boolean }): void;
}

export function excuseLateness({ excused }: Interaction): void {
  excused.add('unknownInteraction').add('unknownWebhook');
}

export function excuseRepeats({ excused }: Interaction): void {
  excused.add('alreadyAcknowledged').add('unknownMessage');
}

/** Serves a request as the fault would have it. */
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
      return rateLimited(fault.retryAfterMs / 1000);
    case 'serverError':
      if (fault.when === 'after') serveUnheard(interaction, serve);
      return { status: fault.status ?? 500, body: { code: 0, message: 'Internal Server Error' } };
    case 'unknownInteraction':
      if (route === 'callback' && interaction && !interaction.acknowledged) interaction.facts.expired = true;
      return serve();
    case 'alreadyAcknowledged':
      if (route !== 'callback') return serve();
      serveUnheard(interaction, serve);
      return new DiscordError('alreadyAcknowledged');
  }
}

function serveUnheard(interaction: Interaction | undefined, serve: () => Reply): void {
  serve();
  if (interaction) excuseRepeats(interaction);
}

function rateLimited(seconds: number): Reply {
  return {
    status: 429,
    body: { message: 'You are being rate limited.', retry_after: seconds, global: false },
    headers: {
      'retry-after': String(seconds),
      'x-ratelimit-limit': '5',
      'x-ratelimit-remaining': '0',
      'x-ratelimit-reset': String(Date.now() / 1000 + seconds),
      'x-ratelimit-reset-after': String(seconds),
      'x-ratelimit-scope': 'user',
    },
  };
}
