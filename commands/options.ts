// Options that several commands share, each beside the code that reads it.
import { SlashCommandBooleanOption, SlashCommandIntegerOption, SlashCommandStringOption } from 'discord.js';
import type { CommandRequest } from '../src/discord/reply.ts';
import { personOf } from '../src/discord/transport/dispatch.ts';
import { MAX_DEAL } from '../src/engine/deal.ts';
import { ALL_RULES, DIFFICULTIES, type RulesChoice, VARIANTS } from '../src/engine/rules.ts';
import type { Person } from '../src/ranking/win.ts';
import { type Catalogue, translationsOf } from '../src/text/catalogue.ts';
import { english } from '../src/text/en/index.ts';

type Options = CommandRequest['options'];
type Entry = (t: Catalogue) => string;

interface Describable {
  setName(name: string): unknown;
  setDescription(description: string): unknown;
  setDescriptionLocalizations(translations: Record<string, string>): unknown;
}

function described<Builder extends Describable>(builder: Builder, name: string, entry: Entry): Builder {
  builder.setName(name);
  builder.setDescription(entry(english));
  builder.setDescriptionLocalizations(translationsOf(entry));
  return builder;
}

/** Names a command, and describes it in every language. */
export const command = <Builder extends Describable>(
  builder: Builder,
  key: keyof Catalogue['commands'],
  name: string = key,
) => described(builder, name, (t) => t.commands[key]);

/** The same for an option, in the form that a builder's `add…Option` takes. */
export const option =
  (key: keyof Catalogue['options'], name: string = key) =>
  <Builder extends Describable>(builder: Builder): Builder =>
    described(builder, name, (t) => t.options[key]);

const choice = (value: string, entry: Entry) => ({
  value,
  name: entry(english),
  name_localizations: translationsOf(entry),
});

export const choicesOf = (values: readonly (keyof Catalogue['choices'])[]) =>
  values.map((value) => choice(value, (t) => t.choices[value]));

export const chosen = <Value extends string>(
  options: Options,
  name: string,
  values: readonly Value[],
): Value | undefined => values.find((value) => value === options.getString(name));

export const gameOption = (key: 'game' | 'boardGame' = 'game') =>
  option(
    key,
    'game',
  )(new SlashCommandStringOption()).addChoices(VARIANTS.map((value) => choice(value, (t) => t.games[value])));

export const cellsOption = option('cells')(new SlashCommandIntegerOption()).addChoices(
  [...new Set(ALL_RULES.map(({ cells }) => cells))].map((value) => ({ name: String(value), value })),
);

export const askedRules = (options: Options): Partial<RulesChoice> => ({
  variant: chosen(options, 'game', VARIANTS),
  cells: options.getInteger('cells') ?? undefined,
});

export const difficultyOption = option('difficulty')(new SlashCommandStringOption()).addChoices(
  choicesOf(DIFFICULTIES),
);
export const askedDifficulty = (options: Options) => chosen(options, 'difficulty', DIFFICULTIES);

export const privateOption = option('private')(new SlashCommandBooleanOption());
export const askedPrivacy = (options: Options) => ({ private: options.getBoolean('private') ?? undefined });

export const rangeOption = (
  key: keyof Catalogue['options'],
  { least, most }: { least: number; most: number },
  name?: string,
) => option(key, name)(new SlashCommandIntegerOption()).setMinValue(least).setMaxValue(most);

export const numberOption = (key: 'number' | 'challengeNumber') =>
  rangeOption(key, { least: 1, most: MAX_DEAL }, 'number');
export const askedInteger = (options: Options, name: string): number | undefined =>
  options.getInteger(name) ?? undefined;

export function askedPerson(options: Options, name: string): (Person & { isBot: boolean }) | undefined {
  const user = options.getUser(name);
  return user ? { ...personOf(user, options.getMember(name)), isBot: user.bot } : undefined;
}
