import { SlashCommandSubcommandBuilder } from 'discord.js';
import type { Subcommand } from '../src/discord/reply.ts';
import { dailyReply } from '../src/discord/screens/daily.ts';

export const daily: Subcommand = {
  data: new SlashCommandSubcommandBuilder().setName('daily').setDescription('One deal a day, the same for everyone'),
  run: (request) => dailyReply(request, 'private'),
};
