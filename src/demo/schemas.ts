// The shapes and lengths that Discord accepts. Parts that the page cannot show, such as embeds, are refused too.
import { z } from 'zod';
import { component, customId, flag, id, optionalText, text } from './components.ts';
import {
  CallbackType,
  CommandType,
  ComponentType,
  Context,
  EntryPointHandler,
  Install,
  LOCALES,
  OptionType,
  TextInputStyle,
} from './protocol.ts';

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

export const nonceSchema = z.object({ nonce: z.union([z.string().max(25), z.int()]).nullish(), enforce_nonce: flag });

const localized = (field: z.ZodString) => z.partialRecord(z.enum(LOCALES), field.nullable()).nullish();
const name = z.string().regex(/^[-_\p{Ll}\p{Lo}\p{N}]{1,32}$/u, 'must be 1 to 32 lower-case letters, digits, - or _');

const named = {
  name,
  name_localizations: localized(name),
  description: text(100),
  description_localizations: localized(text(100)),
};

const choice = z.object({
  name: text(100),
  name_localizations: localized(text(100)),
  value: z.union([text(100), z.number()]),
});

export const choicesSchema = z.object({ choices: z.array(choice).max(25) });

const { subcommand: _, ...ValueType } = OptionType;

const option = z.object({
  ...named,
  type: z.literal(Object.values(ValueType)),
  required: flag,
  autocomplete: flag,
  choices: choicesSchema.shape.choices.nullish(),
  channel_types: z.array(z.int()).nullish(),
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
  type: z.enum(CommandType).nullish(),
  handler: z.enum(EntryPointHandler).nullish(),
  options: z
    .array(z.discriminatedUnion('type', [subcommand, option]))
    .max(25)
    .nullish(),
  contexts: z.array(z.enum(Context)).min(1).nullish(),
  integration_types: z.array(z.enum(Install)).min(1).nullish(),
});

export const commandsSchema = z.array(command).max(100);

export type MessagePayload = z.infer<typeof messageSchema>;
export type Choice = z.infer<typeof choice>;
export type ModalPayload = z.infer<typeof modalSchema>;
export type CommandDefinition = z.infer<typeof command>;
export type SubcommandDefinition = z.infer<typeof subcommand>;
export type OptionDefinition = z.infer<typeof option>;
