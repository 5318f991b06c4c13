// Options that several commands share, each beside the code that reads it.
import { SlashCommandBooleanOption, SlashCommandIntegerOption, SlashCommandStringOption } from 'discord.js';
import { personOf } from '../src/discord/people.ts';
import type { CommandRequest } from '../src/discord/reply.ts';
import { MAX_DEAL } from '../src/engine/deal.ts';
import { ALL_RULES, type RulesChoice, VARIANT_RULES, VARIANTS } from '../src/engine/rules.ts';
import type { Person } from '../src/game/win.ts';

type Options = CommandRequest['options'];

export const gameOption = new SlashCommandStringOption()
  .setName('game')
  .setDescription('Which game (default: the one in your settings)')
  .addChoices(VARIANTS.map((value) => ({ name: VARIANT_RULES[value].title, value })));

export const cellsOption = new SlashCommandIntegerOption()
  .setName('cells')
  .setDescription('How many free cells; fewer is harder')
  .addChoices([...new Set(ALL_RULES.map(({ cells }) => cells))].map((value) => ({ name: String(value), value })));

export const askedRules = (options: Options): Partial<RulesChoice> => ({
  variant: chosen(options, 'game', VARIANTS),
  cells: options.getInteger('cells') ?? undefined,
});

export const privateOption = new SlashCommandBooleanOption()
  .setName('private')
  .setDescription('Show the table only to you');

export const askedPrivacy = (options: Options) => ({ private: options.getBoolean('private') ?? undefined });

export const numberOption = (description: string) =>
  new SlashCommandIntegerOption().setName('number').setDescription(description).setMinValue(1).setMaxValue(MAX_DEAL);

export const choicesOf = (values: readonly string[]) => values.map((value) => ({ name: value, value }));

export function chosen<Value extends string>(
  options: Options,
  name: string,
  values: readonly Value[],
): Value | undefined {
  return values.find((value) => value === options.getString(name));
}

export function askedPerson(options: Options, name: string): Person | undefined {
  const user = options.getUser(name);
  return user ? personOf(user, options.getMember(name)) : undefined;
}
