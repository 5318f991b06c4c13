import { SlashCommandSubcommandBuilder } from 'discord.js';
import type { Subcommand } from '../src/discord/reply.ts';
import { startReply } from '../src/discord/screens/games.ts';
import { DIFFICULTIES } from '../src/solver/difficulty.ts';
import { askedPrivacy, askedRules, cellsOption, choicesOf, chosen, gameOption, privateOption } from './options.ts';

export const newDeal: Subcommand = {
  data: new SlashCommandSubcommandBuilder()
    .setName('new')
    .setDescription('Deal a random game that can be won')
    .addStringOption(gameOption)
    .addIntegerOption(cellsOption)
    .addStringOption((option) =>
      option
        .setName('difficulty')
        .setDescription('A harder deal needs more of the free cells')
        .addChoices(choicesOf(DIFFICULTIES)),
    )
    .addBooleanOption(privateOption),
  run(request) {
    const { options } = request;
    const difficulty = chosen(options, 'difficulty', DIFFICULTIES);
    return startReply(request, { kind: 'random', difficulty, ...askedRules(options) }, askedPrivacy(options));
  },
};
