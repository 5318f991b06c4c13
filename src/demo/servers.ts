import { EventEmitter } from 'node:events';
import { DEFAULT_GUILD_ID, guildJson, type Identity } from './payloads.ts';
import type { Locale } from './protocol.ts';

/** What a test can do to a server. Any id is a server that has the bot, until one of these changes that. */
export interface Server {
  /** As the invite link does. Sends GUILD_CREATE. */
  addBot(): void;
  /** Sends GUILD_DELETE. Posts then fail with 50001, and only a user install can be used there. */
  removeBot(): void;
  /** As Add App does without the `bot` scope: commands and buttons work, but posts fail with 50001. */
  installCommandsOnly(): void;
  /** Sends GUILD_DELETE with `unavailable`. The function returned ends the outage with GUILD_CREATE. */
  startOutage(): () => void;
  /** Only a Community server has a locale of its own. Without one it is an ordinary server, and reports `en-US`. */
  setCommunity(locale: Locale | undefined): void;
}

export interface Role {
  /** A role starts as mentionable. */
  setMentionable(mentionable: boolean): void;
}

type Installed = 'bot' | 'commands' | 'nothing';

/** The servers and their roles. It emits the gateway events that need the Guilds intent. */
export class Servers extends EventEmitter<{ event: [name: string, guild: { id: string; unavailable?: boolean }] }> {
  readonly #installed = new Map<string, Installed>([[DEFAULT_GUILD_ID, 'bot']]);
  readonly #unavailable = new Set<string>();
  readonly #communityLocales = new Map<string, Locale | undefined>();
  readonly #unmentionableRoles = new Set<string>();

  /** The servers that a new gateway session is told about. */
  withBot(): string[] {
    return [...this.#installed.keys()].filter((id) => this.hasBot(id));
  }

  hasBot(id: string): boolean {
    return (this.#installed.get(id) ?? 'bot') === 'bot';
  }

  communityLocale(id: string): Locale | undefined {
    return this.#communityLocales.get(id);
  }

  isMentionable(roleId: string): boolean {
    return !this.#unmentionableRoles.has(roleId);
  }

  /** The body of GUILD_CREATE. */
  json(id: string) {
    return this.#unavailable.has(id) ? { id, unavailable: true } : guildJson(id, this.communityLocale(id));
  }

  /** Throws if the person could not reach the app on their server. The bot joins a server when it is first used there. */
  visit({ guildId, userInstall }: Identity): void {
    if (!guildId || userInstall) return;
    const installed = this.#installed.get(guildId);
    if (installed === 'nothing') throw new Error('The app has been removed from this server.');
    if (!installed) this.#install(guildId, 'bot');
  }

  control(id: string): Server {
    return {
      addBot: () => this.#install(id, 'bot'),
      removeBot: () => {
        if (!this.#installed.has(id)) this.#install(id, 'bot');
        this.#install(id, 'nothing');
      },
      installCommandsOnly: () => this.#install(id, 'commands'),
      startOutage: () => {
        this.#unavailable.add(id);
        this.#tellBot('GUILD_DELETE', id);
        return () => {
          this.#unavailable.delete(id);
          this.#tellBot('GUILD_CREATE', id);
        };
      },
      setCommunity: (locale) => {
        if (locale === this.communityLocale(id)) return;
        this.#communityLocales.set(id, locale);
        this.#tellBot('GUILD_UPDATE', id);
      },
    };
  }

  role(id: string): Role {
    return { setMentionable: (mentionable) => void this.#unmentionableRoles[mentionable ? 'delete' : 'add'](id) };
  }

  #install(id: string, installed: Installed): void {
    const hadBot = this.#installed.get(id) === 'bot';
    this.#installed.set(id, installed);
    if (!hadBot) this.#tellBot('GUILD_CREATE', id);
    else if (installed !== 'bot') this.emit('event', 'GUILD_DELETE', { id });
  }

  #tellBot(event: string, id: string): void {
    if (this.#installed.get(id) === 'bot') this.emit('event', event, this.json(id));
  }
}
