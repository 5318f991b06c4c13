// What Discord's client does with a slash command before the bot hears of it.
import type { RegisteredCommand } from './application.ts';
import { type Identity, memberJson, userJson } from './payloads.ts';
import { Context, OptionType } from './protocol.ts';
import { type Runnable, runnables } from './runnables.ts';
import type { OptionDefinition } from './schemas.ts';

export type OptionValue = string | number | boolean | Identity;

const MAX_TEXT_OPTION = 6000;

/** The interaction's `data`. Throws what the client would say instead of sending it. */
export function commandData(
  commands: readonly RegisteredCommand[],
  who: Identity,
  fullName: string,
  values: Record<string, OptionValue | undefined>,
): object {
  const [name, subcommand] = fullName.split(' ');
  const command = commands.find((candidate) => candidate.name === name);
  const runnable = command && runnables(command).find((candidate) => candidate.name === fullName);
  if (!command || !runnable) throw new Error(`There is no command /${fullName}.`);
  if (command.contexts?.includes(who.guildId ? Context.server : Context.botDm) === false) {
    throw new Error(`/${fullName} is not available ${who.guildId ? 'in a server' : 'in a DM'}.`);
  }

  const options = checkedOptions(runnable, values);
  const people = Object.values(values).filter((value) => typeof value === 'object');
  const byId = (json: (person: Identity) => object) => Object.fromEntries(people.map((one) => [one.id, json(one)]));
  return {
    id: command.id,
    type: command.type,
    name,
    options: subcommand ? [{ type: OptionType.subcommand, name: subcommand, options }] : options,
    ...(people.length > 0 && {
      resolved: { users: byId(userJson), members: who.guildId ? byId(memberJson) : undefined },
    }),
  };
}

function checkedOptions(runnable: Runnable, values: Record<string, OptionValue | undefined>) {
  const unknown = Object.keys(values).find((name) => !runnable.options.some((option) => option.name === name));
  if (unknown) throw new Error(`/${runnable.name} has no option "${unknown}".`);
  return runnable.options.flatMap((option) => {
    const value = values[option.name];
    if (value !== undefined) return { type: option.type, name: option.name, value: checkedValue(option, value) };
    if (option.required) throw new Error(`/${runnable.name} needs the option "${option.name}".`);
    return [];
  });
}

function checkedValue(option: OptionDefinition, value: OptionValue): string | number | boolean {
  const mustBe = (what: string) => new Error(`The option "${option.name}" must be ${what}.`);
  if (option.choices?.length && !option.choices.some((choice) => choice.value === value)) {
    throw mustBe(`one of: ${option.choices.map(({ name }) => name).join(', ')}`);
  }
  switch (option.type) {
    case OptionType.user:
      if (typeof value !== 'object') throw mustBe('a user');
      return value.id;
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
