import { randomUUID } from 'node:crypto';
import type { Activity } from './activities.ts';
import { type FirstAnswer, Inbox } from './answer.ts';
import type { Channels } from './channels.ts';
import { BlamelessError, DiscordError, type ErrorKind, invalidForm, type Upload } from './http.ts';
import { accept, choiceRules, modalRules } from './limits.ts';
import { blankMessage, flagsOf, type Message } from './message.ts';
import type { Action, Identity } from './payloads.ts';
import { CallbackType, Flag, InteractionType, Permission } from './protocol.ts';
import { callbackSchema, choicesSchema, modalSchema, type OptionDefinition } from './schemas.ts';

const TOKEN_LIFE_MS = 15 * 60_000;
const MAX_USER_INSTALL_FOLLOW_UPS = 5;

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
  readonly id: string;
  readonly channelId: string;
  /** The message whose control was used. */
  readonly sourceId: string | undefined;
  readonly token = randomUUID();
  readonly inbox = new Inbox();
  readonly facts: InteractionFacts;
  /** Refusals that an injected fault would explain, and that are therefore not the bot's doing. */
  readonly excused = new Set<ErrorKind>();

  readonly #channels: Channels;
  readonly #launch: () => Activity;
  readonly #who: Identity;
  readonly #type: Action['type'];
  readonly #focused: Action['focused'];
  readonly #cause: Message['cause'];
  readonly #startedAt = performance.now();
  readonly #followUpIds: string[] = [];
  #originalId: string | undefined;

  constructor(
    channels: Channels,
    who: Identity,
    { type, description, message, focused }: Action,
    launch: () => Activity,
  ) {
    this.#launch = launch;
    this.id = channels.clock.snowflake();
    this.channelId = who.channelId;
    this.#channels = channels;
    this.#focused = focused;
    this.#who = who;
    this.#type = type;
    this.sourceId = message?.id;
    const command = type === InteractionType.command ? description : undefined;
    this.#cause = { interactionId: this.id, userId: who.id, command, userInstall: who.userInstall };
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

  get appPermissions(): bigint {
    return (
      this.#channels.settings.info(this.channelId).botPermissions &
      ~(this.#who.appCanAttach ? 0n : Permission.AttachFiles)
    );
  }

  /** Accepts the first answer, which can be given only once. */
  callback(request: unknown, uploads: readonly Upload[]): { type: number; message?: Message } {
    this.facts.acknowledgementsTried++;
    if (this.facts.expired) throw new DiscordError('unknownInteraction');
    if (this.acknowledged) throw new DiscordError('alreadyAcknowledged');
    const { type, data } = accept(callbackSchema, request);
    const message = this.#focused ? this.#suggest(this.#focused, type, data) : this.#respond(type, data, uploads);
    this.#originalId = message?.id;
    this.facts.acknowledgementsAccepted++;
    this.facts.acknowledgedAfterMs = performance.now() - this.#startedAt;
    this.facts.deferred = type === CallbackType.deferReply || type === CallbackType.deferUpdate;
    return { type, message };
  }

  followUp(request: unknown, uploads: readonly Upload[]): Message {
    this.#checkToken();
    // While the bot is "thinking", a follow-up takes that message's place, and with it its privacy.
    const original = this.#unlessDeleted(this.#originalId);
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
    if (id === this.#originalId || this.#followUpIds.includes(target)) return this.#channels.existing(id);
    throw new DiscordError('unknownMessage');
  }

  edit(target: string, request: unknown, uploads: readonly Upload[]): Message {
    const message = this.#write(this.read(target), request, uploads);
    if (message.id !== this.#originalId) return message;
    return this.#show(message.id === this.sourceId ? 'update' : 'reply', message);
  }

  delete(target: string): void {
    const message = this.#channels.put({ ...this.read(target), deleted: true });
    if (message.id === this.sourceId) this.#show('update', message);
  }

  #respond(type: number, data: unknown, uploads: readonly Upload[]): Message | undefined {
    switch (type) {
      case CallbackType.reply:
        return this.#show('reply', this.#write(this.#blank(data), data, uploads));
      case CallbackType.update:
        return this.#show('update', this.#write(this.#source(), data, uploads));
      case CallbackType.deferReply:
        return this.#deferReply(data);
      case CallbackType.deferUpdate:
        return this.#source();
      case CallbackType.launchActivity:
        this.#show('activity', this.#unlessDeleted(this.sourceId) ?? this.#blank({}), { activity: this.#launch() });
        return undefined;
      case CallbackType.choices:
        throw invalidForm('type: choices answer only autocomplete');
      default:
        this.#openModal(data);
        return undefined;
    }
  }

  #deferReply(data: unknown): Message {
    if (flagsOf(data) & ~Flag.ephemeral) throw invalidForm('flags: a deferred reply takes only the ephemeral flag');
    const blank = this.#blank(data);
    return this.#channels.put({ ...blank, flags: blank.flags | Flag.loading });
  }

  #openModal(data: unknown): void {
    if (this.#type === InteractionType.modalSubmit) throw invalidForm('type: a modal cannot answer a modal');
    const { custom_id, title, components } = accept(modalSchema, data, modalRules);
    const message = this.#unlessDeleted(this.sourceId);
    this.#show('modal', message ?? this.#blank({}), { modal: { customId: custom_id, title, components, message } });
  }

  #suggest(option: OptionDefinition, type: number, data: unknown): undefined {
    if (type !== CallbackType.choices) throw invalidForm('type: autocomplete is answered only with choices');
    const { choices } = accept(choicesSchema, data, (answer) => choiceRules(option, answer.choices));
    this.#show('choices', this.#blank({}), { choices });
  }

  #source(): Message {
    if (!this.sourceId) throw invalidForm('type: this interaction has no message to update');
    return this.#channels.existing(this.sourceId);
  }

  #unlessDeleted(id: string | undefined): Message | undefined {
    const message = id === undefined ? undefined : this.#channels.get(id);
    return message?.deleted ? undefined : message;
  }

  #blank(request: unknown): Message {
    const isPrivate = this.#who.forcedPrivate || Boolean(flagsOf(request) & Flag.ephemeral);
    return blankMessage(this.#channels.clock, this.channelId, this.#cause, isPrivate);
  }

  /** Attach Files governs everything but the first answer. */
  #write(before: Message, request: unknown, uploads: readonly Upload[]): Message {
    const mayAttach = !this.acknowledged || this.appPermissions & Permission.AttachFiles;
    if (uploads.length > 0 && !mayAttach) throw new BlamelessError('missingPermissions');
    return this.#channels.write(before, request, uploads);
  }

  #show(
    kind: FirstAnswer['kind'],
    message: Message,
    more?: Pick<FirstAnswer, 'modal' | 'choices' | 'activity'>,
  ): Message {
    this.inbox.deliver({ interactionId: this.id, kind, deferred: this.facts.deferred, message, ...more });
    return message;
  }

  #checkToken(): void {
    if (performance.now() - this.#startedAt > TOKEN_LIFE_MS) throw new DiscordError('expiredToken');
    if (!this.acknowledged) throw new DiscordError('unknownWebhook');
  }
}
