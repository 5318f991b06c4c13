import { BlamelessError, invalidForm } from './http.ts';
import type { ChannelInfo, ThreadState } from './payloads.ts';
import { Permission } from './protocol.ts';
import type { Servers } from './servers.ts';

const INVITED_WITH = [
  'ViewChannel',
  'SendMessages',
  'SendMessagesInThreads',
  'AttachFiles',
  'ReadMessageHistory',
] as const;
type BotPermission = (typeof INVITED_WITH)[number] | 'MentionEveryone';

/** What a test can do to a channel. Any id is a text channel until one of these changes that. */
export interface Channel {
  deny(...permissions: BotPermission[]): void;
  /** The bot starts with every one but `MentionEveryone`. */
  allow(...permissions: BotPermission[]): void;
  /** Deletes the channel and its messages. */
  remove(): void;
  /** Posts fail with 40004 until the function returned is called. */
  disableSending(): () => void;
  /** Makes that id a thread of this channel, with this channel's permissions. */
  startThread(id: string): Thread;
}

export interface Thread {
  /** Edits fail with 50083 until a new message reopens it. */
  archive(): void;
  /** Posts and edits fail with 160005. */
  lock(): void;
  unlock(): void;
}

const bitsOf = (permissions: readonly BotPermission[]) =>
  permissions.reduce((bits, name) => bits | Permission[name], 0n);

/** Which server each channel is on, and what the bot may do there. */
export class ChannelSettings {
  readonly #servers: Servers;
  readonly #serverIds = new Map<string, string>();
  readonly #permissions = new Map<string, bigint>();
  readonly #threads = new Map<string, ThreadState>();
  readonly #removed = new Set<string>();
  readonly #sendingDisabled = new Set<string>();

  constructor(servers: Servers) {
    this.#servers = servers;
  }

  /** Until a person uses a channel or names it in a command, it is taken to be on the server that has its id. */
  setServer(id: string, serverId: string | null): void {
    if (serverId) this.#serverIds.set(this.#parentOrSelf(id), serverId);
  }

  info(id: string): ChannelInfo {
    const botPermissions = this.#permissions.get(this.#parentOrSelf(id)) ?? bitsOf(INVITED_WITH);
    return { id, botPermissions, thread: this.#threads.get(id) };
  }

  /** Throws Discord's refusal if the bot may not do this with its own token. */
  check(id: string, action: 'read' | 'send' | 'edit', hasFiles = false): void {
    if (!/^\d+$/.test(id)) throw invalidForm('channel_id: must be a snowflake');
    const { botPermissions, thread } = this.info(id);
    const parentId = this.#parentOrSelf(id);
    if (this.#removed.has(id) || this.#removed.has(parentId)) throw new BlamelessError('unknownChannel');
    const isMember = this.#servers.hasBot(this.#serverIds.get(parentId) ?? parentId);
    if (!isMember || !(botPermissions & Permission.ViewChannel)) throw new BlamelessError('missingAccess');
    if (action === 'read') return;

    const toSend = thread ? Permission.SendMessagesInThreads : Permission.SendMessages;
    const needed = (action === 'send' ? toSend : 0n) | (hasFiles ? Permission.AttachFiles : 0n);
    if (needed & ~botPermissions) throw new BlamelessError('missingPermissions');
    if (thread?.locked) throw new BlamelessError('threadLocked');
    if (action === 'edit' && thread?.archived) throw new BlamelessError('threadArchived');
    if (action === 'send' && this.#sendingDisabled.has(id)) throw new BlamelessError('sendingDisabled');
  }

  /** Whether the bot can notify a user (`ID`), a role (`&ID`), `@everyone` or `@here`. */
  canMention(id: string, target: string): boolean {
    if (this.info(id).botPermissions & Permission.MentionEveryone) return true;
    return target.startsWith('&') ? this.#servers.isMentionable(target.slice(1)) : !target.startsWith('@');
  }

  unarchive(id: string): void {
    const thread = this.#threads.get(id);
    if (thread) thread.archived = false;
  }

  control(id: string, deleteMessages: () => void): Channel {
    const change = (granted: bigint, denied: bigint) =>
      void this.#permissions.set(this.#parentOrSelf(id), (this.info(id).botPermissions | granted) & ~denied);
    return {
      deny: (...permissions) => change(0n, bitsOf(permissions)),
      allow: (...permissions) => change(bitsOf(permissions), 0n),
      remove: () => {
        this.#removed.add(id);
        deleteMessages();
      },
      disableSending: () => {
        this.#sendingDisabled.add(id);
        return () => void this.#sendingDisabled.delete(id);
      },
      startThread: (threadId) => {
        const thread = { parentId: id, archived: false, locked: false };
        this.#threads.set(threadId, thread);
        const set = (state: Partial<ThreadState>) => () => void Object.assign(thread, state);
        return { archive: set({ archived: true }), lock: set({ locked: true }), unlock: set({ locked: false }) };
      },
    };
  }

  #parentOrSelf(id: string): string {
    return this.#threads.get(id)?.parentId ?? id;
  }
}
