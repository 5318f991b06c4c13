// The JSON that Discord sends to a bot.
import type { Message } from './message.ts';
import { Context, Install, type InteractionType, MAX_UPLOAD_BYTES, Permission } from './protocol.ts';

export const DEFAULT_GUILD_ID = '800000000000000000';
export const APPLICATION_ID = '900000000000000001';
export const BOT_USER = { ...userJson({ id: APPLICATION_ID, name: 'FreeCell' }), bot: true };

const ChannelType = { text: 0, dm: 1 } as const;
const CAN_CHAT = Permission.viewChannel | Permission.sendMessages;

/** A person, and where they are. */
export interface Identity {
  id: string;
  name: string;
  /** Null in a DM. */
  guildId: string | null;
  channelId: string;
  manageServer: boolean;
  appCanAttach: boolean;
  /** The app is installed on this person and not on the server, which limits its follow-ups. */
  userInstall: boolean;
  /** The server makes every answer private, as it may for an app that it has not installed. */
  forcedPrivate: boolean;
}

/** Something that a person does. */
export interface Action {
  type: (typeof InteractionType)[keyof typeof InteractionType];
  description: string;
  data: object;
  message?: Message;
}

export function applicationJson(userInstall: boolean) {
  return {
    id: APPLICATION_ID,
    name: BOT_USER.username,
    description: '',
    icon: null,
    flags: 0,
    bot: BOT_USER,
    bot_public: true,
    integration_types_config: { [Install.server]: {}, ...(userInstall && { [Install.user]: {} }) },
  };
}

export function userJson({ id, name }: Pick<Identity, 'id' | 'name'>) {
  return { id, username: `user${id}`, global_name: name, discriminator: '0', avatar: null };
}

export function memberJson({ manageServer }: Identity) {
  const permissions = String(CAN_CHAT | (manageServer ? Permission.manageServer : 0));
  return { nick: null, roles: [], joined_at: '2020-01-01T00:00:00.000Z', flags: 0, permissions };
}

export function messageJson({ id, channelId, content, components, flags, createdAt }: Message) {
  return {
    id,
    type: 0,
    channel_id: channelId,
    application_id: APPLICATION_ID,
    webhook_id: APPLICATION_ID,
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

export function interactionJson({ id, token }: { id: string; token: string }, who: Identity, action: Action) {
  const user = userJson(who);
  const place = who.guildId
    ? {
        context: Context.server,
        guild_id: who.guildId,
        guild_locale: 'en-US',
        channel: { id: who.channelId, type: ChannelType.text, guild_id: who.guildId, name: 'general' },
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
    locale: 'en-US',
    app_permissions: String(CAN_CHAT | (who.appCanAttach ? Permission.attachFiles : 0)),
    attachment_size_limit: MAX_UPLOAD_BYTES,
    authorizing_integration_owners: owners,
    entitlements: [],
  };
}
