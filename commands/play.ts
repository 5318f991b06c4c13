import { SlashCommandSubcommandBuilder } from 'discord.js';
import type { Subcommand } from '../src/discord/reply.ts';
import { resumeReply } from '../src/discord/screens/games.ts';
import { askedPrivacy, privateOption } from './options.ts';

export const play: Subcommand = {
  data: new SlashCommandSubcommandBuilder()
    .setName('play')
    .setDescription('Resume your game, or deal a new one')
    .addBooleanOption(privateOption),
  run: (request) => resumeReply(request, undefined, askedPrivacy(request.options)),
};
