// The JSON that Discord sends to a bot.
import type { Message } from './message.ts';
import {
  APPLICATION_ID,
  ChannelType,
  Context,
  Install,
  type InteractionType,
  type Locale,
  MAX_UPLOAD_BYTES,
  Permission,
} from './protocol.ts';
import type { OptionDefinition } from './schemas.ts';

export const DEFAULT_GUILD_ID = '800000000000000000';
export const BOT_USER = { ...userJson({ id: APPLICATION_ID, name: 'FreeCell' }), bot: true };

const EMBEDDED_FLAG = 1 << 17;
const MEMBER_PERMISSIONS = Permission.ViewChannel | Permission.SendMessages | Permission.ReadMessageHistory;

/** A person, and where they are. */
export interface Identity {
  id: string;
  name: string;
  /** Their name on this server, if it differs. */
  nick: string | null;
  locale: Locale;
  /** Null in a DM. */
  guildId: string | null;
  channelId: string;
  manageServer: boolean;
  appCanAttach: boolean;
  /** The app is installed on this person and not on the server, which limits its follow-ups. */
  userInstall: boolean;
  /** A user install, by a member who lacks Use External Apps: every answer is private. */
  forcedPrivate: boolean;
}

export interface ThreadState {
  parentId: string;
  archived: boolean;
  locked: boolean;
}

/** What Discord tells a bot about a channel. */
export interface ChannelInfo {
  id: string;
  botPermissions: bigint;
  thread?: ThreadState;
}

/** Something that a person does. */
export interface Action {
  type: (typeof InteractionType)[keyof typeof InteractionType];
  description: string;
  data: object;
  message?: Message;
  /** The option being typed, for autocomplete. */
  focused?: OptionDefinition;
}

/** The application's settings in the developer portal. */
export interface PortalSettings {
  /** Whether the application may be installed on a user. */
  userInstall: boolean;
  /** The scopes that Add App asks a server for, under Default Install Settings. */
  defaultScopes: readonly ('applications.commands' | 'bot')[];
  /** Activities are switched on, so there is an Entry Point command that must be kept. */
  entryPoint: boolean;
  /** With one set, no interaction reaches the gateway. Nothing is sent to the address either. */
  interactionsEndpointUrl?: string;
}

export function applicationJson({ userInstall, defaultScopes, entryPoint, interactionsEndpointUrl }: PortalSettings) {
  const install = (scopes: readonly string[]) => ({ oauth2_install_params: { scopes, permissions: '0' } });
  return {
    id: APPLICATION_ID,
    name: BOT_USER.username,
    description: '',
    icon: null,
    flags: entryPoint ? EMBEDDED_FLAG : 0,
    bot: BOT_USER,
    bot_public: true,
    interactions_endpoint_url: interactionsEndpointUrl ?? null,
    integration_types_config: {
      [Install.server]: install(defaultScopes),
      ...(userInstall && { [Install.user]: install(['applications.commands']) }),
    },
  };
}

export function userJson({ id, name }: Pick<Identity, 'id' | 'name'>) {
  return { id, username: `user${id}`, global_name: name, discriminator: '0', avatar: null };
}

export function memberJson(who: Identity) {
  return {
    nick: who.nick,
    roles: [],
    joined_at: '2020-01-01T00:00:00.000Z',
    flags: 0,
    permissions: permissionsOf(who),
  };
}

function permissionsOf({ manageServer, forcedPrivate }: Identity): string {
  const granted = (manageServer ? Permission.ManageGuild : 0n) | (forcedPrivate ? 0n : Permission.UseExternalApps);
  return String(MEMBER_PERMISSIONS | granted);
}

/** Its `permissions` are the person's, and its `app_permissions` the bot's. */
export function channelJson({ id, botPermissions, thread }: ChannelInfo, who: Identity) {
  return {
    id,
    type: thread ? ChannelType.thread : ChannelType.text,
    guild_id: who.guildId,
    name: id === who.guildId ? 'general' : `channel-${id}`,
    permissions: permissionsOf(who),
    app_permissions: String(botPermissions),
    ...(thread && {
      parent_id: thread.parentId,
      thread_metadata: { archived: thread.archived, locked: thread.locked },
    }),
  };
}

const featuresOf = (communityLocale: Locale | undefined) => (communityLocale ? ['COMMUNITY'] : []);

export function guildJson(id: string, communityLocale: Locale | undefined) {
  return {
    id,
    name: `server-${id}`,
    unavailable: false,
    features: featuresOf(communityLocale),
    preferred_locale: communityLocale ?? 'en-US',
    channels: [{ id, type: ChannelType.text, name: 'general' }],
    roles: [roleJson(id, id, false)],
    members: [{ user: BOT_USER, roles: [] }],
  };
}

export function roleJson(id: string, guildId: string | null, mentionable: boolean) {
  return {
    id,
    name: id === guildId ? '@everyone' : `role-${id}`,
    color: 0,
    colors: { primary_color: 0, secondary_color: null, tertiary_color: null },
    hoist: false,
    position: 1,
    permissions: '0',
    managed: false,
    mentionable,
    flags: 0,
  };
}

export function messageJson({ id, channelId, cause, content, components, flags, createdAt }: Message) {
  return {
    id,
    type: 0,
    channel_id: channelId,
    ...(cause && { application_id: APPLICATION_ID, webhook_id: APPLICATION_ID }),
    author: BOT_USER,
    timestamp: new Date(createdAt).toISOString(),
    content,
    components,
    flags,
    attachments: [],
    embeds: [],
    mentions: [],
    mention_roles: [],
  };
}

export function interactionJson(
  { id, token, appPermissions }: { id: string; token: string; appPermissions: bigint },
  who: Identity,
  action: Action,
  { channel, communityLocale }: { channel: ChannelInfo; communityLocale?: Locale },
) {
  const locale = communityLocale ?? 'en-US';
  const user = userJson(who);
  const place = who.guildId
    ? {
        context: Context.server,
        guild_id: who.guildId,
        guild_locale: locale,
        guild: { id: who.guildId, locale, features: featuresOf(communityLocale) },
        channel: channelJson({ ...channel, botPermissions: appPermissions }, who),
        member: { ...memberJson(who), user },
      }
    : { context: Context.botDm, channel: { id: who.channelId, type: ChannelType.dm, recipients: [user] }, user };
  const owners = who.userInstall ? { [Install.user]: who.id } : { [Install.server]: who.guildId ?? '0' };
  return {
    id,
    token,
    version: 1,
    application_id: APPLICATION_ID,
    type: action.type,
    data: action.data,
    message: action.message && messageJson(action.message),
    ...place,
    channel_id: who.channelId,
    locale: who.locale,
    app_permissions: String(appPermissions),
    attachment_size_limit: MAX_UPLOAD_BYTES,
    authorizing_integration_owners: owners,
    entitlements: [],
  };
}
