// Validates a payload as Discord does: its schema, then the rules that span several fields.
import type { z } from 'zod';
import { allParts, filesNamed, partsOf, picturesNamed, type SelectComponent } from './components.ts';
import { invalidForm } from './http.ts';
import { CommandType, ComponentType, Flag, MAX_TEXT_INPUT, OptionType } from './protocol.ts';
import {
  type Choice,
  type CommandDefinition,
  commandsSchema,
  type MessagePayload,
  type ModalPayload,
  messageSchema,
  modalSchema,
  type OptionDefinition,
  type SubcommandDefinition,
} from './schemas.ts';

const MAX_COMPONENTS = 40;
const MAX_TEXT = 4000;
const MAX_FILES = 10;
const MAX_ROWS_WITHOUT_V2 = 5;
const MAX_COMMAND_TEXT = 8000;
const TYPED_OPTIONS: number[] = [OptionType.string, OptionType.integer, OptionType.number];
const SETTABLE_FLAGS = Flag.suppressEmbeds | Flag.ephemeral | Flag.silent | Flag.componentsV2;

type Problems = Iterable<string>;

/** Why Discord would refuse this message, sent with these uploads. Empty if it would not. */
export function messageProblems(payload: unknown, fileNames: readonly string[] = []): string[] {
  return validate(messageSchema, payload, (message) => messageRules(message, fileNames)).problems;
}

export function modalProblems(payload: unknown): string[] {
  return validate(modalSchema, payload, modalRules).problems;
}

export function commandProblems(payload: unknown): string[] {
  return validate(commandsSchema, payload, commandRules).problems;
}

/** The payload in its schema's shape, or Discord's refusal of it. */
export function accept<T>(schema: z.ZodType<T>, payload: unknown, rules: (value: T) => Problems = () => []): T {
  const { value, problems } = validate(schema, payload, rules);
  if (problems.length > 0) throw invalidForm(...problems);
  return value as T;
}

function validate<T>(schema: z.ZodType<T>, payload: unknown, rules: (value: T) => Problems) {
  const parsed = schema.safeParse(payload);
  if (parsed.success) return { value: parsed.data, problems: [...rules(parsed.data)] };
  return { problems: parsed.error.issues.map(({ path, message }) => `${path.join('.') || 'body'}: ${message}`) };
}

export function* messageRules(message: MessagePayload, fileNames: readonly string[]): Problems {
  const flags = message.flags ?? 0;
  const components = message.components ?? [];
  if (flags & ~SETTABLE_FLAGS) yield `flags: ${flags & ~SETTABLE_FLAGS} cannot be set`;
  if (flags & Flag.componentsV2) {
    if (message.content) yield 'content: not allowed with the Components V2 flag';
  } else if (components.some(({ type }) => type !== ComponentType.actionRow)) {
    yield 'components: anything but a row needs the Components V2 flag';
  } else if (components.length > MAX_ROWS_WITHOUT_V2) {
    yield `components: more than ${MAX_ROWS_WITHOUT_V2} rows need the Components V2 flag`;
  }

  const parts = allParts(components);
  if (parts.length > MAX_COMPONENTS) yield `components: ${parts.length} in all, over the limit of ${MAX_COMPONENTS}`;
  const length = sum(partsOf(components, ComponentType.textDisplay).map(({ content }) => content.length));
  if (length > MAX_TEXT) yield `components: ${length} characters of text, over the limit of ${MAX_TEXT}`;
  const customIds = parts.flatMap((part) => ('custom_id' in part && part.custom_id) || []);
  yield* repeats('custom_id', customIds);
  for (const select of partsOf(components, ComponentType.select)) yield* selectRules(select);
  yield* uploadRules(message, fileNames);
}

function* selectRules({ custom_id, options, min_values, max_values }: SelectComponent): Problems {
  const values = options.map(({ value }) => value);
  const most = max_values ?? 1;
  yield* repeats(`${custom_id}: value`, values);
  if (options.filter((option) => option.default).length > most) yield `${custom_id}: too many default options`;
  if (most > options.length || most < (min_values ?? 1)) yield `${custom_id}: max_values is out of range`;
}

function* uploadRules({ components, attachments }: MessagePayload, fileNames: readonly string[]): Problems {
  if (fileNames.length > MAX_FILES) yield `files: ${fileNames.length} in all, over the limit of ${MAX_FILES}`;
  for (const { name } of [...picturesNamed(components ?? []), ...filesNamed(components ?? [])]) {
    if (!fileNames.includes(name)) yield `attachment://${name} was not uploaded with this request`;
  }
  const ids = (attachments ?? []).map(({ id }) => id);
  yield* repeats('attachments: id', ids);
  for (const id of ids) if (!(id in fileNames)) yield `attachments: there is no files[${id}]`;
}

export function* modalRules({ components }: ModalPayload): Problems {
  const inputs = components.map(({ component }) => component);
  const customIds = inputs.map(({ custom_id }) => custom_id);
  yield* repeats('custom_id', customIds);
  for (const { custom_id, value, min_length, max_length } of inputs) {
    const least = Math.max(min_length ?? 0, value?.length ?? 0);
    if (least > (max_length ?? MAX_TEXT_INPUT)) yield `${custom_id}: its value or min_length is over its max_length`;
  }
}

type Definition = CommandDefinition | SubcommandDefinition | OptionDefinition;

export function* commandRules(commands: readonly CommandDefinition[]): Problems {
  yield* repeats('command', commands.filter(({ type }) => type !== CommandType.entryPoint).map(nameOf));
  for (const command of commands) {
    if (textLength(command) > MAX_COMMAND_TEXT) yield `${command.name}: over ${MAX_COMMAND_TEXT} characters in all`;
    yield* optionRules(command);
  }
}

function* optionRules({ name, options }: CommandDefinition | SubcommandDefinition): Problems {
  if (!options) return;
  yield* repeats(`${name}: option`, options.map(nameOf));
  const subcommands = options.filter(({ type }) => type === OptionType.subcommand).length;
  if (subcommands > 0 && subcommands < options.length) yield `${name}: subcommands cannot sit beside other options`;

  let afterOptional = false;
  for (const option of options) {
    if (option.type === OptionType.subcommand) {
      yield* optionRules(option);
      continue;
    }
    if (option.required && afterOptional) yield `${name}: required option ${option.name} follows an optional one`;
    afterOptional ||= !option.required;
    if (option.autocomplete && (option.choices?.length || !TYPED_OPTIONS.includes(option.type))) {
      yield `${name}: autocomplete on ${option.name} needs text or a number, without choices`;
    }
    for (const problem of choiceRules(option, option.choices ?? [])) yield `${name}: ${problem}`;
  }
}

export function* choiceRules({ name, type }: OptionDefinition, choices: readonly Choice[]): Problems {
  if (choices.some(({ value }) => (typeof value === 'string') !== (type === OptionType.string))) {
    yield `a choice of ${name} is not of the option's type`;
  }
}

function textLength(definition: Definition): number {
  const { options, choices } = definition as Partial<SubcommandDefinition & Pick<OptionDefinition, 'choices'>>;
  return sum([
    longest(definition.name, definition.name_localizations),
    longest(definition.description, definition.description_localizations),
    ...(options ?? []).map(textLength),
    ...(choices ?? []).map(
      ({ name, name_localizations, value }) => longest(name, name_localizations) + `${value}`.length,
    ),
  ]);
}

/** Of a field's translations, only the longest counts towards a command's size. */
function longest(text: string, translations: Choice['name_localizations']): number {
  return Math.max(text.length, ...Object.values(translations ?? {}).map((translation) => translation?.length ?? 0));
}

function repeats(what: string, values: readonly (string | number)[]): string[] {
  const repeated = new Set(values.filter((value, index) => values.indexOf(value) < index));
  return [...repeated].map((value) => `${what} "${value}" is used more than once`);
}

const nameOf = ({ name }: Definition) => name;
const sum = (numbers: readonly number[]) => numbers.reduce((total, number) => total + number, 0);
