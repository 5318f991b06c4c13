// Components as plain JSON. discord.js's builders check each field as it is set, which a table need not pay for.
import { randomUUID } from 'node:crypto';
import {
  type APIButtonComponentWithCustomId,
  type APIMessageTopLevelComponent,
  type APISelectMenuOption,
  ButtonStyle,
  ComponentType,
} from 'discord.js';
import { customId } from './custom-id.ts';
import type { MessageReply, Screen } from './reply.ts';
import type { Upload } from './upload.ts';

export type Button = APIButtonComponentWithCustomId;

/** Anything falsy is left out, so that a screen can be written as a list with conditions. */
type Maybe<T> = T | false | undefined | '';

export interface Part {
  readonly component: APIMessageTopLevelComponent;
  readonly file?: Upload;
}

const present = <T>(items: readonly Maybe<T>[]): T[] => items.filter((item): item is T => Boolean(item));

export function screen(...listed: Maybe<Part>[]): Screen {
  const parts = present(listed);
  return { components: parts.map(({ component }) => component), files: parts.flatMap(({ file }) => file ?? []) };
}

export const text = (...lines: Maybe<string>[]): Part => ({
  component: { type: ComponentType.TextDisplay, content: present(lines).join('\n') },
});

export const small = (line: string): string => `-# ${line}`;

const STYLES = {
  plain: ButtonStyle.Secondary,
  main: ButtonStyle.Primary,
  green: ButtonStyle.Success,
  red: ButtonStyle.Danger,
} as const;
export type Style = keyof typeof STYLES;

export function button(label: string, id: string, style: Style = 'plain'): Button {
  return { type: ComponentType.Button, label, custom_id: id, style: STYLES[style] };
}

/** `slot` only has to differ from the message's other disabled buttons. */
export function disabled(label: string, slot: string, style?: Style): Button {
  return { ...button(label, customId('idle', { slot }), style), disabled: true };
}

export const row = (...buttons: Maybe<Button>[]): Part => ({
  component: { type: ComponentType.ActionRow, components: present(buttons) },
});

/** With no options it keeps its place, disabled. */
export function menu(id: string, placeholder: string, options: APISelectMenuOption[]): Part {
  const choices =
    options.length > 0 ? { options } : { options: [{ label: placeholder, value: 'none' }], disabled: true };
  return {
    component: {
      type: ComponentType.ActionRow,
      components: [{ type: ComponentType.StringSelect, custom_id: id, placeholder, ...choices }],
    },
  };
}

export function picture(data: Uint8Array, description: string, format: 'png' | 'gif' = 'png'): Part {
  // Clients cache by name.
  const name = `${randomUUID()}.${format}`;
  return {
    component: { type: ComponentType.MediaGallery, items: [{ media: { url: `attachment://${name}` }, description }] },
    file: { name, data, contentType: `image/${format}` },
  };
}

export const textFile = (name: string, data: string): Part => ({
  component: { type: ComponentType.File, file: { url: `attachment://${name}` } },
  file: { name, data: Buffer.from(data), contentType: 'text/plain' },
});

/** A few words for the visitor alone. */
export const notice = (words: string, ...rest: Maybe<Part>[]): MessageReply => ({
  kind: 'private',
  screen: screen(text(words), ...rest),
});

/** Sends `next` as a new message once `reply` has gone, and before whatever else `reply` has to say. */
export function followedBy(reply: MessageReply, next: MessageReply): MessageReply {
  async function* later() {
    yield next;
    yield* reply.later ?? [];
  }
  return { ...reply, later: later() };
}
