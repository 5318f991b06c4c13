import {
  type APIMessage,
  DiscordAPIError,
  type Interaction,
  InteractionResponseType,
  MessageFlags,
  RESTJSONErrorCodes,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  Routes,
} from 'discord.js';
import type { Catalogue } from '../../text/catalogue.ts';
import { notice, SEE_BELOW } from '../parts.ts';
import type { MessageReply, Reply, Screen, Upload } from '../reply.ts';
import { codeOf, messageBody, type Objections, requestWith } from './message.ts';

/** Discord allows three seconds, and they include the upload. */
export const DEFER_AFTER_MS = 1500;

const ORIGINAL = '@original';
const TOO_LATE_FOR_MODAL = notice((t) => t.box.tooSlow);

/** A message that an interaction's token can edit. */
export interface Sent {
  /** Its id, or `@original`. */
  readonly target: string;
  readonly id?: string;
  readonly isPrivate: boolean;
}

export interface ResponderOptions {
  readonly objections: Objections;
  /** How long ago the player acted. */
  readonly ageMs: number;
  languageFor(audience: 'own' | 'everyone'): Catalogue;
}

/**
 * The one place that answers an interaction. It acknowledges exactly once: with the reply, or with a defer if that is
 * late. It keeps this state itself, because discord.js counts an answer as given only once it has arrived.
 */
export class Responder {
  readonly #interaction: Interaction;
  readonly #options: ResponderOptions;
  readonly #deferAt: number;
  #timer: NodeJS.Timeout;
  readonly #abandoned = new AbortController();
  #deferral: Promise<unknown> | undefined;
  readonly pressed: Required<Sent> | undefined;

  constructor(interaction: Interaction, options: ResponderOptions) {
    this.#interaction = interaction;
    this.#options = options;
    const message = 'message' in interaction ? interaction.message : null;
    this.pressed = message
      ? { target: ORIGINAL, id: message.id, isPrivate: message.flags.has(MessageFlags.Ephemeral) }
      : undefined;
    this.#deferAt = performance.now() + DEFER_AFTER_MS - options.ageMs;
    this.#timer = this.#deferWhenDue();
  }

  get deferred(): boolean {
    return this.#deferral !== undefined;
  }

  /** Signals that Discord has given up on the interaction, and told the player so. */
  get abandoned(): AbortSignal {
    return this.#abandoned.signal;
  }

  /** Resolves with nothing if the interaction had been acknowledged already. */
  defer(): Promise<unknown> {
    clearTimeout(this.#timer);
    // Whether a command's answer will be public is not known yet, and private is the safe guess.
    this.#deferral ??= this.pressed
      ? this.#acknowledge(InteractionResponseType.DeferredMessageUpdate)
      : this.#acknowledge(InteractionResponseType.DeferredChannelMessageWithSource, { flags: MessageFlags.Ephemeral });
    this.#deferral.catch((error) => this.#abandoned.abort(error));
    return this.#deferral;
  }

  async first(reply: Reply): Promise<Sent | undefined> {
    clearTimeout(this.#timer);
    if (this.deferred) return this.#afterDefer(reply.kind === 'modal' ? TOO_LATE_FOR_MODAL : reply);
    if (reply.kind === 'modal') {
      await this.#acknowledge(InteractionResponseType.Modal, reply.modal(this.#options.languageFor('own')));
      return undefined;
    }

    const updated = reply.kind === 'update' ? this.pressed : undefined;
    const isPrivate = updated?.isPrivate ?? reply.kind !== 'public';
    let tries = 0;
    return this.#deliver(reply, isPrivate, 'first', async (screen) => {
      if (tries++ > 0 && performance.now() > this.#deferAt) return this.#afterDefer({ ...reply, draw: () => screen });
      const type = updated ? InteractionResponseType.UpdateMessage : InteractionResponseType.ChannelMessageWithSource;
      const body = bodyOf(reply, screen, !updated && isPrivate);
      const taken = await this.#acknowledge(type, body, screen.files, !updated && Boolean(reply.events?.length));
      return updated ?? { target: ORIGINAL, id: taken?.resource?.message?.id, isPrivate };
    });
  }

  /** Opens the Activity. After a defer, or if Discord refuses because Activities are off, it sends the fallback. */
  async launchActivity(fallback: () => Promise<MessageReply> | MessageReply): Promise<Sent | undefined> {
    clearTimeout(this.#timer);
    if (!this.deferred) {
      try {
        await this.#acknowledge(InteractionResponseType.LaunchActivity);
        return undefined;
      } catch (error) {
        const wasRefused = error instanceof DiscordAPIError && [400, 403].includes(error.status);
        if (!wasRefused) throw error;
        this.#timer = this.#deferWhenDue();
      }
    }
    return this.first(await fallback());
  }

  async edit(sent: Sent, reply: MessageReply): Promise<Sent> {
    const { applicationId, token } = this.#interaction;
    const route = Routes.webhookMessage(applicationId, token, sent.target);
    return { ...sent, id: await this.#webhook('patch', route, reply, sent.isPrivate) };
  }

  async followUp(reply: MessageReply): Promise<Sent> {
    const { applicationId, token } = this.#interaction;
    const isPrivate = reply.kind !== 'public';
    const id = await this.#webhook('post', Routes.webhook(applicationId, token), reply, isPrivate);
    return { target: id, id, isPrivate };
  }

  #deferWhenDue(): NodeJS.Timeout {
    return setTimeout(() => this.defer(), Math.max(this.#deferAt - performance.now(), 0));
  }

  async #afterDefer(reply: MessageReply): Promise<Sent> {
    await this.defer();
    if (this.pressed) return reply.kind === 'update' ? this.edit(this.pressed, reply) : this.followUp(reply);
    const thinking = { target: ORIGINAL, isPrivate: true };
    if (reply.kind !== 'public') return this.edit(thinking, reply);
    // Otherwise a public follow-up would take the place of "thinking", and be private like it.
    await this.edit(thinking, SEE_BELOW);
    return this.followUp(reply);
  }

  /** Attach Files governs later messages but not a first answer, so a refusal of one says nothing of the other. */
  #deliver<T>(reply: MessageReply, isPrivate: boolean, when: 'first' | 'later', send: (screen: Screen) => Promise<T>) {
    const { channelId, user } = this.#interaction;
    const { objections, languageFor } = this.#options;
    const t = languageFor(isPrivate || reply.table ? 'own' : 'everyone');
    return objections.deliver(reply.draw, t, { files: `${when}:${channelId}`, names: `${channelId}:${user.id}` }, send);
  }

  async #acknowledge(type: InteractionResponseType, data?: object, files?: readonly Upload[], needsId = false) {
    const { client, id, token } = this.#interaction;
    try {
      return (await client.rest.post(Routes.interactionCallback(id, token), {
        ...requestWith({ type, data }, files),
        auth: false,
        query: needsId ? new URLSearchParams({ with_response: 'true' }) : undefined,
      })) as Partial<RESTPostAPIInteractionCallbackWithResponseResult>;
    } catch (error) {
      // discord.js retries by itself, so this can mean that an earlier try got through.
      if (codeOf(error) === RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged) return undefined;
      throw error;
    }
  }

  #webhook(method: 'patch' | 'post', route: `/${string}`, reply: MessageReply, isPrivate: boolean): Promise<string> {
    return this.#deliver(reply, isPrivate, 'later', async (screen) => {
      const request = requestWith(bodyOf(reply, screen, isPrivate && method === 'post'), screen.files);
      const { id } = (await this.#interaction.client.rest[method](route, { ...request, auth: false })) as APIMessage;
      return id;
    });
  }
}

const bodyOf = ({ pings = [] }: MessageReply, screen: Screen, isPrivate: boolean) =>
  messageBody(screen, { users: [...pings] }, isPrivate);
