import {
  type ButtonComponent,
  type Component,
  filesNamed,
  partsOf,
  picturesNamed,
  type SelectComponent,
} from './components.ts';
import { DiscordError, type Upload } from './http.ts';
import { accept, messageRules } from './limits.ts';
import { type Clock, ComponentType, Flag } from './protocol.ts';
import { type MessagePayload, messageSchema } from './schemas.ts';

export interface Button {
  label: string;
  customId: string;
  /** A link button has this, and an empty `customId`. */
  url?: string;
  style: number;
  disabled: boolean;
}

export interface Select {
  customId: string;
  placeholder: string;
  disabled: boolean;
  options: { label: string; value: string; description?: string; default?: boolean }[];
}

/** A message at one moment. An edit makes a new one, so a press on an old one is a stale press. */
export type Message = Readonly<{
  id: string;
  channelId: string;
  private: boolean;
  visibleTo?: string;
  /** Whose interaction it answers. A post has none. */
  cause?: { interactionId: string; userId: string; command?: string; userInstall?: boolean };
  createdAt: number;
  /** How many times it has been written: 0 while the bot is thinking. */
  version: number;
  deleted: boolean;
  deletedByModerator?: boolean;
  flags: number;
  content: string;
  components: Component[];
  /** All its text, without U+FE0E. */
  text: string;
  /** Includes the buttons of sections, which are in no row. */
  buttons: Button[];
  rows: Button[][];
  selects: Select[];
  pictures: (Upload & { alt: string })[];
  files: Upload[];
  /** Who was notified when it was sent: user ids, `&` and a role's id, `@everyone` or `@here`. Edits add nobody. */
  pings: string[];
  /** Who sees it highlighted, in the same form. Each edit rebuilds this from its own `allowed_mentions`. */
  highlights: string[];
}>;

/** A message with nothing in it yet. Whether it is private can never change. */
export function blankMessage(clock: Clock, channelId: string, cause?: Message['cause'], isPrivate = false): Message {
  return {
    id: clock.snowflake(),
    channelId,
    private: isPrivate,
    visibleTo: isPrivate ? cause?.userId : undefined,
    cause,
    createdAt: clock.now(),
    version: 0,
    deleted: false,
    flags: isPrivate ? Flag.ephemeral : 0,
    ...body('', [], []),
    pings: [],
    highlights: [],
  };
}

/** The message after a request to write it. What the request leaves out stays, except files. */
export function written(
  before: Message,
  request: unknown,
  uploads: readonly Upload[],
  canMention: (target: string) => boolean,
): Message {
  const payload = accept(messageSchema, request, (asked) =>
    messageRules(
      {
        ...asked,
        flags: (asked.flags ?? 0) | (before.flags & Flag.componentsV2),
        content: asked.content === undefined ? before.content : asked.content,
      },
      uploads.map(({ name }) => name),
    ),
  );
  const { content = before.content, components = before.components } = payload;
  const flags = (before.flags & ~Flag.loading) | ((payload.flags ?? 0) & ~Flag.ephemeral);
  const filesShowAlone = uploads.length > 0 && !(flags & Flag.componentsV2);
  if (!content && !components?.length && !filesShowAlone) throw new DiscordError('emptyMessage');

  const after = { ...before, ...body(content ?? '', components ?? [], uploads), flags, version: before.version + 1 };
  const allowed = payload.allowed_mentions ?? { parse: before.cause ? ['users'] : ['users', 'roles', 'everyone'] };
  const highlights = mentions(after.text, allowed)
    .filter((target) => !after.private || target === after.visibleTo)
    .filter(canMention);
  const isNew = before.version === 0 && !(before.flags & Flag.loading);
  return { ...after, highlights, pings: isNew && !(flags & Flag.silent) ? highlights : before.pings };
}

const flagsSchema = messageSchema.pick({ flags: true }).nullish();

export function flagsOf(request: unknown): number {
  return accept(flagsSchema, request)?.flags ?? 0;
}

function body(content: string, components: Component[], uploads: readonly Upload[]) {
  const uploaded = <Named extends { name: string }>(named: Named[]) =>
    named.flatMap((item) => uploads.filter(({ name }) => name === item.name).map((file) => ({ ...item, ...file })));
  const texts = partsOf(components, ComponentType.textDisplay).map((display) => display.content);
  const rows = partsOf(components, ComponentType.actionRow)
    .map((row) => partsOf(row.components, ComponentType.button).map(toButton))
    .filter((row) => row.length > 0);
  return {
    content,
    components,
    text: (content || texts.join('\n')).replaceAll('\uFE0E', ''),
    buttons: partsOf(components, ComponentType.button).map(toButton),
    rows,
    selects: partsOf(components, ComponentType.select).map(toSelect),
    pictures: uploaded(picturesNamed(components)),
    files: uploaded(filesNamed(components)),
  };
}

function toButton({ label, custom_id, url, style, disabled }: ButtonComponent): Button {
  return { label: label ?? '', customId: custom_id ?? '', ...(url && { url }), style, disabled: disabled ?? false };
}

function toSelect({ custom_id, placeholder, disabled, options }: SelectComponent): Select {
  return {
    customId: custom_id,
    placeholder: placeholder ?? '',
    disabled: disabled ?? false,
    options: options.map((option) => ({
      label: option.label,
      value: option.value,
      description: option.description ?? undefined,
      default: option.default ?? undefined,
    })),
  };
}

function mentions(text: string, allowed: NonNullable<MessagePayload['allowed_mentions']>): string[] {
  const parses = (kind: 'users' | 'roles' | 'everyone') => allowed.parse?.includes(kind);
  const found = [...text.matchAll(/<@!?(\d+)>|<@&(\d+)>|@everyone|@here/g)].flatMap(([whole, user, role]) => {
    if (user) return parses('users') || allowed.users?.includes(user) ? user : [];
    if (role) return parses('roles') || allowed.roles?.includes(role) ? `&${role}` : [];
    return parses('everyone') ? whole : [];
  });
  return [...new Set(found)];
}
