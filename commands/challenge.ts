import { SlashCommandSubcommandBuilder } from 'discord.js';
import { postChallenge } from '../src/app/challenges.ts';
import { notice } from '../src/discord/parts.ts';
import type { Subcommand } from '../src/discord/reply.ts';
import { challengeReply } from '../src/discord/screens/challenge.ts';
import { askedPerson, askedRules, cellsOption, gameOption, numberOption } from './options.ts';

export const challenge: Subcommand = {
  data: new SlashCommandSubcommandBuilder()
    .setName('challenge')
    .setDescription('Post a deal for others to compete on')
    .addIntegerOption(numberOption('The deal to play (default: a secret one that can be won)'))
    .addUserOption((option) => option.setName('opponent').setDescription('Someone to take on'))
    .addStringOption(gameOption)
    .addIntegerOption(cellsOption),
  async run(request) {
    const { app, visitor, options } = request;
    if (options.getUser('opponent')?.bot)
      return notice('A bot cannot play. Name a person, or nobody for an open challenge.');
    const wish = { number: options.getInteger('number') ?? undefined, opponent: askedPerson(options, 'opponent') };
    return challengeReply(request, await postChallenge(app, visitor, { ...wish, ...askedRules(options) }));
  },
};
