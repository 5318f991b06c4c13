// What Discord's client does with a slash command before the bot hears of it.
import type { Application } from './application.ts';
import { type Runnable, runnables } from './command-line.ts';
import { type Action, channelJson, type Identity, memberJson, roleJson, userJson } from './payloads.ts';
import { ChannelType, Context, InteractionType, OptionType } from './protocol.ts';
import type { OptionDefinition } from './schemas.ts';

/** A channel or a role is given by its id. */
export type OptionValue = string | number | boolean | Identity;
export type OptionValues = Record<string, OptionValue | undefined>;

type SentOption = { type: number; name: string; value: string | number | boolean; focused?: true };

const MAX_TEXT_OPTION = 6000;

/** Throws what the client would say instead of sending it. */
export function commandAction(app: Application, who: Identity, fullName: string, values: OptionValues): Action {
  const { runnable, data } = find(app, who, fullName);
  const options = checkedOptions(app, runnable, values);
  const missing = runnable.options.find(({ name, required }) => required && values[name] === undefined);
  if (missing) throw new Error(`/${fullName} needs the option "${missing.name}".`);
  return {
    type: InteractionType.command,
    description: `/${fullName}`,
    data: { ...data(options), resolved: resolved(app, who, options, values) },
  };
}

/** What is sent while an option is being typed. Required options may still be missing. */
export function autocompleteAction(
  app: Application,
  who: Identity,
  fullName: string,
  typing: { name: string; value: string },
  others: OptionValues,
): Action {
  const { runnable, data } = find(app, who, fullName);
  const focused = runnable.options.find(({ name, autocomplete }) => autocomplete && name === typing.name);
  if (!focused) throw new Error(`/${fullName} has no option "${typing.name}" with autocomplete.`);
  return {
    type: InteractionType.autocomplete,
    description: `autocomplete /${fullName} ${focused.name}`,
    data: data([...checkedOptions(app, runnable, others), { ...typing, type: focused.type, focused: true }]),
    focused,
  };
}

function find(app: Application, who: Identity, fullName: string) {
  const [name, subcommand] = fullName.split(' ');
  const command = app.commands.find((candidate) => candidate.name === name);
  const runnable = command && runnables(command).find((candidate) => candidate.name === fullName);
  if (!command || !runnable) throw new Error(`There is no command /${fullName}.`);
  if (command.contexts?.includes(who.guildId ? Context.server : Context.botDm) === false) {
    throw new Error(`/${fullName} is not available ${who.guildId ? 'in a server' : 'in a DM'}.`);
  }
  const data = (options: SentOption[]) => ({
    id: command.id,
    type: command.type,
    name,
    options: subcommand ? [{ type: OptionType.subcommand, name: subcommand, options }] : options,
  });
  return { runnable, data };
}

/** The people, channels and roles that the options name by id. */
function resolved(app: Application, who: Identity, options: SentOption[], values: OptionValues) {
  const people = Object.values(values).filter((value) => typeof value === 'object');
  const named = (type: number) => options.filter((one) => one.type === type).map(({ value }) => ({ id: `${value}` }));
  const byId = <Item extends { id: string }>(items: Item[], json: (item: Item) => object) =>
    items.length > 0 ? Object.fromEntries(items.map((item) => [item.id, json(item)])) : undefined;
  const { settings } = app.channels;
  for (const { id } of named(OptionType.channel)) settings.setServer(id, who.guildId);
  const all = {
    users: byId(people, userJson),
    members: who.guildId ? byId(people, memberJson) : undefined,
    channels: byId(named(OptionType.channel), ({ id }) => channelJson(settings.info(id), who)),
    roles: byId(named(OptionType.role), ({ id }) => roleJson(id, who.guildId, app.servers.isMentionable(id))),
  };
  if (!who.guildId && (all.channels || all.roles)) throw new Error('A DM has no channels or roles to choose from.');
  return Object.values(all).some(Boolean) ? all : undefined;
}

function checkedOptions(app: Application, runnable: Runnable, values: OptionValues): SentOption[] {
  const unknown = Object.keys(values).find((name) => !runnable.options.some((option) => option.name === name));
  if (unknown) throw new Error(`/${runnable.name} has no option "${unknown}".`);
  return runnable.options.flatMap((option) => {
    const value = values[option.name];
    return value === undefined ? [] : { type: option.type, name: option.name, value: checkedValue(app, option, value) };
  });
}

function checkedValue(app: Application, option: OptionDefinition, value: OptionValue): string | number | boolean {
  const mustBe = (what: string) => new Error(`The option "${option.name}" must be ${what}.`);
  if (option.choices?.length && !option.choices.some((choice) => choice.value === value)) {
    throw mustBe(`one of: ${option.choices.map(({ name }) => name).join(', ')}`);
  }
  switch (option.type) {
    case OptionType.user:
      if (typeof value !== 'object') throw mustBe('a user');
      return value.id;
    case OptionType.channel:
    case OptionType.role: {
      if (typeof value !== 'string' || !/^\d+$/.test(value)) {
        throw mustBe(option.type === OptionType.role ? 'a role' : 'a channel');
      }
      const type = app.channels.settings.info(value).thread ? ChannelType.thread : ChannelType.text;
      if (option.channel_types?.includes(type) === false) throw mustBe('another kind of channel');
      return value;
    }
    case OptionType.boolean:
      if (typeof value !== 'boolean') throw mustBe('True or False');
      return value;
    case OptionType.string: {
      if (typeof value !== 'string') throw mustBe('text');
      const line = value.replace(/\r\n?|\n/g, ' ').trim();
      const [least, most] = [option.min_length || 1, option.max_length ?? MAX_TEXT_OPTION];
      if (line.length < least || line.length > most) throw mustBe(`${least} to ${most} characters long`);
      return line;
    }
    default: {
      if (typeof value !== 'number' || !Number.isFinite(value)) throw mustBe('a number');
      if (option.type === OptionType.integer && !Number.isInteger(value)) throw mustBe('a whole number');
      const [least, most] = [option.min_value ?? Number.MIN_SAFE_INTEGER, option.max_value ?? Number.MAX_SAFE_INTEGER];
      if (value < least) throw mustBe(`at least ${least}`);
      if (value > most) throw mustBe(`at most ${most}`);
      return value;
    }
  }
}
