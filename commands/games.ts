import { SlashCommandSubcommandBuilder } from 'discord.js';
import type { Subcommand } from '../src/discord/reply.ts';
import { gamesReply } from '../src/discord/screens/games.ts';

export const games: Subcommand = {
  data: new SlashCommandSubcommandBuilder()
    .setName('games')
    .setDescription('List your unfinished games, to resume or give up'),
  run: (request) => gamesReply(request),
};
