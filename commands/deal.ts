import { SlashCommandSubcommandBuilder } from 'discord.js';
import type { Subcommand } from '../src/discord/reply.ts';
import { startReply } from '../src/discord/screens/games.ts';
import { askedPrivacy, askedRules, cellsOption, gameOption, numberOption, privateOption } from './options.ts';

export const deal: Subcommand = {
  data: new SlashCommandSubcommandBuilder()
    .setName('deal')
    .setDescription('Play a numbered deal')
    .addIntegerOption(numberOption('The same cards as that number in Microsoft FreeCell').setRequired(true))
    .addStringOption(gameOption)
    .addIntegerOption(cellsOption)
    .addBooleanOption(privateOption),
  run(request) {
    const { options } = request;
    const number = options.getInteger('number', true);
    return startReply(request, { kind: 'number', number, ...askedRules(options) }, askedPrivacy(options));
  },
};
