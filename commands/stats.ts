import { SlashCommandSubcommandBuilder } from 'discord.js';
import type { Subcommand } from '../src/discord/reply.ts';
import { statsReply } from '../src/discord/screens/stats.ts';
import { askedPerson, askedRules, cellsOption, gameOption } from './options.ts';

export const stats: Subcommand = {
  data: new SlashCommandSubcommandBuilder()
    .setName('stats')
    .setDescription('Wins, streaks and records')
    .addUserOption((option) => option.setName('player').setDescription('Whose (default: yours)'))
    .addStringOption(gameOption)
    .addIntegerOption(cellsOption),
  run(request) {
    const { visitor, options } = request;
    return statsReply(request, askedPerson(options, 'player') ?? visitor, askedRules(options));
  },
};
