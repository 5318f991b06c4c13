import { SlashCommandSubcommandBuilder } from 'discord.js';
import type { Subcommand } from '../src/discord/reply.ts';
import { helpReply } from '../src/discord/screens/help.ts';

export const help: Subcommand = {
  data: new SlashCommandSubcommandBuilder().setName('help').setDescription('Learn the controls, rules and scoring'),
  run: helpReply,
};
