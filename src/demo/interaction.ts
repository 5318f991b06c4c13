import { randomUUID } from 'node:crypto';
import { type FirstAnswer, Inbox, type Modal } from './answer.ts';
import { DiscordError, type ErrorKind, invalidForm } from './errors.ts';
import type { History } from './history.ts';
import { accept, modalRules } from './limits.ts';
import { blankMessage, type Message, type Upload, written } from './message.ts';
import type { Action, Identity } from './payloads.ts';
import { CallbackType, Flag, InteractionType, snowflake } from './protocol.ts';
import { callbackSchema, messageSchema, modalSchema } from './schemas.ts';

const TOKEN_LIFE_MS = 15 * 60_000;
const MAX_USER_INSTALL_FOLLOW_UPS = 5;
const flagsSchema = messageSchema.pick({ flags: true }).nullish();

export const ORIGINAL = '@original';

export interface InteractionFacts {
  id: string;
  userId: string;
  /** Such as `/freecell deal` or `press Undo`. */
  description: string;
  /** From the person's action to the first acknowledgement accepted. */
  acknowledgedAfterMs?: number;
  acknowledgementsTried: number;
  acknowledgementsAccepted: number;
  deferred: boolean;
  /** Nothing was accepted in time. */
  expired: boolean;
}

/** What Discord lets a bot do with one interaction's token, and what comes of it. */
export class Interaction {
  readonly id = snowflake();
  readonly token = randomUUID();
  readonly inbox = new Inbox();
  readonly facts: InteractionFacts;
  /** Refusals that an injected fault would explain, and that are therefore not the bot's doing. */
  readonly excused = new Set<ErrorKind>();

  readonly #history: History;
  readonly #who: Identity;
  readonly #type: Action['type'];
  readonly #cause: Message['cause'];
  readonly #sourceId: string | undefined;
  readonly #startedAt = performance.now();
  readonly #followUpIds: string[] = [];
  #originalId: string | undefined;

  constructor(history: History, who: Identity, { type, description, message }: Action) {
    this.#history = history;
    this.#who = who;
    this.#type = type;
    this.#sourceId = message?.id;
    const command = type === InteractionType.command ? description : undefined;
    this.#cause = { interactionId: this.id, userId: who.id, command };
    this.facts = {
      id: this.id,
      userId: who.id,
      description,
      acknowledgementsTried: 0,
      acknowledgementsAccepted: 0,
      deferred: false,
      expired: false,
    };
  }

  get acknowledged(): boolean {
    return this.facts.acknowledgementsAccepted > 0;
  }

  /** Takes the one first answer. */
  callback(request: unknown, uploads: readonly Upload[]): { type: number; message?: Message } {
    this.facts.acknowledgementsTried++;
    if (this.facts.expired) throw new DiscordError('unknownInteraction');
    if (this.acknowledged) throw new DiscordError('alreadyAcknowledged');
    const { type, data } = accept(callbackSchema, request);
    const message = this.#respond(type, data, uploads);
    this.#originalId = message?.id;
    this.facts.acknowledgementsAccepted++;
    this.facts.acknowledgedAfterMs = performance.now() - this.#startedAt;
    this.facts.deferred = type === CallbackType.deferReply || type === CallbackType.deferUpdate;
    return { type, message };
  }

  followUp(request: unknown, uploads: readonly Upload[]): Message {
    this.#checkToken();
    // While the bot is "thinking", a follow-up takes that message's place, and with it its privacy.
    const original = this.#standing(this.#originalId);
    if (original && original.flags & Flag.loading) return this.edit(ORIGINAL, request, uploads);
    if (this.#who.userInstall && this.#followUpIds.length >= MAX_USER_INSTALL_FOLLOW_UPS) {
      throw new DiscordError('tooManyFollowUps');
    }
    const message = this.#write(this.#blank(request), request, uploads);
    this.#followUpIds.push(message.id);
    return this.#show('followUp', message);
  }

  /** The original answer or one of the follow-ups: a token reaches no other message. */
  read(target: string): Message {
    this.#checkToken();
    const id = target === ORIGINAL ? this.#originalId : target;
    const message = this.#standing(id);
    if (message && (id === this.#originalId || this.#followUpIds.includes(message.id))) return message;
    throw new DiscordError('unknownMessage');
  }

  edit(target: string, request: unknown, uploads: readonly Upload[]): Message {
    const message = this.#write(this.read(target), request, uploads);
    if (message.id !== this.#originalId) return message;
    return this.#show(message.id === this.#sourceId ? 'update' : 'reply', message);
  }

  delete(target: string): void {
    const message = this.#history.put({ ...this.read(target), deleted: true });
    if (message.id === this.#sourceId) this.#show('update', message);
  }

  #respond(type: number, data: unknown, uploads: readonly Upload[]): Message | undefined {
    switch (type) {
      case CallbackType.reply:
        return this.#show('reply', this.#write(this.#blank(data), data, uploads));
      case CallbackType.update:
        return this.#show('update', this.#write(this.#source(), data, uploads));
      case CallbackType.deferReply:
        return this.#think(data);
      case CallbackType.deferUpdate:
        return this.#source();
      default:
        this.#openModal(data);
        return undefined;
    }
  }

  #think(data: unknown): Message {
    if (flagsOf(data) & ~Flag.ephemeral) throw invalidForm('flags: a deferred reply takes only the ephemeral flag');
    const blank = this.#blank(data);
    return this.#history.put({ ...blank, flags: blank.flags | Flag.loading });
  }

  #openModal(data: unknown): void {
    if (this.#type === InteractionType.modalSubmit) throw invalidForm('type: a modal cannot answer a modal');
    const { custom_id, title, components } = accept(modalSchema, data, modalRules);
    const message = this.#standing(this.#sourceId);
    this.#show('modal', message ?? this.#blank({}), { customId: custom_id, title, components, message });
  }

  #source(): Message {
    if (!this.#sourceId) throw invalidForm('type: this interaction has no message to update');
    const message = this.#standing(this.#sourceId);
    if (!message) throw new DiscordError('unknownMessage');
    return message;
  }

  #standing(id: string | undefined): Message | undefined {
    const message = id === undefined ? undefined : this.#history.get(id);
    return message?.deleted ? undefined : message;
  }

  #blank(request: unknown): Message {
    const isPrivate = this.#who.forcedPrivate || Boolean(flagsOf(request) & Flag.ephemeral);
    return blankMessage(this.#who.channelId, this.#cause, isPrivate);
  }

  #write(before: Message, request: unknown, uploads: readonly Upload[]): Message {
    if (uploads.length > 0 && !this.#who.appCanAttach) throw new DiscordError('missingPermissions');
    return this.#history.put(written(before, request, uploads));
  }

  #show(kind: FirstAnswer['kind'], message: Message, modal?: Modal): Message {
    this.inbox.deliver({ interactionId: this.id, kind, deferred: this.facts.deferred, message, modal });
    return message;
  }

  #checkToken(): void {
    if (performance.now() - this.#startedAt > TOKEN_LIFE_MS) throw new DiscordError('expiredToken');
    if (!this.acknowledged) throw new DiscordError('unknownWebhook');
  }
}

function flagsOf(request: unknown): number {
  return accept(flagsSchema, request)?.flags ?? 0;
}
