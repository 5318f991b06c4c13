// Components as plain JSON. discord.js's builders check each field as it is set, which a table need not pay for.
import { randomUUID } from 'node:crypto';
import {
  type APIButtonComponentWithCustomId,
  type APIMessageTopLevelComponent,
  type APISelectMenuOption,
  ButtonStyle,
  ComponentType,
  TimestampStyles,
  time,
  userMention,
} from 'discord.js';
import type { Person } from '../ranking/win.ts';
import type { Catalogue } from '../text/catalogue.ts';
import { customId } from './custom-id.ts';
import { plain } from './plain-text.ts';
import type { MessageReply, Reader, Screen, Upload } from './reply.ts';

export type Button = APIButtonComponentWithCustomId;

/** Anything falsy is left out, so that a screen can be written as a list with conditions. */
export type Maybe<T> = T | false | undefined | '';

export interface Part {
  readonly component: APIMessageTopLevelComponent;
  readonly file?: Upload;
}

const present = <T>(items: readonly Maybe<T>[]): T[] => items.filter((item): item is T => Boolean(item));

export function screen(...listed: Maybe<Part>[]): Screen {
  const parts = present(listed);
  return { components: parts.map(({ component }) => component), files: parts.flatMap(({ file }) => file ?? []) };
}

/** Android would draw a bare suit as an emoji: red on a red button, or black on a dark page. Code is left to be copied. */
const withTextSuits = (words: string): string =>
  words.replace(/```[^`]*```|([♣♦♥♠])(?!\p{Variation_Selector})/gu, (found, suit) => (suit ? `${suit}\uFE0E` : found));

export const text = (...lines: Maybe<string>[]): Part => ({
  component: { type: ComponentType.TextDisplay, content: withTextSuits(present(lines).join('\n')) },
});

export const small = (line: Maybe<string>): Maybe<string> => line && `-# ${line}`;
export const heading = (line: string): string => `### ${line}`;
export const bold = (words: string): string => `**${words}**`;
/** Each reader's client words it, as in "in 3 hours". */
export const fromNow = (at: number): string => time(new Date(at), TimestampStyles.RelativeTime);

/** Where Discord objects to a name, a mention has the reader's client fill it in. */
export const nameOf = ({ takesNames }: Reader, { id, name }: Person, length?: number): string =>
  takesNames ? plain(name, length) : userMention(id);

const STYLES = {
  plain: ButtonStyle.Secondary,
  main: ButtonStyle.Primary,
  green: ButtonStyle.Success,
  red: ButtonStyle.Danger,
} as const;
export type Style = keyof typeof STYLES;

export function button(label: string, id: string, style: Style = 'plain'): Button {
  return { type: ComponentType.Button, label: withTextSuits(label), custom_id: id, style: STYLES[style] };
}

/** `slot` only has to differ from the message's other disabled buttons. */
export function disabled(label: string, slot: string, style?: Style): Button {
  return { disabled: true, ...button(label, customId('idle', { slot }), style) };
}

/** A button that keeps its place, disabled, when it has nowhere to lead. */
export const buttonIf = (label: string, slot: string, id: Maybe<string>, style?: Style): Button =>
  id ? button(label, id, style) : disabled(label, slot);

export function row(...listed: Maybe<Button>[]): Maybe<Part> {
  const components = present(listed);
  return components.length > 0 && { component: { type: ComponentType.ActionRow, components } };
}

export const linkRow = (label: string, url: string): Part => ({
  component: {
    type: ComponentType.ActionRow,
    components: [{ type: ComponentType.Button, style: ButtonStyle.Link, label, url }],
  },
});

/** Buttons to the pages on either side, where there is more than one. */
export function pageRow(
  t: Catalogue,
  { page, pages }: { page: number; pages: number },
  [back, forward]: [string, string],
  idOf: (page: number) => string,
): Maybe<Part> {
  return (
    pages > 1 &&
    row(
      buttonIf(back, 'back', page > 0 && idOf(page - 1)),
      disabled(t.buttons.pageOf(page + 1, pages), 'page'),
      buttonIf(forward, 'forward', page + 1 < pages && idOf(page + 1)),
    )
  );
}

/** With no options it keeps its place, disabled. */
export function menu(id: string, placeholder: string, options: APISelectMenuOption[]): Part {
  const labelled = options.map((option) => ({
    ...option,
    label: withTextSuits(option.label),
    description: option.description && withTextSuits(option.description),
  }));
  const choices =
    options.length > 0 ? { options: labelled } : { options: [{ label: placeholder, value: 'none' }], disabled: true };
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

/** A few words for the visitor alone, over any buttons. */
export function notice(words: (t: Catalogue) => string, buttons?: (t: Catalogue) => Maybe<Button>[]): MessageReply {
  return { kind: 'private', draw: ({ t }) => screen(text(words(t)), buttons && row(...buttons(t))) };
}

export const SEE_BELOW = notice((t) => t.trouble.seeBelow);

/** A reply in place of the message that was pressed. */
export const inPlace = (reply: MessageReply): MessageReply => ({ ...reply, kind: 'update' });

export function withPart(reply: MessageReply, side: 'above' | 'below', part: (t: Catalogue) => Part): MessageReply {
  function draw(reader: Reader): Screen {
    const { components, files } = reply.draw(reader);
    return {
      components: components.toSpliced(side === 'above' ? 0 : components.length, 0, part(reader.t).component),
      files,
    };
  }
  return { ...reply, draw };
}
