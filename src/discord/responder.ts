import {
  DiscordAPIError,
  type Interaction,
  InteractionResponseType,
  MessageFlags,
  RESTJSONErrorCodes,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  type RESTPostAPIWebhookWithTokenWaitResult,
  Routes,
} from 'discord.js';
import { notice } from './parts.ts';
import type { MessageReply, Reply } from './reply.ts';
import { requestWith } from './upload.ts';

/** Discord allows three seconds, and the defer itself has to travel. */
const DEFER_AFTER_MS = 2000;

const POSTED = notice('Done. See below.');
const TOO_LATE_FOR_MODAL = notice('I was too slow to open the box. Press **Type** again, or use `/freecell move`.');

function messageBody({ kind, screen }: MessageReply) {
  return {
    flags: MessageFlags.IsComponentsV2 | (kind === 'private' ? MessageFlags.Ephemeral : 0),
    components: screen.components,
    attachments: screen.files.map(({ name }, index) => ({ id: String(index), filename: name })),
    allowed_mentions: { parse: [], users: screen.ping ? [screen.ping] : [] },
  };
}

/**
 * The one place that answers Discord. It acknowledges an interaction exactly once: with the reply, or with a defer if
 * that is late. It keeps this state itself, because discord.js counts an answer as given only once it has arrived.
 */
export class Responder {
  readonly #interaction: Interaction;
  readonly #timer: NodeJS.Timeout;
  #deferral: Promise<unknown> | undefined;
  /** What the interaction's token calls the message that an `update` edits. */
  #target = '@original';
  /** That message's id, where it is known. */
  messageId: string | undefined;

  constructor(interaction: Interaction) {
    this.#interaction = interaction;
    this.messageId = 'message' in interaction ? interaction.message?.id : undefined;
    this.#timer = setTimeout(() => this.#defer(), DEFER_AFTER_MS);
  }

  get deferred(): boolean {
    return this.#deferral !== undefined;
  }

  async first(reply: Reply): Promise<void> {
    clearTimeout(this.#timer);
    if (this.#deferral) {
      await this.#deferral;
      return this.#afterDefer(reply.kind === 'modal' ? TOO_LATE_FOR_MODAL : reply);
    }
    if (reply.kind === 'modal') {
      await this.#acknowledge(InteractionResponseType.Modal, reply.modal);
    } else if (reply.kind === 'update') {
      await this.#acknowledge(InteractionResponseType.UpdateMessage, messageBody(reply), reply);
    } else {
      const type = InteractionResponseType.ChannelMessageWithSource;
      this.messageId = (await this.#acknowledge(type, messageBody(reply), reply))?.resource?.message?.id;
    }
  }

  async next(reply: MessageReply): Promise<void> {
    await (reply.kind === 'update' ? this.#edit(reply) : this.#followUp(reply));
  }

  #defer(): void {
    // Whether a command's answer will be public is not known yet, and private is the safe guess.
    this.#deferral = this.messageId
      ? this.#acknowledge(InteractionResponseType.DeferredMessageUpdate)
      : this.#acknowledge(InteractionResponseType.DeferredChannelMessageWithSource, { flags: MessageFlags.Ephemeral });
    // A failure is met in `first`.
    this.#deferral.catch(() => {});
  }

  async #afterDefer(reply: MessageReply): Promise<void> {
    const isThinking = !this.messageId;
    if (isThinking ? reply.kind === 'private' : reply.kind === 'update') {
      this.messageId = (await this.#edit(reply)).id;
      return;
    }
    // Otherwise a public follow-up would take the place of "thinking", and be private like it.
    if (isThinking) await this.#edit(POSTED);
    this.#target = (await this.#followUp(reply)).id;
    this.messageId = this.#target;
  }

  async #acknowledge(type: InteractionResponseType, data?: object, reply?: MessageReply) {
    const { client, id, token } = this.#interaction;
    const needsId = type === InteractionResponseType.ChannelMessageWithSource && reply?.later;
    try {
      return (await client.rest.post(Routes.interactionCallback(id, token), {
        ...requestWith({ type, data }, reply?.screen.files ?? []),
        query: needsId ? new URLSearchParams({ with_response: 'true' }) : undefined,
      })) as RESTPostAPIInteractionCallbackWithResponseResult | undefined;
    } catch (error) {
      // discord.js retries by itself, so this says that an earlier try got through.
      const code = error instanceof DiscordAPIError && error.code;
      if (code === RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged) return undefined;
      throw error;
    }
  }

  #edit(reply: MessageReply) {
    const { applicationId, token } = this.#interaction;
    return this.#webhook('patch', Routes.webhookMessage(applicationId, token, this.#target), {
      ...reply,
      kind: 'update',
    });
  }

  #followUp(reply: MessageReply) {
    return this.#webhook('post', Routes.webhook(this.#interaction.applicationId, this.#interaction.token), reply);
  }

  #webhook(method: 'patch' | 'post', route: `/${string}`, reply: MessageReply) {
    const request = requestWith(messageBody(reply), reply.screen.files);
    return this.#interaction.client.rest[method](route, request) as Promise<RESTPostAPIWebhookWithTokenWaitResult>;
  }
}
