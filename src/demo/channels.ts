import { EventEmitter } from 'node:events';
import { LRUCache } from 'lru-cache';
import type { Channel, ChannelSettings } from './channel-settings.ts';
import { BlamelessError, DiscordError, invalidForm, type Upload } from './http.ts';
import { accept } from './limits.ts';
import { blankMessage, flagsOf, type Message, written } from './message.ts';
import { type Clock, Flag, Permission } from './protocol.ts';
import { nonceSchema } from './schemas.ts';

const MAX_MESSAGES = 3000;
const MAX_POSTS = 100_000;
/** Discord says only "a few minutes". */
export const NONCE_WINDOW_MS = 5 * 60_000;
const NO_BYTES = Buffer.alloc(0);

/**
 * The messages of every channel. To bound memory, the least recently used answers are dropped, and old posts lose the
 * bytes of their files.
 */
export class Channels extends EventEmitter<{ change: [Message] }> {
  readonly clock: Clock;
  readonly settings: ChannelSettings;
  readonly #recent = new LRUCache<string, Message>({
    max: MAX_MESSAGES,
    dispose: (message, _id, reason) => reason === 'evict' && this.#dropBytes(message),
  });
  readonly #oldPosts = new LRUCache<string, Message>({
    maxSize: MAX_POSTS,
    sizeCalculation: () => 1,
    dispose: (message, _id, reason) => reason === 'evict' && this.#forget(message),
  });
  readonly #idsByChannel = new Map<string, Set<string>>();
  /** A nonce belongs to its author, whichever channel it was used in. */
  readonly #idsByNonce = new LRUCache<string, string>({ maxSize: MAX_POSTS, sizeCalculation: () => 1 });

  constructor(clock: Clock, settings: ChannelSettings) {
    super();
    this.clock = clock;
    this.settings = settings;
    // Every open tab listens.
    this.setMaxListeners(0);
  }

  get(id: string): Message | undefined {
    return this.#recent.peek(id) ?? this.#oldPosts.peek(id);
  }

  /** A deleted message is put here too, so that it is not mistaken for a forgotten one. */
  put(message: Message): Message {
    const { id, channelId } = message;
    this.#oldPosts.delete(id);
    this.#recent.set(id, Object.freeze(message));
    this.#idsByChannel.set(channelId, (this.#idsByChannel.get(channelId) ?? new Set<string>()).add(id));
    this.emit('change', message);
    return message;
  }

  write(before: Message, request: unknown, uploads: readonly Upload[]): Message {
    const message = written(before, request, uploads, (target) => this.settings.canMention(before.channelId, target));
    if (before.version === 0 && !message.private) this.settings.unarchive(message.channelId);
    return this.put(message);
  }

  /** The message, or Discord's refusal if it is gone. */
  existing(id: string | undefined): Message {
    const message = id === undefined ? undefined : this.get(id);
    if (message && !message.deleted) return message;
    throw new (message?.deletedByModerator ? BlamelessError : DiscordError)('unknownMessage');
  }

  /** Oldest first. */
  list(channelId?: string): Message[] {
    const channels = channelId === undefined ? [...this.#idsByChannel.keys()] : [channelId];
    return channels
      .flatMap((channel) => [...(this.#idsByChannel.get(channel) ?? [])])
      .flatMap((id) => this.get(id) ?? [])
      .filter(({ deleted }) => !deleted)
      .sort((a, b) => Number(BigInt(a.id) - BigInt(b.id)));
  }

  deleteAsModerator(message: Message): void {
    this.put({ ...(this.get(message.id) ?? message), deleted: true, deletedByModerator: true });
  }

  control(channelId: string): Channel {
    return this.settings.control(channelId, () => {
      for (const message of this.list(channelId)) this.deleteAsModerator(message);
    });
  }

  post(channelId: string, request: unknown, uploads: readonly Upload[]): Message {
    this.settings.check(channelId, 'send', uploads.length > 0);
    const { nonce, enforce_nonce } = accept(nonceSchema, request);
    const first = enforce_nonce ? this.get(this.#idsByNonce.get(String(nonce ?? '')) ?? '') : undefined;
    if (first && this.clock.now() - first.createdAt < NONCE_WINDOW_MS) return first;
    if (flagsOf(request) & Flag.ephemeral) throw invalidForm('flags: only an answer to an interaction can be private');

    const message = this.write(blankMessage(this.clock, channelId), request, uploads);
    if (nonce) this.#idsByNonce.set(String(nonce), message.id);
    return message;
  }

  /** Edits with the bot's token, which also works on its public answers in servers where it is a member. */
  edit(channelId: string, id: string, request: unknown, uploads: readonly Upload[]): Message {
    this.settings.check(channelId, 'edit', uploads.length > 0);
    // The bot may remember a message that has been dropped here.
    if (!this.get(id)) throw new BlamelessError('unknownMessage');
    const message = this.existing(id);
    if (message.cause?.userInstall) throw new BlamelessError('missingAccess');
    if (message.private || message.channelId !== channelId) throw new DiscordError('unknownMessage');
    return this.write(message, request, uploads);
  }

  /** What the bot can read, newest first. */
  history(channelId: string, limit: number): Message[] {
    this.settings.check(channelId, 'read');
    if (!(this.settings.info(channelId).botPermissions & Permission.ReadMessageHistory)) return [];
    return this.list(channelId)
      .filter((message) => !message.private)
      .slice(-limit)
      .reverse();
  }

  #dropBytes(message: Message): void {
    const emptied = <File extends Upload>(files: File[]) => files.map((file) => ({ ...file, bytes: NO_BYTES }));
    if (message.cause) this.#forget(message);
    else
      this.#oldPosts.set(message.id, {
        ...message,
        pictures: emptied(message.pictures),
        files: emptied(message.files),
      });
  }

  #forget({ id, channelId }: Message): void {
    const ids = this.#idsByChannel.get(channelId);
    if (ids?.delete(id) && ids.size === 0) this.#idsByChannel.delete(channelId);
  }
}
