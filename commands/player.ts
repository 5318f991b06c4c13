// A player's own records and choices.
import { SlashCommandSubcommandBuilder } from 'discord.js';
import { viewStats } from '../src/app/account/stats.ts';
import type { Subcommand } from '../src/discord/reply.ts';
import { helpReply } from '../src/discord/screens/help.ts';
import { historyReply } from '../src/discord/screens/history.ts';
import { replyTo } from '../src/discord/screens/refusals.ts';
import { FORGET_QUESTION, settingsReply } from '../src/discord/screens/settings.ts';
import { statsScreen } from '../src/discord/screens/stats.ts';
import { askedPerson, askedRules, cellsOption, command, gameOption, option } from './options.ts';

export const history: Subcommand = {
  data: command(new SlashCommandSubcommandBuilder(), 'history'),
  run: (request) => historyReply(request, { page: 0 }),
};

export const stats: Subcommand = {
  data: command(new SlashCommandSubcommandBuilder(), 'stats')
    .addUserOption(option('statsPlayer', 'player'))
    .addStringOption(gameOption())
    .addIntegerOption(cellsOption),
  async run({ app, visitor, options }) {
    const answer = await viewStats(app, visitor, askedPerson(options, 'player') ?? visitor, askedRules(options));
    return replyTo(answer, (view) => ({ kind: 'public', draw: (reader) => statsScreen(reader, view) }));
  },
};

export const settings: Subcommand = {
  data: command(new SlashCommandSubcommandBuilder(), 'settings'),
  run: settingsReply,
};
export const help: Subcommand = { data: command(new SlashCommandSubcommandBuilder(), 'help'), run: () => helpReply() };
export const forget: Subcommand = {
  data: command(new SlashCommandSubcommandBuilder(), 'forget'),
  run: () => FORGET_QUESTION,
};
