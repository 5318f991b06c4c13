// The shapes and lengths that Discord accepts. Parts that the page cannot show, such as embeds, are refused too.
import { z } from 'zod';
import { ButtonStyle, CallbackType, ComponentType, Context, Install, OptionType, TextInputStyle } from './protocol.ts';

const text = (max: number) => z.string().min(1).max(max).regex(/\S/, 'must not be blank');
const optionalText = (max: number) => z.string().max(max).nullish();
const flag = z.boolean().nullish();
const id = z.string().regex(/^\d+$/, 'must be a snowflake');
const customId = z.string().min(1).max(100);

// biome-ignore lint/complexity/useRegexLiterals: a literal with the v flag needs a newer compiler target.
const UNICODE_EMOJI = new RegExp('^\\p{RGI_Emoji}$', 'v');
const emoji = z
  .object({ id: id.nullish(), name: z.string() })
  .refine(({ id, name }) => id || UNICODE_EMOJI.test(name), 'is not an emoji');

const button = z
  .object({
    type: z.literal(ComponentType.button),
    style: z.enum(ButtonStyle),
    label: optionalText(80),
    emoji: emoji.nullish(),
    custom_id: customId.nullish(),
    url: z
      .url({ protocol: /^(https?|discord)$/ })
      .max(512)
      .nullish(),
    disabled: flag,
  })
  .refine(({ label, emoji }) => label?.trim() || emoji, 'a button needs a label or an emoji')
  .refine(
    ({ style, url, custom_id }) => (style === ButtonStyle.link ? url && !custom_id : custom_id && !url),
    'a link button has only a url, and any other only a custom_id',
  );

const selectOption = z.object({
  label: text(100),
  value: text(100),
  description: optionalText(100),
  emoji: emoji.nullish(),
  default: flag,
});

const select = z.object({
  type: z.literal(ComponentType.select),
  custom_id: customId,
  placeholder: optionalText(150),
  min_values: z.int().min(0).max(25).nullish(),
  max_values: z.int().min(1).max(25).nullish(),
  disabled: flag,
  options: z.array(selectOption).min(1).max(25),
});

const actionRow = z.object({
  type: z.literal(ComponentType.actionRow),
  components: z
    .array(z.discriminatedUnion('type', [button, select]))
    .min(1)
    .max(5)
    .refine(
      (row) => row.length === 1 || row.every(({ type }) => type === ComponentType.button),
      'a select must have its row to itself',
    ),
});

const textDisplay = z.object({ type: z.literal(ComponentType.textDisplay), content: text(4000) });
const upload = z.object({ url: z.string().regex(/^attachment:\/\/[\w.-]+$/, 'must be attachment://name') });
const galleryItem = z.object({ media: upload, description: text(1024).nullish() });

const component = z.discriminatedUnion('type', [
  actionRow,
  textDisplay,
  z.object({ type: z.literal(ComponentType.gallery), items: z.array(galleryItem).min(1).max(10) }),
  z.object({ type: z.literal(ComponentType.file), file: upload }),
  z.object({ type: z.literal(ComponentType.separator), divider: flag, spacing: z.literal([1, 2]).nullish() }),
]);

const allowedMentions = z
  .object({
    parse: z.array(z.enum(['users', 'roles', 'everyone'])).nullish(),
    users: z.array(id).max(100).nullish(),
    roles: z.array(id).max(100).nullish(),
  })
  .refine(
    (allowed) => !allowed.parse?.some((kind) => kind !== 'everyone' && allowed[kind]?.length),
    'cannot both parse and list one kind of mention',
  );

export const messageSchema = z.object({
  flags: z.int().nullish(),
  content: optionalText(2000),
  embeds: z.array(z.unknown()).max(0, 'not allowed').nullish(),
  components: z.array(component).nullish(),
  allowed_mentions: allowedMentions.nullish(),
  attachments: z.array(z.object({ id: z.coerce.number(), description: optionalText(1024) })).nullish(),
});

const textInput = z.object({
  type: z.literal(ComponentType.textInput),
  custom_id: customId,
  style: z.enum(TextInputStyle),
  label: z.null('belongs on the Label around the input').optional(),
  value: optionalText(4000),
  placeholder: optionalText(100),
  required: flag,
  min_length: z.int().min(0).max(4000).nullish(),
  max_length: z.int().min(1).max(4000).nullish(),
});

const label = z.object({
  type: z.literal(ComponentType.label),
  label: text(45),
  description: text(100).nullish(),
  component: textInput,
});

export const modalSchema = z.object({ custom_id: customId, title: text(45), components: z.array(label).min(1).max(5) });

export const callbackSchema = z.object({ type: z.enum(CallbackType), data: z.unknown().optional() });

const named = {
  name: z.string().regex(/^[-_\p{Ll}\p{Lo}\p{N}]{1,32}$/u, 'must be 1 to 32 lower-case letters, digits, - or _'),
  description: text(100),
};

const option = z.object({
  ...named,
  type: z.literal([OptionType.string, OptionType.integer, OptionType.boolean, OptionType.user, OptionType.number]),
  required: flag,
  choices: z
    .array(z.object({ name: text(100), value: z.union([text(100), z.number()]) }))
    .max(25)
    .nullish(),
  min_value: z.number().min(Number.MIN_SAFE_INTEGER).nullish(),
  max_value: z.number().max(Number.MAX_SAFE_INTEGER).nullish(),
  min_length: z.int().min(0).max(6000).nullish(),
  max_length: z.int().min(1).max(6000).nullish(),
});

const subcommand = z.object({
  ...named,
  type: z.literal(OptionType.subcommand),
  options: z.array(option).max(25).nullish(),
});

const command = z.looseObject({
  ...named,
  type: z.literal(1).nullish(),
  options: z
    .array(z.discriminatedUnion('type', [subcommand, option]))
    .max(25)
    .nullish(),
  contexts: z.array(z.enum(Context)).min(1).nullish(),
  integration_types: z.array(z.enum(Install)).min(1).nullish(),
});

export const commandsSchema = z.array(command).max(100);

export type MessagePayload = z.infer<typeof messageSchema>;
export type Component = z.infer<typeof component>;
export type ButtonComponent = z.infer<typeof button>;
export type SelectComponent = z.infer<typeof select>;
export type ModalPayload = z.infer<typeof modalSchema>;
export type CommandDefinition = z.infer<typeof command>;
export type SubcommandDefinition = z.infer<typeof subcommand>;
export type OptionDefinition = z.infer<typeof option>;
